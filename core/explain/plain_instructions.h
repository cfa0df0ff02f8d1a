#pragma once

#include "core/explain/setting.h"

#include <map>

namespace gemmscope {

// The instructions that plain C++ comes to, described as intrinsics are. Only those on scalars have
// any assembly.
class PlainInstructions {
public:
    enum class Kind : std::uint8_t {
        LoadOperand,
        LoadSum,
        Multiply,    // the first product of a sum: every lane of a, by one of b
        MultiplyAdd, // a later one
        Add,
        Store,
        MultiplyAddLanes, // each lane of a by the same of b
        MakeOperand,      // in a way that was not seen
        MakeSum,
    };

    PlainInstructions(const Format& format, Dialect dialect)
        : m_format(format)
        , m_dialect(dialect) {}
    const ModelIntrinsic& of(Kind kind, int lanes = 1, int lanesOfB = 1) const;

private:
    ModelIntrinsic describe(Kind kind, int lanes, int lanesOfB) const;

    const Format& m_format;
    Dialect m_dialect;
    mutable std::map<std::tuple<Kind, int, int>, ModelIntrinsic> m_known;
};

} // namespace gemmscope
