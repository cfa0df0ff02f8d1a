#pragma once

#include <functional>
#include <thread>

namespace gemmscope {

// While it exists, Ctrl-C, SIGTERM and SIGHUP call a function on a thread of its own, in place of
// ending the program. A second signal does end it.
class Interruption {
public:
    explicit Interruption(std::function<void()> react);
    ~Interruption();
    Interruption(const Interruption&) = delete;
    Interruption& operator=(const Interruption&) = delete;

    // The signal that came, or 0.
    static int received();

private:
    std::jthread m_thread;
};

} // namespace gemmscope
