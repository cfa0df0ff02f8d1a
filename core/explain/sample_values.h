#pragma once

#include "kernels/plan/format.h"

#include <bit>
#include <optional>

// What the matrices hold while a kernel is watched. gemmscope-lab uses it too, and has no Qt.
namespace gemmscope {

enum class MatrixName : std::uint8_t { A, B, C };

// Values repeat along k, so that a partial sum of any length is quick to work out.
inline constexpr Index periodOfValues = 29;

// A small whole number, for showing. x is a row of A or a column of B.
inline int smallValue(MatrixName matrix, Index x, Index k, const Storage& storage) {
    auto bits = std::uint32_t((x * periodOfValues + k % periodOfValues) * 2 + int(matrix) + 1) *
                0x9e3779b1U;
    bits = (bits ^ bits >> 15U) * 0x85ebca6bU;
    const int value = int((bits >> 16U) % 4) + 1; // never 0, which is for padding
    const bool isSignedWhole = withHeld(storage.number, []<class Held>(Held) {
        return std::is_integral_v<Held> && std::is_signed_v<Held>;
    });
    return isSignedWhole && bits >> 30U == 0 ? -value : value;
}

// A word that no other element has, so that a lane tells which element it holds, whatever way that
// came. Elements narrower than the word get a part of it in each of several runs.
//
// As floats, A's lie from 2⁸ and B's from 2¹² to 2¹⁶, below any product. They are scrambled, or
// neighbouring sums would be equal.
struct ElementName {
    static constexpr Index mostElements = 1 << 25; // in one matrix

    MatrixName matrix;
    Index index; // counted along the rows

    std::uint32_t word() const {
        return first + std::uint32_t(int(matrix) * mostElements) +
               std::uint32_t(index) * scrambler % mostElements;
    }

    // Any word in the range passes, so the caller holds the index to its matrix.
    static std::optional<ElementName> in(std::uint32_t word) {
        const std::uint32_t number = word - first;
        if (number >= 2 * mostElements)
            return std::nullopt;
        return ElementName{MatrixName(number / mostElements), number * unscrambler % mostElements};
    }

    static int runsFor(const Format& format) { return int(sizeof first / format.a.bytesOf(1)); }

private:
    static constexpr auto first = std::bit_cast<std::uint32_t>(256.0F);
    static constexpr std::uint32_t scrambler = 0x9e3779b1;
    static constexpr std::uint32_t unscrambler = 0x0e8b2f51;
    static_assert(scrambler * unscrambler == 1);
};

} // namespace gemmscope
