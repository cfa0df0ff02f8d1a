#pragma once

#include <atomic>
#include <memory>

namespace gemmscope {

// A value that is made on first use. It stands in for a function's static, whose lock is held for
// ever in a child that was forked while another thread made the value. Here, threads that come at
// the same time each make one, and the first to finish wins. The value is never destroyed, since a
// program may multiply from its exit handlers.
template <class T> class MadeOnce {
public:
    const T* ifMade() const { return m_value.load(std::memory_order_acquire); }

    const T& get(auto make) {
        const T* value = ifMade();
        return value != nullptr ? *value : publish(make);
    }

private:
    [[gnu::noinline]] const T& publish(auto make) {
        std::unique_ptr<const T> own(new T(make()));
        const T* winner = nullptr;
        return m_value.compare_exchange_strong(winner, own.get()) ? *own.release() : *winner;
    }

    std::atomic<const T*> m_value = nullptr;
};

} // namespace gemmscope
