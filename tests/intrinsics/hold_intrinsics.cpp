// hold_intrinsics BITS FIRST OTHER...: runs the libraries that cases.c makes on the same seeded
// inputs, and fails unless the others do what the first does, bit for bit. SVE and SME have BITS in
// a vector. It prints the assembly of every row that was called, for an assembler to check.
#include "kernels/model/arithmetic.h"
#include "kernels/model/predicates.h"
#include "kernels/model/processor.h"
#include "tests/intrinsics/trial.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <dlfcn.h>
#include <iostream>
#include <numeric>
#include <random>
#include <set>
#include <utility>

namespace gemmscope::model {
namespace {

// Sums of these round differently in any other order. Awkward ones include all the special values.
float randomReal(std::mt19937& random, bool isAwkward) {
    using Limits = std::numeric_limits<float>;
    constexpr float special[] = {
        0, 0, 1, Limits::infinity(), Limits::denorm_min(), Limits::quiet_NaN()};
    const float size = isAwkward && random() % 2 == 0
                           ? special[random() % std::size(special)]
                           : std::ldexp(float(random() % (1U << 24U)), int(random() % 6) - 26);
    return random() % 2 == 0 ? size : -size;
}

void fill(TrialInputs& in, TrialState& state, int round, bool isAwkward, int scalableBytes) {
    std::mt19937 random(round);
    for (int slot = 0; slot < TrialSlots; ++slot) {
        std::ranges::generate(in.reals[slot], [&] { return randomReal(random, isAwkward); });
        std::ranges::generate(in.bits[slot], [&] { return std::uint32_t(random()); });
        std::ranges::generate(in.few[slot], [&] { return int(random() % 4) - 2; });
        in.small[slot] = int(random() % (round % 2 == 0 ? 12 : 90)) - 2;
    }
    // In turn: all lanes, the first few, and any.
    for (auto& gate : in.gates) {
        const int first = round % 3 == 0 ? TrialLanes : int(random() % unsigned(scalableBytes / 4));
        for (int lane = 0; lane < TrialLanes; ++lane)
            gate[lane] = round % 3 == 2 ? int(random()) : lane - first;
    }
    std::iota(std::begin(in.indices), std::end(in.indices), 0);
    std::ranges::shuffle(in.indices, random);
    std::ranges::transform(in.indices, in.offsets, [](int index) { return index - 20; });

    const auto fillWithReals = [&](std::span<std::uint8_t> bytes) {
        for (std::size_t at = 0; at < bytes.size(); at += sizeof(float)) {
            const float real = randomReal(random, isAwkward);
            std::memcpy(&bytes[at], &real, sizeof real);
        }
    };
    std::ranges::fill(state.result, 0);
    fillWithReals(state.memory);
    for (int row = 0; row < scalableBytes; ++row)
        fillWithReals({&state.za[256 * row], std::size_t(scalableBytes)});
}

// Which NaN comes out is up to the CPU, and even to the order in which a compiler puts operands.
bool areAlike(const void* one, const void* other, std::size_t bytes, bool anyNanWillDo) {
    if (std::memcmp(one, other, bytes) == 0)
        return true;
    for (std::size_t at = 0; at < bytes; at += sizeof(float)) {
        float first = 0;
        float second = 0;
        std::memcpy(&first, static_cast<const char*>(one) + at, sizeof first);
        std::memcpy(&second, static_cast<const char*>(other) + at, sizeof second);
        if (std::bit_cast<unsigned>(first) != std::bit_cast<unsigned>(second) &&
            !(anyNanWillDo && std::isnan(first) && std::isnan(second)))
            return false;
    }
    return true;
}

std::string bankOf(const ModelType& type, std::string_view intrinsic) {
    if (isPredicate(type))
        return type.kind == ModelCounter ? "pn" : "p";
    if (type.kind == ModelGeneral)
        return "x";
    if (intrinsic.starts_with("_mm"))
        return type.bytes > 32 ? "zmm" : type.bytes > 16 ? "ymm" : "xmm";
    return intrinsic.starts_with("sv") ? "z" : "v";
}

// The result, a and the others each have registers of their own.
int firstRegisterOf(char role, const ModelType& type) {
    if (isPredicate(type))
        return type.kind == ModelCounter ? 8 : 0;
    return role == 'r' ? 8 : role == 'a' ? 4 : 0;
}

std::string registerFor(const Event& event, char letter, const std::string& suffix) {
    const auto lower = char(std::tolower(letter));
    const char role = lower == 'l' ? 'r' : lower == 'z' ? 'a' : lower == 'o' ? 'b' : lower;
    const ModelType& type = event.typeOf(role);
    const int first = firstRegisterOf(role, type);
    const int last = first + type.vectors - 1;
    if (letter != lower)
        return std::to_string(role == lower ? first : last) + suffix;
    const std::string bank = bankOf(type, event.intrinsic->name);
    std::string text = bank + std::to_string(first) + suffix;
    if (type.vectors > 1)
        text += '-' + bank + std::to_string(last) + suffix;
    return text;
}

std::string assemblyOf(const Event& event) {
    const std::string pattern = event.intrinsic->assembly;
    std::string text;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        if (pattern[at] != '$') {
            text += pattern[at] == '|' ? '\n' : pattern[at];
            continue;
        }
        const char letter = pattern[++at];
        const std::size_t end =
            pattern[at + 1] == '.' ? pattern.find_first_of("bhsdq", at + 1) + 1 : at + 1;
        const std::string suffix = pattern.substr(at + 1, end - at - 1);
        at = end - 1;
        if (letter == 'm')
            text += pattern.starts_with('v') || pattern.starts_with("pre") ? "[rdi]" : "[x0]";
        else if (letter == 'i' || letter == 't')
            text += std::to_string(letter == 'i' ? event.i : event.tile) + suffix;
        else
            text += registerFor(event, letter, suffix);
    }
    return text;
}

// The views work each event out again, from its operands alone. That must give the same.
class Replayer : public Observer {
public:
    const Processor* processor = nullptr;
    std::set<std::string> assembly;
    bool agrees = true;

