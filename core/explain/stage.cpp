#include "core/explain/stage.h"

#include "core/text/text.h"
#include "kernels/run/run.h"

namespace gemmscope {
namespace {

AddressSpace spaceFor(const MemoryMap& memory, Shape shape) {
    try {
        return AddressSpace(std::size_t(memory.start(MemoryMap::Beyond)));
    } catch (const std::bad_alloc&) {
        throw Refusal(
            Text::tr("%1 cannot be explained here: its matrices need %2 of addresses, "
                     "which this system does not give.")
                .arg(shapeText(shape), bytesText(double(memory.start(MemoryMap::Beyond)))));
    }
}

Plan withMicrokernel(Plan plan, const Microkernel& microkernel) {
    plan.microkernel = &microkernel;
    return plan;
}

Buffers buffersOn(const Stage& stage) {
    return {stage.at(stage.memory().start(MemoryMap::OfPackedA)),
            stage.at(stage.memory().start(MemoryMap::OfPackedB))};
}

} // namespace

Stage::Stage(const Subject& subject, const Plan& plan)
    : Setting(subject, plan, MemoryMap(plan, subject.form))
    , m_space(spaceFor(memory(), plan.shape))
    , m_idle(withoutPacking(*plan.microkernel))
    , m_idlePlan(withMicrokernel(plan, m_idle)) {}

model::Processor::Options Stage::options(bool computes) const {
    return {.scalableBits = scalableBits(), .computes = computes, .matrices = m_space.bytes()};
}

Product Stage::product() const {
    return memory().productAt(at(0));
}

TileFunction Stage::microkernel() const {
    const bool inOrder = subject().board->core.inOrder && m_idle.multiplyInOrder != nullptr;
    return inOrder ? m_idle.multiplyInOrder : m_idle.multiply;
}

void Stage::multiplyAll() const {
    multiplyShare(plan(), product(), Box::of(plan().shape), buffersOn(*this), microkernel());
}

void Stage::multiply(const Moment& moment) const {
    const Product whole = product();
    Executor executor(m_idlePlan, whole, buffersOn(*this), nullptr);
    executor.enterBlockOfB(moment.blockOfB);
    executor.enterBlockOfA(moment.blockOfA);
    Product tile = executor.productOf(moment.piece);

    const Format& format = plan().format();
    const Index skipped = moment.piece.depth().begin - moment.tile.depth().begin;
    tile.a.data = static_cast<const std::byte*>(tile.a.data) +
                  (plan().packsA ? format.packedA.bytesOf(skipped * plan().layoutOfA({}).width)
                                 : format.a.bytesOf(skipped * tile.a.columnStride));
    tile.b.data = tile.b.at(plan().packsB ? format.packedB : format.b, skipped, 0);
    tile.shape.k = moment.piece.depth().size;
    tile.beta = moment.piece.depth().begin == 0 ? 0 : 1;
    microkernel()(tile);
}

void Stage::pack(MatrixName matrix, const Box& block) const {
    const Product whole = product();
    Executor executor(plan(), whole, buffersOn(*this), nullptr);
    if (matrix == MatrixName::B)
        executor.enterBlockOfB(block);
    else
        executor.enterBlockOfA(block);
}

void Stage::fill(const Box& piece) const {
    const Format& format = plan().format();
    const auto fillOne = [&](MatrixName matrix, const Storage& storage, Range rows, Range columns) {
        for (Index row = rows.begin; row < rows.end(); ++row) {
            for (Index column = columns.begin; column < columns.end(); ++column) {
                const Cell cell{matrix, row, column};
                storage.setValue(at(memory().addressOf(cell)), 0,
                                 memory().valueOf(cell, piece.depth().begin));
            }
        }
    };
    fillOne(MatrixName::A, format.a, piece.rows(), piece.depth());
    fillOne(MatrixName::B, format.b, piece.depth(), piece.columns());
    fillOne(MatrixName::C, format.c, piece.rows(), piece.columns());

    const model::Processor processor(options(true));
    pack(MatrixName::B, piece);
    pack(MatrixName::A, piece);
}

} // namespace gemmscope
