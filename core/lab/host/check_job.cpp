// The job `check`. Each call is made in a fork, so it finds the library as it was loaded, and
// nothing that it does can end the job.
#include "core/lab/host/checked_call.h"
#include "core/lab/host/jobs.h"
#include "core/machine/clocks.h"

#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <system_error>

namespace gemmscope::lab {
namespace {

class Checker {
public:
    explicit Checker(const Errand& errand)
        : m_errand(errand)
        , m_kernel(errand.library, errand.name)
        , m_output(memfd_create("output", 0)) {
        void* const shared = mmap(nullptr, sizeof(Answer), PROT_READ | PROT_WRITE,
                                  MAP_SHARED | MAP_ANONYMOUS, -1, 0);
        if (shared == MAP_FAILED || m_output < 0)
            throw std::system_error(errno, std::generic_category());
        m_answer = static_cast<Answer*>(shared);
        // What is made at its first use would otherwise be made in every fork.
        prepareToLocateEndings();
        m_kernel.planFor({1, 1, 1}, {m_kernel.kernel().needs(), {128, 128}});
    }

    std::span<const std::byte> answer(const rightness::Call& call) {
        const auto elements =
            std::span(m_answer->c).first(std::size_t(call.shape.m * call.shape.n));
        rightness::Report& report = m_answer->report;
        report = {};
        const double start = wallSeconds();
        const pid_t child = _Fork(); // fork() is barred, by a handler that this one skips
        if (child < 0)
            throw std::system_error(errno, std::generic_category(), "fork");
        if (child == 0)
            makeInFork(call, elements);

        int status = 0;
        rusage used{};
        while (wait4(child, &status, 0, &used) < 0 && errno == EINTR) {
        }
        if (report.ending == rightness::Ending::Exit) {
            report.ending = WIFSIGNALED(status) ? rightness::Ending::Signal : report.ending;
            report.code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
        }
        // The wall clock would count against it the time that other programs take.
        const bool hasWaited =
            report.ending == rightness::Ending::Timeout && report.code == SIGALRM;
        report.seconds =
            hasWaited ? wallSeconds() - start : secondsOf(used.ru_utime) + secondsOf(used.ru_stime);
        takeOutput(report.lastOutput);
        const bool hasElements = report.ending == rightness::Ending::Wrong;
        return std::as_bytes(std::span(m_answer, 1))
            .first(sizeof report + (hasElements ? elements.size_bytes() : 0));
    }

private:
    struct Answer {
        rightness::Report report;
        std::array<rightness::Found, rightness::mostElementsOfC> c;
    };
    static_assert(offsetof(Answer, c) == sizeof(rightness::Report));

    static double secondsOf(timeval time) {
        return double(time.tv_sec) + double(time.tv_usec) * 1e-6;
    }

    [[noreturn]] void makeInFork(const rightness::Call& call,
                                 std::span<rightness::Found> elements) const {
        dieWithParent();
        dup2(m_output, STDOUT_FILENO);
        dup2(m_output, STDERR_FILENO);
        CheckedCall checked(m_kernel, call, elements);
        watchForEndings({&m_answer->report, m_errand.library, m_errand.stack, &checked.matrices()},
                        call);
        [&]() noexcept { checked.make(); }(); // a kernel's exception must not reach this job's loop
        _exit(0);
    }

    // Keeps its end, and empties the file.
    void takeOutput(std::span<char> end) const {
        const off_t size = lseek(m_output, 0, SEEK_END);
        const off_t kept = std::min<off_t>(size, std::ssize(end) - 1);
        if (pread(m_output, end.data(), std::size_t(kept), size - kept) < 0 ||
            ftruncate(m_output, 0) < 0 || lseek(m_output, 0, SEEK_SET) < 0)
            throw std::system_error(errno, std::generic_category());
    }

    const Errand& m_errand;
    LoadedKernel m_kernel;
    int m_output; // a file in memory, for what a call prints
    Answer* m_answer;
};

} // namespace

void check(const Errand& errand) {
    Checker checker(errand);
    while (const auto call = errand.parent.nextQuestion<rightness::Call>())
        errand.parent.answerWithBytes(checker.answer(*call));
}

} // namespace gemmscope::lab
