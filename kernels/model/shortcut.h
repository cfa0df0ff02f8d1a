#pragma once

#include "kernels/model/arithmetic.h"

#include <vector>

namespace gemmscope::model {

// Does what compute() does, for one place in the source. What is the same in all its calls is
// worked out once, which makes the common instructions on floats ten times as quick.
class Shortcut {
public:
    explicit Shortcut(const Event& event);

    void operator()(const Event& event, const Operands& operands, std::byte* result) {
        if (m_routine != nullptr)
            m_routine(event, operands, result);
        else
            followRoutes(event, operands, result);
    }

private:
    // Where one lane comes from.
    struct Route {
        std::size_t source;
        int byte;
    };

    void findRoutes(const Event& event);
    void followRoutes(const Event& event, const Operands& in, std::byte* result);

    decltype(&compute) m_routine; // null for a move whose wiring depends on nothing but i
    std::vector<Route> m_routes;
    Index m_routedFor = 0;
};

} // namespace gemmscope::model
