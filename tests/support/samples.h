#pragma once

#include "core/results/result_file.h"
#include "tests/support/qt.h"

namespace gemmscope {

// Its figures are made up. It pins format 1, which every later version must open whole.
inline ResultSet format1() {
    return readResults(sourceFile("tests/data/format-1.json"));
}

// A made-up point, with samples within 1% of each other.
inline Result pointOf(const QString& kernel, const NamedShape& problem, double gflops) {
    Result result;
    result.kernel = kernel;
    result.problem = problem;
    result.outcome = Outcome::Verified;
    result.speed = {gflops, gflops * 0.995, gflops * 1.005, 7};
    result.threadsUsed = 1;
    return result;
}

} // namespace gemmscope
