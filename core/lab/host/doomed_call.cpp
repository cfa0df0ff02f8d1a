#include "core/lab/host/doomed_call.h"

#include "core/lab/host/confinement.h"
#include "core/machine/clocks.h"

#include <dlfcn.h>
#include <execinfo.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>

namespace gemmscope::lab {
namespace {

using rightness::Ending;

CallScene sceneOfCall;
double cpuSecondsOfCall = 0;
std::array<std::byte, 1 << 16> stackForSignals; // the kernel may have used up its own

std::uintptr_t interruptedAt([[maybe_unused]] const void* context) {
#if defined(__x86_64__)
    return std::uintptr_t(static_cast<const ucontext_t*>(context)->uc_mcontext.gregs[REG_RIP]);
#elif defined(__aarch64__)
    return static_cast<const ucontext_t*>(context)->uc_mcontext.pc;
#else
    return 0;
#endif
}

// All but the interrupted address are those to return to, which may belong to the next line.
void noteCalls(std::uintptr_t interrupted) {
    std::array<void*, 32> frames{};
    const int count = backtrace(frames.data(), int(frames.size()));
    auto& calls = sceneOfCall.report->calls;
    std::size_t noted = 0;
    for (void* const frame : std::span(frames).first(std::size_t(count))) {
        const auto address = std::uintptr_t(frame);
        Dl_info owner;
        if (noted < calls.size() && dladdr(frame, &owner) != 0 &&
            std::strcmp(owner.dli_fname, sceneOfCall.library) == 0)
            calls[noted++] =
                address - std::uintptr_t(owner.dli_fbase) - (address == interrupted ? 0 : 1);
    }
}

Ending endingOfFault(const siginfo_t& fault) {
    // x86 gives no address for an instruction that needs alignment.
    if (fault.si_code != SEGV_MAPERR && fault.si_code != SEGV_ACCERR)
        return Ending::Signal;
    const auto address = std::uintptr_t(fault.si_addr);
    if (std::uintptr_t(sceneOfCall.stack.data()) - address < bytesGuardingStack)
        return Ending::StackOverflow;
    for (const GuardedMatrix& matrix : *sceneOfCall.matrices) {
        if (!matrix.isNear(address))
            continue;
        using Fault = rightness::BadAccess::Fault;
        const Index offset = matrix.offsetOf(address);
        sceneOfCall.report->access = {.fault = matrix.firstOutside(offset, 1) ? Fault::Outside
                                                                              : Fault::ChangesInput,
                                      .bounds = matrix.bounds(),
                                      .offset = offset,
                                      .badOffset = offset};
        return Ending::BadAccess;
    }
    return Ending::WildAddress;
}

// Nothing while it is within its limits.
std::optional<Ending> endingAtTick() {
    rusage used{};
    getrusage(RUSAGE_SELF, &used);
    if (used.ru_maxrss > rightness::mostMemoryBytes / 1024)
        return Ending::OutOfMemory;
    // Not the time of all its threads, which may spin while they wait for each other.
    return threadSeconds() > cpuSecondsOfCall ? std::optional(Ending::Timeout) : std::nullopt;
}

// Nothing if it has never slept, and has only had to share its CPU.
std::optional<Ending> endingAtAlarm() {
    rusage used{};
    getrusage(RUSAGE_SELF, &used);
    return used.ru_nvcsw > 0 ? std::optional(Ending::Timeout) : std::nullopt;
}

void onSignalInCall(int signal, siginfo_t* details, void* context) {
    std::optional<Ending> ending = Ending::Signal;
    switch (signal) {
    case SIGSEGV: ending = endingOfFault(*details); break;
    case SIGPROF: ending = endingAtTick(); break;
    case SIGALRM: ending = endingAtAlarm(); break;
    case SIGXFSZ: ending = Ending::Flood; break;
    default: break;
    }
    if (!ending)
        return;
    // First, since a ruined stack may be the end of noteCalls().
    sceneOfCall.report->ending = *ending;
    sceneOfCall.report->code = signal;
    noteCalls(interruptedAt(context));
    _exit(0);
}

// It is the last to be registered and so the first to run. The others are not the kernel's.
void onExitInCall(int status, void* /*argument*/) {
    std::fflush(nullptr);
    noteCalls(0);
    _exit(status);
}

void startTimer(int which, double seconds) {
    const auto microseconds = long(seconds * 1e6);
    const timeval period{microseconds / 1'000'000, microseconds % 1'000'000};
    const itimerval timer{period, period};
    setitimer(which, &timer, nullptr);
}

} // namespace

// Its first call loads a library, which no handler of a signal may do.
void prepareToLocateEndings() {
    void* frame = nullptr;
    backtrace(&frame, 1);
}

void watchForEndings(const CallScene& scene, const rightness::Call& call) {
    constexpr double tickSeconds = 0.005;
    sceneOfCall = scene;
    cpuSecondsOfCall = call.cpuSeconds;

    const stack_t stack{
        .ss_sp = stackForSignals.data(), .ss_flags = 0, .ss_size = stackForSignals.size()};
    sigaltstack(&stack, nullptr);
    struct sigaction action = {};
    action.sa_sigaction = onSignalInCall;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESTART;
    sigfillset(&action.sa_mask);
    for (const int signal :
         {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP, SIGSYS, SIGPROF, SIGALRM, SIGXFSZ})
        sigaction(signal, &action, nullptr);
    on_exit(onExitInCall, nullptr);

    const rlimit output{rightness::mostOutputBytes, rightness::mostOutputBytes};
    setrlimit(RLIMIT_FSIZE, &output);
    startTimer(ITIMER_PROF, tickSeconds);
    startTimer(ITIMER_REAL, call.wallSeconds);
}

void endCall(Ending ending) {
    sceneOfCall.report->ending = ending;
    _exit(0);
}

void endCallAt(const rightness::BadAccess& access) {
    sceneOfCall.report->access = access;
    endCall(Ending::BadAccess);
}

} // namespace gemmscope::lab
