#include "kernels/cpu/topology.h"
#include "kernels/os/cgroup.h"
#include "tests/support/fake_machine.h"

#include <gtest/gtest.h>

namespace gemmscope {
namespace {

using Cores = std::vector<FakeMachine::Core>;
constexpr Index kib = 1024;

TEST(Topology, PutsTheBigCoresOfAnRk3588First) {
    Cores cores(4, {cortexA55, 1800, 32, 128});
    cores.insert(cores.end(), 2, {cortexA76, 2256, 64, 512});
    cores.insert(cores.end(), 2, {cortexA76, 2400, 64, 512});
    const Topology topology = Topology::read(FakeMachine(cores).root());

    ASSERT_EQ(topology.kinds.size(), 2U);
    EXPECT_EQ(topology.cpus(), (std::vector{6, 7, 4, 5, 0, 1, 2, 3}));
    const CoreKind& big = topology.kinds.front();
    EXPECT_EQ(big.name, "Cortex-A76");
    EXPECT_EQ(big.maxMhz, 2400);
    EXPECT_EQ(big.caches.l1.bytes, 64 * kib);
    EXPECT_FALSE(big.caches.fromTable);
    EXPECT_EQ(topology.kinds.back().caches.l2.bytes, 128 * kib);
}

TEST(Topology, FindsTheBigCoresWithoutClocks) {
    Cores cores(4, {cortexA53, 0});
    cores.insert(cores.end(), 2, {cortexA72, 0});
    EXPECT_EQ(Topology::read(FakeMachine(cores).root()).kinds.front().cpus, (std::vector{4, 5}));
}

TEST(Topology, TakesMissingOrZeroCacheSizesFromTheTable) {
    for (const int reported : {-1, 0}) {
        const Caches caches =
            Topology::read(FakeMachine(Cores(4, {cortexA72, 1500, reported, reported})).root())
                .kinds.front()
                .caches;
        EXPECT_TRUE(caches.fromTable);
        EXPECT_EQ(caches.l1, (Cache{32 * kib, 2, 1}));
        EXPECT_EQ(caches.l2.bytes, 1024 * kib);
    }
}

TEST(Topology, TellsApartCoresThatAreNotInTheTable) {
    const Topology topology = Topology::read(FakeMachine({{0xdf0, 2000}, {0xdf1, 3000}}).root());
    ASSERT_EQ(topology.kinds.size(), 2U);
    EXPECT_NE(topology.kinds[0].name, topology.kinds[1].name);
    EXPECT_EQ(topology.cpus(), (std::vector{1, 0}));
}

TEST(Topology, ReadsAHybridX86WithTwoThreadsOnItsBigCores) {
    const FakeMachine machine({{0, 5000, 48, 2048},
                               {0, 5000, 48, 2048},
                               {0, 5000, 48, 2048},
                               {0, 5000, 48, 2048},
                               {0, 3800, 32, 4096},
                               {0, 3800, 32, 4096}});
    std::string cpuInfo;
    for (int cpu = 0; cpu < 6; ++cpu) {
        const std::string folder = "sys/devices/system/cpu/cpu" + std::to_string(cpu);
        const char* pair = std::array{"0-1", "2-3", "4-5"}[std::size_t(cpu / 2)];
        machine.write(folder + "/cache/index1/shared_cpu_list", pair);
        if (cpu < 4)
            machine.write(folder + "/topology/thread_siblings_list", pair);
        cpuInfo += "processor\t: " + std::to_string(cpu) + "\nmodel name\t: Hybrid\n\n";
    }
    machine.write("proc/cpuinfo", cpuInfo);
    const Topology topology = Topology::read(machine.root());
    ASSERT_EQ(topology.kinds.size(), 2U);
    EXPECT_EQ(topology.cpus(), (std::vector{0, 2, 1, 3, 4, 5}));
    EXPECT_EQ(topology.kinds[1].name, "Hybrid #2");
    EXPECT_EQ(topology.kinds[0].caches.l2.sharedBy, 1);
    EXPECT_EQ(topology.kinds[1].caches.l2.sharedBy, 2);

    const Topology little = topology.within(CpuSet::parse("4-9"));
    EXPECT_EQ(little.cpus(), (std::vector{4, 5}));
    EXPECT_EQ(little.usableThreads, 2);
}

TEST(Topology, FollowsTheTightestQuotaAboveIt) {
    const FakeMachine machine(Cores(8, {cortexA53, 1500}));
    EXPECT_EQ(Topology::read(machine.root()).usableThreads, 8);
    machine.write("proc/self/cgroup", "0::/outer/inner");
    machine.write("sys/fs/cgroup/outer/inner/cpu.max", "max 100000");
    machine.write("sys/fs/cgroup/outer/cpu.max", "150000 100000");
    EXPECT_EQ(Topology::read(machine.root()).usableThreads, 2);
}

TEST(Cgroup, ReadsVersion1) {
    const FakeMachine machine(Cores(8, {cortexA53, 1500}));
    machine.write("proc/self/cgroup", "4:memory:/job\n2:cpu,cpuacct:/job");
    machine.write("sys/fs/cgroup/cpu/cpu.cfs_quota_us", "-1");
    machine.write("sys/fs/cgroup/cpu/job/cpu.cfs_quota_us", "250000");
    machine.write("sys/fs/cgroup/cpu/job/cpu.cfs_period_us", "100000");
    machine.write("sys/fs/cgroup/memory/job/memory.limit_in_bytes", "1000");
    machine.write("sys/fs/cgroup/memory/job/memory.usage_in_bytes", "700");
    machine.write("sys/fs/cgroup/memory/job/memory.stat", "rss 600\ntotal_inactive_file 100");
    EXPECT_EQ(cgroupCpuQuota(machine.root()), 3);
    EXPECT_EQ(cgroupFreeMemory(machine.root()), 400);
}

} // namespace
} // namespace gemmscope
