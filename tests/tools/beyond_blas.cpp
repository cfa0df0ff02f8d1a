// Times what cblas_sgemm cannot reach beside the peers, on one thread, taking turns:
//
//     beyond_blas bytes  LIBOPENBLAS LIBDNNL MxNxK...   u8 and s8, against oneDNN and our fp32
//     beyond_blas packed LIBOPENBLAS LIBDNNL MxNxK...   B packed once, against both in fp32
#include <gemmscope/gemm.h>

#include <dlfcn.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <functional>
#include <stdexcept>
#include <string_view>
#include <vector>

namespace {

using Cblas = void(int, int, int, int, int, int, float, const float*, int, const float*, int, float,
                   float*, int);
using DnnlFloats = int(char, char, long, long, long, float, const float*, long, const float*, long,
                       float, float*, long);
using DnnlBytes = int(char, char, char, long, long, long, float, const void*, long, char,
                      const void*, long, char, float, void*, long, const int*);
using Job = std::function<void()>;

template <class Function> Function* symbol(const char* library, const char* name) {
    void* const handle = dlopen(library, RTLD_NOW);
    void* const found = handle != nullptr ? dlsym(handle, name) : nullptr;
    if (found == nullptr)
        throw std::runtime_error(dlerror()); // NOLINT(concurrency-mt-unsafe)
    return reinterpret_cast<Function*>(found);
}

template <class T> class Buffer {
public:
    Buffer(long rows, long columns)
        : m_storage(std::size_t(rows * columns + 64), T{1})
        , m_rows(rows)
        , m_columns(columns) {}
    T* data() {
        return m_storage.data() +
               -reinterpret_cast<std::uintptr_t>(m_storage.data()) % 64 / sizeof(T);
    }
    gemmscope::Matrix<T> view() { return {data(), m_rows, m_columns}; }

private:
    std::vector<T> m_storage;
    long m_rows;
    long m_columns;
};

// The median time of each job, in nanoseconds.
std::vector<double> race(const std::vector<Job>& jobs) {
    using Clock = std::chrono::steady_clock;
    constexpr std::size_t rounds = 9;
    std::vector<std::vector<double>> samples(jobs.size());
    for (std::size_t turn = 0; turn < rounds * jobs.size(); ++turn) {
        const Job& job = jobs[turn % jobs.size()];
        job();
        const Clock::time_point start = Clock::now();
        double calls = 0;
        for (; Clock::now() - start < std::chrono::milliseconds(10); ++calls)
            job();
        samples[turn % jobs.size()].push_back(
            std::chrono::duration<double, std::nano>(Clock::now() - start).count() / calls);
    }
    std::vector<double> medians;
    for (std::vector<double>& own : samples) {
        std::ranges::sort(own);
        medians.push_back(own[rounds / 2]);
    }
    return medians;
}

void raceBytes(const char* dnnl, long m, long n, long k) {
    auto* const theirU8 = symbol<DnnlBytes>(dnnl, "dnnl_gemm_u8s8s32");
    auto* const theirS8 = symbol<DnnlBytes>(dnnl, "dnnl_gemm_s8s8s32");
    Buffer<float> a(m, k), b(k, n), c(m, n);
    Buffer<std::uint8_t> au(m, k), bu(k, n);
    Buffer<std::int8_t> as(m, k), bs(k, n);
    Buffer<std::uint32_t> cu(m, n);
    Buffer<std::int32_t> cs(m, n);
    const int offset = 0;
    const std::vector<double> times = race({
        [&] { gemmscope::gemm(a.view(), b.view(), c.view()); },
        [&] { gemmscope::gemm(au.view(), bu.view(), cu.view()); },
        [&] {
        theirU8('N', 'N', 'F', m, n, k, 1, au.data(), k, 0, bs.data(), n, 0, 0, cs.data(), n,
                &offset);
    },
        [&] { gemmscope::gemm(as.view(), bs.view(), cs.view()); },
        [&] {
        theirS8('N', 'N', 'F', m, n, k, 1, as.data(), k, 0, bs.data(), n, 0, 0, cs.data(), n,
                &offset);
    },
    });
    const auto operations = double(2 * m * n * k);
    std::printf("GOPS: f32 %.0f, u8 %.0f (oneDNN %.0f), s8 %.0f (oneDNN %.0f)\n",
                operations / times[0], operations / times[1], operations / times[2],
                operations / times[3], operations / times[4]);
}

void racePacked(const char* openblas, const char* dnnl, long m, long n, long k) {
    auto* const cblas = symbol<Cblas>(openblas, "cblas_sgemm");
    auto* const theirs = symbol<DnnlFloats>(dnnl, "dnnl_sgemm");
    Buffer<float> a(m, k), b(k, n), c(m, n);
    const gemmscope::PackedB<float> packed(b.view());
    const std::vector<double> times = race({
        [&] { gemmscope::gemm(a.view(), packed, c.view()); },
        [&] {
        cblas(101, 111, 111, int(m), int(n), int(k), 1, a.data(), int(k), b.data(), int(n), 0,
              c.data(), int(n));
    },
        [&] { theirs('N', 'N', m, n, k, 1, a.data(), k, b.data(), n, 0, c.data(), n); },
    });
    const auto operations = double(2 * m * n * k);
    std::printf("GFLOPS: %.1f, OpenBLAS %.1f, oneDNN %.1f, ratio %.2f; B read at %.1f GB/s\n",
                operations / times[0], operations / times[1], operations / times[2],
                std::min(times[1], times[2]) / times[0], double(4 * n * k) / times[0]);
}

} // namespace

int main(int argc, char** argv) try {
    if (argc < 5)
        throw std::runtime_error("usage: beyond_blas bytes|packed LIBOPENBLAS LIBDNNL MxNxK...");
    for (int argument = 4; argument < argc; ++argument) {
        char* rest = argv[argument];
        const long m = std::strtol(rest, &rest, 10);
        const long n = *rest == 'x' ? std::strtol(rest + 1, &rest, 10) : m;
        const long k = *rest == 'x' ? std::strtol(rest + 1, &rest, 10) : m;
        std::printf("%-16s", argv[argument]);
        if (std::string_view(argv[1]) == "bytes")
            raceBytes(argv[3], m, n, k);
        else
            racePacked(argv[2], argv[3], m, n, k);
    }
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
}
