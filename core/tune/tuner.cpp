#include "core/tune/tuner.h"

#include "core/measure/bench.h"
#include "core/text/text.h"
#include "kernels/plan/best.h"

#include <QMap>
#include <QSet>

namespace gemmscope {
namespace {

// At most `most` multiples of `step`, spaced evenly on a log scale up to the whole dimension.
QList<Index> blockSizes(Index step, Index whole, int most, Index usual) {
    const double first = double(std::min(step, whole));
    const double last = double(std::min<Index>(whole, 4096));
    QList<Index> sizes;
    for (int at = 0; at < most; ++at)
        sizes << std::min(
            roundUp(Index(std::lround(first * std::pow(last / first, at / (most - 1.0)))), step),
            whole);
    // The default takes the place of its nearest neighbour.
    *std::ranges::min_element(sizes, {}, [&](Index size) {
        return std::abs(std::log(double(size) / double(usual)));
    }) = usual;
    std::ranges::sort(sizes);
    sizes.erase(std::unique(sizes.begin(), sizes.end()), sizes.end());
    return sizes;
}

// One parameter after another, each from the best point so far. mc and kc go together, since both
// decide what fits L2, and they make the heat map.
class Search {
public:
    Search(const Request& request, TuneOptions options, Control& control, const Listener& listener)
        : m_request(request)
        , m_options(options)
        , m_control(control)
        , m_listener(listener)
        , m_bench(request, control, listener)
        , m_kernel(request.kernel(request.kernels.front()))
        , m_shape(request.shapes.front().shape)
        , m_default(filledIn(request.tuning))
        , m_best(m_default) {}

    std::optional<TuneReport> run() {
        tryOut(m_best);
        if (m_options.exhaustive) {
            tryEverything();
        } else {
            tryAll(otherTiles(m_best), 0.1);
            tryAll(grid(m_best), gridShare);
            tryAll(otherWidths(m_best), 0.55);
            tryAll(otherDistances(m_best), 0.6);
            tryAll(otherTiles(m_best, true), searchShare);
        }
        if (m_control.stopped())
            return std::nullopt;
        m_untried.removeIf([&](const QString& key) { return m_tried.contains(key); });
        const double secondsEach = m_bench.elapsedSeconds() / double(m_tried.size());
        const bool onlyDefault = m_tried.size() == 1 && !m_untried.isEmpty();
        const TuneReport report{
            .kernel = qs(m_kernel.name),
            .type = m_request.type,
            .shape = m_shape,
            .finalists = onlyDefault ? m_tried.values() : playOff(),
            .fixed = applicable(m_request.tuning, m_kernel, Target::host()),
            .tried = int(m_tried.size()),
            .untried = int(m_untried.size()),
            .secondsForAll = secondsEach * double(m_tried.size() + m_untried.size()) / gridShare};
        return m_control.stopped() ? std::nullopt : std::optional(report);
    }

private:
    // Of the time, by which each must have ended. The rest is the finalists'.
    static constexpr double gridShare = 0.5;
    static constexpr double searchShare = 0.7;

    Tuning filledIn(const Tuning& tuning) const {
        const Plan plan = planAsAsked(m_kernel, denseProduct(m_shape, nullptr, nullptr, nullptr),
                                      tuning, Target::host());
        return applicable(
            {plan.blocking.mc, plan.blocking.kc, plan.blocking.nc, plan.tile, plan.prefetch},
            m_kernel, Target::host());
    }

    QList<Tuning> varied(const Tuning& base, std::optional<Index> Tuning::* parameter,
                         const QList<Index>& values) const {
        if (m_request.tuning.*parameter || !(base.*parameter))
            return {base};
        QList<Tuning> tunings(values.size(), base);
        for (qsizetype at = 0; at < values.size(); ++at)
            tunings[at].*parameter = values[at];
        return tunings;
    }

    // With the blocks found so far, or with each tile's own defaults.
    QList<Tuning> otherTiles(const Tuning& base, bool keepBlocks = false) const {
        QList<Tuning> tunings;
        for (const TileShape tile : tilesOf(m_kernel, Target::host())) {
            Tuning tuning = keepBlocks ? base : m_request.tuning;
            tuning.tile = m_request.tuning.tile.value_or(tile);
            if (keepBlocks && !m_request.tuning.mc)
                tuning.mc = roundUp(base.mc.value_or(1), tuning.tile->mr);
            if (keepBlocks && !m_request.tuning.nc)
                tuning.nc = roundUp(base.nc.value_or(1), tuning.tile->nr);
            tunings << filledIn(tuning);
        }
        return tunings;
    }

    QList<Tuning> grid(const Tuning& base) const {
        const Index mr = base.tile.value_or(TileShape{1, 1}).mr;
        QList<Tuning> tunings;
        for (const Tuning& row :
             varied(base, &Tuning::kc, blockSizes(32, m_shape.k, 7, base.kc.value_or(1))))
            tunings << varied(row, &Tuning::mc,
                              blockSizes(2 * mr, m_shape.m, 7, base.mc.value_or(1)));
        return tunings;
    }

    QList<Tuning> otherWidths(const Tuning& base) const {
        return varied(base, &Tuning::nc,
                      blockSizes(Index{4} * base.tile.value_or(TileShape{1, 1}).nr, m_shape.n, 4,
                                 base.nc.value_or(1)));
    }

    QList<Tuning> otherDistances(const Tuning& base) const {
        return varied(base, &Tuning::prefetch, {0, 4, 16, 64});
    }

