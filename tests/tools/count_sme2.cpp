// Makes one warm 256³ call between the markers that arm-model/trace.c looks for.
// count-sme2 runs it under QEMU and counts what it executed.
#include <gemmscope/gemm.h>

#include <string_view>
#include <vector>

namespace {

template <class Element, class Sum> void markedCall() {
    constexpr std::ptrdiff_t size = 256;
    const std::vector<Element> in(size * size, 1);
    std::vector<Sum> out(in.size());
    const gemmscope::Matrix<const Element> operand{in.data(), size, size};
    gemmscope::gemm(operand, operand, {out.data(), size, size});
#ifdef __aarch64__
    asm volatile("movz xzr, #0xbeef" ::: "memory");
    gemmscope::gemm(operand, operand, {out.data(), size, size});
    asm volatile("movz xzr, #0xdead" ::: "memory");
#endif
}

} // namespace

int main(int argc, char** argv) {
    if (argc > 1 && std::string_view(argv[1]) == "u8")
        markedCall<std::uint8_t, std::uint32_t>();
    else
        markedCall<float, float>();
}
