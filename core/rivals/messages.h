#pragma once

#include "core/measure/contestant.h"
#include "core/request/problem.h"
#include "core/verdict/probes.h"
#include "kernels/os/cpu_set.h"
#include "kernels/plan/plan.h"

#include <array>
#include <bitset>

// What a Rival and its helper program say to each other: first a Setup, and then any number of
// Orders.
namespace gemmscope::rival {

struct Setup {
    ElementType type = ElementType::F32;
    Weights weights = {};
    int threads = 1;
    CpuSet cpus = {};
    int firstCpu = 0; // of those, the one for the thread that calls
    Index bytesBeyondCaches = 0;
    bool looksForHarm = false;
};

// The answer to a Setup. Its texts end with a zero.
struct Loaded {
    enum class Status : std::uint8_t { Ready, CannotOpen, NoGemm, LacksType };
    using Chars = std::array<char, 1024>;

    Status status = Status::Ready;
    Chars name = {};
    Chars origin = {}; // the file that really has the code
    Chars error = {};  // if it cannot be opened
};

// A library may have several ways to the same product. The first is always its plain function.
inline constexpr std::size_t mostWays = 8;

struct Order {
    enum class Kind : std::uint8_t { TimeRows, ListWays, CheckPrecision, TakeSample, Probe };

    Kind kind = Kind::ListWays;
    Shape shape = {};
    Form form = Form::NN;
    Index rows = 0;      // to time, in the first way
    std::size_t way = 0; // to check or to sample; or how many to keep before those that are listed
    double seconds = 0;  // of the sample
    Contestant::Check check = Contestant::Check::No;
    Plan plan = {}; // of a user's kernel, to time or to list. Its pointers mean nothing there.
    PartOfCall part = {}; // to probe, for so many seconds
};

// What a call wrote that it should not have.
enum class Harm : std::uint8_t { None, IntoA, IntoB, OutsideC };

struct Answer {
    bool lacksMemory = false;
    Sample sample = {};
    Harm harm = Harm::None;
    bool leftRowsOut = false; // of those that were to be timed
    std::size_t ways = 0;
    std::bitset<mostWays> packsOnce = {}; // for each way
};

} // namespace gemmscope::rival
