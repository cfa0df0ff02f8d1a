#include "kernels/run/multiply.h"
#include "kernels/run/run.h"

#include <cstdio>
#include <new>

// BLAS's error handler, if the program or another library defines one.
extern "C" [[gnu::weak, gnu::visibility("default")]] void xerbla_(const char* routine, const int* argument, std::size_t length);

namespace gemmscope {
namespace {

enum class Form : std::uint8_t { Plain, Transposed, Invalid };

// The arguments of SGEMM, with every matrix in columns.
struct Call {
    Form formOfA;
    Form formOfB;
    int m, n, k;
    float alpha;
    const float* a;
    int lda;
    const float* b;
    int ldb;
    float beta;
    float* c;
    int ldc;
};

struct Fault {
    int position; // in SGEMM's list of arguments, as xerbla expects
    const char* inColumns;
    const char* inRows; // a row-major call has had A and B swapped
};

[[gnu::cold]] void report(Fault fault, bool rowMajor) {
    if (xerbla_ != nullptr)
        xerbla_("SGEMM ", &fault.position, 6);
    else
        std::fprintf(stderr, "gemmscope: sgemm did nothing, because %s\n", rowMajor ? fault.inRows : fault.inColumns);
}

[[gnu::always_inline]] inline const Fault* faultIn(const Call& call) {
    static constexpr Fault faults[] = {
        {3, "M is negative", "N is negative"},
        {4, "N is negative", "M is negative"},
        {5, "K is negative", "K is negative"},
        {8, "lda is too small", "ldb is too small"},
        {10, "ldb is too small", "lda is too small"},
        {13, "ldc is too small", "ldc is too small"},
    };
    const bool wrong[] = {call.m < 0, call.n < 0, call.k < 0,
                          call.lda < std::max(call.formOfA == Form::Plain ? call.m : call.k, 1),
                          call.ldb < std::max(call.formOfB == Form::Plain ? call.k : call.n, 1),
                          call.ldc < std::max(call.m, 1)};
    for (std::size_t check = 0; check < std::size(wrong); ++check) {
        if (wrong[check]) [[unlikely]]
            return &faults[check];
    }
    return nullptr;
}

// BLAS cannot report a lack of memory, so then the one kernel that needs none does the work.
[[gnu::cold]] void multiplyWithoutMemory(const Product& product) {
    run(planRung(*findKernel("naive", ElementType::F32), product, {}, Target::host()), product);
}

[[gnu::always_inline]] inline void sgemm(const Call& call, bool rowMajor) {
    if (const Fault* fault = faultIn(call))
        return report(*fault, rowMajor);

    // A matrix in columns is its transpose in rows: Cᵀ = Bᵀ·Aᵀ.
    const auto transposeOf = [](const float* data, int stride, Form form) {
        return form == Form::Plain ? Operand{data, stride, 1} : Operand{data, 1, stride};
    };
    const Product product{.shape = {call.n, call.m, call.k},
                          .a = transposeOf(call.b, call.ldb, call.formOfB),
                          .b = transposeOf(call.a, call.lda, call.formOfA),
                          .c = call.c, .cStride = call.ldc, .alpha = call.alpha, .beta = call.beta};
    try {
        multiplyBest(ElementType::F32, product, threadsByDefault);
    } catch (const std::bad_alloc&) {
        multiplyWithoutMemory(product);
    }
}

Form formOf(char letter) {
    switch (letter) {
    case 'N': case 'n': return Form::Plain;
    case 'T': case 't': case 'C': case 'c': return Form::Transposed;
    default: return Form::Invalid;
    }
}

Form formOf(int cblasTranspose) {
    switch (cblasTranspose) {
    case 111: case 114: return Form::Plain; // 114 is OpenBLAS's CblasConjNoTrans
    case 112: case 113: return Form::Transposed;
    default: return Form::Invalid;
    }
}

bool areValid(Form formOfA, Form formOfB) {
    if (formOfA == Form::Invalid)
        report({1, "TransA is not a kind of transposition", nullptr}, false);
    else if (formOfB == Form::Invalid)
        report({2, "TransB is not a kind of transposition", nullptr}, false);
    return formOfA != Form::Invalid && formOfB != Form::Invalid;
}

} // namespace
} // namespace gemmscope

#pragma GCC visibility push(default)

extern "C" void cblas_sgemm(int order, int transA, int transB, int m, int n, int k, float alpha, const float* a, int lda, const float* b, int ldb, float beta, float* c, int ldc) {
    using namespace gemmscope;
    constexpr int rowMajor = 101;
    constexpr int columnMajor = 102;
    if (order != rowMajor && order != columnMajor)
        return report({0, "Order is neither CblasRowMajor nor CblasColMajor", nullptr}, false);
    const Form formOfA = formOf(transA);
    const Form formOfB = formOf(transB);
    if (!areValid(formOfA, formOfB))
        return;
    if (order == rowMajor)
        sgemm({formOfB, formOfA, n, m, k, alpha, b, ldb, a, lda, beta, c, ldc}, true);
    else
        sgemm({formOfA, formOfB, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc}, false);
}

extern "C" void sgemm_(const char* transA, const char* transB, const int* m, const int* n, const int* k, const float* alpha, const float* a, const int* lda, const float* b, const int* ldb, const float* beta, float* c, const int* ldc) {
    using namespace gemmscope;
    const Form formOfA = formOf(*transA);
    const Form formOfB = formOf(*transB);
    if (areValid(formOfA, formOfB))
        sgemm({formOfA, formOfB, *m, *n, *k, *alpha, a, *lda, b, *ldb, *beta, c, *ldc}, false);
}

#pragma GCC visibility pop
