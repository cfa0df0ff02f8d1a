#include "kernels/cpu/cgroup.h"
#include "kernels/cpu/topology.h"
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
    machine.write("sys/fs/cgroup/cpu/job/cpu.cfs_quota_us", "50000");
    machine.write("sys/fs/cgroup/cpu/job/cpu.cfs_period_us", "100000");
    machine.write("sys/fs/cgroup/memory/job/memory.limit_in_bytes", "1000");
    machine.write("sys/fs/cgroup/memory/job/memory.usage_in_bytes", "700");
    machine.write("sys/fs/cgroup/memory/job/memory.stat", "rss 600\ntotal_inactive_file 100");
    EXPECT_EQ(cgroupCpuQuota(machine.root()), 0.5);
    EXPECT_EQ(cgroupFreeMemory(machine.root()), 400);
}

} // namespace
} // namespace gemmscope
