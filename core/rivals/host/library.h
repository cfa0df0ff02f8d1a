#pragma once

#include "core/request/problem.h"
#include "core/rivals/host/shared_object.h"
#include "core/verdict/probes.h"
#include "kernels/run/aligned_bytes.h"

#include <optional>
#include <span>
#include <vector>

namespace gemmscope::rival {

using Bytes = std::span<const std::byte>;

// One way to have a library work out one product, in which only the values may change.
class Way {
public:
    virtual ~Way() = default;

    // Makes of B what the calls read. That is outside the time, so it may change the kind of
    // number; but only a way that packs once may change the order.
    virtual Bytes takeWeights(Bytes b) { return b; }
    virtual bool packsOnce() const { return false; }

    // As in Entrant. Without a number of threads, it may have any of its own.
    virtual bool mayAddToC() const { return false; }
    virtual std::optional<int> threads() const { return std::nullopt; }

    // Only for code that runs by a plan of ours.
    virtual double secondsOf(const PartOfCall& /*part*/, double /*budget*/) const { return 0; }

    // With what takeWeights() gave, or a cold copy of it. A call that fails leaves C wrong.
    virtual void multiply(const std::byte* weights) = 0;
};

using Ways = std::vector<std::unique_ptr<Way>>;

// What one family of libraries offers.
class Library {
public:
    virtual ~Library() = default;

    // With its version and the instruction set that it chose, where it tells them.
    virtual std::string name() const = 0;
    virtual std::string origin() const = 0;
    virtual bool has(ElementType type) const = 0;

    // Through its GEMM function, which takes any product of a type that it has.
    virtual std::unique_ptr<Way> plainWay(ElementType type, const Product& product) const = 0;
    // Any that may be faster with these weights.
    virtual Ways otherWays(ElementType type, const Product& product, Weights weights) const = 0;
};

// Through every setter that the library or its OpenMP runtime has.
void setThreads(const SharedObject& file, int threads);

// A matrix as BLAS describes it, in rows.
struct BlasMatrix {
    bool isTransposed;
    Index lead;

    static BlasMatrix of(const Operand& matrix, Index columns) {
        return matrix.columnStride == 1 ? BlasMatrix{false, columns}
                                        : BlasMatrix{true, matrix.columnStride};
    }
};

// A copy of some bytes with certain bits flipped, which turns unsigned ones into signed or back.
class FlippedBytes {
public:
    static constexpr std::byte sign{0x80}; // u8 becomes u8 − 128, and s8 becomes s8 + 128

    Bytes of(Bytes original, std::byte bits);

private:
    AlignedBytes m_memory;
    std::size_t m_size = 0;
};

} // namespace gemmscope::rival