    void saw(const Event& event, std::span<const std::byte> made) override {
        if (m_seen.insert(event.intrinsic).second)
            assembly.insert(assemblyOf(event));
        if (made.empty())
            return;
        std::vector<std::byte> operands[3];
        for (int at = 0; at < 3; ++at) {
            for (int member = 0; member < event.typeOf("sab"[at]).vectors; ++member)
                std::ranges::copy(processor->argument(event, "sab"[at], member),
                                  std::back_inserter(operands[at]));
        }
        const auto dataOf = [&](int at) {
            return operands[at].empty() ? nullptr : operands[at].data();
        };
        std::vector<std::byte> again(made.size());
        // An event that has a result only reads ZA.
        compute(event,
                {dataOf(0), dataOf(1), dataOf(2), const_cast<std::byte*>(processor->za().data())},
                again.data());
        agrees &= areAlike(made.data(), again.data(), made.size(), true);
    }

private:
    std::set<const ModelIntrinsic*> m_seen;
};

const TrialCase* casesIn(const char* path) {
    void* const library = dlopen(path, RTLD_LAZY | RTLD_LOCAL);
    if (library == nullptr)
        throw std::runtime_error(dlerror()); // NOLINT(concurrency-mt-unsafe)
    return static_cast<const TrialCase*>(dlsym(library, "trialCases"));
}

int hold(int bits, std::span<char*> paths) {
    Replayer replayer;
    const Processor processor({.scalableBits = bits}, &replayer);
    replayer.processor = &processor;
    std::vector<const TrialCase*> libraries;
    std::ranges::transform(paths, std::back_inserter(libraries), casesIn);
    const std::size_t used = offsetof(TrialState, za) + 256 * std::size_t(bits / 8);

    static TrialInputs in;
    static TrialState start;
    static TrialState expected;
    static TrialState found;
    std::set<std::string> failures;
    const int rounds = bits < 512 ? 12 : 4; // long vectors have more values in each
    for (int round = 0; round < rounds; ++round) {
        const bool isAwkward = round % 4 == 3;
        fill(in, start, round, isAwkward, bits / 8);
        for (int number = 0; libraries[0][number].call != nullptr; ++number) {
            for (std::size_t at = 0; at < libraries.size(); ++at) {
                TrialState& state = at == 0 ? expected : found;
                std::memcpy(&state, &start, used);
                libraries[at][number].run(&in, &state);
                const std::string call = libraries[at][number].call;
                if (!areAlike(&expected, &state, used, isAwkward))
                    failures.insert(call + " differs in " + paths[at]);
                if (!std::exchange(replayer.agrees, true))
                    failures.insert(call + " differs from its replay");
            }
        }
    }
    for (const std::string& line : replayer.assembly)
        std::cout << line << '\n';
    for (const std::string& failure : failures)
        std::cerr << "At " << bits << " bits, " << failure << '\n';
    return failures.empty() ? 0 : 1;
}

} // namespace
} // namespace gemmscope::model

int main(int count, char** arguments) try {
    if (count < 4)
        throw std::runtime_error("usage: hold_intrinsics BITS FIRST OTHER...");
    return gemmscope::model::hold(std::stoi(arguments[1]), {arguments + 2, arguments + count});
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
