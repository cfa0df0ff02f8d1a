#include "core/results/result_file.h"
#include "core/text/machine_text.h"
#include "tests/support/fake_machine.h"
#include "tests/support/fake_pi_firmware.h"
#include "tests/support/qt.h"

#include <sys/fsuid.h>

namespace gemmscope {
namespace {

QString linesOf(const QList<Fact>& facts) {
    QStringList lines;
    for (const Fact& fact : facts)
        lines << fact.name + ": " + fact.value;
    return lines.join('\n');
}

class Sensors : public testing::Test {
protected:
    Readings read() const { return readSensors(0, root()); }
    void setCooling(int number, const char* type, const char* state) const {
        const std::string folder = "sys/class/thermal/cooling_device" + std::to_string(number);
        m_board.write(folder + "/type", type);
        m_board.write(folder + "/cur_state", state);
    }
    QString root() const { return QString::fromStdString(m_board.root()); }

    FakeMachine m_board{std::vector<FakeMachine::Core>(4, {cortexA72, 1800})};
};

TEST_F(Sensors, AreAbsentWhereThereAreNone) {
    EXPECT_EQ(read(), Readings{});
    EXPECT_EQ(linesOf(factsOf(read())), "Throttling: unknown\nVoltage: unknown");
    EXPECT_EQ(summaryOf(read()).join('|'), "throttling unknown");
    EXPECT_TRUE(adviceOn(read(), root()).isEmpty());
}

TEST_F(Sensors, GiveTheProcessorsTemperatureAndClock) {
    m_board.write("sys/class/thermal/thermal_zone0/type", "cpu-thermal");
    m_board.write("sys/class/thermal/thermal_zone0/temp", "61250");
    m_board.write("sys/class/thermal/thermal_zone1/type", "nvme");
    m_board.write("sys/class/thermal/thermal_zone1/temp", "90000");
    m_board.write("sys/devices/system/cpu/cpu0/cpufreq/scaling_cur_freq", "1500000");
    EXPECT_EQ(read(), (Readings{61.25, 1500}));
}

TEST_F(Sensors, TellAHeldDownClusterFromAFan) {
    setCooling(0, "pwm-fan", "2");
    EXPECT_EQ(read().throttled, Alarm::Unknown);
    setCooling(1, "cpufreq-cpu0", "0");
    EXPECT_EQ(read().throttled, Alarm::Off);
    setCooling(2, "thermal-cpufreq-1", ""); // as older kernels name it
    EXPECT_EQ(read().throttled, Alarm::Unknown);
    setCooling(2, "thermal-cpufreq-1", "3");
    EXPECT_EQ(read().throttled, Alarm::On);
    EXPECT_EQ(read().underVoltage, Alarm::Unknown);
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

// Linux believes that this Pi runs at 1800 MHz, whatever its firmware does.
class PiSensors : public Sensors {
protected:
    PiSensors() {
        m_board.write("proc/device-tree/model", std::string("Raspberry Pi 4 Model B") + '\0');
        m_board.write("sys/devices/system/cpu/cpu0/cpufreq/scaling_cur_freq", "1800000");
    }

    Readings ask() { return readSensors(0, root(), std::ref(m_firmware)); }
    QString advice() { return linesOf(adviceOn(ask(), root())); }

    void setVoltageAlarm(const char* state) const {
        m_board.write("sys/class/hwmon/hwmon0/name", "cpu_thermal");
        m_board.write("sys/class/hwmon/hwmon1/name", "rpi_volt");
        m_board.write("sys/class/hwmon/hwmon1/in0_lcrit_alarm", state);
    }

    void addDevice(const std::string& name, int mode = 0444) const {
        m_board.write(name, "");
        if (geteuid() == 0) // so that the owner's bits apply to AsOrdinaryUser
            std::ignore = chown((m_board.root() / name).c_str(), AsOrdinaryUser::nobody, 0);
        std::filesystem::permissions(m_board.root() / name, std::filesystem::perms(mode));
    }

    // Root may open anything.
    struct AsOrdinaryUser {
        static constexpr uid_t nobody = 65534;
        AsOrdinaryUser() { setfsuid(nobody); }
        ~AsOrdinaryUser() { setfsuid(geteuid()); }
    };

    FakePiFirmware m_firmware;
};

TEST_F(PiSensors, AskTheFirmwareThroughEitherDevice) {
    m_firmware.answers = {{"get_throttled", "throttled=0x50005"},
                          {"measure_clock arm", "frequency(48)=600169920"}};
    for (const char* device : {"dev/vcio", "dev/vcio_gencmd"}) {
        addDevice(device);
        EXPECT_EQ(ask(), (Readings{{}, 600, Alarm::On, Alarm::On}));
        EXPECT_TRUE(m_firmware.lastDevice.ends_with(device)) << m_firmware.lastDevice;
    }
    EXPECT_EQ(linesOf(factsOf(ask())),
              "Clock: 600 MHz\nThrottling: throttled\nVoltage: under-voltage");
    EXPECT_EQ(summaryOf(ask()).join('|'), "600 MHz|throttled|under-voltage");
}

TEST_F(PiSensors, TellEachKindOfThrottlingFromHistory) {
    addDevice("dev/vcio");
    for (const char* answer : {"throttled=0x2", "throttled=0x4", "throttled=0x80008"}) {
        m_firmware.answers = {{"get_throttled", answer}};
        EXPECT_EQ(ask(), (Readings{{}, {}, Alarm::On, Alarm::Off})) << answer;
    }
    m_firmware.answers = {{"get_throttled", "throttled=0xf0000"},
                          {"measure_clock arm", "frequency(0)=2400023808"}};
    EXPECT_EQ(linesOf(factsOf(ask())),
              "Clock: 2400 MHz\nThrottling: not throttled\nVoltage: normal");
    EXPECT_EQ(summaryOf(ask()).join('|'), "2400 MHz");
    EXPECT_EQ(advice(), "");
}

TEST_F(PiSensors, NeverLookHealthyWithoutTheFirmwaresWord) {
    setCooling(0, "cpufreq-cpu0", "0");
    EXPECT_EQ(ask(), Readings{});
    EXPECT_TRUE(mentions(advice(), {"/dev/vcio", "missing"}));

    addDevice("dev/vcio");
    EXPECT_EQ(read(), Readings{}); // a real ioctl, which a plain file refuses
    EXPECT_EQ(ask(), Readings{});  // a firmware that knows neither command
    for (const char* answer : {"", "get_throttled", "throttled=", "throttled=soon", "error=0"}) {
        m_firmware.answers = {{"get_throttled", answer}, {"measure_clock arm", "frequency(48)=0"}};
        EXPECT_EQ(ask(), Readings{}) << answer;
    }
    EXPECT_TRUE(mentions(advice(), {"no answer", "dev/vcio"}));

    setCooling(0, "cpufreq-cpu0", "1");
    EXPECT_EQ(ask().throttled, Alarm::On);
}

TEST_F(PiSensors, SayHowToOpenTheDevice) {
    m_firmware.answers = {{"get_throttled", "throttled=0x0"}};
    const auto adviceToAUser = [&] {
        const AsOrdinaryUser user;
        return advice();
    };
    addDevice("dev/vcio", 0000);
    EXPECT_TRUE(mentions(adviceToAUser(), {"let the video group read", "dev/vcio"}));
    addDevice("dev/vcio_gencmd", 0060);
    EXPECT_TRUE(mentions(adviceToAUser(), {"usermod -aG video"}));
    addDevice("dev/vcio", 0444);
    EXPECT_EQ(adviceToAUser(), "");
}

TEST_F(PiSensors, ReadAnOlderKernelsFile) {
    for (const char* file : {"soc/soc:firmware/get_throttled",
                             "soc@107c000000/soc@107c000000:firmware/get_throttled"}) {
        const std::string path = std::string("sys/devices/platform/") + file;
        m_board.write(path, "50005");
        EXPECT_EQ(ask(), (Readings{{}, {}, Alarm::On, Alarm::On}));
        m_board.write(path, "50000");
        EXPECT_EQ(ask(), (Readings{{}, 1800, Alarm::Off, Alarm::Off}));
        std::filesystem::remove(m_board.root() / path);
    }
}

TEST_F(PiSensors, LearnOnlyTheVoltageFromHwmon) {
    std::filesystem::remove(m_board.root() / "proc/device-tree/model"); // as in a container
    setVoltageAlarm("0");
    EXPECT_EQ(ask(), (Readings{{}, {}, Alarm::Unknown, Alarm::Off}));
    setVoltageAlarm("1");
    EXPECT_EQ(ask(), (Readings{{}, {}, Alarm::Unknown, Alarm::On}));

    addDevice("dev/vcio");
    m_firmware.answers = {{"get_throttled", "throttled=0x50000"}}; // the dip has just passed
    EXPECT_EQ(ask().underVoltage, Alarm::On);
    setVoltageAlarm("0");
    m_firmware.answers = {{"get_throttled", "throttled=0x50005"}}; // hwmon has yet to poll
    EXPECT_EQ(ask().underVoltage, Alarm::On);
}

TEST(MissingSme2, IsBlamedOnLinuxOnlyWhereTheCoreMayHaveIt) {
    EXPECT_EQ(whyNoSme2(midrOf(0x41, cortexA76)), "this CPU has no SME2");
    EXPECT_TRUE(mentions(whyNoSme2(midrOf(0x61, 0x053)), {"has SME2, but Linux"})); // an M4
    for (const std::uint32_t midr : {midrOf(0x41, 0xd8b), midrOf(0x41, 0xd99), 0U})
        EXPECT_TRUE(mentions(whyNoSme2(midr), {"has no SME2, or Linux"}));
}

} // namespace
} // namespace gemmscope
