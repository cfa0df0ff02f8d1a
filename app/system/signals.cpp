#include "app/system/signals.h"

#include <semaphore.h>

#include <atomic>
#include <csignal>

namespace gemmscope {
namespace {

// A handler can reach only globals, and may call little but sem_post.
sem_t signalled;
std::atomic<int> lastSignal = 0;

void handleWith(void (*handler)(int)) {
    struct sigaction action{};
    action.sa_handler = handler;
    action.sa_flags = int(SA_RESETHAND | SA_RESTART);
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        // Under nohup, a long run is meant to outlive its terminal.
        struct sigaction before{};
        if (sigaction(signal, nullptr, &before) == 0 &&
            (signal != SIGHUP || before.sa_handler != SIG_IGN))
            sigaction(signal, &action, nullptr);
    }
}

} // namespace

Interruption::Interruption(std::function<void()> react) {
    sem_init(&signalled, 0, 0);
    m_thread = std::jthread([react = std::move(react)] {
        while (sem_wait(&signalled) != 0) {
        }
        if (lastSignal != 0)
            react();
    });
    handleWith([](int signal) {
        lastSignal = signal;
        sem_post(&signalled);
    });
}

Interruption::~Interruption() {
    handleWith(SIG_DFL);
    sem_post(&signalled);
}

int Interruption::received() {
    return lastSignal;
}

} // namespace gemmscope
