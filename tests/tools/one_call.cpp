// one_call KERNEL M N K MC KC NC CALLS: multiplies in memory that lies as the cache model's does,
// for Cachegrind.
#include "kernels/run/run.h"

#include <ucontext.h>

#include <cstdlib>
#include <functional>

namespace {

std::function<void()> work;

// Where the stack lies decides which lines it evicts, and the usual one moves with the environment.
void runOn(std::span<std::byte> stack) {
    ucontext_t caller;
    ucontext_t callee;
    getcontext(&callee);
    callee.uc_stack = {.ss_sp = stack.data(), .ss_flags = 0, .ss_size = stack.size()};
    callee.uc_link = &caller;
    makecontext(&callee, [] { work(); }, 0);
    swapcontext(&caller, &callee);
}

} // namespace

int main(int argc, char** argv) {
    using namespace gemmscope;
    if (argc != 9)
        return 2;
    const auto number = [&](int at) { return Index{std::strtol(argv[at], nullptr, 10)}; };
    const auto bytesOf = [](Index floats) { return roundUp(4 * floats, cacheLineBytes); };
    const Shape shape{number(2), number(3), number(4)};
    const Plan plan = planAsAsked(*findKernel(argv[1], ElementType::F32),
                                  denseProduct(shape, nullptr, nullptr, nullptr),
                                  {number(5), number(6), number(7)}, Target::host());

    constexpr Index spare = 1 << 20;
    const AlignedBytes memory(formatOf(plan.type()).bytesOf(shape) + plan.scratchBytes() +
                              3 * spare);
    std::byte* const a = memory.data();
    std::byte* const b = a + bytesOf(shape.m * shape.k);
    std::byte* const c = b + bytesOf(shape.k * shape.n);
    std::byte* const packedA = c + bytesOf(shape.m * shape.n);
    std::byte* const packedB = packedA + plan.packedBytesOfA(plan.largestBlock());
    std::byte* const stack = packedA + plan.scratchBytes();
    std::fill(a, stack + 2 * spare, std::byte{});

    const Index calls = number(8);
    work = [&] {
        // The cache then holds only what follows the stack, which is as good as nothing.
        for (Index at = spare; at < 2 * spare; at += cacheLineBytes)
            static_cast<void>(*static_cast<volatile std::byte*>(stack + at));
        for (Index call = 0; call < calls; ++call)
            multiplyShare(plan, denseProduct(shape, a, b, c), Box::of(shape), {packedA, packedB},
                          plan.microkernel->multiply);
    };
    runOn({stack, std::size_t(spare)});
}
