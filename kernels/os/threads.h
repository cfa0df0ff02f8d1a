#pragma once

#include <pthread.h>

#include <atomic>
#include <chrono>
#include <cstdint>
#include <optional>

namespace gemmscope {

// Sleeps if `word` still holds `seen`, until it is woken or the time is up. May wake for no reason.
// Returns whether the time was up.
bool sleepOn(const std::atomic<std::uint32_t>& word, std::uint32_t seen, std::chrono::seconds most);
void wakeAllOn(const std::atomic<std::uint32_t>& word);

// One turn of a busy wait.
inline void relax() {
#ifdef __x86_64__
    __builtin_ia32_pause();
#elif defined(__aarch64__)
    asm volatile("isb"); // most cores take `yield` as no pause at all
#endif
}

// How the scheduler ranks a thread. A new one inherits this, and may not be able to rise from it.
struct Priority {
    std::uint32_t policy = 0;
    std::int32_t nice = 0;
    std::uint32_t realTime = 0;

    bool operator==(const Priority&) const = default;
    static Priority ofCaller();
};

// Has a function called in the child after every fork. Returns whether that could be arranged.
bool callAfterFork(void (*inChild)());

// A thread that nobody joins, and that takes none of the program's signals. None if the system
// has no room for it.
std::optional<pthread_t> startBackgroundThread(void* (*body)(void*), void* argument);

} // namespace gemmscope
