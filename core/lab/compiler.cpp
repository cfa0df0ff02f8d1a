#include "core/lab/compiler.h"

#include "core/child/child_process.h"
#include "core/child/parent_link.h"

#include <QFile>
#include <QStandardPaths>

#include <sys/resource.h>
#include <unistd.h>

#include <csignal>

namespace gemmscope {
namespace {

constexpr rlim_t secondsOfTool = 60;
constexpr rlim_t mostMemoryOfTool = rlim_t{2} << 30;
constexpr rlim_t largestFileOfTool = rlim_t{256} << 20;
constexpr qsizetype mostMessagesOfTool = 1 << 20;

QStringList firstInstalled(const QStringList& programs) {
    for (const QString& program : programs) {
        if (const QString path = QStandardPaths::findExecutable(program); !path.isEmpty())
            return {path};
    }
    return {};
}

// Between fork and exec. The group has the programs that a compiler starts in turn. Those would
// outlive us if we were killed, and then only their limit of CPU time ends them.
void confineTool() {
    setpgid(0, 0);
    dieWithParent();
    for (const auto& [resource, most] : {std::pair(RLIMIT_AS, mostMemoryOfTool),
                                         {RLIMIT_FSIZE, largestFileOfTool},
                                         {RLIMIT_CPU, 2 * secondsOfTool},
                                         {RLIMIT_CORE, 0}}) {
        const rlimit limit{most, most};
        setrlimit(resource, &limit);
    }
}

} // namespace

QStringList anyClang(bool isC) {
    const QString clang = isC ? "clang" : "clang++";
    QStringList programs;
    // Debian's plain name is its default version, which may be too old for SME2.
    for (int version = 30; version >= 15; --version)
        programs << clang + '-' + QString::number(version);
    return firstInstalled(programs << clang);
}

QStringList systemCompiler(bool isC) {
    const char* const variable = isC ? "CC" : "CXX";
    if (const QStringList chosen = QProcess::splitCommand(qEnvironmentVariable(variable));
        !chosen.isEmpty()) {
        if (firstInstalled({chosen.front()}).isEmpty() && !QFile::exists(chosen.front()))
            throw Refusal(Text::tr("%1 names the compiler \"%2\", which is not installed.")
                              .arg(variable, chosen.front()));
        return chosen;
    }
    QStringList found = anyClang(isC);
    if (found.isEmpty())
        found = firstInstalled(isC ? QStringList{"cc", "gcc"} : QStringList{"c++", "g++"});
    if (found.isEmpty())
        throw Refusal(Text::tr("Your kernel needs a %1 compiler, and none is installed. Install "
                               "one with: %2")
                          .arg(isC ? "C" : "C++", "sudo apt install clang"));
    return found;
}

QStringList systemAwk() {
    const QStringList found = firstInstalled({"awk", "mawk", "gawk"});
    if (found.isEmpty())
        throw Refusal(Text::tr("Building your kernel needs awk, and none is installed. Install one "
                               "with: %1")
                          .arg("sudo apt install mawk"));
    return found;
}

ToolRun::ToolRun(const QStringList& command, const QString& folder, const QString& output) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("LC_ALL", "C"); // its messages are parsed
    environment.insert("TMPDIR", folder);
    m_process.setProcessEnvironment(environment);
    m_process.setStandardInputFile(QProcess::nullDevice());
    m_process.setStandardOutputFile(output.isEmpty() ? QProcess::nullDevice() : output);
    m_process.setChildProcessModifier(confineTool);
    m_process.start(command.front(), command.sliced(1));
    m_process.waitForStarted(-1);
    m_clock.start();
}

ToolRun::~ToolRun() {
    if (m_process.state() == QProcess::NotRunning)
        return;
    kill(-pid_t(m_process.processId()), SIGKILL);
    m_process.waitForFinished();
}

ToolRun::Report ToolRun::wait(const Watch& watch) {
    constexpr int millisecondsBetweenLooks = 25;
    if (m_process.error() == QProcess::FailedToStart)
        throw Refusal(
            Text::tr("Cannot start %1: %2").arg(m_process.program(), m_process.errorString()));
    while (m_process.state() != QProcess::NotRunning) {
        if (watch.stopRequested())
            throw ChildLost(ChildLost::Cause::Stopped, {});
        if (m_clock.hasExpired(1000 * qint64{secondsOfTool}))
            throw Refusal(
                Text::tr("The compiler did not finish in %1.").arg(secondsText(secondsOfTool)));
        m_process.waitForFinished(millisecondsBetweenLooks);
        m_messages += m_process.readAllStandardError().left(mostMessagesOfTool - m_messages.size());
    }
    m_messages += m_process.readAllStandardError().left(mostMessagesOfTool - m_messages.size());
    return {m_process.exitStatus() == QProcess::NormalExit && m_process.exitCode() == 0,
            QString::fromUtf8(m_messages)};
}

} // namespace gemmscope
