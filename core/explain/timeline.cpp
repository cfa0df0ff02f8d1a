#include "core/explain/timeline.h"

#include "kernels/run/executor.h"

namespace gemmscope {
namespace {

class Counter : public MappedHost {
public:
    void executed(const model::Instruction& instruction, const model::Processor& after) override {
        const model::Op op = instruction.op;
        ++(model::isLoad(op)        ? mix.loads
           : model::isMultiply(op)  ? mix.multiplies
           : op == model::Op::Store ? mix.stores
                                    : mix.others);
        if (!model::isLoad(op))
            return;
        mix.bytesLoaded += instruction.bytes;
        mix.registers = std::max(mix.registers, after.registersInUse());
    }

    Mix mix;
};

// NOLINTBEGIN(performance-no-int-to-ptr): the model never follows these pointers.
std::byte* pointerTo(const MemoryMap& memory, MemoryMap::Region region) {
    return reinterpret_cast<std::byte*>(MappedHost::base + std::uintptr_t(memory.start(region)));
}
// NOLINTEND(performance-no-int-to-ptr)

Product productIn(const MemoryMap& memory, Shape shape) {
    return denseProduct(shape, pointerTo(memory, MemoryMap::OfA), pointerTo(memory, MemoryMap::OfB),
                        pointerTo(memory, MemoryMap::OfC));
}

Buffers buffersIn(const MemoryMap& memory) {
    return {pointerTo(memory, MemoryMap::OfPackedA), pointerTo(memory, MemoryMap::OfPackedB)};
}

Microkernel withoutPacking(Microkernel microkernel) {
    microkernel.packA = microkernel.packB = [](const PackJob&) {};
    return microkernel;
}

Plan withMicrokernel(Plan plan, const Microkernel& microkernel) {
    plan.microkernel = &microkernel;
    return plan;
}

// ZA takes as many k-groups of a row as its four tiles are wide.
Index groupsInZa(const PanelLayout& layout) {
    return 4 * layout.width;
}

} // namespace

Timeline::Timeline(const Subject& subject)
    : m_subject(subject)
    , m_plan(subject.plan())
    , m_memory(m_plan)
    , m_idle(withoutPacking(*m_plan.microkernel))
    , m_idlePlan(withMicrokernel(m_plan, m_idle))
    , m_steps(m_plan, pieceDepth(),
              [this](Phase phase, const Box& box) { return lengthOf(phase, box); }) {}

// Reaching an instruction means running all before it in its call, so very long calls are cut.
Index Timeline::pieceDepth() const {
    constexpr Index longestCall = 60'000;
    constexpr Index probe = 16;
    const Shape tile{std::min<Index>(m_plan.tile.mr, m_plan.shape.m),
                     std::min<Index>(m_plan.tile.nr, m_plan.shape.n), probe};
    return std::max<Index>(longestCall / mixOf(Box::of(tile)).instructions(), 1) * probe * 2;
}

Index Timeline::lengthOf(Phase phase, const Box& box) const {
    if (phase == Phase::Multiply)
        return mixOf(box).instructions();
    const bool isA = phase == Phase::PackA;
    if (!(isA ? m_plan.packsA : m_plan.packsB))
        return 0;
    const PanelLayout layout = isA ? m_plan.layoutOfA(box.shape()) : m_plan.layoutOfB(box.shape());
    const Index groups = layout.paddedDepth() / layout.group;
    const bool throughZa = isA && m_plan.microkernel->scaling == Scaling::Sme;
    return layout.panels() *
           (groups + (throughZa ? ceilDiv(groups, groupsInZa(layout)) * layout.width : 0));
}

PackStep Timeline::packStep(const Block& block, Index number) const {
    const PanelLayout& layout = block.layout;
    const Index each = layout.width * layout.group;
    const Index groups = layout.paddedDepth() / layout.group;
    if (block.matrix == MatrixName::B || m_plan.microkernel->scaling != Scaling::Sme)
        return {.buffer = {number * each, each}, .panel = number / groups, .depthInZa = {}};

    // For each load of ZA: its rows go in, then its columns come out.
    const Index perLoad = layout.width + groupsInZa(layout);
    const Index perPanel = groups + ceilDiv(groups, groupsInZa(layout)) * layout.width;
    const Index panel = number / perPanel;
    const Index firstGroup = number % perPanel / perLoad * groupsInZa(layout);
    const Index column = number % perPanel % perLoad - layout.width;
    return {.buffer = {(panel * groups + firstGroup + std::max<Index>(column, 0)) * each,
                       column < 0 ? 0 : each},
            .throughZa = true,
            .panel = panel,
            .depthInZa = {firstGroup * layout.group,
                          std::min(groupsInZa(layout), groups - firstGroup) * layout.group},
            .rowsInZa = std::min(column + 1, Index{0}) + layout.width};
}

const Mix& Timeline::mixOf(const Box& piece) const {
    const auto [m, n, k] = piece.shape();
    const auto [entry, isNew] = m_mixes.try_emplace({m, n, k, piece.depth().begin == 0});
    if (isNew) {
        Counter counter;
        const model::Processor processor(counter, options(false));
        multiply(
            {.share = piece, .blockOfB = piece, .blockOfA = piece, .tile = piece, .piece = piece});
        entry->second = counter.mix;
        entry->second.operations = piece.shape().operations();
    }
    return entry->second;
}

model::Processor::Options Timeline::options(bool computes) const {
    const Target target = m_subject.target();
    return {.scalableBits = m_plan.microkernel->scaling == Scaling::Sve ? target.lengths.sve
                                                                        : target.lengths.sme,
            .fusesScalars = target.features.has(Feature::Neon),
            .computes = computes};
}

void Timeline::multiply(const Moment& moment) const {
    const Product whole = productIn(m_memory, m_plan.shape);
    Executor executor(m_idlePlan, whole, buffersIn(m_memory), nullptr);
    executor.enterBlockOfB(moment.blockOfB);
    executor.enterBlockOfA(moment.blockOfA);
    Product tile = executor.productOf(moment.tile);

    const Index skipped =
        (moment.piece.depth().begin - moment.tile.depth().begin) * bytesOf(m_plan.type());
    tile.a.data = static_cast<const std::byte*>(tile.a.data) +
                  skipped * (m_plan.packsA ? m_plan.layoutOfA({}).width : 1);
    tile.b.data = static_cast<const std::byte*>(tile.b.data) + skipped * tile.b.rowStride;
    tile.shape.k = moment.piece.depth().size;
    tile.beta = moment.piece.depth().begin == 0 ? 0 : 1;
    const bool inOrder = m_subject.board->core.inOrder && m_idle.multiplyInOrder != nullptr;
    (inOrder ? m_idle.multiplyInOrder : m_idle.multiply)(tile);
}

void Timeline::pack(Phase phase, const Box& block) const {
    const Product whole = productIn(m_memory, m_plan.shape);
    Executor executor(m_plan, whole, buffersIn(m_memory), nullptr);
    if (phase == Phase::PackB)
        executor.enterBlockOfB(block);
    else
        executor.enterBlockOfA(block);
}

} // namespace gemmscope
