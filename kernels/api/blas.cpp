#include "kernels/run/multiply.h"
#include "kernels/run/run.h"

#include <cstdio>
#include <new>

// BLAS's error handler, if the program or another library defines one.
extern "C" [[gnu::weak, gnu::visibility("default")]] void
xerbla_(const char* routine, const int* argument, std::size_t length);

namespace gemmscope {
namespace {

constexpr int cblasRowMajor = 101;
constexpr int cblasColumnMajor = 102;
constexpr int noTrans = 111;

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

    // What a call with matrices in rows means.
    Call swapped() const {
        return {formOfB, formOfA, n, m, k, alpha, b, ldb, a, lda, beta, c, ldc};
    }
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
        std::fprintf(stderr, "gemmscope: sgemm did nothing, because %s\n",
                     rowMajor ? fault.inRows : fault.inColumns);
}

constexpr Fault faults[] = {
    {3, "M is negative", "N is negative"},        {4, "N is negative", "M is negative"},
    {5, "K is negative", "K is negative"},        {8, "lda is too small", "ldb is too small"},
    {10, "ldb is too small", "lda is too small"}, {13, "ldc is too small", "ldc is too small"},
};

[[gnu::always_inline]] inline Product productOf(const Call& call) {
    // A matrix in columns is its transpose in rows: Cᵀ = Bᵀ·Aᵀ.
    const auto transposeOf = [](const float* data, int stride, Form form) {
        return form == Form::Plain ? Operand{data, stride, 1} : Operand{data, 1, stride};
    };
    return {.shape = {call.n, call.m, call.k},
            .a = transposeOf(call.b, call.ldb, call.formOfB),
            .b = transposeOf(call.a, call.lda, call.formOfA),
            .c = call.c,
            .cStride = call.ldc,
            .alpha = call.alpha,
            .beta = call.beta};
}

// The least lda, ldb and ldc, but for the rule that none may be 0.
[[gnu::always_inline]] inline std::array<int, 3> leastStrides(const Call& call) {
    return {call.formOfA == Form::Plain ? call.m : call.k,
            call.formOfB == Form::Plain ? call.k : call.n, call.m};
}

void checkAndMultiply(const Call& call, bool rowMajor) {
    const auto [lda, ldb, ldc] = leastStrides(call);
    const bool wrong[] = {call.m < 0,
                          call.n < 0,
                          call.k < 0,
                          call.lda < std::max(lda, 1),
                          call.ldb < std::max(ldb, 1),
                          call.ldc < std::max(ldc, 1)};
    if (const bool* first = std::ranges::find(wrong, true); first != std::end(wrong))
        return report(faults[first - wrong], rowMajor);

    const Product product = productOf(call);
    try {
        multiplyBest(ElementType::F32, product, Threads::byDefault);
    } catch (const std::bad_alloc&) {
        // BLAS cannot report a lack of memory, so the one kernel that needs none does the work.
        Plan plan =
            planAsAsked(*findKernel("scalar-tuned", ElementType::F32), product, {}, Target::host());
        plan.packsB = false;
        run(plan, product);
    }
}

// A tiny product takes about as long as its checks, so it gets only those that being tiny leaves.
[[gnu::always_inline]] inline bool multiplyIfValidAndTiny(const Call& call) {
    const auto [lda, ldb, ldc] = leastStrides(call);
    return call.lda >= lda && call.ldb >= ldb && call.ldc >= ldc &&
           multiplyIfTiny([&] { return productOf(call); });
}

Form formOf(char letter) {
    switch (letter) {
    case 'N':
    case 'n': return Form::Plain;
    case 'T':
    case 't':
    case 'C':
    case 'c': return Form::Transposed;
    default: return Form::Invalid;
    }
}

Form formOf(int cblasTranspose) {
    switch (cblasTranspose) {
    case 111:
    case 114: return Form::Plain; // 114 is OpenBLAS's CblasConjNoTrans
    case 112:
    case 113: return Form::Transposed;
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

[[gnu::noinline]] void anyCblasCall(int order, const Call& call) {
    if (order != cblasRowMajor && order != cblasColumnMajor)
        report({0, "Order is neither CblasRowMajor nor CblasColMajor", nullptr}, false);
    else if (areValid(call.formOfA, call.formOfB))
        checkAndMultiply(order == cblasRowMajor ? call.swapped() : call, order == cblasRowMajor);
}

} // namespace
} // namespace gemmscope

#pragma GCC visibility push(default)

extern "C" void cblas_sgemm(int order, int transA, int transB, int m, int n, int k, float alpha,
                            const float* a, int lda, const float* b, int ldb, float beta, float* c,
                            int ldc) {
    using namespace gemmscope;
    if (transA == noTrans && transB == noTrans) [[likely]] {
        const Call call{Form::Plain, Form::Plain, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc};
        if (order == cblasRowMajor ? multiplyIfValidAndTiny(call.swapped())
                                   : order == cblasColumnMajor && multiplyIfValidAndTiny(call))
            [[likely]]
            return;
    }
    anyCblasCall(order,
                 {formOf(transA), formOf(transB), m, n, k, alpha, a, lda, b, ldb, beta, c, ldc});
}

extern "C" void sgemm_(const char* transA, const char* transB, const int* m, const int* n,
                       const int* k, const float* alpha, const float* a, const int* lda,
                       const float* b, const int* ldb, const float* beta, float* c,
                       const int* ldc) {
    using namespace gemmscope;
    const Form formOfA = formOf(*transA);
    const Form formOfB = formOf(*transB);
    const Call call{formOfA, formOfB, *m, *n, *k, *alpha, a, *lda, b, *ldb, *beta, c, *ldc};
    if (areValid(formOfA, formOfB) && !multiplyIfValidAndTiny(call))
        checkAndMultiply(call, false);
}

#pragma GCC visibility pop
