#pragma once

#include "kernels/plan/plan.h"
#include "kernels/run/watch.h"

namespace gemmscope {

// Where a thread packs to. A B that was packed beforehand takes the place of `b`.
struct Buffers {
    std::byte* a = nullptr;
    std::byte* b = nullptr;
    const std::byte* wholeB = nullptr;
};

// A B that is packed once holds one block of all N columns for each step of the pc loop.
inline Index wholeBlockOffset(const Plan& plan, Index depth) {
    return depth / plan.blocking.kc * plan.packedBytesOfB({0, plan.shape.n, plan.blocking.kc});
}

// Does what each level of the loop nest calls for: packs a block of B, packs a block of A, or
// hands a tile to the microkernel.
class Executor {
public:
    Executor(const Plan& plan, const Product& product, Buffers buffers, TileFunction multiply)
        : m_plan(plan)
        , m_product(product)
        , m_format(plan.format())
        , m_buffers(buffers)
        , m_multiply(multiply)
        , m_tile(product.copy())
        , m_bytesInC(m_format.c.bytesOf(1)) {
        m_tile.prefetch = plan.prefetch;
    }

    void enterBlockOfB(const Box& block) {
        const Index k = block.depth().begin;
        m_firstColumn = block.columns().begin;
        m_tile.shape.k = block.depth().size;
        m_tile.beta = k == 0 ? m_product.beta : 1; // later blocks add to what the first wrote
        if (m_buffers.wholeB == nullptr)
            m_blockOfB = m_product.b.at(m_format.b, k, m_firstColumn);
        if (!m_plan.packsB) {
            m_toNextColumn = m_format.b.bytesOf(m_product.b.columnStride);
            return;
        }

        PanelLayout layout = m_plan.layoutOfB(block.shape());
        if (m_buffers.wholeB != nullptr) {
            layout.extent = m_plan.shape.n;
            m_firstColumn = 0;
            m_blockOfB = m_buffers.wholeB + wholeBlockOffset(m_plan, k);
        } else {
            m_plan.microkernel->packB(
                {m_blockOfB, m_product.b.columnStride, m_product.b.rowStride, layout, m_buffers.b});
            m_blockOfB = m_buffers.b;
        }
        m_tile.b.rowStride = layout.width;
        m_tile.b.columnStride = layout.paddedDepth();
        m_toNextColumn = m_format.packedB.bytesOf(layout.paddedDepth());
        if (m_plan.microkernel->biased)
            m_bias = m_blockOfB + m_format.packedB.bytesOf(layout.size());
    }

    void enterBlockOfA(const Box& block) {
        m_firstRow = block.rows().begin;
        m_blockOfA = m_product.a.at(m_format.a, m_firstRow, block.depth().begin);
        if (!m_plan.packsA) {
            m_toNextRow = m_format.a.bytesOf(m_product.a.rowStride);
            return;
        }

        const PanelLayout layout = m_plan.layoutOfA(block.shape());
        m_plan.microkernel->packA(
            {m_blockOfA, m_product.a.rowStride, m_product.a.columnStride, layout, m_buffers.a});
        m_blockOfA = m_buffers.a;
        m_tile.a.rowStride = layout.paddedDepth();
        m_toNextRow = m_format.packedA.bytesOf(layout.paddedDepth());
    }

    // What the microkernel is given for this tile.
    const Product& productOf(const Box& tile) {
        const Index row = tile.rows().begin;
        const Index column = tile.columns().begin;
        m_tile.shape.m = tile.rows().size;
        m_tile.shape.n = tile.columns().size;
        m_tile.a.data = m_blockOfA + (row - m_firstRow) * m_toNextRow;
        m_tile.b.data = m_blockOfB + (column - m_firstColumn) * m_toNextColumn;
        m_tile.c =
            static_cast<std::byte*>(m_product.c) + (row * m_product.cStride + column) * m_bytesInC;
        if (m_bias != nullptr)
            m_tile.columnBias = m_bias + (column - m_firstColumn) * Index{sizeof(std::int32_t)};
        return m_tile;
    }

    // For walk().
    template <std::size_t Level> bool enter(const Box& box) {
        if constexpr (Level == levelOfBlockB) {
            enterBlockOfB(box);
        } else if constexpr (Level == levelOfBlockA) {
            enterBlockOfA(box);
        } else if constexpr (Level == levelOfTile) {
            if (m_watch != nullptr) {
                if (m_watch->stopRequested())
                    return false;
                m_watch->publish(m_thread,
                                 {box.rows().begin, box.columns().begin, box.depth().begin});
            }
            m_multiply(productOf(box));
        }
        return true;
    }

    void reportTo(Watch* watch, int thread) {
        m_watch = watch;
        m_thread = thread;
    }

private:
    const Plan& m_plan;
    const Product& m_product;
    const Format& m_format;
    Buffers m_buffers;
    TileFunction m_multiply;
    Watch* m_watch = nullptr;
    int m_thread = 0;

    Product m_tile;
    const std::byte* m_blockOfA = nullptr;
    const std::byte* m_blockOfB = nullptr;
    const std::byte* m_bias = nullptr;
    Index m_firstRow = 0;
    Index m_firstColumn = 0;
    Index m_toNextRow = 0;    // of A as the microkernel reads it, in bytes
    Index m_toNextColumn = 0; // of B
    Index m_bytesInC;
};

} // namespace gemmscope
