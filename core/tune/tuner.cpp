#include "core/tune/tuner.h"

#include "core/measure/bench.h"
#include "core/text/text.h"

#include <QMap>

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
        , m_kernel(kernelNamed(request.kernels.front(), request.type))
        , m_shape(request.shapes.front().shape)
        , m_default(filledIn({}))
        , m_best(filledIn(request.tuning)) {}

    std::optional<TuneReport> run() {
        tryOut(m_best);
        if (m_options.exhaustive) {
            tryEverything();
        } else {
            tryAll(otherTiles(m_best), 0.1);
            tryAll(grid(m_best), 0.5);
            tryAll(otherWidths(m_best), 0.55);
            tryAll(otherDistances(m_best), 0.6);
            tryAll(otherTiles(m_best, true), searchShare);
        }
        TuneReport report{qs(m_kernel.name), m_request.type, m_shape, playOff()};
        return m_control.stopped() ? std::nullopt : std::optional(report);
    }

private:
    static constexpr double searchShare = 0.7; // of the time; the rest is the finalists'

    Tuning filledIn(const Tuning& tuning) const {
        const Plan plan = planRung(m_kernel, denseProduct(m_shape, nullptr, nullptr, nullptr),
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

    Result measure(const Tuning& tuning, Pace pace) {
        Result result = m_bench.measure(
            {m_kernel, m_request.shapes.front(), tuning, Purpose::Tune, done(), m_secondsPerCall},
            pace);
        if (result.outcome == Outcome::Wrong)
            throw UserError(
                Text::tr("%1 gave a wrong result with %2.").arg(result.kernel, tuningText(tuning)));
        if (result.isVerified())
            m_secondsPerCall = result.secondsPerCall();
        return result;
    }

    // Noise only ever slows a kernel, so in a quick look the best sample is the fairest.
    void tryOut(const Tuning& tuning) {
        const QString key = tuningText(tuning);
        if (m_control.stopped() || m_tried.contains(key))
            return;
        const Result result = measure(
            tuning, {.samples = 3, .sampleSeconds = std::min(m_options.seconds / 420, 0.05)});
        if (!result.isVerified())
            return;
        m_listener.measured(result);
        m_tried[key] = {.tuning = tuning, .speed = result.speed};
        if (result.speed.high > m_tried.value(tuningText(m_best)).speed.high)
            m_best = tuning;
    }

    // In a scattered order, so that a search that runs out of time has still looked everywhere.
    void tryAll(const QList<Tuning>& tunings, double untilDone) {
        constexpr qsizetype stride = 17; // a prime that divides no count of ours
        for (qsizetype turn = 0; turn < tunings.size() && done() < untilDone; ++turn)
            tryOut(tunings[turn * stride % tunings.size()]);
    }

    void tryEverything() {
        for (const Tuning& tile : otherTiles(m_best)) {
            for (const Tuning& width : otherWidths(tile)) {
                for (const Tuning& distance : otherDistances(width))
                    tryAll(grid(distance), std::numeric_limits<double>::infinity());
            }
        }
    }

    // The finalists take turns, so that drift falls on all of them alike.
    QList<Finalist> playOff() {
        QList<Finalist> finalists = m_tried.values();
        finalists.removeIf([&](const Finalist& each) { return each.tuning == m_default; });
        std::ranges::sort(finalists, std::greater(),
                          [](const Finalist& each) { return each.speed.high; });
        finalists = finalists.mid(0, 4)
                    << Finalist{.tuning = m_default, .speed = {}, .isDefault = true};

        const double seconds = m_options.seconds * (1 - searchShare);
        const double until =
            m_options.exhaustive ? m_bench.elapsedSeconds() + seconds : m_options.seconds;
        std::vector<std::vector<double>> rates(std::size_t(finalists.size()));
        double lastRound = 0;
        for (int round = 0; round < 21 && !m_control.stopped() &&
                            (round == 0 || m_bench.elapsedSeconds() + lastRound < until);
             ++round) {
            const double start = m_bench.elapsedSeconds();
            for (qsizetype at = 0; at < finalists.size(); ++at)
                rates[std::size_t(at)].push_back(
                    measure(finalists[at].tuning,
                            {.samples = 1, .sampleSeconds = std::min(seconds / 200, 0.1)})
                        .speed.median);
            lastRound = m_bench.elapsedSeconds() - start;
        }
        if (m_control.stopped())
            return {};
        for (qsizetype at = 0; at < finalists.size(); ++at) {
            // The middle half of the rounds, so that one bad moment does not make everything a tie.
            std::vector<double>& own = rates[std::size_t(at)];
            std::ranges::sort(own);
            const auto quarter = std::ssize(own) / 4;
            finalists[at].speed = Speed::of({own.begin() + quarter, own.end() - quarter});
        }
        rankFinalists(finalists);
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
    double m_secondsPerCall = 0;
};

} // namespace

QStringList tunableKernels(ElementType type) {
    QStringList names = ladder(type);
    names.removeIf([&](const QString& name) { return !kernelNamed(name, type).tunables.blocks; });
    return names;
}

std::optional<TuneReport> runTune(const Request& request, TuneOptions options, Control& control,
                                  const Listener& listener) {
    if (request.kernels.size() != 1 || request.shapes.size() != 1)
        throw Refusal(Text::tr("Tuning takes one kernel and one size."));
    if (!kernelNamed(request.kernels.front(), request.type).tunables.blocks)
        throw Refusal(Text::tr("%1 has nothing to tune. These have: %2.")
                          .arg(request.kernels.front(), tunableKernels(request.type).join(", ")));
    return Search(request, options, control, listener).run();
}

} // namespace gemmscope
