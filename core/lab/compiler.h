#pragma once

#include "core/text/text.h"
#include "kernels/run/watch.h"

#include <QElapsedTimer>
#include <QProcess>

namespace gemmscope {

// The command for C or for C++: $CC or $CXX, or else the newest clang, which the rungs are usually
// built with, or else the system's. Throws a Refusal that says what to install.
QStringList systemCompiler(bool isC);
// The newest clang, which compiles for any architecture. Empty if there is none.
QStringList anyClang(bool isC);
// Throws a Refusal that says what to install.
QStringList systemAwk();

// One run of a compiler or another tool, under limits of time, memory and output. It starts at
// once, so that several can run side by side, and is ended if it is not waited for.
class ToolRun {
public:
    // Its own temporary files go into `folder`. Without an `output`, it should print only messages.
    ToolRun(const QStringList& command, const QString& folder, const QString& output = {});
    ~ToolRun();

    struct Report {
        bool succeeded = false;
        QString messages;
    };
    // Throws a Refusal if it cannot be started or takes too long, and a ChildLost if the watch
    // stops it.
    Report wait(const Watch& watch);

private:
    QProcess m_process;
    QElapsedTimer m_clock;
    QByteArray m_messages;
};

} // namespace gemmscope
