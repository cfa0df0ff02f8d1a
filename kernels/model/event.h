#pragma once

#include "kernels/model/include/model_intrinsic.h"
#include "kernels/plan/shape.h"

#include <array>
#include <string_view>

namespace gemmscope::model {

struct SourceLine {
    std::string_view file; // from the project's root
    int line = 0;
};

// Names one vector that an earlier event made: its number, and which of its group.
struct Value {
    int event = -1; // -1: plain C++ made it, so the model did not see how
    int member = 0;

    bool operator==(const Value&) const = default;
    explicit operator bool() const { return event >= 0; }
};

// Which lanes a predicate or a mask leaves on.
struct ActiveLanes {
    int bytes = 4 * ModelLongestVector;     // none from here on
    int step = 1;                           // only those that start at a multiple; a power of two
    std::uint64_t mask = ~std::uint64_t{0}; // x86's, with a bit for each lane
    std::array<std::uint64_t, ModelLongestVector / 64> gaps = {}; // SVE's, with one for each byte

    bool hasNoGaps(int laneBytes) const {
        return (laneBytes & (step - 1)) == 0 &&
               (~mask | gaps[0] | gaps[1] | gaps[2] | gaps[3]) == 0;
    }
    bool has(int lane, int laneBytes) const {
        const int byte = lane * laneBytes;
        return byte < bytes && (byte & (step - 1)) == 0 &&
               (lane >= 64 || (mask >> unsigned(lane) & 1U) != 0) &&
               (byte >= ModelLongestVector ||
                (gaps[std::size_t(byte / 64)] >> unsigned(byte % 64) & 1U) == 0);
    }
};

// One call of an intrinsic, or one load or store of plain C++. model_intrinsic.h explains the
// operations, and the letters that name their arguments.
struct Event {
    ModelOp op = ModelLoad;
    const ModelIntrinsic* intrinsic = nullptr;
    const void* caller = nullptr; // of a plain load or store

    std::uintptr_t address = 0;
    Index bytes = 0; // from the address to the end of the last lane that is on

    int scalableBytes = 0;
    Index i = -1;
    Index j = 0;
    int tile = -1;
    ActiveLanes p = {};
    ActiveLanes q = {};
    std::array<std::uint8_t, ModelLongestVector / 4> picks = {}; // x

    // Only a Processor that does not compute knows these.
    Value s = {};
    std::array<Value, 4> a = {};
    Value b = {};
    std::array<Value, 2> predicates = {};

    bool loads() const {
        return op == ModelLoad || op == ModelLoadRepeated || op == ModelLoadZaRow ||
               op == ModelLoadZaColumn;
    }
    bool stores() const {
        return op == ModelStore || op == ModelStoreZaRow || op == ModelStoreZaColumn;
    }
    bool multiplies() const { return op >= ModelMultiplyAdd && op <= ModelOuterProduct; }

    // For an intrinsic. The role 'r' is the result, and one that it lacks is ModelNothing.
    const ModelType& typeOf(char role) const;
    bool has(char role) const { return typeOf(role).kind != ModelNothing; }
    int vectorBytes(const ModelType& type) const {
        return type.bytes > 0 ? type.bytes : scalableBytes;
    }
    int bytesOf(char role) const { return vectorBytes(typeOf(role)) * typeOf(role).vectors; }
    int lanesOf(char role) const { return bytesOf(role) / typeOf(role).laneBytes; }

    bool is(ModelManner manner) const {
        return intrinsic != nullptr && (intrinsic->manner & unsigned(manner)) != 0;
    }
    // The real instruction faults unless its address is a multiple of this. The model does not.
    int alignment() const { return is(ModelAligned) ? bytesOf(stores() ? 'a' : 'r') : 1; }

    SourceLine source() const;
};

} // namespace gemmscope::model
