#pragma once

#include "kernels/plan/plan.h"
#include "kernels/run/watch.h"

#include <functional>

namespace gemmscope {

enum class Phase : std::uint8_t { PackB, PackA, Multiply };

// A point on the way through a plan, with the part of the work that each loop has fixed.
struct Moment {
    Box share;
    Box blockOfB;
    Box blockOfA;
    Box tile;
    Box piece; // of the tile; all of it, unless its call is very long
    Phase phase = Phase::Multiply;
    Index firstStep = 0; // of this phase
    Index length = 1;    // of this phase
    Index step = 0;
    std::size_t passage = 0; // in a recording, the number of this phase

    // A piece as though it were the whole problem's only block: its micropanels are then the first.
    static Moment alone(const Box& piece) { return {piece, piece, piece, piece, piece}; }

    Index offset() const { return step - firstStep; }
    Index end() const { return firstStep + length; }
    Position position() const {
        return {tile.rows().begin, tile.columns().begin, tile.depth().begin};
    }
};

// One numbering of all the steps of a multiplication.
class StepNumbers {
public:
    virtual ~StepNumbers() = default;
    virtual Index count() const = 0;
    virtual Moment at(Index step) const = 0;
    // The first step of the call that multiplies there.
    virtual Moment at(Position position) const = 0;
};

// Numbers the steps of a plan without walking it, so that any one of them is found at once,
// however large the problem. Threads' shares are taken one after another.
class Steps final : public StepNumbers {
public:
    // How many steps a phase takes. It may depend only on the box's size, and on whether its
    // depth begins at 0.
    using Length = std::function<Index(Phase, const Box&)>;

    Steps(const Plan& plan, Shape largestPiece, Length length);
    // One step for each tile.
    explicit Steps(const Plan& plan);

    Index count() const override { return m_count; }
    Moment at(Index step) const override;
    Moment at(Position position) const override;

    // Visits phases in order, about `budget` steps of them in all. Where a loop is cut short, the
    // iterations that are visited weigh more. Returns whether any was.
    using Visit = std::function<void(Phase, const Moment&, double weight)>;
    bool sample(Index budget, const Visit& visit) const;

private:
    static constexpr std::size_t levels = 10;

    Box slice(std::size_t level, const Box& box, Index number) const;
    Index slices(std::size_t level, const Box& box) const;
    Index ownSteps(std::size_t level, const Box& slice) const;
    Index stepsOf(std::size_t level, const Box& slice) const;
    Index stepsInside(std::size_t level, const Box& box) const;
    Moment
    descend(const std::function<Index(std::size_t level, const Box& box, Index passed)>& choose,
            Index step) const;
    bool sampleInside(std::size_t level, const Box& box, Moment& moment, Index budget,
                      double weight, const Visit& visit) const;

    std::array<Loop, levels> m_loops;
    Box m_whole;
    Length m_length;
    Index m_count;
};

} // namespace gemmscope
