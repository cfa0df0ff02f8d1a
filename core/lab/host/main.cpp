// gemmscope-lab JOB LIBRARY NAME [MORE...]: runs a user's kernel for gemmscope, which starts it.
#include "core/lab/host/confinement.h"
#include "core/lab/host/jobs.h"

#include <unistd.h>

#include <algorithm>
#include <cstdio>

namespace gemmscope::lab {
namespace {

struct NamedJob {
    std::string_view name;
    void (*carryOut)(const Errand&);
};

constexpr NamedJob namedJobs[] = {
    {"describe", describe}, {"check", check},        {"time", timeKernel},
    {"count", countMisses}, {"record", recordSteps},
};

const NamedJob* jobNamed(std::string_view name) {
    const auto* const found = std::ranges::find(namedJobs, name, &NamedJob::name);
    return found == std::end(namedJobs) ? nullptr : found;
}

} // namespace
} // namespace gemmscope::lab

int main(int argc, char** argv) try {
    using namespace gemmscope::lab;
    const NamedJob* const job = argc >= 4 ? jobNamed(argv[1]) : nullptr;
    if (job == nullptr || isatty(STDIN_FILENO) != 0) {
        std::fputs("This is a part of gemmscope. Use gemmscope check --kernel FILE.\n", stderr);
        return 2;
    }
    const gemmscope::ParentLink parent;
    confineThisProcess();
    runOnLargeStack([&](std::span<const std::byte> stack) {
        job->carryOut({parent, argv[2], argv[3], {argv + 4, argv + argc}, stack});
    });
    _exit(0); // the user's destructors might never return
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr); // the parent quotes it
    return 1;
}
