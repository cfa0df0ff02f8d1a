// gemmscope's matrix multiplication. Every function may be called from several threads at once.
// A bad argument throws std::invalid_argument, and a lack of memory std::bad_alloc. Either way C
// is untouched.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <type_traits>

#pragma GCC visibility push(default)

namespace gemmscope {

enum class Order : std::uint8_t { RowMajor, ColumnMajor };

// A view of the caller's memory.
template <class T> struct Matrix {
    T* data = nullptr;
    std::ptrdiff_t rows = 0;
    std::ptrdiff_t columns = 0;
    std::ptrdiff_t stride = 0; // elements from one row (or column) to the next; 0 means no gaps
    Order order = Order::RowMajor;

    // The same memory, read the other way.
    Matrix transposed() const {
        return {data, columns, rows, stride,
                order == Order::RowMajor ? Order::ColumnMajor : Order::RowMajor};
    }

    // As T* converts to const T*.
    template <class U, class = std::enable_if_t<std::is_same_v<U, const T>>>
    operator Matrix<U>() const {
        return {data, rows, columns, stride, order};
    }
};

// Setting any of these runs the CPU's packed kernel with them, in place of the library's own plan
// for each shape. `gemmscope kernels` lists the register tiles.
struct Tiles {
    int mc = 0; // 0 keeps the default
    int kc = 0;
    int nc = 0;
    int mr = 0;
    int nr = 0;
    int prefetch = -1; // in steps of the K loop; -1 keeps the default

    // The kernel that the values are for, by its name in `gemmscope kernels`; null for the default.
    // A rung's name stands for the tuned kernel of its instruction set.
    const char* kernel = nullptr;
};

struct Options {
    int threads = 0; // at most; 0 follows OMP_NUM_THREADS, or else the CPUs that may be used
    Tiles tiles = {};
};

// A copy of B in the form that the kernels read, for a B that is used many times. T is float,
// std::uint8_t or std::int8_t. Copies share the memory.
template <class T> class PackedB {
public:
    explicit PackedB(Matrix<const T> b, const Tiles& tiles = {});

    std::ptrdiff_t rows() const;
    std::ptrdiff_t columns() const;

private:
    friend struct PackedBAccess;
    std::shared_ptr<const struct PackedContents> m_contents;
};

// C = alpha·A·B + beta·C. When beta is 0, C is not read.
void gemm(Matrix<const float> a, Matrix<const float> b, Matrix<float> c, float alpha = 1,
          float beta = 0, const Options& options = {});

// C = A·B, exactly. K may be up to 66,051 for unsigned and 131,071 for signed bytes.
void gemm(Matrix<const std::uint8_t> a, Matrix<const std::uint8_t> b, Matrix<std::uint32_t> c,
          const Options& options = {});
void gemm(Matrix<const std::int8_t> a, Matrix<const std::int8_t> b, Matrix<std::int32_t> c,
          const Options& options = {});

// The same with a packed B, whose tiles were fixed when it was packed. C must be row-major.
void gemm(Matrix<const float> a, const PackedB<float>& b, Matrix<float> c, float alpha = 1,
          float beta = 0, int threads = 0);
void gemm(Matrix<const std::uint8_t> a, const PackedB<std::uint8_t>& b, Matrix<std::uint32_t> c,
          int threads = 0);
void gemm(Matrix<const std::int8_t> a, const PackedB<std::int8_t>& b, Matrix<std::int32_t> c,
          int threads = 0);

} // namespace gemmscope

#pragma GCC visibility pop
