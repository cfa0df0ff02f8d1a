#pragma once

#include <cfenv>

namespace gemmscope {

// Puts this thread's rounding mode and exception flags back at the end of a scope. Starting hwloc
// or OpenMP raises flags, which a caller would otherwise blame on its multiplication.
class SavedFloatEnvironment {
public:
    SavedFloatEnvironment() { std::fegetenv(&m_saved); }
    ~SavedFloatEnvironment() { apply(); }
    SavedFloatEnvironment(const SavedFloatEnvironment&) = delete;
    SavedFloatEnvironment& operator=(const SavedFloatEnvironment&) = delete;

    void apply() const { std::fesetenv(&m_saved); }

private:
    std::fenv_t m_saved{};
};

} // namespace gemmscope
