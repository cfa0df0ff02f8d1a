// one_call KERNEL SIZE CALLS: multiplies matrices that lie as the cache model's do, for Cachegrind.
#include "kernels/run/run.h"

#include <cstdlib>

int main(int argc, char** argv) {
    using namespace gemmscope;
    if (argc != 4)
        return 2;
    const Index size = std::strtol(argv[2], nullptr, 10);
    const Index each = roundUp(size * size * sumBytes, cacheLineBytes);
    const AlignedBytes memory(3 * each);
    std::fill_n(memory.data(), 3 * each, std::byte{});
    const Product product = denseProduct({size, size, size}, memory.data(), memory.data() + each,
                                         memory.data() + 2 * each);
    const Plan plan = planRung(*findKernel(argv[1], ElementType::F32), product, {}, Target::host());
    for (long call = std::strtol(argv[3], nullptr, 10); call > 0; --call)
        run(plan, product);
}
