#include "kernels/os/host_openmp.h"

#include "kernels/os/made_once.h"
#include "kernels/os/system_file.h"

#include <algorithm>
#include <cfenv>
#include <cstdlib>
#include <optional>

// Each is null unless the program has it. A build without OpenMP may have stubs for any few.
// NOLINTBEGIN(readability-identifier-naming,bugprone-reserved-identifier)
#pragma GCC visibility push(default)
extern "C" {
[[gnu::weak]] int omp_in_parallel();
[[gnu::weak]] int omp_get_max_threads();
[[gnu::weak]] int omp_get_num_places();
[[gnu::weak]] int omp_get_place_num_procs(int place);
[[gnu::weak]] void omp_get_place_proc_ids(int place, int* cpus);
[[gnu::weak]] int __kmpc_global_num_threads(void* location); // LLVM's and Intel's runtimes only
}
#pragma GCC visibility pop
// NOLINTEND(readability-identifier-naming,bugprone-reserved-identifier)

namespace gemmscope {
namespace {

constexpr int unlimited = CpuSet::capacity;

struct Variables {
    std::optional<int> threads;
    std::optional<int> limit;
};

// A list such as 4,2 is for nested regions, and starts with the outermost.
std::optional<int> countIn(const char* variable) {
    const char* text = std::getenv(variable); // NOLINT(concurrency-mt-unsafe)
    const std::int64_t count = leadingNumber(text != nullptr ? text : "").value_or(0);
    return count > 0 ? std::optional(int(std::min<std::int64_t>(count, unlimited))) : std::nullopt;
}

const Variables& variables() {
    static constinit MadeOnce<Variables> once;
    return once.get(
        [] { return Variables{countIn("OMP_NUM_THREADS"), countIn("OMP_THREAD_LIMIT")}; });
}

// GCC's runtime starts when it is loaded, and a question changes nothing. LLVM's starts at the
// first question, and may abort on a variable that it dislikes; so it is asked only once the
// program has started it. Even then it raises floating-point flags, and unpins a thread that it has
// not met before. Both are undone.
template <class Answer> Answer askRuntime(Answer withoutRuntime, auto question) {
    if (__kmpc_global_num_threads == nullptr)
        return question();
    if (__kmpc_global_num_threads(nullptr) == 0)
        return withoutRuntime;
    const CpuSet pinned = CpuSet::ofThread();
    std::fenv_t environment;
    std::feholdexcept(&environment);
    Answer answer = question();
    std::fesetenv(&environment);
    if (CpuSet::ofThread().count() > pinned.count())
        pinned.confine(pthread_self());
    return answer;
}

std::vector<CpuSet> listPlaces() {
    std::vector<CpuSet> places;
    for (int place = 0; place < omp_get_num_places(); ++place) {
        std::vector<int> cpus(std::size_t(std::max(omp_get_place_num_procs(place), 0)));
        omp_get_place_proc_ids(place, cpus.data());
        places.emplace_back(cpus);
    }
    return places;
}

// Null while there is no runtime to ask.
const std::vector<CpuSet>* places() {
    static constinit MadeOnce<std::vector<CpuSet>> once;
    if (once.ifMade() != nullptr || omp_get_num_places == nullptr ||
        omp_get_place_num_procs == nullptr || omp_get_place_proc_ids == nullptr)
        return once.ifMade();
    return askRuntime<const std::vector<CpuSet>*>(nullptr, [] { return &once.get(listPlaces); });
}

} // namespace

bool hostNamesThreadCount() {
    return variables().threads.has_value();
}

int hostThreadLimit() {
    const int byVariable = variables().threads.value_or(unlimited);
    const int byRuntime = askRuntime(byVariable, [byVariable] {
        if (omp_in_parallel != nullptr && omp_in_parallel() != 0)
            return 1;
        return omp_get_max_threads != nullptr ? omp_get_max_threads() : byVariable;
    });
    return std::clamp(byRuntime, 1, variables().limit.value_or(unlimited));
}

CpuSet cpusForCaller() {
    const std::vector<CpuSet>* known = places();
    CpuSet cpus = CpuSet::ofThread();
    if (known != nullptr && std::ranges::find(*known, cpus) != known->end()) {
        for (const CpuSet& place : *known)
            cpus.add(place);
    }
    return cpus;
}

} // namespace gemmscope