    double done() const { return std::min(m_bench.elapsedSeconds() / m_options.seconds, 1.0); }

    QList<Result> measure(const QList<Finalist>& entrants, Pace pace) {
        QList<Bench::Point> points;
        for (const Finalist& each : entrants)
            points << Bench::Point{each.isLibrary ? &kernelNamed("best", m_request.type)
                                                  : &m_kernel,
                                   m_request.shapes.front(), each.tuning, Purpose::Tune};
        const QList<Result> results = m_bench.measure(points, pace, done());
        for (const Result& result : results) {
            if (result.failure != Failure::None)
                throw UserError(Text::tr("%1 crashed or hung with %2.")
                                    .arg(result.kernel, tuningText(result.tuning)));
            if (result.outcome == Outcome::Wrong)
                throw UserError(Text::tr("%1 gave a wrong result with %2.")
                                    .arg(result.kernel, tuningText(result.tuning)));
        }
        return results;
    }

    // Noise only ever slows a kernel, so in a quick look the best sample is the fairest.
    void tryOut(const Tuning& tuning) {
        const QString key = tuningText(tuning);
        if (m_control.stopped() || m_tried.contains(key))
            return;
        const Pace pace{.samples = 3, .sampleSeconds = std::min(m_options.seconds / 500, 0.05)};
        const Result result = measure({{.tuning = tuning, .speed = {}}}, pace).front();
        if (!result.isVerified())
            return;
        m_listener.measured(result);
        m_tried[key] = {tuning, result.speed, tuning == m_default};
        if (result.speed.high > m_tried.value(tuningText(m_best)).speed.high)
            m_best = tuning;
    }

    // In a scattered order, so that a search that runs out of time has still looked everywhere.
    void tryAll(const QList<Tuning>& tunings, double untilDone) {
        constexpr qsizetype stride = 17; // a prime that divides no count of ours
        for (qsizetype turn = 0; turn < tunings.size(); ++turn) {
            const Tuning& tuning = tunings[turn * stride % tunings.size()];
            if (done() < untilDone)
                tryOut(tuning);
            else
                m_untried << tuningText(tuning);
        }
    }

    void tryEverything() {
        for (const Tuning& tile : otherTiles(m_best)) {
            for (const Tuning& width : otherWidths(tile)) {
                for (const Tuning& distance : otherDistances(width))
                    tryAll(grid(distance), std::numeric_limits<double>::infinity());
            }
        }
    }

    // The fastest few are timed again beside the default and the library's own plan.
    QList<Finalist> playOff() {
        const Finalist usual = m_tried.value(tuningText(m_default));
        const double seconds = m_options.seconds * (1 - searchShare);
        const double secondsPerCall = double(m_shape.operations()) / usual.speed.median / 1e9;
        constexpr double fewestCalls = 4;
        const double affordable = seconds / (fewestCalls * secondsPerCall) - 2;

        QList<Finalist> finalists = m_tried.values();
        finalists.removeIf([](const Finalist& each) { return each.isDefault; });
        std::ranges::sort(finalists, std::greater(),
                          [](const Finalist& each) { return each.speed.high; });
        finalists = finalists.mid(0, qsizetype(std::clamp(affordable, 1.0, 4.0)))
                    << usual << Finalist{.tuning = {}, .speed = {}, .isLibrary = true};

        // Half of the time, since a disturbed play-off is repeated.
        constexpr int samples = 21;
        const double sampleSeconds = seconds / 2 / samples / double(finalists.size());
        const QList<Result> results = measure(finalists, {samples, std::min(sampleSeconds, 0.1)});
        for (qsizetype at = 0; at < finalists.size(); ++at)
            finalists[at].speed = results[at].speed;
        std::ranges::sort(finalists, std::greater(),
                          [](const Finalist& each) { return each.speed.median; });
        return finalists;
    }

    const Request& m_request;
    TuneOptions m_options;
    Control& m_control;
    const Listener& m_listener;
    Bench m_bench;
    const Kernel& m_kernel;
    Shape m_shape;
    Tuning m_default;
    Tuning m_best;
    QMap<QString, Finalist> m_tried;
    QSet<QString> m_untried;
};

} // namespace

QStringList tunableKernels(ElementType type) {
    return namesWhere(type, [](const Kernel& row) {
        return row.tunables().blocks && row.runsOn(Target::host());
    });
}

QStringList tunableRungs(ElementType type) {
    QStringList names = tunableKernels(type);
    names.removeIf(
        [&](const QString& name) { return kernelNamed(name, type).role() != Role::Rung; });
    return names;
}

QString kernelOfLibraryTiles(ElementType type) {
    return qs(Planner(type, Target::host()).topKernel().name);
}

std::optional<TuneReport> runTune(const Request& request, TuneOptions options, Control& control,
                                  const Listener& listener) {
    if (request.kernels.size() != 1 || request.shapes.size() != 1)
        throw Refusal(Text::tr("Tuning takes one kernel and one size."));
    const Kernel& kernel = request.kernel(request.kernels.front());
    if (kernel.role() == Role::User && !kernel.tunables().blocks)
        throw Refusal(
            Text::tr("%1 is a whole gemm, whose loops and blocks are its own, so there is "
                     "nothing to tune. A file with only a microkernel can be tuned.")
                .arg(request.kernels.front()));
    if (!kernel.tunables().blocks)
        throw Refusal(Text::tr("%1 has nothing to tune. These have: %2.")
                          .arg(request.kernels.front(), tunableKernels(request.type).join(", ")));
    return Search(request, options, control, listener).run();
}

} // namespace gemmscope
