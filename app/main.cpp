#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "app/system/console_keyboard.h"
#include "app/system/device_watch.h"
#include "app/system/platform.h"
#include "app/system/signals.h"
#include "app/window/window.h"
#include "core/results/result_file.h"
#include "core/text/text.h"

#include <QApplication>
#include <QDir>
#include <QMap>
#include <QTemporaryFile>

#include <csignal>

namespace gemmscope {
namespace {

// gemmscope-kiosk.service answers this status with a login, and any other with a restart.
constexpr int kioskInterrupted = 128 + SIGINT;

Startup startupFrom(const Arguments& arguments) {
    if (arguments.command() == "lab") {
        if (arguments.files().size() > 1)
            throw Refusal(Text::tr("The Lab opens one file at a time, and %1 are named.")
                              .arg(arguments.files().size()));
        return {.lab = arguments.files().value(0), .compilerFlags = arguments.compilerFlags()};
    }
    Startup startup{.kiosk = arguments.has("kiosk"), .blasLibraries = arguments.values("blas")};
    for (const QString& file : arguments.files()) {
        if (namesAFile(file))
            throw Refusal(
                Text::tr("%1 is no result file. \"gemmscope lab %1\" opens it in the Lab.")
                    .arg(file));
        startup.opened << readResults(file);
    }
    startup.shapes = arguments.shapesFromFiles();
    return startup;
}

int showWindow(const Arguments& arguments, Language& language, const DeviceWatch& screen) {
    const Startup startup = startupFrom(arguments);
    for (const QString& warning : platformWarnings())
        printNote(warning);

    Window window(language, startup);
    // Leaving through the event loop saves the results, and gives the console back.
    const Interruption interruption([] {
        QMetaObject::invokeMethod(qApp, [] { QApplication::exit(); }, Qt::QueuedConnection);
    });
    window.present();
    ConsoleKeyboard keyboard;
    if (isOnConsole())
        qApp->installEventFilter(&keyboard);
    // At boot, a display driver replaces the firmware's framebuffer, and Qt would go on painting
    // the old one.
    if (startup.kiosk) {
        screen.onceRemoved(window, [] {
            printNote(Text::tr("The screen's device was removed or replaced."));
            QApplication::exit(1);
        });
    }
    const int status = QApplication::exec();
    return startup.kiosk && Interruption::received() == SIGINT ? kioskInterrupted : status;
}

int dispatch(const Arguments& arguments, Language& language, const DeviceWatch& screen) {
    if (arguments.has("help") || arguments.has("version")) {
        print(arguments.has("help") ? arguments.help() : "gemmscope " GEMMSCOPE_VERSION);
        return 0;
    }
    const QMap<QString, int (*)(const Arguments&)> commands{
        {"info", infoCommand},     {"kernels", kernelsCommand}, {"bench", benchCommand},
        {"check", checkCommand},   {"tune", tuneCommand},       {"explain", explainCommand},
        {"export", exportCommand}, {"compare", compareCommand}};
    return arguments.opensWindow() ? showWindow(arguments, language, screen)
                                   : commands[arguments.command()](arguments);
}

// The platform must be known before the application exists, but errors need one to be translated.
Platform platformFor(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    Language language;
    const Arguments arguments(QCoreApplication::arguments(), language);
    if (!arguments.opensWindow() || arguments.has("help") || arguments.has("version"))
        return {.name = "offscreen"};
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    if (arguments.has("platform"))
        environment.insert("QT_QPA_PLATFORM", arguments.value("platform"));
    return choosePlatform(environment);
}

// Qt takes the name of a card only from a file, which it reads again as input devices appear.
void offerKmsConfig(const QByteArray& config, QTemporaryFile& file) {
    if (!file.open() || file.write(config) != config.size() || !file.flush())
        throw WriteFailure(Text::tr("The screen's settings could not be written to %1: %2")
                               .arg(QDir::tempPath(), file.errorString()));
    qputenv("QT_QPA_EGLFS_KMS_CONFIG", QFile::encodeName(file.fileName()));
}

// Qt asks for a desktop's runtime folder even where there is no desktop.
void logMessage(QtMsgType type, const QMessageLogContext& context, const QString& message) {
    if (!message.contains("XDG_RUNTIME_DIR not set"))
        printError(qFormatLogMessage(type, context, message));
}

int runProgram(int argc, char** argv) {
    const Platform platform = platformFor(argc, argv);
    QStringList words;
    for (const char* word : std::span(argv, std::size_t(argc)))
        words << QString::fromLocal8Bit(word);

    qputenv("QT_QPA_PLATFORM", platform.name.toUtf8());
    qputenv("QT_QPA_NO_SIGNAL_HANDLER", "1"); // Qt's own would call _exit
    if (platform.name == "offscreen")         // a desktop's theme would look for its display
        qputenv("QT_QPA_PLATFORMTHEME", "none");
    QTemporaryFile kmsConfig(QDir::temp().filePath("gemmscope-kms-XXXXXX.json"));
    if (!platform.kmsConfig.isEmpty())
        offerKmsConfig(platform.kmsConfig, kmsConfig);
    // Before Qt opens the device, so that no replacement is missed.
    const DeviceWatch screen(platform.device);
    int programOnly = 1;
    const QApplication application(programOnly, argv);
    QApplication::setApplicationName("gemmscope");
    QApplication::setApplicationVersion(GEMMSCOPE_VERSION);
    QApplication::setDesktopFileName("gemmscope");
    Language language;
    return dispatch(Arguments(words, language), language, screen);
}

} // namespace
} // namespace gemmscope

int main(int argc, char** argv) {
    using namespace gemmscope;
    useOneHeap();
    takeOverFromOpenMp();
    std::signal(SIGXFSZ, SIG_IGN); // a file that grows past its limit is a failed write
    // Over ssh the locale is often C, which Qt complains of before it uses UTF-8 anyway.
    if (const QByteArray locale =
            qEnvironmentVariable("LC_CTYPE", qEnvironmentVariable("LANG")).toUpper().toUtf8();
        !locale.contains("UTF"))
        qputenv("LC_CTYPE", "C.UTF-8");
    qInstallMessageHandler(logMessage);
    try {
        return runProgram(argc, argv);
    } catch (const std::exception& error) {
        printNote(QString::fromUtf8(error.what()));
        return dynamic_cast<const Refusal*>(&error) != nullptr ? 2 : 1;
    }
}
