#pragma once

#include "kernels/plan/format.h"

namespace gemmscope {

// Every byte of a lane that belongs to no element of C, and of the padding that feeds such lanes.
// Four make a quiet NaN, on which no arithmetic raises a flag. A zero would, times an infinity.
template <class Element>
inline constexpr std::uint8_t idleByte = formatOf(typeOf<Element>).isExact ? 0 : 0xff;

// What a body needs to know about an instruction set besides its instructions.
template <class Of, int Lanes, int Group = formatOf(typeOf<Of>).group> struct IsaFacts {
    using Element = Of;
    using Sum = SumOf<Of>;
    static constexpr const Format& format = formatOf(typeOf<Of>);
    static constexpr bool isFloat = std::is_floating_point_v<Of>;
    static constexpr bool isSigned = std::is_signed_v<Of>;
    static constexpr int lanes = Lanes;
    static constexpr int group = Group;
    static constexpr int multipliesPerInstruction = Lanes * Group;
    static constexpr bool biased = false;
};

} // namespace gemmscope
