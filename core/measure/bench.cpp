#include "core/measure/bench.h"

#include "core/machine/limits.h"
#include "core/text/text.h"
#include "kernels/run/multiply.h"
#include "kernels/run/run.h"

namespace gemmscope {
namespace {

// One kernel at every shape. In a sweep, it skips what the last speed says would take too long.
void sweep(Bench& bench, const Request& request, qsizetype number, const Control& control,
           const Listener& listener) {
    const Kernel& kernel = kernelNamed(request.kernels[number], request.type);
    const bool maySkip = request.shapes.size() > 1;
    const bool soaks = request.soakSeconds > 0;
    const auto points = double(request.kernels.size() * request.shapes.size());
    double operationsPerSecond = std::numeric_limits<double>::infinity();
    for (qsizetype at = 0; at < request.shapes.size() && !control.stopped(); ++at) {
        const auto operations = double(request.shapes[at].shape.operations());
        const Bench::Point point{.kernel = kernel,
                                 .problem = request.shapes[at],
                                 .tuning = request.tuning,
                                 .purpose = soaks ? Purpose::Soak : Purpose::Race,
                                 .done = soaks
                                             ? bench.elapsedSeconds() / request.soakSeconds
                                             : double(number * request.shapes.size() + at) / points,
                                 .expectedSeconds = operations / operationsPerSecond};
        if (maySkip && point.expectedSeconds > request.budgetSeconds) {
            listener.measured(bench.skip(point));
            continue;
        }
        // Speed can fall steeply with size, so the forecast has a deadline behind it. A soak takes
        // long samples, to stay at about a thousand points however long it lasts.
        Pace pace{.giveUpSeconds =
                      maySkip && kernel.role != Role::Foreign ? 2 * request.budgetSeconds : 0};
        pace.sampleSeconds =
            std::max(pace.sampleSeconds, request.soakSeconds / 1000 / pace.samples);
        const Result result = bench.measure(point, pace);
        if (result.outcome == Outcome::Skipped && control.stopped())
            return;
        // Tiny products are all overhead, and say nothing about larger ones.
        if (result.isVerified() && operations >= 1e5)
            operationsPerSecond = result.speed.median * 1e9;
        else if (result.outcome == Outcome::Skipped)
            operationsPerSecond = operations / pace.giveUpSeconds;
        listener.measured(result);
    }
}

} // namespace

Bench::Bench(const Request& request, Control& control, const Listener& listener)
    : m_request(request)
    , m_control(control)
    , m_listener(listener) {
    checkRequest(request);
    m_cpus = request.cpus();
    if (request.kernels.contains("blas", Qt::CaseInsensitive)) {
        pinThread(Topology::host().cpus()); // the library's own threads inherit this
        m_blas.emplace(request.blasLibrary);
        m_blas->setThreads(request.threads);
    }
    m_peak = measurePeak(request.type, m_cpus);
    m_clock.start();
}

Bench::~Bench() {
    m_control.watch().clearPositions();
    pinThread(Topology::host().cpus());
}

std::optional<Plan> Bench::planOf(const Point& point) const {
    if (point.kernel.role == Role::Foreign)
        return std::nullopt;
    Target target = Target::host();
    if (point.kernel.role == Role::Rung) // `best` is planned by the library, for its fastest core
        target.knownCore = &Topology::host().kinds[std::size_t(m_request.coreKind)];
    return planFor(point.kernel, denseProduct(point.problem.shape, nullptr, nullptr, nullptr),
                   point.tuning, m_request.threads, target);
}

Result Bench::skip(const Point& point) const {
    Result result;
    result.kernel = qs(point.kernel.name);
    if (const std::optional<Plan> plan = planOf(point))
        result.plan = PlanSummary::of(*plan);
    else if (m_blas)
        result.library = m_blas->name();
    result.type = m_request.type;
    result.problem = point.problem;
    result.threads = m_request.threads;
    result.tuning = applicable(point.tuning, point.kernel, Target::host());
    result.purpose = point.purpose;
    result.peak = m_peak;
    result.core =
        QString::fromStdString(Topology::host().kinds[std::size_t(m_request.coreKind)].name);
    result.cpus = {m_cpus.begin(), m_cpus.end()};
    result.elapsedSeconds = elapsedSeconds();
    return result;
}

Result Bench::measure(const Point& point, Pace pace) {
    const Shape shape = point.problem.shape;
    const std::optional<Plan> plan = planOf(point);
    Watch& watch = m_control.watch();
    watch.clearPositions();
    m_listener.starting({qs(point.kernel.name), shape, plan, point.done, point.expectedSeconds});

    Timing timing;
    try {
        if (!m_workload || m_workload->product().shape != shape)
            m_workload.emplace(m_request.type, shape, watch);
        const Product& product = m_workload->product();
        std::function<void()> multiply;
        if (!plan && m_blas) {
            pinThread(m_cpus);
            multiply = [&] { m_blas->multiply(product); };
        } else if (plan) {
            pinTeam(std::span(m_cpus).first(std::size_t(plan->threads)));
            if (point.kernel.role == Role::Best) // planning is a part of what the library costs
                multiply = [&] {
                    multiplyBest(m_request.type, product, m_request.threads, &watch);
                };
            else
                multiply = [&] { run(*plan, product, &watch); };
        }
        timing = timeAndVerify(multiply, *m_workload, pace, m_control);
    } catch (const std::bad_alloc&) {
        throw Refusal(Text::tr("There is not enough memory for %1.").arg(shapeText(shape)));
    }

    // Nothing beats the peak. If something seems to, the probe met a slow moment.
    if (m_peak && timing.speed.median > *m_peak)
        m_peak = std::max(m_peak, measurePeak(m_request.type, m_cpus));
    Result result = skip(point);
    result.outcome = timing.outcome;
    result.speed = timing.speed;
    result.disturbed = timing.disturbed;
    result.readings = readSensors(m_cpus.front());
    return result;
}

void runRace(const Request& request, Control& control, const Listener& listener) {
    Bench bench(request, control, listener);
    do {
        for (qsizetype number = 0; number < request.kernels.size(); ++number)
            sweep(bench, request, number, control, listener);
    } while (bench.elapsedSeconds() < request.soakSeconds && !control.stopped());
}

QList<Bandwidth> measureBandwidths(const Request& request, const Control& control) {
    pinThread(request.cpus());
    return measureBandwidths(Topology::host().kinds[std::size_t(request.coreKind)].caches,
                             [&] { return control.stopped(); });
}

} // namespace gemmscope
