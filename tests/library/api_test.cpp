#include "tests/support/problem.h"

#include <gemmscope/gemm.h>

#include <thread>

// These use libgemmscope.so through its public header alone.
namespace gemmscope {
namespace {

template <class T>
Matrix<const T> viewOf(const Operand& operand, Index rows, Index columns, bool transposed) {
    const auto* data = static_cast<const T*>(operand.data);
    return transposed
               ? Matrix<const T>{data, rows, columns, operand.columnStride, Order::ColumnMajor}
               : Matrix<const T>{data, rows, columns, operand.rowStride};
}

enum class Way : std::uint8_t { Plain, ColumnMajor, Packed, Tiled, PackedAndTiled };

template <class T, class Sum> testing::AssertionResult solves(const Case& description, Way way) {
    const Problem problem(typeOf<T>, description);
    const Product& product = problem.product();
    const auto [m, n, k] = product.shape;
    const Matrix<const T> a = viewOf<T>(product.a, m, k, description.transposeA);
    const Matrix<const T> b = viewOf<T>(product.b, k, n, description.transposeB);
    const Matrix<Sum> c{static_cast<Sum*>(product.c), m, n, product.cStride};
    const auto call = [&](const auto& left, const auto& right, Matrix<Sum> result,
                          const auto& last) {
        if constexpr (std::is_floating_point_v<T>)
            gemm(left, right, result, product.alpha, product.beta, last);
        else
            gemm(left, right, result, last);
    };
    const Tiles tiles{.mc = 20, .kc = 13, .nc = 30};
    switch (way) {
    case Way::Plain: call(a, b, c, Options{}); break;
    case Way::ColumnMajor: call(b.transposed(), a.transposed(), c.transposed(), Options{}); break;
    case Way::Packed: call(a, PackedB<T>(b), c, 2); break;
    case Way::Tiled: call(a, b, c, Options{.threads = 2, .tiles = tiles}); break;
    case Way::PackedAndTiled: call(a, PackedB<T>(b, tiles), c, 1); break;
    }
    return problem.isRight() << " in way " << int(way);
}

template <class T, class Sum> void expectEveryWayIsRight() {
    std::mt19937 random(11);
    for (int round = 0; round < 100; ++round)
        ASSERT_TRUE((solves<T, Sum>(randomCase(random, typeOf<T>, 90), Way(round % 5))));
    for (const Way way : {Way::Plain, Way::Packed}) {
        for (const Shape shape :
             {Shape{0, 3, 3}, {3, 0, 3}, {3, 3, 0}, {3, 700, 1300}, {70, 75, 1100}})
            EXPECT_TRUE((solves<T, Sum>({.shape = shape}, way)));
    }
}

TEST(Api, MultipliesFloats) {
    expectEveryWayIsRight<float, float>();
}

TEST(Api, MultipliesUnsignedBytes) {
    expectEveryWayIsRight<std::uint8_t, std::uint32_t>();
}

TEST(Api, MultipliesSignedBytes) {
    expectEveryWayIsRight<std::int8_t, std::int32_t>();
}

TEST(Api, ServesSkinnyShapesInEveryTransposition) {
    for (const Shape shape : {Shape{1, 300, 200},
                              {4, 300, 200},
                              {300, 1, 200},
                              {300, 6, 40},
                              {2, 2, 9000},
                              {2, 700, 9},
                              {13, 65, 37},
                              {900, 5, 9},
                              {20, 1, 9000}}) {
        for (const int form : {0, 1, 2, 3, 4, 5, 6, 7}) {
            const Case description{.shape = shape,
                                   .transposeA = (form & 1) != 0,
                                   .transposeB = (form & 2) != 0,
                                   .gap = form / 4,
                                   .alpha = 2,
                                   .beta = form >= 4 ? 0.5F : 0};
            EXPECT_TRUE((solves<float, float>(description, Way::Plain)));
        }
    }
}

TEST(Api, KeepsItsOwnCopyOfAPackedB) {
    float b[] = {1, 2, 3, 4};
    const PackedB<float> packed({b, 2, 2});
    std::ranges::fill(b, 0);
    const float a[] = {1, 10};
    float c[2];
    gemm({a, 1, 2}, packed, {c, 1, 2});
    EXPECT_EQ(c[0], 31);
    EXPECT_EQ(c[1], 42);
}

TEST(Api, NamesABadArgumentAndLeavesCAlone) {
    const float in[6] = {};
    float out[4] = {7, 7, 7, 7};
    const auto refusal = [&](Matrix<const float> a, const Options& options = {}) -> std::string {
        try {
            gemm(a, {in, 3, 2}, {out, 2, 2}, 1, 0, options);
        } catch (const std::invalid_argument& error) {
            return error.what();
        }
        return "accepted";
    };
    EXPECT_EQ(refusal({in, 2, 3, 2}), "gemmscope: A has a stride of 2, but needs at least 3");
    EXPECT_EQ(refusal({nullptr, 2, 3}), "gemmscope: A is a null pointer");
    EXPECT_EQ(refusal({in, -2, 3}), "gemmscope: A is -2x3, but sizes cannot be negative");
    EXPECT_TRUE(refusal({in, 2, 2}).starts_with("gemmscope: A is 2x2, B is 3x2 and C is 2x2"));
    EXPECT_TRUE(refusal({in, 2, 3}, {.threads = -1}).starts_with("gemmscope: threads is -1"));
    EXPECT_TRUE(refusal({in, 2, 3}, {.tiles = {.mr = 7, .nr = 7}})
                    .starts_with("gemmscope: the register tile is 7x7"));
    EXPECT_TRUE(
        refusal({in, 2, 3}, {.tiles = {.kernel = "fast"}}).starts_with("gemmscope: kernel fast"));
    EXPECT_EQ(std::ranges::count(out, 7), 4);
}

// A header from any release may name a rung.
TEST(Api, RunsTunedCodeUnderARungsName) {
#ifdef __aarch64__
    const std::string isa = "neon";
#else
    const std::string isa = "avx2";
    if (!__builtin_cpu_supports("avx2"))
        GTEST_SKIP() << "no AVX2";
#endif
    const float in[] = {1, 2, 3, 4};
    for (const char* rung : {"-4x4", "-tiled", "-prefetch", "-packed", "-tuned"}) {
        const std::string name = isa + rung;
        float out[] = {1, 1, 1, 1};
        gemm({in, 2, 2}, {in, 2, 2}, {out, 2, 2}, 2, 1,
             {.tiles = {.kc = 1, .mr = 4, .nr = 4, .kernel = name.c_str()}});
        EXPECT_EQ(std::vector(out, out + 4), (std::vector<float>{15, 21, 31, 45}));
        try {
            gemm({in, 2, 2}, {in, 2, 2}, {out, 2, 2}, 1, 0,
                 {.tiles = {.mr = 7, .nr = 7, .kernel = name.c_str()}});
            ADD_FAILURE() << "7x7 was accepted";
        } catch (const std::invalid_argument& error) {
            EXPECT_NE(std::string(error.what()).find(isa + "-tuned has"), std::string::npos);
        }
    }
}

TEST(Api, RefusesADepthThatCouldOverflow) {
    const std::vector<std::uint8_t> in(66'052);
    std::uint32_t out = 7;
    EXPECT_THROW(gemm({in.data(), 1, 66'052}, {in.data(), 66'052, 1}, {&out, 1, 1}),
                 std::invalid_argument);
    EXPECT_EQ(out, 7U);
}

TEST(Api, ServesSeveralThreadsAtOnce) {
    std::vector<std::jthread> callers;
    for (unsigned seed = 1; seed <= 4; ++seed)
        callers.emplace_back([seed] {
            EXPECT_TRUE(
                (solves<float, float>({.shape = {90, 110, 100}, .seed = seed}, Way::Plain)));
        });
}

} // namespace
} // namespace gemmscope
