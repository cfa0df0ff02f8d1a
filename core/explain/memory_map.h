#pragma once

#include "core/explain/sample_values.h"
#include "core/explain/steps.h"
#include "core/request/problem.h"
#include "kernels/model/include/model_intrinsic.h"

#include <QString>

#include <memory>

namespace gemmscope {

inline MatrixName packedIn(Phase phase) {
    return phase == Phase::PackA ? MatrixName::A : MatrixName::B;
}

// One element of a matrix.
struct Cell {
    MatrixName matrix = MatrixName::A;
    Index row = 0;
    Index column = 0;

    bool operator==(const Cell&) const = default;
    QString text() const {
        return QString("%1[%2,%3]").arg(QChar('A' + int(matrix))).arg(row).arg(column);
    }
    // Of A or B: its row or its column of C, and which term of their sums it is in.
    Index x() const { return matrix == MatrixName::A ? row : column; }
    Index k() const { return matrix == MatrixName::A ? column : row; }
};

// Such as 0…3.
inline QString spanText(Index first, Index last) {
    return first == last ? QString::number(first) : QString("%1…%2").arg(first).arg(last);
}

// The current block of A or B, as the microkernel reads it.
struct Block {
    MatrixName matrix = MatrixName::A;
    bool packed = false;
    PanelLayout layout; // what packing does, or would do
    Index firstX = 0;
    Index firstK = 0;
    Storage storage; // of its packed form
    // What a user's code was seen to put at each offset. The layout then only says how wide it is.
    std::shared_ptr<const std::vector<std::optional<Cell>>> seen = {};

    static Block of(MatrixName matrix, const Plan& plan, const Moment& moment);

    Index size() const { return seen ? std::ssize(*seen) : layout.size(); }
    Cell cellAt(Index x, Index k) const;
    PanelLayout::Element elementAt(Index offset) const;
    bool startsPanel(Index offset) const;
    std::optional<Cell> cellAtOffset(Index offset) const;  // none for padding
    std::optional<Index> offsetOf(const Cell& cell) const; // none outside the block
};

// Whether a piece of the work reads or writes this element.
bool takesPartIn(const Cell& cell, const Box& piece);

// One number, as the model describes a lane.
ModelType laneTypeOf(Number number);

// What a user's code keeps in memory of its own, as far as that was seen.
class OwnMemory {
public:
    virtual ~OwnMemory() = default;
    virtual MatrixName matrixOf(Index address) const = 0; // C for all that is no operand
    virtual std::optional<Cell> cellAt(Index address, const Moment& moment) const = 0;
    virtual std::optional<Index> addressOf(const Cell& cell, const Moment& moment) const = 0;
};

// The model's memory: A, B, C and then the packed buffers, one after another from address 0, each
// on a cache line. The values are small whole numbers that follow from the indices, so none need be
// stored until it is read.
class MemoryMap {
public:
    enum Region : std::uint8_t { OfA, OfB, OfC, OfPackedA, OfPackedB, Beyond };

    // A rung is handed copies in rows, whatever the form.
    MemoryMap(const Plan& plan, Form form);
    // For a user's code, whose own memory takes the place of the buffers, and lies beyond C.
    MemoryMap(const Plan& plan, std::shared_ptr<const OwnMemory> own);

    bool isTransposed(MatrixName matrix) const;
    Product productAt(std::byte* base) const;

    Index start(Region region) const { return m_starts[region]; }
    Region regionOf(Index address) const; // Beyond for -1
    MatrixName matrixOf(Index address) const;
    // The same for a microkernel's load, where all that is no operand counts as sums.
    MatrixName matrixReadAt(Index address, const Moment& moment) const;
    Index addressOf(const Cell& cell) const;
    std::optional<Index> packedAddressOf(const Cell& cell, const Moment& moment) const;
    std::optional<Cell> cellAt(Index address, const Moment& moment) const;

    // For C, the sum of the terms before k = depth.
    double valueOf(const Cell& cell, Index depth = 0) const;

private:
    const Storage& storageOf(Region region) const;
    bool isOwn(Index address) const { return m_own != nullptr && address >= start(Beyond); }

    Plan m_plan;
    Product m_strides;
    std::array<Index, Beyond + 1> m_starts{};
    std::shared_ptr<const OwnMemory> m_own;
};

} // namespace gemmscope
