#include "core/measure/bench.h"

#include "core/lab/user_kernel.h"
#include "core/machine/clocks.h"
#include "core/machine/limits.h"
#include "core/measure/forecast.h"
#include "core/measure/sampler.h"
#include "core/rivals/rival_entry.h"
#include "core/rivals/roster.h"
#include "core/text/text.h"
#include "kernels/run/team.h"

namespace gemmscope {
namespace {

constexpr double readingSeconds = 0.25;

// Checks the request, and starts its threads. Returns a CPU for each one that could be started.
std::vector<int> seatThreads(const Request& request) {
    checkRequest(request);
    std::vector<int> cpus = request.cpus();
    const auto attend = [](int) {};
    cpus.resize(std::size_t(
        Team(Threads(cpus)).work(request.threads, Task(attend), Team::Latecomers::Awaited)));
    return cpus;
}

[[noreturn]] void refuseForMemory(Shape shape) {
    throw Refusal(Text::tr("There is not enough memory for %1.").arg(shapeText(shape)));
}

// What the request's conditions mean for a gemm that knows nothing of them.
QStringList notesOnPlainGemm(const QString& name, const Request& request) {
    QStringList notes;
    if (request.threads > 1)
        notes << Text::tr("%1 is a whole gemm, so it is called once, and uses the other CPUs only "
                          "through threads of its own, such as OpenMP's.")
                     .arg(name);
    if (std::ranges::count(request.shapes, Form::NN, &NamedShape::form) < request.shapes.size())
        notes << Text::tr("%1 takes matrices in rows, so a transposed one is copied for it, inside "
                          "the time.")
                     .arg(name);
    return notes;
}

// Tells the listener what runs. Turns pass too quickly to be watched, so a slow call is announced
// itself, and for the quick ones one entrant stands in, for a while each.
class Announcer {
public:
    explicit Announcer(const Listener& listener) : m_listener(listener) {}

