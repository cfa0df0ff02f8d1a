#include "app/system/console_keyboard.h"
#include "app/system/device_watch.h"
#include "app/system/platform.h"
#include "core/machine/sensors.h"
#include "tests/app/driver.h"
#include "tests/support/fake_machine.h"

#include <QJsonDocument>
#include <QProcess>
#include <QRegularExpression>

#include <csignal>

namespace gemmscope {
namespace {

class Screens : public testing::Test {
protected:
    Platform choose() const { return choosePlatform(m_environment, path("")); }
    QString path(const char* name) const { return QString::fromStdString(m_board.root() / name); }
    QString cardForQt() const {
        return QJsonDocument::fromJson(choose().kmsConfig)["device"].toString();
    }

    // card0 is v3d, which only renders, and card1 is vc4.
    void addCardsOfAPi(const char* secondHdmi) const {
        m_board.write("dev/dri/card0", "");
        m_board.write("dev/dri/card1", "");
        m_board.write("sys/class/drm/card0/dev", "226:0");
        m_board.write("sys/class/drm/card1/dev", "226:1");
        m_board.write("sys/class/drm/card1-HDMI-A-1/status", "disconnected");
        m_board.write("sys/class/drm/card1-HDMI-A-2/status", secondHdmi);
        m_board.write("sys/class/drm/card1-Writeback-1/status", "connected");
    }

