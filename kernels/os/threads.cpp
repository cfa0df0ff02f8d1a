#include "kernels/os/threads.h"

#include <linux/futex.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cerrno>
#include <climits>
#include <csignal>

namespace gemmscope {

bool sleepOn(const std::atomic<std::uint32_t>& word, std::uint32_t seen,
             std::chrono::seconds most) {
    const timespec timeout{most.count(), 0};
    return syscall(SYS_futex, &word, FUTEX_WAIT_PRIVATE, seen, &timeout) != 0 && errno == ETIMEDOUT;
}

void wakeAllOn(const std::atomic<std::uint32_t>& word) {
    syscall(SYS_futex, &word, FUTEX_WAKE_PRIVATE, INT_MAX);
}

Priority Priority::ofCaller() {
    // The first version of Linux's sched_attr, which glibc declares only since 2.41.
    struct {
        std::uint32_t size, policy;
        std::uint64_t flags;
        std::int32_t nice;
        std::uint32_t priority;
        std::uint64_t runtime, deadline, period;
    } attributes{};
    syscall(SYS_sched_getattr, 0, &attributes, sizeof attributes, 0);
    return {attributes.policy, attributes.nice, attributes.priority};
}

bool callAfterFork(void (*inChild)()) {
    return pthread_atfork(nullptr, nullptr, inChild) == 0;
}

// The stack has the default size, since the program's thread-local variables come out of it.
std::optional<pthread_t> startBackgroundThread(void* (*body)(void*), void* argument) {
    // A thread inherits its mask. Faults stay open: blocked, they would bypass their handlers.
    sigset_t blocked;
    sigset_t callers;
    sigfillset(&blocked);
    for (const int fault : {SIGBUS, SIGFPE, SIGILL, SIGSEGV, SIGSYS, SIGTRAP})
        sigdelset(&blocked, fault);
    pthread_sigmask(SIG_SETMASK, &blocked, &callers);
    pthread_t thread{};
    const bool started = pthread_create(&thread, nullptr, body, argument) == 0;
    pthread_sigmask(SIG_SETMASK, &callers, nullptr);
    if (!started)
        return std::nullopt;
    pthread_setname_np(thread, "gemmscope-help");
    pthread_detach(thread);
    return thread;
}

} // namespace gemmscope
