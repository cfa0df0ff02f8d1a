#include "core/rivals/rival.h"

#include "core/lab/user_kernel.h"
#include "core/measure/cold_copies.h"
#include "core/measure/forecast.h"
#include "core/measure/workload.h"

#include <QFileInfo>

namespace gemmscope {
namespace {

QString harmText(rival::Harm harm) {
    if (harm == rival::Harm::OutsideC)
        return Text::tr("It wrote outside C.");
    return Text::tr("It wrote into %1, which it may only read.")
        .arg(harm == rival::Harm::IntoA ? 'A' : 'B');
}

} // namespace

Rival::Rival(const QString& file, const Request& request, const Watch& watch, Noted noted)
    // dlopen would not look for a bare name in the current folder.
    : m_file(QFileInfo::exists(file) ? QFileInfo(file).absoluteFilePath() : file)
    , m_request(request)
    , m_watch(watch)
    , m_noted(std::move(noted))
    , m_name(QFileInfo(file).fileName()) {
    loadFirst();
}

Rival::Rival(const UserKernel& kernel, const Request& request, const Watch& watch, Noted noted)
    : m_kernel(&kernel)
    , m_request(request)
    , m_watch(watch)
    , m_noted(std::move(noted))
    , m_name(kernel.name()) {
    loadFirst();
}

void Rival::loadFirst() {
    try {
        m_loaded = load();
        if (const QString own = QString::fromUtf8(m_loaded->name.data()).simplified();
            !own.isEmpty())
            m_name = own;
    } catch (const ChildLost& lost) {
        fail(lost, Text::tr("%1 failed while it was being loaded.").arg(m_name));
    }
}

// It has matrices of its own. For u8, each of up to three ways holds a converted B. For s8, each of
// MKL's two holds a converted A. Packing takes one more B.
double Rival::bytesNeeded(const Request& request, Shape shape) {
    const Format& format = formatOf(request.type);
    const auto [m, n, k] = shape;
    const double copiesOfB =
        (request.type == ElementType::U8 ? 3 : 0) + (request.weights.packed ? 1 : 0);
    const double copiesOfA = request.type == ElementType::S8 ? 2 : 0;
    const Index cold = request.weights.cold ? ColdCopies::mostBytes(request.core().caches) : 0;
    return double(format.bytesOf(shape)) + copiesOfB * double(format.b.bytesOf(k * n)) +
           copiesOfA * double(format.a.bytesOf(m * k)) +
           double(cold + Workload::bytesForChecking(shape));
}

rival::Loaded Rival::load() {
    m_child = m_kernel != nullptr
                  ? m_kernel->start("time", Backend::Native, m_watch)
                  : std::make_unique<ChildProcess>("gemmscope-rival", QStringList{m_file}, m_watch);
    const rival::Setup setup{.type = m_request.type,
                             .weights = m_request.weights,
                             .threads = m_request.threads,
                             .cpus = CpuSet(m_request.cpus()),
                             .firstCpu = m_request.cpus().front(),
                             .bytesBeyondCaches = bytesBeyond(m_request.core().caches),
                             .looksForHarm = m_kernel != nullptr};
    return m_child->ask<rival::Loaded>(setup, m_patience.forLoading());
}

void Rival::fail(const ChildLost& lost, const QString& note) {
    m_child.reset();
    switch (lost.cause()) {
    case ChildLost::Cause::Stopped: m_failure = Sample::Status::Stopped; return;
    case ChildLost::Cause::Ended: m_failure = Sample::Status::Crashed; break;
    case ChildLost::Cause::Overran:
        m_failure = Sample::Status::Hung;
        m_patience.noteHang();
        break;
    }
    m_noted(sentences({note, lost.message()}));
}

void Rival::turnTo(const NamedShape& problem) {
    if (std::exchange(m_problem, problem) == problem)
        return;
    // Loading does not depend on the shape, so it would only fail again.
    if (m_loaded)
        m_failure.reset();
    m_waysListed = 0;
    const double bytes = bytesNeeded(m_request, problem.shape);
    m_patience.begin(problem.shape, bytes);
    if (m_kernel != nullptr)
        m_memoryAllowed = UserKernel::memoryAllowed(bytes);
}

// At its first call of a size, a library may load or generate code for it.
double Rival::secondsForRows(Index rows, const Plan& plan) {
    const auto timeRows = [&] {
        const Sample sample =
            carryOut({.kind = rival::Order::Kind::TimeRows, .rows = rows, .plan = plan}).sample;
        return m_request.threads == 1 ? sample.onThread : sample.onWall;
    };
    constexpr double longestWarmUp = 2;
    const double seconds = timeRows();
    return seconds < longestWarmUp ? std::min(seconds, timeRows()) : seconds;
}

// A user's gemm may be right at the point, and yet crash or do nothing with only some of its rows.
bool Rival::canTimeRows(Index rows, const Plan& plan) try {
    return m_failure ||
           !ask({.kind = rival::Order::Kind::TimeRows, .rows = rows, .plan = plan}).leftRowsOut;
} catch (const ChildLost& lost) {
    m_child.reset();
    if (lost.cause() != ChildLost::Cause::Ended)
        fail(lost, failedAtPoint());
    return m_failure.has_value();
}

double Rival::forecast(const NamedShape& problem, double limit, const Plan& plan) {
    turnTo(problem);
    const Index allRows = problem.shape.m;
    Index step = 1;
    if (m_kernel != nullptr && m_kernel->isPlainGemm()) {
        constexpr Index usualMultiple = 32;
        for (step = usualMultiple; step < allRows && !canTimeRows(step, plan);)
            step *= 4;
    }
    return forecastFromRows(ceilDiv(allRows, step), limit, [&](Index steps) {
        const double seconds = secondsForRows(std::min(steps * step, allRows), plan);
        return m_failure ? std::nullopt : std::optional(seconds);
    });
}

// A few rows show how fast it is, and so how long all of them may be waited for.
void Rival::beginPoint(const NamedShape& problem, const Plan& plan) {
    constexpr double shortCall = 0.1;
    turnTo(problem);
    if (m_waysListed == 0 && (m_patience.isGuessing() || m_patience.expectedCall() > shortCall))
        forecast(problem, shortCall, plan);
}

rival::Answer Rival::ask(rival::Order order) {
    const NamedShape problem = m_problem.value_or(NamedShape());
    order.shape = problem.shape;
    order.form = problem.form;
    if (m_child == nullptr)
        load();
    if (m_kernel != nullptr)
        m_child->limitMemory(m_memoryAllowed);
    const auto answer = m_child->ask<rival::Answer>(order, secondsAllowedFor(order));
    if (answer.lacksMemory && m_kernel != nullptr) // it may have asked for too much itself
        throw ChildLost(ChildLost::Cause::Ended, Text::tr("It ran out of memory."));
    if (answer.lacksMemory)
        throw std::bad_alloc();
    m_waysListed += answer.ways;
    if (!answer.leftRowsOut)
        learnFrom(order, answer.sample);
    return answer;
}

rival::Answer Rival::carryOut(const rival::Order& order) {
    if (!m_failure && m_problem) {
        try {
            const rival::Answer answer = ask(order);
            if (answer.harm == rival::Harm::None)
                return answer;
            m_child.reset(); // there is no telling what else it has written
            m_failure = Sample::Status::Wrong;
            m_noted(sentences({failedAtPoint(), harmText(answer.harm)}));
        } catch (const ChildLost& lost) {
            fail(lost, order.kind == rival::Order::Kind::Probe
                           ? Text::tr("%1 failed on the small tiles that are timed for a verdict.")
                                 .arg(m_name)
                           : failedAtPoint());
        }
    }
    return {.sample = {.status = m_failure.value_or(Sample::Status::Stopped)}};
}

QString Rival::failedAtPoint() const {
    return Text::tr("%1 failed at %2.")
        .arg(m_name, shapeText(m_problem.value_or(NamedShape()).shape));
}

double Rival::secondsAllowedFor(const rival::Order& order) const {
    switch (order.kind) {
    case rival::Order::Kind::TimeRows: return m_patience.forRows(order.rows);
    case rival::Order::Kind::ListWays: return m_patience.forRows(0);
    case rival::Order::Kind::CheckPrecision: return m_patience.forRows(order.shape.m);
    case rival::Order::Kind::Probe:
    case rival::Order::Kind::TakeSample: break;
    }
    return m_patience.forSample(order.seconds);
}

void Rival::learnFrom(const rival::Order& order, const Sample& sample) {
    using enum rival::Order::Kind;
    if (order.kind != ListWays && order.kind != Probe)
        m_patience.noteCall(order.kind == TimeRows ? order.rows : order.shape.m, sample.onWall);
    if (order.kind == TakeSample && order.check == Contestant::Check::Yes)
        m_patience.noteFinishedPoint();
}

} // namespace gemmscope
