#pragma once

#include "core/explain/trace.h"

namespace gemmscope {

// Which element a byte of a register belongs to. A sum beyond the edge of C may have only its row,
// or only its column.
struct Origin {
    std::optional<MatrixName> matrix;
    Index row = -1;
    Index column = -1;

    std::optional<Cell> cell() const {
        return matrix && row >= 0 && column >= 0 ? std::optional(Cell{*matrix, row, column})
                                                 : std::nullopt;
    }
};

// Follows values back through a trace, to the loads that they came from.
class Origins {
public:
    explicit Origins(const Trace& trace);

    Origin of(model::Value value, int byte) const { return of(value, byte, 0); }
    Origin inZa(int byte) const;

    // One of the sums of an instruction that multiplies.
    Origin ofSum(const Instruction& product, int sum) const { return ofSum(product, sum, 0); }

private:
    Origin of(model::Value value, int byte, int hops) const;
    Origin ofResult(const Instruction& maker, int byte, int hops) const;
    Origin ofOperand(const Instruction& user, char role, int byte, int hops) const;
    Origin ofSum(const Instruction& product, int sum, int hops) const;

    const Trace& m_trace;
    std::array<const Instruction*, 4> m_firstIntoTile{}; // of ZA
};

} // namespace gemmscope
