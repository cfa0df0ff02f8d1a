#pragma once

#include "kernels/plan/product.h"
#include "kernels/tuned/unroll.h"

namespace gemmscope {

// The rows of an unpacked A, in few general registers: one moving pointer for every four rows,
// and the offsets of the other three. They are hidden from the optimiser, which would otherwise
// reach each row by adding to the one before: a chain that takes longer than the multiplications.
template <int Count> class RowsOfA {
public:
    INLINE explicit RowsOfA(const Operand& a)
        : m_stride(a.rowStride * Index{sizeof(float)})
        , m_threeStrides(3 * m_stride) {
        if constexpr (Count > 3)
            asm("" : "+r"(m_threeStrides));
        UNROLL
        for (int four = 0; four < fours; ++four)
            m_first[four] = static_cast<const char*>(a.data) + 4 * m_stride * four;
    }

    INLINE const float* operator[](int row) const {
        const char* first = m_first[row / 4];
        return reinterpret_cast<const float*>(row % 4 == 3 ? first + m_threeStrides
                                                           : first + row % 4 * m_stride);
    }

    INLINE void advance(Index elements) {
        UNROLL
        for (const char*& first : m_first) {
            first += elements * Index{sizeof(float)};
            asm("" : "+r"(first));
        }
    }

private:
    static constexpr int fours = (Count + 3) / 4;
    const char* m_first[fours];
    Index m_stride;
    Index m_threeStrides;
};

} // namespace gemmscope