    void turnOf(Activity activity, double secondsPerCall) {
        const bool isSlow = secondsPerCall == 0 || secondsPerCall > Activity::slowEnoughToFollow;
        if (!isSlow && wallSeconds() < m_quietUntil)
            return;
        activity.expectedSeconds = secondsPerCall;
        m_listener.starting(activity);
        m_quietUntil = isSlow ? 0 : wallSeconds() + 0.45;
    }

private:
    const Listener& m_listener;
    double m_quietUntil = 0;
};

} // namespace

Bench::Bench(const Request& request, Control& control, const Listener& listener)
    : m_request(request)
    , m_control(control)
    , m_listener(listener)
    , m_list(ShapeList::of(request.shapes))
    , m_cpus(seatThreads(request))
    , m_calls(request.core(), m_cpus, control.watch())
    , m_examiner(request.core()) {
    if (request.kernels.contains("blas", Qt::CaseInsensitive))
        m_rivals = startRivals(request, control.watch(), listener.noted);
    startUserKernels();
    peakOf(request.type);
    m_clock.start();
}

Bench::~Bench() {
    m_control.watch().clearPositions();
    pinThread(Topology::host().cpus());
}

std::optional<double> Bench::peakOf(ElementType type) {
    if (!m_peaks.contains(type))
        m_peaks[type] = measurePeak(type, m_cpus);
    return m_peaks[type];
}

void Bench::startUserKernels() {
    for (const QString& name : m_request.kernels) {
        const UserKernel::Shared kernel = m_request.userKernel(name);
        if (kernel == nullptr)
            continue;
        if (!kernel->runsHere()) {
            m_listener.noted(name + ": " + kernel->whyNoSpeed());
            continue;
        }
        if (kernel->isPlainGemm())
            std::ranges::for_each(notesOnPlainGemm(name, m_request), m_listener.noted);
        m_userKernels.try_emplace(&kernel->kernel(), *kernel, m_request, m_control.watch(),
                                  m_listener.noted);
    }
}

Rival* Bench::rivalOf(const Point& point) {
    return point.kernel->role() == Role::User ? &m_userKernels.at(point.kernel) : point.rival;
}

std::optional<Plan> Bench::planOf(const Point& point) const {
    if (point.runsElsewhere())
        return std::nullopt;
    return m_calls.planOf(point, m_request.weights);
}

Plan Bench::planForRival(const Point& point) const {
    return point.kernel->role() == Role::User ? m_calls.planOf(point, m_request.weights) : Plan();
}

void Bench::takeSeat() const {
    pinThread(std::span(m_cpus).first(1));
}

std::unique_ptr<Contestant> Bench::contestantFor(const Point& point, std::optional<DeployedB>& b,
                                                 const std::function<void(double)>& prepare) {
    if (Rival* const rival = rivalOf(point))
        return std::make_unique<RivalEntry>(*rival, point.problem, prepare, planForRival(point));
    const Weights weights = m_request.weights;
    Workload& workload = m_calls.workloadOf(point);
    DeployedB& deployed = b.emplace(m_calls.deploy(point, weights));
    Entrant entrant{.multiply = m_calls.callOf(point, workload.product()),
                    .workload = &workload,
                    .threads = m_calls.planOf(point, weights).threads,
                    .prepare = prepare};
    if (weights != Weights()) {
        entrant.multiply = m_calls.callOf(point, weights, deployed);
        entrant.takeWeights = [&deployed] { deployed.update(); };
    }
    return std::make_unique<Sampler>(entrant, m_cpus, m_control.watch());
}

Verdict Bench::verdictOn(const Point& point, const Result& result, Pace pace,
                         std::optional<DeployedB>& b) {
    const Weights weights = m_request.weights;
    // A rival's matrices are in its own process.
    const Product stored =
        b ? KernelCalls::productAsRun(point, m_calls.workloadOf(point).product(), weights)
          : productIn(point.problem.form, point.problem.shape);
    const auto nextProduct = [&] {
        if (!b || !weights.cold || weights.packed)
            return stored;
        return KernelCalls::productAsRun(point, b->next().product, weights);
    };
    std::optional<DeployedB> packed;
    const auto callPackedOnce = [&] {
        const Weights once{.packed = true, .cold = weights.cold};
        packed.emplace(m_calls.deploy(point, once)).update();
        return m_calls.callOf(point, once, *packed);
    };
    std::span<const std::byte> largestBuffer;
    if (b && weights.cold) {
        b->update(); // the copies may be another kernel's
        largestBuffer = m_calls.coldCopies().all();
    } else if (b) {
        largestBuffer = m_calls.workloadOf(point).largestMatrix();
    }
    takeSeat();
    return m_examiner.examine({.result = result,
                               .plan = planOf(point),
                               .product = stored,
                               .cpus = m_cpus,
                               .secondsMeasured = pace.samples * pace.sampleSeconds,
                               .nextProduct = nextProduct,
                               .callPackedOnce = callPackedOnce,
                               .largestBuffer = largestBuffer,
                               .watch = m_control.watch()});
}

// Absent if it cannot be probed, as when its loops are its own.
std::optional<Verdict> Bench::verdictOnUser(const Point& point, const Result& result, Pace pace,
                                            RivalEntry& entry) {
    if (!result.plan || m_cpus.size() > 1 || m_request.weights.cold)
        return std::nullopt;
    const auto probe = [&](const PartOfCall& part, double budget) {
        return entry.secondsOf(part, budget);
    };
    takeSeat();
    const Verdict verdict =
        m_examiner.examine({.result = result,
                            .plan = planForRival(point),
                            .product = productIn(point.problem.form, point.problem.shape),
                            .cpus = m_cpus,
                            .secondsMeasured = pace.samples * pace.sampleSeconds,
                            .nextProduct = {},
                            .callPackedOnce = {},
                            .largestBuffer = {},
                            .watch = m_control.watch(),
                            .user = m_request.userKernel(result.kernel).get(),
                            .probeThere = probe});
    return entry.hasLostAProbe() ? std::nullopt : std::optional(verdict);
}

Result Bench::describe(const Point& point) {
    Result result;
    result.kernel = qs(point.kernel->name);
    if (const std::optional<Plan> plan = planOf(point))
        result.plan = PlanSummary::of(*plan);
    if (const UserKernel::Shared own = m_request.userKernel(result.kernel);
        own != nullptr && !own->isPlainGemm())
        result.plan = PlanSummary::of(planForRival(point));
    if (point.rival != nullptr)
        result.library = point.rival->name();
    result.type = point.kernel->type();
    result.problem = point.problem;
    result.list = m_list;
    result.threads = m_request.threads;
    result.tuning = applicable(point.tuning, *point.kernel, Target::host());
    result.weights = m_request.weights;
    result.purpose = point.purpose;
    result.peak = peakOf(result.type);
    result.core = QString::fromStdString(m_request.core().name);
    result.cpus = {m_cpus.begin(), m_cpus.end()};
    result.elapsedSeconds = elapsedSeconds();
    return result;
}

bool Bench::exceeds(const Point& point, double seconds) {
    const std::optional<double> peak = peakOf(point.kernel->type());
    return (peak && double(point.problem.shape.operations()) / (*peak * 1e9) > 2 * seconds) ||
           forecast(point, seconds) > seconds;
}

double Bench::forecast(const Point& point, double limit) try {
    if (Rival* const rival = rivalOf(point))
        return rival->forecast(point.problem, limit, planForRival(point));
    m_calls.dropWorkloadsBut({point});
    Workload& workload = m_calls.workloadOf(point);
    workload.use(Workload::Values::Real);
    takeSeat();
    const auto clock = m_cpus.size() == 1 ? threadSeconds : wallSeconds;
    const auto secondsFor = [&](Index rows) {
        Product part = workload.product();
        part.shape.m = rows;
        const KernelCalls::Call multiply = m_calls.callOf(point, part);
        const double start = clock();
        multiply();
        return m_control.stopped() ? std::nullopt : std::optional(clock() - start);
    };
    return forecastFromRows(point.problem.shape.m, limit, secondsFor);
} catch (const std::bad_alloc&) {
    refuseForMemory(point.problem.shape);
}

// An alarm counts even if it has passed by the end.
void Bench::noteReadings() {
    const Readings before = std::exchange(m_readings, readSensors(m_cpus.front()));
    m_readings.throttled = std::max(m_readings.throttled, before.throttled);
    m_readings.underVoltage = std::max(m_readings.underVoltage, before.underVoltage);
}

QList<Result> Bench::measure(const QList<Point>& points, Pace pace, double done) try {
    m_calls.dropWorkloadsBut(points);
    m_readings = {};
    Announcer announcer(m_listener);
    double nextReading = wallSeconds() + readingSeconds;
    std::vector<std::optional<DeployedB>> deployed(std::size_t(points.size()));
    std::vector<Starter> starters;
    for (const Point& point : points) {
        const std::optional<Plan> plan = planOf(point);
        const auto prepare = [&, plan](double secondsPerCall) {
            if (wallSeconds() > nextReading) {
                noteReadings();
                nextReading = wallSeconds() + readingSeconds;
            }
            m_control.watch().clearPositions();
            announcer.turnOf({qs(point.kernel->name), point.problem.shape, plan, done},
                             secondsPerCall);
            takeSeat();
        };
        starters.push_back(
            {contestantFor(point, deployed[starters.size()], prepare), point.problem.shape});
    }
    const std::vector<Timing> timings = timeInTurns(starters, pace, m_control.watch());
    noteReadings();

    QList<Result> results;
    for (const Point& point : points) {
        const auto at = std::size_t(results.size());
        const Timing& timing = timings[at];
        // Nothing beats the peak. If something seems to, the probe met a slow moment.
        const ElementType type = point.kernel->type();
        if (const std::optional<double> peak = peakOf(type); peak && timing.speed.median > *peak)
            m_peaks[type] = std::max(peak, measurePeak(type, m_cpus));
        Result& result = results.emplaceBack(describe(point));
        result.outcome = timing.outcome;
        result.failure = timing.failure;
        result.speed = timing.speed;
        result.disturbed = timing.disturbed;
        if (result.isVerified()) {
            result.threadsUsed = timing.threads;
            result.cannotPackOnce =
                m_request.weights.packed && !starters[at].contestant->canPackOnce();
        }
        result.readings = m_readings;
        if (!result.isVerified() || m_control.stopped())
            continue;
        std::optional<Verdict> probed;
        if (point.kernel->role() == Role::User)
            probed = verdictOnUser(point, result, pace,
                                   static_cast<RivalEntry&>(*starters[at].contestant));
        Verdict verdict = probed ? *probed : verdictOn(point, result, pace, deployed[at]);
        verdict.counts = timing.counts;
        if (!m_control.stopped()) // or its probes were cut short
            result.verdict = verdict;
    }
    return results;
} catch (const std::bad_alloc&) {
    refuseForMemory(points.front().problem.shape);
}

} // namespace gemmscope
