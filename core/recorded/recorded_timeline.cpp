#include "core/recorded/recorded_timeline.h"

#include "core/lab/user_kernel.h"
#include "core/recorded/linker.h"
#include "core/recorded/seen_memory.h"

namespace gemmscope {
namespace {

bool runsInOurLoops(const Subject& subject) {
    return subject.user->kind() == UserKernel::Kind::Microkernel;
}

// A whole gemm has no plan, so one is made of what it was seen to do.
Plan planSeenIn(const Subject& subject, std::span<const Passage> passages) {
    Plan plan = subject.plan();
    if (runsInOurLoops(subject))
        return plan;

    std::map<std::array<Index, 3>, Index> work; // by the shape of a tile
    for (const Passage& passage : passages) {
        const auto [m, n, k] = passage.box.shape();
        if (passage.multiplies())
            work[{m, n, k}] += m * n * k;
        plan.packsA |= passage.readsCopyOf[0];
        plan.packsB |= passage.readsCopyOf[1];
    }
    const auto usual =
        std::ranges::max_element(work, {}, [](const auto& each) { return each.second; });
    const auto [m, n, k] = usual == work.end() ? std::array<Index, 3>{1, 1, 1} : usual->first;
    plan.tile = {int(m), int(n)};
    plan.blocking = {.mc = plan.shape.m, .kc = k, .nc = plan.shape.n};
    return plan;
}

Setting settingOf(const Subject& subject, const Recording& recording,
                  std::span<const Passage> passages) {
    if (passages.empty())
        throw UserError(Text::tr("%1 neither loads nor stores anything at %2, so there is nothing "
                                 "to show.")
                            .arg(subject.user->name(), shapeText(subject.shape)));
    const Plan plan = planSeenIn(subject, passages);
    const Index elementBytes = plan.format().a.bytesOf(1);
    return {subject, plan,
            MemoryMap(plan, std::make_shared<SeenMemory>(recording, passages, elementBytes))};
}

bool covers(Range outer, Range inner) {
    return outer.begin <= inner.begin && inner.end() <= outer.end();
}

Axis axisOf(MatrixName matrix) {
    return matrix == MatrixName::A ? Axis::M : Axis::N;
}

} // namespace

RecordedTimeline::RecordedTimeline(const Subject& subject, const Watch& watch)
    : m_recording(subject, watch)
    , m_passages(passagesOf(m_recording))
    , m_setting(settingOf(subject, m_recording, m_passages)) {
    for (std::size_t passage = 0; passage < m_passages.size(); ++passage) {
        if (m_passages[passage].multiplies())
            m_tiles.push_back(passage);
    }
    for (std::size_t passage = 0; passage < m_passages.size(); ++passage) {
        Moment& moment = m_moments.emplace_back(momentOf(passage));
        moment.phase = m_passages[passage].phase;
        moment.passage = passage;
        moment.step = moment.firstStep = std::ssize(m_lines);
        if (m_recording.stepsIn(m_passages[passage].records).front().followsGap)
            m_startsOfStretches.push_back(moment.firstStep);
        addSteps(moment);
        moment.length = std::ssize(m_lines) - moment.firstStep;
    }
}

void RecordedTimeline::addSteps(const Moment& moment) {
    const Passage& passage = m_passages[moment.passage];
    const auto addAccess = [&](const RecordedStep& record) {
        if (record.accesses())
            m_accesses.push_back(
                {std::ssize(m_lines), {record.place, record.event->bytes}, &record});
    };

    // Linking adds the steps that the recording only implies.
    if (passage.phase == Phase::Multiply) {
        for (const Instruction& each : traceOf(moment).instructions()) {
            if (each.bytes > 0)
                addAccess(m_recording.steps()[std::size_t(each.ordinal)]);
            m_lines.push_back(each.recorded.line);
        }
        return;
    }
    Index next = passage.records.begin;
    for (const Index store : passage.stores) {
        for (const Index end = store == passage.stores.back() ? passage.records.end() : store + 1;
             next < end; ++next)
            addAccess(m_recording.steps()[std::size_t(next)]);
        m_lines.push_back(m_recording.steps()[std::size_t(store)].line);
    }
}

// The first tile from here on, or else the last. If nothing multiplies, the passage itself.
std::size_t RecordedTimeline::nearestTile(std::size_t passage) const {
    const auto next = std::ranges::lower_bound(m_tiles, passage);
    return next != m_tiles.end() ? *next : m_tiles.empty() ? passage : m_tiles.back();
}

// The passage that packed what a tile reads, unless that fell into a gap.
std::optional<std::size_t> RecordedTimeline::packingFor(std::size_t tile, MatrixName matrix) const {
    constexpr std::size_t furthestBack = 2000;
    const Passage& reader = m_passages[tile];
    if (!reader.readsCopyOf[std::size_t(matrix)])
        return std::nullopt;
    for (std::size_t at = tile; at-- > tile - std::min(tile, furthestBack);) {
        const Passage& each = m_passages[at];
        if (each.phase != Phase::Multiply && packedIn(each.phase) == matrix &&
            covers(each.box[axisOf(matrix)], reader.box[axisOf(matrix)]) &&
            covers(each.box.depth(), reader.box.depth()))
            return at;
    }
    return std::nullopt;
}

// Only its boxes.
Moment RecordedTimeline::momentOf(std::size_t passage) const {
    const Passage& own = m_passages[passage];
    const bool packs = own.phase != Phase::Multiply;
    const std::size_t tile = packs ? nearestTile(passage) : passage;
    Box box = m_passages[tile].multiplies() ? m_passages[tile].box : Box{};

    if (runsInOurLoops(subject()) && (packs || own.multiplies())) {
        for (const Axis axis : {axisOf(packedIn(own.phase)), Axis::K}) {
            if (packs && own.box[axis].size > 0)
                box[axis] = own.box[axis];
        }
        return Steps(plan()).at(Position{box.rows().begin, box.columns().begin, box.depth().begin});
    }

    Moment moment = Moment::alone(box);
    moment.share = Box::of(plan().shape);
    for (const MatrixName matrix : {MatrixName::A, MatrixName::B}) {
        Box& block = matrix == MatrixName::A ? moment.blockOfA : moment.blockOfB;
        const std::optional<std::size_t> packer =
            packs && packedIn(own.phase) == matrix ? passage : packingFor(tile, matrix);
        for (const Axis axis : {axisOf(matrix), Axis::K})
            block[axis] = packer ? m_passages[*packer].box[axis] : block[axis];
    }
    return moment;
}

Moment RecordedTimeline::at(Index step) const {
    step = std::clamp<Index>(step, 0, count() - 1);
    Moment moment = *std::prev(std::ranges::upper_bound(m_moments, step, {}, &Moment::firstStep));
    moment.step = step;
    return moment;
}

Index RecordedTimeline::startOfStretch(Index step) const {
    return *std::prev(std::ranges::upper_bound(m_startsOfStretches, step));
}

// Of a sample, the nearest tile that is in it.
Moment RecordedTimeline::at(Position position) const {
    const auto distanceOf = [&](std::size_t tile) {
        const Index wanted[] = {position.row, position.column, position.depth};
        Index distance = 0;
        for (std::size_t axis = 0; const Range range : m_moments[tile].tile.ranges) {
            const Index at = wanted[axis++];
            distance += std::abs(at - std::clamp(at, range.begin, range.end() - 1));
        }
        return distance;
    };
    return m_moments[m_tiles.empty() ? 0 : std::ranges::min(m_tiles, {}, distanceOf)];
}

std::shared_ptr<const Trace> RecordedTimeline::sharedTraceOf(const Moment& moment) const {
    const std::size_t passage =
        moment.phase == Phase::Multiply ? moment.passage : nearestTile(moment.passage);
    if (m_linked.trace == nullptr || m_linked.passage != passage)
        m_linked = {passage,
                    linkedTraceOf(m_recording, m_passages[passage], m_setting, m_moments[passage])};
    return m_linked.trace;
}

model::SourceLine RecordedTimeline::sourceAt(const Moment& moment) const {
    return *m_lines[std::size_t(moment.step)];
}

void RecordedTimeline::forEachAccess(const Moment& moment, Range steps,
                                     const AccessVisitor& visit) const {
    const Index first = moment.firstStep + steps.begin;
    for (auto each = std::ranges::lower_bound(m_accesses, first, {}, &StepAccess::step);
         each != m_accesses.end() && each->step < first + steps.size; ++each)
        visit(each->bytes.begin, each->bytes.size);
}

TilesScene RecordedTimeline::tilesAt(const Moment& moment) const {
    TilesScene scene = TilesScene::of(plan(), caches(), {moment});
    scene.seenInC = valuesOfCAt(moment.step);
    scene.knowsLoops = runsInOurLoops(subject());
    if (scene.knowsLoops) {
        const Steps calls(plan());
        scene.tileNumber = calls.at(moment.position()).step;
        scene.tileCount = calls.count();
        return scene;
    }
    scene.fits.removeIf([](const Fit& fit) { return fit.level != "L1"; });
    scene.tileNumber =
        std::ranges::lower_bound(m_tiles, nearestTile(moment.passage)) - m_tiles.begin();
    scene.tileCount = isSampled() ? 0 : std::ssize(m_tiles);
    return scene;
}

// Only a small C is drawn with its values.
TilesScene::ValueByRowAndColumn RecordedTimeline::valuesOfCAt(Index step) const {
    TilesScene::ValueByRowAndColumn values;
    if (!showsElements(plan().shape))
        return values;
    const Storage& storage = plan().format().c;
    for (const StepAccess& access : m_accesses) {
        const RecordedStep& record = *access.record;
        if (access.step > step)
            break;
        if (record.followsGap)
            values.clear();
        if (!record.event->stores() || !m_recording.isInC(record.place))
            continue;
        const std::byte* const stored = m_recording.shown(record, lab::Slot::Accessed).data();
        for (Index at = 0; at < storage.valuesIn(access.bytes.size); ++at) {
            const Index address = record.place + storage.bytesOf(at);
            if (const std::optional<Cell> cell = memory().cellAt(address, {});
                cell && m_recording.isInC(address))
                values[{cell->row, cell->column}] = storage.valueAt(stored, at);
        }
    }
    return values;
}

const SeenBuffer& RecordedTimeline::bufferOf(std::size_t passage, MatrixName matrix) const {
    auto& kept = m_buffers[std::size_t(matrix)];
    if (!kept || kept->first != passage)
        kept.emplace(passage,
                     SeenBuffer(m_recording, m_passages[passage], matrix, plan().format().a));
    return kept->second;
}

PackingSide RecordedTimeline::packingAt(const Moment& moment, MatrixName matrix) const {
    const Passage& now = m_passages[moment.passage];
    if (now.phase != Phase::Multiply && packedIn(now.phase) == matrix) {
        const Index store = now.stores[std::size_t(moment.offset())];
        return bufferOf(moment.passage, matrix)
            .whilePacked(m_recording.steps()[std::size_t(store)]);
    }

    const std::size_t tile = nearestTile(moment.passage);
    const Passage& reader = m_passages[tile];
    if (reader.readsCopyOf[std::size_t(matrix)])
        return bufferOf(packingFor(tile, matrix).value_or(tile), matrix)
            .whileRead(m_recording, reader);

    const Range x = reader.box[axisOf(matrix)];
    const Index width = std::max<Index>(x.size, 1);
    const Block inPlace{.matrix = matrix,
                        .layout = {.width = width,
                                   .extent = width,
                                   .depth = std::max<Index>(reader.box.depth().size, 1)},
                        .firstX = x.begin,
                        .firstK = reader.box.depth().begin,
                        .storage = plan().format().a};
    return {.block = inPlace,
            .written = {.has = [](Index) { return true; }, .count = inPlace.size()},
            .current = {0, inPlace.size()},
            .step = {}};
}

QList<Index> RecordedTimeline::startsOfTiles(Index most) const {
    QList<Index> starts;
    for (const std::size_t tile : m_tiles)
        starts << m_moments[tile].firstStep;
    return starts.size() <= most && !isSampled() ? starts : QList<Index>();
}

QList<Index> RecordedTimeline::startsOfSearch(Index step) const {
    const Moment next = at(step + 1);
    QList<Index> starts{next.step};
    for (std::size_t later = 1; later <= m_moments.size(); ++later)
        starts << m_moments[(next.passage + later) % m_moments.size()].firstStep;
    return starts;
}

} // namespace gemmscope
