#pragma once

#include <ctime>

namespace gemmscope {

inline double secondsOn(clockid_t clock) {
    timespec time{};
    clock_gettime(clock, &time);
    return double(time.tv_sec) + double(time.tv_nsec) * 1e-9;
}

inline double wallSeconds() {
    return secondsOn(CLOCK_MONOTONIC);
}

// Stands still while the calling thread is not running.
inline double threadSeconds() {
    return secondsOn(CLOCK_THREAD_CPUTIME_ID);
}

} // namespace gemmscope
