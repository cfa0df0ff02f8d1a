#pragma once

#include "kernels/plan/layout.h"
#include "kernels/plan/product.h"

#include <span>

namespace gemmscope {

using TileFunction = void (*)(const Product&);
using PackFunction = void (*)(const PackJob&);

// Runs multiply-adds on registers alone, and returns how many operations that was.
using PeakFunction = double (*)(Index rounds);

// What a microkernel needs of an operand. One that is not stored so is packed first.
enum class Reads : std::uint8_t { AnyStrides, Rows, Packed };

// How a tile grows with the vector length. Such tiles are stated at 128 bits.
enum class Scaling : std::uint8_t { Fixed, Sve, Sme };

struct Microkernel {
    TileShape tile;
    int group = 1; // of the packed layouts: see PanelLayout
    Reads readsA = Reads::Packed;
    Reads readsB = Reads::Packed;
    Scaling scaling = Scaling::Fixed;

    // Takes up to nr columns. Given more than mr rows, it runs the ir loop itself.
    TileFunction multiply = nullptr;
    PackFunction packA = nullptr;
    PackFunction packB = nullptr;

    // The same arithmetic in the same order, scheduled for cores that issue in order.
    TileFunction multiplyInOrder = nullptr;

    // VNNI multiplies unsigned by signed bytes only. So packA shifts A by 128 into the other
    // range, and packB appends one sum for each column, from which that column starts and which
    // cancels the shift.
    bool biased = false;
};

// Which of the two innermost loops is the outer one.
enum class TileOrder : std::uint8_t {
    ColumnsFirst, // jr, then ir: a micropanel of B stays in L1 while A streams past it
    RowsFirst,    // ir, then jr: a micropanel of A stays in L1 while B streams past it
};

inline constexpr Index fromCaches = 0;
inline constexpr Index unblocked = PTRDIFF_MAX / 2;

// The code behind one row of the catalogue.
struct Family {
    std::span<const Microkernel> microkernels; // a choice of register tiles, the default first
    TileOrder order = TileOrder::ColumnsFirst;
    Blocking blocking{fromCaches, fromCaches, fromCaches};
    int prefetch = 0;
    PeakFunction peak = nullptr;

    // What `best` may use as well, each from narrow to wide.
    std::span<const Microkernel> inPlace = {}; // need no packing
    std::span<const Microkernel> dots = {};    // fill their lanes along k, for few columns
};

} // namespace gemmscope
