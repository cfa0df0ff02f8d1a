#include "core/inside/explanation.h"

#include "core/explain/planned_timeline.h"
#include "core/recorded/recorded_timeline.h"
#include "core/text/text.h"

namespace gemmscope {
namespace {

QList<Cell> touchedIn(const RegistersScene& registers) {
    QList<Cell> cells;
    for (const QList<RegisterView>* views : {&registers.a, &registers.b, &registers.sums}) {
        for (const RegisterView& view : *views) {
            for (const Lane& lane : view.lanes) {
                if (lane.involved && lane.cell)
                    cells << *lane.cell;
            }
        }
    }
    return cells;
}

QList<Cell> touchedIn(const PackingScene& packing) {
    const PackingSide& side = packing.a.step ? packing.a : packing.b;
    QList<Cell> cells;
    for (Index offset = side.current.begin; offset < side.current.end(); ++offset) {
        if (const std::optional<Cell> cell = side.block.cellAtOffset(offset))
            cells << *cell;
    }
    return cells;
}

// Reading the lanes means running the whole call. The views that go from call to call do without,
// unless the matrices are small enough for single elements to be seen.
bool needsLanes(View view, Shape shape) {
    constexpr Index small = 64;
    const bool passesCalls = view == View::Tiles || view == View::Packing || view == View::Cache;
    return !passesCalls || std::max({shape.m, shape.n, shape.k}) <= small;
}

// How many terms a sum has once this product of plain C++ is added to it.
Index depthAfter(const Instruction& product, const Origins& origins) {
    const Origin factor = origins.of(product.b, 0);
    return 1 + (factor.matrix == MatrixName::A ? factor.column : factor.row);
}

// Vector code stores finished sums, and plain loops may store a sum after each of its terms.
TilesScene::DepthByRowAndColumn storedSoFar(const LaneReader& reader, Index offset) {
    const Trace& trace = reader.trace();
    const MemoryMap& memory = trace.setting().memory();
    const Index size = trace.setting().plan().format().c.bytesOf(1);
    TilesScene::DepthByRowAndColumn stored;
    Index depth = trace.moment().piece.depth().end();
    for (const Instruction& each : std::span(trace.instructions()).first(std::size_t(offset + 1))) {
        if (each.isProduct && each.isPlain())
            depth = depthAfter(each, reader.origins());
        for (Index byte = 0; each.stores() && each.place >= 0 && byte < each.bytes; byte += size) {
            if (const std::optional<Cell> cell = memory.cellAt(each.place + byte, trace.moment()))
                stored[{cell->row, cell->column}] = depth;
        }
    }
    return stored;
}

std::unique_ptr<Timeline> timelineOf(const Subject& subject, const Watch& watch) {
    if (subject.user != nullptr)
        return std::make_unique<RecordedTimeline>(subject, watch);
    return std::make_unique<PlannedTimeline>(subject);
}

} // namespace

Explanation::Explanation(const Subject& subject, const Watch& watch)
    : m_timeline(timelineOf(subject, watch))
    , m_loop(KLoop::of(*m_timeline))
    , m_cache(*m_timeline) {
    retranslate();
}

void Explanation::retranslate() {
    m_pipeline = Pipeline::of(m_loop, m_timeline->setting());
    m_machine = MachineScene::of(m_loop, readerOf(m_timeline->steps().at(Position{})));
}

const LaneReader& Explanation::readerOf(const Moment& moment) {
    std::shared_ptr<const Trace> trace = m_timeline->sharedTraceOf(moment);
    if (m_reader && &m_reader->trace() == trace.get())
        return *m_reader;
    return m_reader.emplace(std::move(trace));
}

SourceScene Explanation::sourceAt(const Moment& moment) {
    const Kernel& kernel = *m_timeline->plan().kernel;
    const auto fileNamed = [&](const QString& name) -> const SourceFile& {
        if (!m_files.contains(name))
            m_files[name] = SourceFile::of(name, kernel, subject().user.get());
        return m_files[name];
    };
    const model::SourceLine source = m_timeline->sourceAt(moment);
    SourceScene scene{.file = fileNamed(qs(source.file)), .line = source.line, .misses = {}};
    if (scene.file.lines.isEmpty())
        scene = {.file = fileNamed(qs(kernel.code.file)), .line = 0, .misses = {}};
    for (const LineCounts& counts : std::as_const(m_counts.lines)) {
        if (counts.file == scene.file.name && counts.misses > 0)
            scene.misses[counts.line] = counts.misses;
    }
    return scene;
}

void Explanation::addLanes(InsideScene& scene) {
    const Moment& moment = scene.moment;
    const LaneReader& reader = readerOf(moment);
    scene.registers = RegistersScene::of(reader, moment, scene.followed);
    if (scene.multiplies()) {
        scene.touched = touchedIn(scene.registers);
        scene.machine = m_machine.at(reader.trace()[int(moment.offset())]);
        if (!scene.tiles.seenInC)
            scene.tiles.stored = storedSoFar(reader, moment.offset());
    }
}

InsideScene Explanation::sceneAt(Index step, View view, std::optional<Cell> followed) {
    const Moment moment = m_timeline->steps().at(step);
    InsideScene scene{.subject = subject(),
                      .memory = m_timeline->memory(),
                      .moment = moment,
                      .steps = m_timeline->steps().count(),
                      .isSampled = m_timeline->isSampled(),
                      .description = describe(*m_timeline),
                      .followed = followed,
                      .followedText =
                          followed ? followText(*m_timeline, moment, *followed) : QString(),
                      .touched = {},
                      .source = sourceAt(moment),
                      .machine = m_machine,
                      .pipeline = m_pipeline,
                      .registers = {},
                      .tiles = m_timeline->tilesAt(moment),
                      .packing = {m_timeline->packingAt(moment, MatrixName::A),
                                  m_timeline->packingAt(moment, MatrixName::B)},
                      .cache = {},
                      .counts = m_counts};
    if (!scene.multiplies())
        scene.touched = touchedIn(scene.packing);
    if (needsLanes(view, subject().shape))
        addLanes(scene);
    if (view == View::Cache || view == View::All)
        scene.cache = m_cache.sceneAt(moment.step);
    return scene;
}

bool needsCounts(View view) {
    return view == View::Source || view == View::Cache || view == View::Code || view == View::All;
}

} // namespace gemmscope
