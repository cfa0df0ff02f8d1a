#include "core/lab/host/confinement.h"

#include "kernels/os/address_space.h"

#include <pthread.h>
#include <sys/mman.h>

#include <csignal>
#include <cstdio>
#include <system_error>

namespace gemmscope::lab {

void confineThisProcess() {
    // A copy would answer the parent too, could leave the group that is killed, and could multiply.
    pthread_atfork([] { std::raise(SIGSYS); }, nullptr, nullptr);
    if (std::FILE* const score = std::fopen("/proc/self/oom_score_adj", "we")) {
        std::fputs("1000", score);
        std::fclose(score);
    }
    // Or what it printed just before a crash would be lost.
    std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
}

void runOnLargeStack(const std::function<void(std::span<const std::byte>)>& work) {
    constexpr std::size_t stackBytes = 256 << 20;
    constexpr std::size_t alignment = 16 << 20; // the same sets of every cache, in every run
    const AddressSpace space(bytesGuardingStack + stackBytes + alignment);
    std::byte* const first = space.bytes().data();
    std::byte* const bottom = first + bytesGuardingStack + -std::uintptr_t(first) % alignment;
    mprotect(first, std::size_t(bottom - first), PROT_NONE);

    std::function<void()> body = [&] { work({bottom, stackBytes}); };
    const auto enter = [](void* what) -> void* {
        (*static_cast<std::function<void()>*>(what))();
        return nullptr;
    };
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstack(&attributes, bottom, stackBytes);
    pthread_t thread{};
    const int error = pthread_create(&thread, &attributes, enter, &body);
    pthread_attr_destroy(&attributes);
    if (error != 0)
        throw std::system_error(error, std::generic_category());
    pthread_join(thread, nullptr);
}

} // namespace gemmscope::lab
