#include "tests/support/problem.h"

#include <pthread.h>
#include <sys/resource.h>

#include <cfenv>

extern "C" {
void cblas_sgemm(int, int, int, int, int, int, float, const float*, int, const float*, int, float,
                 float*, int);
void sgemm_(const char*, const char*, const int*, const int*, const int*, const float*,
            const float*, const int*, const float*, const int*, const float*, float*, const int*);
}

namespace gemmscope {
namespace {

enum : std::uint8_t { RowMajor = 101, ColumnMajor = 102, NoTrans = 111, Trans = 112 };
enum class Entry : std::uint8_t { Rows, Columns, Fortran };

void call(const Product& product, const Case& description, Entry entry) {
    const auto* a = static_cast<const float*>(product.a.data);
    const auto* b = static_cast<const float*>(product.b.data);
    auto* c = static_cast<float*>(product.c);
    const auto m = int(product.shape.m);
    const auto n = int(product.shape.n);
    const auto k = int(product.shape.k);
    const auto lda = int(std::max(product.a.rowStride, product.a.columnStride));
    const auto ldb = int(std::max(product.b.rowStride, product.b.columnStride));
    const auto ldc = int(product.cStride);
    const int transA = description.transposeA ? Trans : NoTrans;
    const int transB = description.transposeB ? Trans : NoTrans;
    if (entry == Entry::Rows)
        cblas_sgemm(RowMajor, transA, transB, m, n, k, product.alpha, a, lda, b, ldb, product.beta,
                    c, ldc);
    else if (entry == Entry::Columns)
        cblas_sgemm(ColumnMajor, transB, transA, n, m, k, product.alpha, b, ldb, a, lda,
                    product.beta, c, ldc);
    else
        sgemm_(description.transposeB ? "c" : "N", description.transposeA ? "T" : "n", &n, &m, &k,
               &product.alpha, b, &ldb, a, &lda, &product.beta, c, &ldc);
}

testing::AssertionResult solves(const Case& description, Entry entry = Entry::Rows) {
    const Problem problem(ElementType::F32, description);
    call(problem.product(), description, entry);
    return problem.isRight();
}

constexpr Case threaded{.shape = {130, 140, 120}};

TEST(Blas, IsRightThroughEveryEntry) {
    std::mt19937 random(12);
    for (int round = 0; round < 150; ++round)
        ASSERT_TRUE(solves(randomCase(random, ElementType::F32, 70), Entry(round % 3)));
}

TEST(Blas, OnlyScalesCWhenKOrAlphaIsZero) {
    float c[] = {1, 2, 3, 4};
    cblas_sgemm(RowMajor, NoTrans, NoTrans, 2, 2, 0, 1, nullptr, 1, nullptr, 2, 2, c, 2);
    cblas_sgemm(RowMajor, NoTrans, NoTrans, 2, 2, 5, 0, nullptr, 5, nullptr, 2, 2, c, 2);
    EXPECT_EQ(std::vector(c, c + 4), (std::vector<float>{4, 8, 12, 16}));
}

TEST(Blas, NamesABadArgumentAndLeavesCAlone) {
    const float in[6] = {};
    float c[] = {7, 7, 7, 7};
    testing::internal::CaptureStderr();
    cblas_sgemm(RowMajor, NoTrans, NoTrans, 2, 2, 3, 1, in, 2, in, 2, 0, c, 2);
    cblas_sgemm(ColumnMajor, NoTrans, NoTrans, -1, 2, 3, 1, in, 2, in, 3, 0, c, 2);
    EXPECT_EQ(testing::internal::GetCapturedStderr(),
              "gemmscope: sgemm did nothing, because lda is too small\n"
              "gemmscope: sgemm did nothing, because M is negative\n");
    EXPECT_EQ(std::ranges::count(c, 7), 4);
}

// In a fresh process, so that the first call's reading of the machine is on that stack too.
TEST(BlasProcess, MayCallFromTheSmallestStack) {
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    const auto callEveryPath = [] {
        pthread_attr_t attributes;
        pthread_attr_init(&attributes);
        pthread_attr_setstacksize(&attributes, std::size_t(PTHREAD_STACK_MIN));
        std::mt19937 random(13);
        for (int round = 0; round < 300; ++round) {
            struct Job {
                Case description;
                Problem problem{ElementType::F32, description};
            } job{round == 0 ? Case{.shape = {300, 300, 300}}
                             : randomCase(random, ElementType::F32, 130)};
            const auto body = [](void* argument) -> void* {
                const Job& own = *static_cast<Job*>(argument);
                call(own.problem.product(), own.description, Entry::Rows);
                return nullptr;
            };
            pthread_t thread{};
            if (pthread_create(&thread, &attributes, body, &job) != 0 ||
                pthread_join(thread, nullptr) != 0 || !job.problem.isRight())
                _exit(1);
        }
        _exit(0);
    };
    EXPECT_EXIT(callEveryPath(), testing::ExitedWithCode(0), "");
}

TEST(BlasProcess, MayFork) {
    ASSERT_TRUE(solves(threaded));
    EXPECT_EXIT(_exit(solves(threaded) ? 0 : 1), testing::ExitedWithCode(0), "");
}

TEST(BlasProcess, GetsNoFloatingPointFlagFromItsFirstCall) {
    GTEST_FLAG_SET(death_test_style, "threadsafe"); // a fresh process
    const auto firstCall = [] {
        const Case description{.shape = {300, 300, 300}};
        Problem problem(ElementType::F32, description);
        problem.useSmallIntegers();
        std::feclearexcept(FE_ALL_EXCEPT);
        call(problem.product(), description, Entry::Rows);
        _exit(std::fetestexcept(FE_ALL_EXCEPT));
    };
    EXPECT_EXIT(firstCall(), testing::ExitedWithCode(0), "");
}

TEST(BlasProcess, MayBeExiting) {
    const auto multiplyOnTheWayOut = [] {
        std::atexit([] { _exit(solves(threaded) ? 0 : 1); });
        std::exit(solves(threaded) ? 2 : 3); // NOLINT(concurrency-mt-unsafe)
    };
    EXPECT_EXIT(multiplyOnTheWayOut(), testing::ExitedWithCode(0), "");
}

TEST(BlasProcess, MayBeOutOfMemory) {
    const auto multiplyWithNoRoom = [] {
        const Case description{.shape = {40, 600, 600}, .transposeB = true};
        const Problem problem(ElementType::F32, description);
        if (!solves(threaded))
            _exit(2);
        const rlimit none{0, 0};
        setrlimit(RLIMIT_AS, &none);
        static void* volatile hoard = nullptr;
        do
            hoard = std::malloc(100'000);
        while (hoard != nullptr);
        call(problem.product(), description, Entry::Rows);
        _exit(problem.isRight() ? 0 : 1);
    };
    EXPECT_EXIT(multiplyWithNoRoom(), testing::ExitedWithCode(0), "");
}

} // namespace
} // namespace gemmscope
