#include "core/results/result_file.h"
#include "core/text/machine_text.h"
#include "tests/support/fake_machine.h"
#include "tests/support/qt.h"

namespace gemmscope {
namespace {

class Sensors : public testing::Test {
protected:
    Readings read() const { return readSensors(0, root()); }
    QString root() const { return QString::fromStdString(m_board.root()); }

    FakeMachine m_board{std::vector<FakeMachine::Core>(4, {cortexA72, 1800})};
};

TEST_F(Sensors, AreAbsentWhereThereAreNone) {
    EXPECT_EQ(read(), Readings{});
    EXPECT_TRUE(factsOf(read()).isEmpty());
}

TEST_F(Sensors, GiveTheProcessorsTemperatureAndClock) {
    m_board.write("sys/class/thermal/thermal_zone0/type", "cpu-thermal");
    m_board.write("sys/class/thermal/thermal_zone0/temp", "61250");
    m_board.write("sys/class/thermal/thermal_zone1/type", "nvme");
    m_board.write("sys/class/thermal/thermal_zone1/temp", "90000");
    m_board.write("sys/devices/system/cpu/cpu0/cpufreq/scaling_cur_freq", "1500000");
    EXPECT_EQ(read(), (Readings{61.25, 1500}));
}

TEST_F(Sensors, TellThrottlingFromAFanAndFromHistory) {
    const std::string firmware = "sys/devices/platform/soc/soc:firmware/get_throttled";
    m_board.write("sys/class/thermal/cooling_device0/type", "pwm-fan");
    m_board.write("sys/class/thermal/cooling_device0/cur_state", "2");
    m_board.write(firmware, "50000");
    EXPECT_EQ(read(), Readings{});
    m_board.write(firmware, "50005");
    EXPECT_TRUE(read().throttled == Alarm::On && read().underVoltage == Alarm::On);
    m_board.write(firmware, "0");
    m_board.write("sys/class/thermal/cooling_device0/type", "cpufreq-cpu0");
    EXPECT_EQ(read().throttled, Alarm::On);
}

TEST_F(Sensors, NameTheBoardButNothingThatIdentifiesIt) {
    m_board.write("proc/device-tree/model", std::string("Raspberry Pi 4 Model B") + '\0');
    m_board.write("sys/devices/system/cpu/cpu0/cpufreq/scaling_governor", "ondemand");
    const QString json = toJsonText(toJson(Machine::read(root(), Topology::read(m_board.root()))));
    EXPECT_TRUE(mentions(json, {"\"Raspberry Pi 4 Model B\"", "Cortex-A72", "ondemand",
                                "\"caches_from\": \"table\""}));
    EXPECT_FALSE(json.contains("c0ffee") || json.contains('"' + QSysInfo::machineHostName() + '"'));
}

TEST_F(Sensors, LimitMemoryByTheCgroup) {
    m_board.write("proc/meminfo", "MemTotal: 4000 kB\nMemAvailable:    2000 kB");
    EXPECT_EQ(availableMemory(root()), 2000 * 1024);
    m_board.write("proc/self/cgroup", "0::/");
    m_board.write("sys/fs/cgroup/memory.max", "900000");
    m_board.write("sys/fs/cgroup/memory.current", "100000");
    EXPECT_EQ(availableMemory(root()), 800'000);
}

} // namespace
} // namespace gemmscope