    FakeMachine m_board{{{cortexA72, 1800}}};
    QProcessEnvironment m_environment;
};

TEST_F(Screens, AreTheDesktopsOrTheBoardsOwnAndNeverVnc) {
    EXPECT_TRUE(isRefused([&] { choose(); }, {"/dev/fb0", "bench"}));
    addCardsOfAPi("connected");
    EXPECT_EQ(choose().name, "eglfs");
    EXPECT_EQ(choose().device, path("dev/dri/card1"));
    EXPECT_EQ(cardForQt(), path("dev/dri/card1"));
    m_board.write("dev/fb0", "");
    EXPECT_EQ(choose().name, "linuxfb");
    EXPECT_EQ(choose().device, path("dev/fb0"));
    m_environment.insert("DISPLAY", ":0");
    EXPECT_EQ(choose().name, "xcb");
}

TEST_F(Screens, AreRefusedWhereNoneIsConnected) {
    addCardsOfAPi("disconnected");
    EXPECT_TRUE(isRefused([&] { choose(); }, {"No screen is connected", "bench"}));
    m_environment.insert("QT_QPA_PLATFORM", "eglfs");
    EXPECT_TRUE(isRefused([&] { choose(); }, {"No screen is connected"}));
}

TEST_F(Screens, AreLeftToAUserWhoHasSetUpEglfs) {
    addCardsOfAPi("disconnected");
    for (const auto& [name, value] : {std::pair("QT_QPA_EGLFS_KMS_CONFIG", "kms.json"),
                                      {"QT_QPA_KMS_CONFIG", "kms.json"},
                                      {"QT_QPA_EGLFS_INTEGRATION", "eglfs_mali"},
                                      {"DISPLAY", ":0"}}) {
        m_environment.clear();
        m_environment.insert("QT_QPA_PLATFORM", "eglfs");
        m_environment.insert(name, value);
        EXPECT_EQ(choose().name, "eglfs");
        EXPECT_TRUE(choose().kmsConfig.isEmpty()) << name;
    }
}

TEST_F(Screens, AreSeenToBeReplacedUnderTheSameName) {
    m_board.write("dev/fb0", "simplefb");
    const DeviceWatch watch(choose().device);
    QObject context;
    int reactions = 0;
    watch.onceRemoved(context, [&] { ++reactions; });
    std::filesystem::permissions(m_board.root() / "dev/fb0", std::filesystem::perms(0660)); // udev
    EXPECT_FALSE(watch.isRemoved());

    std::filesystem::remove(m_board.root() / "dev/fb0");
    m_board.write("dev/fb0", "vc4drmfb");
    EXPECT_TRUE(QTest::qWaitFor([&] { return reactions == 1; }, 10'000));
    EXPECT_FALSE(DeviceWatch(choose().device).isRemoved());
    EXPECT_FALSE(DeviceWatch({}).isRemoved()); // a desktop has no device
}

// The first block of code in that language under the heading.
QString rotationRecipe(const QString& language) {
    return readSystemFile(sourceFile("docs/board.md"))
        .section("## Rotating the screen", 1)
        .section("```" + language + '\n', 1)
        .section("```", 0, 0);
}

// As systemd reads an unquoted EnvironmentFile: only a whole line can be a comment, and `export`
// would be a part of the name.
QProcessEnvironment asSystemdReads(const QString& file) {
    QProcessEnvironment environment;
    for (const QString& line : file.split('\n')) {
        if (line.contains('=') && !line.contains(QRegularExpression(R"(^\s*[#;])")))
            environment.insert(line.section('=', 0, 0).trimmed(), line.section('=', 1).trimmed());
    }
    return environment;
}

const QStringList rotatingVariables{"QT_QPA_EGLFS_NO_LIBINPUT=1", "QT_QPA_EGLFS_ROTATION=90",
                                    "QT_QPA_EVDEV_TOUCHSCREEN_PARAMETERS=rotate=90",
                                    "QT_QPA_PLATFORM=eglfs"};

TEST_F(Screens, AreRotatedByTheRecipeUnderSystemd) {
    m_environment = asSystemdReads(rotationRecipe("ini"));
    QStringList variables = m_environment.toStringList();
    variables.sort();
    EXPECT_EQ(variables.join('\n'), rotatingVariables.join('\n'));

    addCardsOfAPi("connected");
    m_board.write("dev/fb0", "");
    EXPECT_EQ(choose().name, "eglfs");
    EXPECT_EQ(cardForQt(), path("dev/dri/card1"));
}

TEST_F(Screens, AreRotatedByTheRecipeInAShell) {
    m_board.write("defaults", rotationRecipe("ini").toStdString());
    const QString commands =
        rotationRecipe("sh").replace("/etc/default/gemmscope", path("defaults"));
    QProcess shell;
    shell.start("env", {"-i", "sh", "-c", "gemmscope() { env | grep ^QT_ | sort; }\n" + commands});
    ASSERT_TRUE(shell.waitForFinished());
    EXPECT_EQ(QString(shell.readAllStandardOutput()).trimmed(), rotatingVariables.join('\n'));
}

TEST(ConsoleKeyboard, SendsOneSigintForCtrlCEvenInAKiosk) {
    static volatile std::sig_atomic_t interruptions = 0;
    interruptions = 0;
    const auto before = std::signal(SIGINT, [](int) { interruptions = interruptions + 1; });
    Driver driver({.kiosk = true});
    ConsoleKeyboard keyboard;
    qApp->installEventFilter(&keyboard);

    QTest::keyClick(driver.window.windowHandle(), Qt::Key_C);
    QTest::keyClick(driver.window.windowHandle(), Qt::Key_V, Qt::ControlModifier);
    EXPECT_EQ(int(interruptions), 0);
    for (int press = 0; press < 2; ++press) {
        QTest::keyClick(driver.window.windowHandle(), Qt::Key_C, Qt::ControlModifier);
        EXPECT_EQ(int(interruptions), 1);
    }
    std::signal(SIGINT, before);
}

// Whether the program has got as far as handling the signal.
bool catchesSignal(const QProcess& process, int signal) {
    const QString status = readSystemFile(QString("/proc/%1/status").arg(process.processId()));
    const qulonglong caught =
        status.section("SigCgt:", 1).section('\n', 0, 0).toULongLong(nullptr, 16);
    return (caught >> (signal - 1) & 1U) != 0;
}

TEST(KioskProgram, EndsWithTheStatusThatItsUnitAnswersWithALoginOnlyAfterSigint) {
    const QString unit = readSystemFile(sourceFile("resources/packaging/gemmscope-kiosk.service"));
    for (const int signal : {SIGINT, SIGTERM}) {
        QProcess kiosk;
        kiosk.start(GEMMSCOPE_PROGRAM, {"--kiosk", "-platform", "offscreen"});
        ASSERT_TRUE(QTest::qWaitFor([&] { return catchesSignal(kiosk, signal); }, 60'000));
        kill(pid_t(kiosk.processId()), signal);
        ASSERT_TRUE(kiosk.waitForFinished(60'000));
        EXPECT_EQ(kiosk.exitStatus(), QProcess::NormalExit);
        EXPECT_EQ(unit.contains(QString("\nRestartPreventExitStatus=%1\n").arg(kiosk.exitCode())),
                  signal == SIGINT);
    }
}

} // namespace
} // namespace gemmscope
