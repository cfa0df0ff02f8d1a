#include "core/explain/tiles_scene.h"

#include "core/explain/lru_cache.h"
#include "core/text/text.h"

#include <numeric>

namespace gemmscope {
namespace {

// Blocks pay by being used again. With few rows, each value of B is used only that many times, and
// no block size helps; likewise A, with few columns. Empty unless that is so of a large matrix.
QString lackOfReuse(const TilesScene& scene) {
    constexpr Index fewUses = 8;
    const Plan& plan = scene.plan;
    const auto [m, n, k] = plan.shape;
    const bool isB = m <= n;
    const Index uses = std::min(m, n);
    const Index bytes = isB ? plan.format().b.bytesOf(k * n) : plan.format().a.bytesOf(m * k);
    if (uses > fewUses || bytes <= scene.l1.bytes)
        return {};
    const QChar matrix = isB ? 'B' : 'A';
    const QString used =
        uses == 1 ? Text::tr("each value of %1 is used only once").arg(matrix)
                  : Text::tr("each value of %1 is used only %2 times").arg(matrix).arg(uses);
    return ((isB ? plan.packsB && !plan.isBPackedOnce : plan.packsA)
                ? Text::tr("%1, so much of the time goes into packing its %2")
                : Text::tr("%1, so much of the time goes into fetching its %2"))
        .arg(used, bytesText(double(bytes)));
}

// Rows of an unpacked B that lie a power of two apart share a few sets of L1. Empty if those hold a
// whole strip.
QString crowdingOfB(const TilesScene& scene) {
    const Plan& plan = scene.plan;
    const Index stride = plan.format().b.bytesOf(plan.shape.n);
    if (plan.packsB || stride % cacheLineBytes != 0 ||
        plan.format().b.bytesOf(plan.tile.nr) >= cacheLineBytes)
        return {};
    const Index all = LruCache::setsOf(scene.l1);
    const Index sets = all / std::gcd(all, stride / cacheLineBytes);
    if (sets == all || plan.blocking.kc <= sets * LruCache::waysOf(scene.l1))
        return {};
    return Text::tr("B's rows lie %1 apart, so they crowd into %2 of L1's %3 sets")
        .arg(bytesText(double(stride)))
        .arg(sets)
        .arg(all);
}

// In place of loops that are not known: what the work reaches at this moment.
QList<LoopLine> rangesAt(const Moment& now) {
    const auto part = [](QChar matrix, Range rows, Range columns) {
        return QString("%1[%2, %3]")
            .arg(matrix)
            .arg(spanText(rows.begin, rows.end() - 1), spanText(columns.begin, columns.end() - 1));
    };
    if (now.phase == Phase::PackA)
        return {
            {Text::tr("pack %1").arg(part('A', now.blockOfA.rows(), now.blockOfA.depth())), true}};
    if (now.phase == Phase::PackB)
        return {{Text::tr("pack %1").arg(part('B', now.blockOfB.depth(), now.blockOfB.columns())),
                 true}};
    const auto [rows, columns, depth] = now.tile.ranges;
    return {{part('C', rows, columns), true},
            {" += " + part('A', rows, depth)},
            {"  × " + part('B', depth, columns)}};
}

} // namespace

TilesScene TilesScene::of(const Plan& plan, const Caches& caches, QList<Moment> cursors) {
    const auto [mc, nc, kc] = plan.largestBlock();
    const Storage& a = plan.packsA ? plan.format().packedA : plan.format().a;
    const Storage& b = plan.packsB ? plan.format().packedB : plan.format().b;
    // A strip of an unpacked B takes whole cache lines, however narrow it is.
    const Index stripBytes = b.bytesOf(std::min<Index>(plan.tile.nr, nc));
    const Index perRowOfB =
        plan.packsB ? stripBytes
                    : std::min(roundUp(stripBytes, cacheLineBytes), b.bytesOf(plan.shape.n));
    const Fit ofA{{}, Text::tr("block of A"), a.bytesOf(mc * kc)};
    const Fit ofB{{},
                  kc == plan.shape.k && nc == plan.shape.n ? Text::tr("whole of B")
                                                           : Text::tr("block of B"),
                  b.bytesOf(kc * nc)};
    const bool aStreams = plan.order == TileOrder::ColumnsFirst;

    TilesScene scene{.plan = plan, .cursors = std::move(cursors), .fits = {}, .l1 = caches.l1};
    const auto add = [&](const char* level, const Cache& cache, const Fit& fit) {
        if (cache.bytes > 0)
            scene.fits << Fit{level, fit.what, fit.bytes, cache.bytes};
    };
    // Where `best` broadcasts from A in place, it means B to stream from L2.
    const Index panelOfA = a.bytesOf(kc * std::min<Index>(plan.tile.mr, mc));
    if (plan.reason != Reason::AsAsked && plan.microkernel->readsA == Reads::AnyStrides)
        add("L1", caches.l1, {{}, Text::tr("micropanel of %1").arg('A'), panelOfA});
    else if (plan.microkernel->scaling != Scaling::Sme) // the SME unit is fed from L2
        add("L1", caches.l1,
            {{},
             plan.packsB ? Text::tr("two micropanels") : Text::tr("strips of A and B"),
             panelOfA + kc * perRowOfB});
    add("L2", caches.l2, aStreams ? ofA : ofB);
    add("L3", caches.l3, aStreams ? ofB : ofA);
    return scene;
}

Index TilesScene::depthDone(Index row, Index column) const {
    const Moment& now = cursors.front();
    const auto compare = [](Range range, Index at) {
        return at < range.begin ? -1 : at >= range.end() ? 1 : 0;
    };
    // The loops outside pc have finished the element, or not begun it.
    const std::array outer{compare(now.share.columns(), column), compare(now.share.rows(), row),
                           compare(now.blockOfB.columns(), column)};
    if (outer != std::array{0, 0, 0})
        return outer < std::array{0, 0, 0} ? plan.shape.k : 0;
    std::array inner{compare(now.blockOfA.rows(), row), compare(now.tile.columns(), column),
                     compare(now.tile.rows(), row)};
    if (plan.order == TileOrder::RowsFirst)
        std::swap(inner[1], inner[2]);
    if (stored && now.phase == Phase::Multiply && inner == std::array{0, 0, 0}) {
        const auto found = stored->find({row, column});
        return found != stored->end() ? found->second : now.piece.depth().begin;
    }
    const bool reached = now.phase == Phase::Multiply ? inner <= std::array{0, 0, 0} : inner[0] < 0;
    return reached ? now.tile.depth().end() : now.tile.depth().begin;
}

QList<LoopLine> TilesScene::loops() const {
    if (!knowsLoops)
        return rangesAt(cursors.front());
    const Moment& now = cursors.front();
    QList<LoopLine> lines;
    int depth = 0;
    const auto addLoop = [&](const QString& name, Index at, Index step) {
        const QString head = QString(depth++, ' ') + QString("for (%1 += %2)").arg(name).arg(step);
        lines << LoopLine{head.leftJustified(19) + QString(" %1 = %2").arg(name).arg(at)};
    };
    const auto addWork = [&](const QString& text, Phase phase) {
        lines << LoopLine{QString(depth, ' ') + text, now.phase == phase};
    };
    const Index row = now.blockOfA.rows().begin;
    const Index column = now.blockOfB.columns().begin;
    const bool isRung = plan.kernel->role() == Role::Rung;
    if (!isRung || plan.kernel->tunables().blocks) {
        addLoop("jc", column, plan.blocking.nc);
        addLoop("pc", now.tile.depth().begin, plan.blocking.kc);
        if (plan.packsB)
            addWork(Text::tr("pack a block of %1").arg('B'), Phase::PackB);
        addLoop("ic", row, plan.blocking.mc);
        if (plan.packsA)
            addWork(Text::tr("pack a block of %1").arg('A'), Phase::PackA);
    }
    if (isRung && !plan.packsB) { // its own loops, which count through the whole of C
        addLoop("i", now.tile.rows().begin, plan.tile.mr);
        if (plan.tile.nr < plan.shape.n)
            addLoop("j", now.tile.columns().begin, plan.tile.nr);
    } else if (plan.order == TileOrder::ColumnsFirst) {
        addLoop("jr", now.tile.columns().begin - column, plan.tile.nr);
        addLoop("ir", now.tile.rows().begin - row, plan.tile.mr);
    } else {
        addLoop("ir", now.tile.rows().begin - row, plan.tile.mr);
        addLoop("jr", now.tile.columns().begin - column, plan.tile.nr);
    }
    addWork(Text::tr("microkernel %1").arg(tileText(plan.tile)), Phase::Multiply);
    return lines;
}

QString TilesScene::caption() const {
    const Moment& now = cursors.front();
    if (!knowsLoops && now.phase != Phase::Multiply) {
        const bool isA = now.phase == Phase::PackA;
        const auto [m, n, k] = (isA ? now.blockOfA : now.blockOfB).shape();
        return Text::tr("It copies %1×%2 of %3 into memory of its own.")
            .arg(isA ? m : k)
            .arg(isA ? k : n)
            .arg(isA ? 'A' : 'B');
    }
    if (now.tile.depth().size == 0)
        return Text::tr("Nothing is multiplied in these steps.");
    if (now.phase == Phase::PackB)
        return Text::tr("One %1×%2 block of B is copied once, and will serve %3 rows of A.")
            .arg(now.blockOfB.depth().size)
            .arg(now.blockOfB.columns().size)
            .arg(now.blockOfB.rows().size);
    if (now.phase == Phase::PackA)
        return Text::tr("One %1×%2 block of A is copied once, and will serve %3 columns of B.")
            .arg(now.blockOfA.rows().size)
            .arg(now.blockOfA.depth().size)
            .arg(now.blockOfA.columns().size);
    const auto [m, n, k] = now.tile.shape();
    const QString work = Text::tr("%1×%3 of A times %3×%2 of B is added to one %1×%2 tile of C")
                             .arg(m)
                             .arg(n)
                             .arg(k);
    if (const QString limit = lackOfReuse(*this); !limit.isEmpty())
        return Text::tr("%1, but %2.").arg(work, limit);
    if (const auto over = std::ranges::find_if_not(fits, &Fit::fits); over != fits.end())
        return Text::tr("%1, but %2 is too small for the %3.").arg(work, over->level, over->what);
    if (const QString crowding = crowdingOfB(*this); !crowding.isEmpty())
        return Text::tr("%1, but %2.").arg(work, crowding);
    if (!knowsLoops)
        return Text::tr("%1.").arg(work);
    return Text::tr("%1, and what is used again is small enough for its cache.").arg(work);
}

} // namespace gemmscope
