#include "core/child/child_process.h"

#include "core/machine/clocks.h"

#include <QDir>
#include <QStandardPaths>

#include <unistd.h>

#include <csignal>
#include <cstring>

namespace gemmscope {
namespace {

constexpr double secondsToStart = 60;   // no foreign code has run yet
constexpr int pollMilliseconds = 25;    // for a stop. Each look takes microseconds from the child.
constexpr qint64 mostOutput = 16 << 20; // for one question
constexpr qsizetype longestLastWords = 200;
constexpr std::uint64_t longestAnswer = 1 << 30;

// A limit on its addresses would not do: the model and the sanitizers reserve far more than they
// use.
double residentBytesOf(pid_t process) {
    QFile pages(QString("/proc/%1/statm").arg(process));
    if (!pages.open(QIODevice::ReadOnly))
        return 0;
    return pages.readAll().split(' ').value(1).toDouble() * double(sysconf(_SC_PAGESIZE));
}

// Beside the program in the build tree, and otherwise where it is installed.
QString pathOfHelper(const QString& name) {
    const QDir own(QCoreApplication::applicationDirPath());
    const QString installed = QDir::cleanPath(own.filePath(GEMMSCOPE_HELPERS_FROM_BIN));
    const QString path = QStandardPaths::findExecutable(name, {own.path(), installed});
    if (path.isEmpty())
        throw UserError(Text::tr("%1, a part of gemmscope, is missing from %2. Install gemmscope "
                                 "again, or put that file beside it.")
                            .arg(name, installed));
    return path;
}

} // namespace

QString textOfFatalSignal(int signal) {
    if (signal == SIGSYS) // see confineThisProcess()
        return Text::tr("It tried to start another process, which a kernel may not do.");
    return Text::tr("It crashed: %1.")
        .arg(QString::fromLocal8Bit(strsignal(signal))); // NOLINT(concurrency-mt-unsafe)
}

QString textOfLastOutput(const QByteArray& output) {
    QString line = QString::fromLocal8Bit(output).trimmed().section('\n', -1).simplified();
    line.removeIf([](QChar each) { return each.category() == QChar::Other_Control; });
    return line.isEmpty() ? line : Text::tr("Its last output: \"%1\".").arg(line);
}

ChildProcess::ChildProcess(const QString& helper, const QStringList& arguments, const Watch& watch)
    : m_watch(watch) {
    // Under qemu-user, the system cannot start a program of our architecture by itself.
    const QStringList command = QProcess::splitCommand(qEnvironmentVariable("GEMMSCOPE_EMULATOR"))
                                << pathOfHelper(helper) << arguments;
    m_process.start(command.front(), command.sliced(1));
    const auto cannotStart = [&](const QString& why) {
        return UserError(Text::tr("Cannot start %1: %2").arg(helper, why));
    };
    if (!m_process.waitForStarted(-1))
        throw cannotStart(m_process.errorString());
    m_group = pid_t(m_process.processId());
    try {
        std::byte greeting{};
        exchange({}, {&greeting, 1}, secondsToStart);
    } catch (const ChildLost& lost) {
        if (lost.cause() == ChildLost::Cause::Stopped)
            throw;
        throw cannotStart(lost.message());
    }
}

ChildProcess::~ChildProcess() {
    end();
}

void ChildProcess::exchange(std::span<const std::byte> question, std::span<std::byte> answer,
                            double seconds) {
    m_lastWords.clear();
    m_process.write(reinterpret_cast<const char*>(question.data()), std::ssize(question));
    signalAll(SIGCONT);
    await(std::ssize(answer), seconds);
    signalAll(SIGSTOP);
    m_process.read(reinterpret_cast<char*>(answer.data()), std::ssize(answer));
}

QByteArray ChildProcess::receiveBytes(std::uint64_t size, double seconds) {
    if (size > longestAnswer)
        lose(ChildLost::Cause::Ended, Text::tr("It overwrote memory that is not its own."));
    QByteArray bytes(qsizetype(size), Qt::Uninitialized);
    exchange({}, std::as_writable_bytes(std::span(bytes.data(), size)), seconds);
    return bytes;
}

void ChildProcess::await(qint64 bytes, double seconds) {
    using enum ChildLost::Cause;
    double waited = 0;
    qint64 output = 0;
    while (m_process.bytesAvailable() < bytes) {
        if (m_watch.stopRequested())
            lose(Stopped, {});
        if (m_process.state() == QProcess::NotRunning)
            lose(Ended, howItEnded());
        if (waited > seconds)
            lose(Overran, Text::tr("It did not finish in %1.").arg(secondsText(seconds)));
        const double start = wallSeconds();
        m_process.waitForReadyRead(pollMilliseconds);
        // A much longer wait means that we were suspended, and the child may have been too.
        waited += std::min(wallSeconds() - start, 10e-3 * pollMilliseconds);
        output += takeOutput();
        if (m_mostMemory && residentBytesOf(m_group) > *m_mostMemory)
            lose(Ended, Text::tr("It took more than %1 of memory.").arg(bytesText(*m_mostMemory)));
        if (output > mostOutput) {
            m_lastWords.clear();
            lose(Overran, Text::tr("It printed more than %1.").arg(bytesText(mostOutput)));
        }
    }
}

qint64 ChildProcess::takeOutput() {
    const QByteArray output = m_process.readAllStandardError();
    m_lastWords = (m_lastWords + output.right(longestLastWords)).right(longestLastWords);
    return output.size();
}

// After a crash, QProcess has the signal in place of the code.
QString ChildProcess::howItEnded() const {
    const int code = m_process.exitCode();
    if (m_process.exitStatus() == QProcess::NormalExit)
        return Text::tr("It exited with status %1.").arg(code);
    return textOfFatalSignal(code);
}

void ChildProcess::lose(ChildLost::Cause cause, const QString& what) {
    end();
    throw ChildLost(cause, sentences({what, textOfLastOutput(m_lastWords)}));
}

void ChildProcess::signalAll(int signal) const {
    if (m_group > 0)
        kill(-m_group, signal);
}

void ChildProcess::end() {
    signalAll(SIGKILL);
    m_group = 0;
    m_process.kill(); // in case it has not made its group yet
    m_process.waitForFinished();
}

} // namespace gemmscope
