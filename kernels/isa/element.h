#pragma once

#include <cstdint>
#include <type_traits>

// Every file under isa/ is compiled twice: with the real instructions into namespace `native`, and
// with model/ in their place into namespace `model`. The build names which in GEMMSCOPE_BACKEND.
//
// Code there stays in unnamed namespaces. It is compiled with instructions that not every CPU has,
// and the linker must never keep it as the one copy of some shared inline function.
namespace gemmscope {

template <class Element>
using SumOf =
    std::conditional_t<std::is_floating_point_v<Element>, float,
                       std::conditional_t<std::is_signed_v<Element>, std::int32_t, std::uint32_t>>;

// Every byte of a lane that belongs to no element of C, and of the padding that feeds such lanes.
// Four make a quiet NaN, on which no arithmetic raises a flag. A zero would, times an infinity.
template <class Element>
inline constexpr std::uint8_t idleByte = std::is_floating_point_v<Element> ? 0xff : 0;

// What a body needs to know about an instruction set besides its instructions.
template <class Of, int Lanes, int Group = int(4 / sizeof(Of))> struct IsaFacts {
    using Element = Of;
    using Sum = SumOf<Of>;
    static constexpr bool isFloat = std::is_floating_point_v<Of>;
    static constexpr bool isSigned = std::is_signed_v<Of>;
    static constexpr int lanes = Lanes; // 32-bit sums in a vector
    static constexpr int group = Group; // values of k that one instruction adds to a sum
    static constexpr int multipliesPerInstruction = Lanes * Group;
    static constexpr bool biased = false;
};

} // namespace gemmscope
