#pragma once

#include "core/text/text.h"
#include "kernels/run/watch.h"

#include <QProcess>

#include <span>

namespace gemmscope {

// Why a child gave no answer. It has been ended. The message says what it did, such as
// "It exited with status 3."
class ChildLost : public UserError {
public:
    enum class Cause : std::uint8_t {
        Ended,   // by a signal, by calling exit, or for taking too much memory
        Overran, // its time, or the output that it is allowed
        Stopped, // by the user
    };

    ChildLost(Cause cause, const QString& message) : UserError(message), m_cause(cause) {}
    Cause cause() const { return m_cause; }

private:
    Cause m_cause;
};

// Sentences for such messages. The second is empty if nothing was printed.
QString textOfFatalSignal(int signal);
QString textOfLastOutput(const QByteArray& output);

// One of our helper programs, which runs code that is not trusted to be right. It answers questions
// through a ParentLink. Between them it is frozen, so none of its threads can take a CPU. What it
// prints reaches nobody, but for a last line in a ChildLost.
//
// It is used by the thread that made it, and dies with that thread at the latest.
class ChildProcess {
public:
    // Throws a UserError if the program cannot be started, and ChildLost if the watch stops it.
    ChildProcess(const QString& helper, const QStringList& arguments, const Watch& watch);
    ~ChildProcess();

    // Throws ChildLost if the answer does not come within so many seconds.
    template <class Answer, class Question> Answer ask(const Question& question, double seconds) {
        static_assert(std::is_trivially_copyable_v<Question> &&
                      std::is_trivially_copyable_v<Answer>);
        Answer answer;
        exchange(std::as_bytes(std::span(&question, 1)),
                 std::as_writable_bytes(std::span(&answer, 1)), seconds);
        return answer;
    }

    // For an answer of any length, from ParentLink::answerWithBytes().
    template <class Question> QByteArray askForBytes(const Question& question, double seconds) {
        return receiveBytes(ask<std::uint64_t>(question, seconds), seconds);
    }

    // It is lost once it has more than so much in memory.
    void limitMemory(double bytes) { m_mostMemory = bytes; }

private:
    QByteArray receiveBytes(std::uint64_t size, double seconds);
    void exchange(std::span<const std::byte> question, std::span<std::byte> answer, double seconds);
    void await(qint64 bytes, double seconds);
    qint64 takeOutput();
    QString howItEnded() const;
    [[noreturn]] void lose(ChildLost::Cause cause, const QString& what);
    void signalAll(int signal) const;
    void end();

    const Watch& m_watch;
    QProcess m_process;
    pid_t m_group = 0; // which has its threads, and any process that it starts
    std::optional<double> m_mostMemory;
    QByteArray m_lastWords; // the end of its output since the last question
};

} // namespace gemmscope
