#include "core/inside/inside_scene.h"

#include "core/lab/user_kernel.h"
#include "core/text/text.h"

namespace gemmscope {
namespace {

QString instructionText(const RegistersScene& registers) {
    constexpr qsizetype longestUnbroken = 34;
    QString formula = registers.formula;
    if (formula.size() <= longestUnbroken)
        formula.replace(' ', QChar::Nbsp);
    return sentences({registers.meaning, formula});
}

QString tilesText(const InsideScene& scene) {
    const Plan& plan = scene.tiles.plan;
    const QString why = reasonText(plan.reason);
    if (why.isEmpty() || !scene.multiplies())
        return scene.tiles.caption();
    return sentences(
        {scene.tiles.caption(),
         Text::tr("The plan is %1: %2.").arg(packingText(plan.packsA, plan.packsB), why)});
}

} // namespace

std::optional<double> InsideScene::valueInMemory(const Cell& cell) const {
    if (cell.matrix != MatrixName::C)
        return memory.valueOf(cell);
    if (tiles.seenInC) {
        const auto found = tiles.seenInC->find({cell.row, cell.column});
        return found == tiles.seenInC->end() ? std::nullopt : std::optional(found->second);
    }
    const Index depth = tiles.depthDone(cell.row, cell.column);
    return depth > 0 ? std::optional(memory.valueOf(cell, depth)) : std::nullopt;
}

bool InsideScene::isAtEdge() const {
    const TileShape whole = tiles.plan.tile;
    return whole.mr > 1 && tiles.knowsLoops &&
           (moment.tile.rows().size < whole.mr || moment.tile.columns().size < whole.nr);
}

bool InsideScene::skipsTheLoop() const {
    return multiplies() && isAtEdge() && tiles.plan.kernel->role() == Role::Rung &&
           !tiles.plan.packsB && source.file.name != qs(tiles.plan.kernel->code.file);
}

QString InsideScene::captionOf(View view) const {
    if (skipsTheLoop() && (view == View::MachineCode || view == View::Pipeline))
        return Text::tr(
            "This tile is at the edge of C, so plain loops compute it, and not this loop.");
    if (machine.lines.isEmpty() && (view == View::MachineCode || view == View::Pipeline))
        return Text::tr("No loop that multiplies was found.");
    switch (view) {
    case View::MachineCode: return machine.caption;
    case View::Pipeline: return pipeline.caption;
    case View::Tiles: return tilesText(*this);
    case View::Packing:
        if (subject.user != nullptr && !packing.a.block.packed && !packing.b.block.packed)
            return Text::tr("No copy of A or B is read in these steps.");
        return packing.caption();
    case View::Cache: return counts.levels.isEmpty() ? Text::tr("Counting…") : counts.caption();
    case View::Registers:
        if (subject.user != nullptr && !subject.user->unmodelled().isEmpty() && multiplies())
            return sentences(
                {instructionText(registers), Text::tr("Not modelled, and so not shown: %1.")
                                                 .arg(subject.user->unmodelled().join(", "))});
        if (!multiplies())
            return Text::tr("The microkernel waits while a block is packed. This will be its "
                            "first instruction.");
        break;
    default: break;
    }
    return multiplies() ? instructionText(registers) : packing.caption();
}

QString InsideScene::noteOn(View pane) const {
    switch (pane) {
    case View::Source:
        return source.file.name.startsWith("kernels/") ? source.file.name.section('/', 1)
                                                       : source.file.name;
    case View::MachineCode:
        return machine.compiler.isEmpty()
                   ? Text::tr("innermost loop, from the model")
                   : Text::tr("innermost loop, from %1").arg(machine.compiler);
    case View::Registers:
        return Text::tr("k = %1 · %2 of %3 registers still needed")
            .arg(registers.depth)
            .arg(registers.inUse)
            .arg(registers.available);
    case View::Pipeline: return pipeline.core + " · " + pipeline.basis;
    case View::Tiles:
        return tiles.tileCount == 0
                   ? QString()
                   : Text::tr("tile %L1 of %L2").arg(tiles.tileNumber + 1).arg(tiles.tileCount);
    case View::Cache: {
        const Cache& l1 = subject.board->core.caches.l1;
        return Text::tr("L1: %1 sets × %2 ways")
            .arg(LruCache::setsOf(l1))
            .arg(LruCache::waysOf(l1));
    }
    default: return {};
    }
}

Scales Scales::of(const QList<InsideScene>& scenes) {
    Scales scales;
    for (const InsideScene& scene : scenes) {
        const auto [m, n, k] = scene.subject.shape;
        scales.shape = {std::max(scales.shape.m, m), std::max(scales.shape.n, n),
                        std::max(scales.shape.k, k)};
        scales.cyclesPerStep = std::max(scales.cyclesPerStep, scene.pipeline.cyclesPerStep);
        scales.machineLines = std::max(scales.machineLines, scene.machine.lines.size());
        if (scene.cache) {
            scales.missesOfSet =
                std::max(scales.missesOfSet, std::ranges::max(scene.cache->missesOfSet));
            scales.setsInUse = std::max(scales.setsInUse, scene.cache->setsInUse);
        }
        if (!scene.counts.levels.isEmpty())
            scales.cacheBar = std::max(scales.cacheBar, scene.counts.levels.front().accesses);
    }
    return scales;
}

} // namespace gemmscope
