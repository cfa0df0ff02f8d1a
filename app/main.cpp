#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "app/system/platform.h"
#include "app/system/signals.h"
#include "app/window/window.h"
#include "core/request/shape_file.h"
#include "core/results/result_file.h"

#include <QApplication>

#include <csignal>

namespace gemmscope {
namespace {

int showWindow(const Arguments& arguments, Language& language) {
    Startup startup{.kiosk = arguments.has("kiosk"), .blasLibrary = arguments.value("blas")};
    for (const QString& file : arguments.files())
        startup.opened << readResults(file);
    if (arguments.has("shapes"))
        startup.shapes = readShapes(arguments.value("shapes"));
    for (const QString& warning : platformWarnings())
        printError("gemmscope: " + warning);

    Window window(language, startup);
    // Leaving through the event loop saves the results, and gives the console back.
    const Interruption interruption([] {
        QMetaObject::invokeMethod(qApp, [] { QApplication::exit(); }, Qt::QueuedConnection);
    });
    window.present();
    return QApplication::exec();
}

int dispatch(const Arguments& arguments, Language& language) {
    if (arguments.has("help") || arguments.has("version")) {
        print(arguments.has("help") ? arguments.help() : "gemmscope " GEMMSCOPE_VERSION);
        return 0;
    }
    const QMap<QString, int (*)(const Arguments&)> commands{
        {"info", infoCommand},    {"kernels", kernelsCommand}, {"bench", benchCommand},
        {"check", checkCommand},  {"tune", tuneCommand},       {"explain", explainCommand},
        {"export", exportCommand}};
    return arguments.command().isEmpty() ? showWindow(arguments, language)
                                         : commands[arguments.command()](arguments);
}

// The platform must be known before the application exists, but errors need one to be translated.
QString platformFor(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    Language language;
    const Arguments arguments(QCoreApplication::arguments(), language);
    if (!arguments.command().isEmpty() || arguments.has("help") || arguments.has("version"))
        return "offscreen";
    const QString named = arguments.value("platform", qEnvironmentVariable("QT_QPA_PLATFORM"));
    return named.isEmpty() ? choosePlatform(QProcessEnvironment::systemEnvironment()) : named;
}

// Qt asks for a desktop's runtime folder even where there is no desktop.
void logMessage(QtMsgType type, const QMessageLogContext& context, const QString& message) {
    if (!message.contains("XDG_RUNTIME_DIR not set"))
        printError(qFormatLogMessage(type, context, message));
}

int runProgram(int argc, char** argv) {
    const QString platform = platformFor(argc, argv);
    QStringList words;
    for (const char* word : std::span(argv, std::size_t(argc)))
        words << QString::fromLocal8Bit(word);

    qputenv("QT_QPA_PLATFORM", platform.toUtf8());
    qputenv("QT_QPA_NO_SIGNAL_HANDLER", "1"); // Qt's own would call _exit
    if (platform == "offscreen")              // a desktop's theme would look for its display
        qputenv("QT_QPA_PLATFORMTHEME", "none");
    int programOnly = 1;
    const QApplication application(programOnly, argv);
    QApplication::setApplicationName("gemmscope");
    QApplication::setApplicationVersion(GEMMSCOPE_VERSION);
    QApplication::setDesktopFileName("gemmscope");
    Language language;
    return dispatch(Arguments(words, language), language);
}

} // namespace
} // namespace gemmscope

int main(int argc, char** argv) {
    using namespace gemmscope;
    useOneHeap();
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
        printError("gemmscope: " + QString::fromUtf8(error.what()));
        return dynamic_cast<const Refusal*>(&error) != nullptr ? 2 : 1;
    }
}
