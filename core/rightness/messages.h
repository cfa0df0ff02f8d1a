#pragma once

#include "kernels/plan/format.h"

#include <array>

// What gemmscope and the `check` job of gemmscope-lab say to each other. No Qt.
namespace gemmscope::rightness {

enum class Values : std::uint8_t {
    Whole, // of either sign. Every sum is exact, and hardly ever right by luck.
    Small, // for working out by hand
    Real,  // fractions, which show lost precision
};

// The call that the same process makes before the one that counts.
enum class EarlierCall : std::uint8_t { None, OtherValues, Smaller, Larger };

// All about a call but its size.
struct Conditions {
    bool isOnModel = false;
    int vectorBits = 0; // of SVE and SME, on the model
    int tile = 0;       // which of those that the kernel offers
    Values values = Values::Whole;
    unsigned seed = 0;
    bool guardsStarts = false; // each matrix starts at a guard page; otherwise it ends near one
    bool dirtiesHeap = false;  // malloc gives NaNs
    EarlierCall earlier = EarlierCall::None;

    bool operator==(const Conditions&) const = default;
};

struct Call {
    Conditions conditions;
    Shape shape;
    double cpuSeconds = 0;  // the limits: for a loop that never ends,
    double wallSeconds = 0; // and for a wait
};

inline constexpr Index mostElementsOfC = 1 << 18;
inline constexpr Index mostOutputBytes = 4 << 20;
inline constexpr Index mostMemoryBytes = Index{1} << 30;

enum class Place : std::uint8_t {
    A,
    B,
    C,
    BlockOfA, // packed
    BlockOfB,
    MicropanelOfA,
    MicropanelOfB,
    Tile,
    Elsewhere,
};

// The values that a kernel may touch in one place.
struct Bounds {
    Place place = Place::Elsewhere;
    Index rows = 0;
    Index columns = 0;
    Index stride = 0;
    Index valueBytes = 1;

    Index bytes() const { return ((rows - 1) * stride + columns) * valueBytes; }
};

struct BadAccess {
    enum class Fault : std::uint8_t { Outside, ChangesInput, Misaligned };
    enum class Way : std::uint8_t { Unknown, Read, Write };

    Fault fault = Fault::Outside;
    Way way = Way::Unknown;
    Bounds bounds = {};
    Index offset = 0;    // in bytes, from the first value of those bounds
    Index badOffset = 0; // of its first byte that is outside
    Index bytes = 0;     // 0 if only a guard page saw it
    Index alignment = 0;
    int line = 0;
    std::array<char, 256> file = {};
    std::array<char, 32> intrinsic = {};
};

enum class Ending : std::uint8_t {
    Right,
    Wrong,
    BadAccess,
    Signal,
    WildAddress,
    StackOverflow,
    Exit,
    Timeout,
    Flood,
    OutOfMemory,
};

// The answer to a Call. If it is Wrong, a Found for each element of C follows.
struct Report {
    Ending ending = Ending::Exit;
    int code = 0;       // the signal, or the exit status
    double seconds = 0; // that it used up
    BadAccess access = {};
    // Where it was stopped: offsets in its library, the innermost call first, and then zeros.
    std::array<std::uintptr_t, 8> calls = {};
    std::array<char, 200> lastOutput = {};
};

struct Found {
    double value = 0;
    double expected = 0;
    bool isRight = false;
    // Only the model sees these.
    bool isWritten = false;
    int line = 0; // of the kernel's file, which wrote it last
};

} // namespace gemmscope::rightness
