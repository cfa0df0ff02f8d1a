#include "core/rightness/prober.h"

#include "core/rightness/size_pattern.h"
#include "core/rivals/patience.h"

#include <csignal>
#include <cstring>

namespace gemmscope::rightness {
namespace {

constexpr double secondsForWholeCheck = 4;

// In multiply-adds.
constexpr Index largestOnCpu = 256 * 256 * 256;
constexpr Index largestOnModel = 128 * 128 * 128;
constexpr Index largestWatchedInPassing = 50'000;
constexpr Index largestWatchedAfterFailure = 4096;
constexpr Index largestAfterRunaway = 40'000;
constexpr Index largestSmallCall = 4096;

} // namespace

bool Attempt::hasRunAway() const {
    using enum Ending;
    const Ending ending = report.ending;
    return ending == Timeout || ending == Flood || ending == OutOfMemory || ending == StackOverflow;
}

const Attempt* Prober::recall(const Conditions& conditions, Shape shape) const {
    const auto found = std::ranges::find_if(m_attempts, [&](const Attempt& each) {
        return each.shape == shape && each.conditions == conditions;
    });
    return found == m_attempts.end() ? nullptr : &*found;
}

bool Prober::isOutOfTime() const {
    return m_seconds > secondsForWholeCheck;
}

bool Prober::canAfford(const Conditions& conditions, Shape shape) const {
    const Index largest = m_hasRunAway           ? largestAfterRunaway
                          : conditions.isOnModel ? largestOnModel
                                                 : largestOnCpu;
    // On a slow board, the large sizes must not crowd out the small calls that come after them.
    const bool mayRunOver = !m_hasFailed && volumeOf(shape) <= largestSmallCall &&
                            m_seconds <= 2 * secondsForWholeCheck;
    return recall(conditions, shape) != nullptr ||
           ((mayRunOver || !isOutOfTime()) && volumeOf(shape) <= largest &&
            shape.m * shape.n <= mostElementsOfC);
}

// The limits are some twenty times what plain loops need, or thrice what this kernel has needed if
// that is more. Until it has once run away, it gets a second more, in case it is slow to start.
Call Prober::limited(const Conditions& conditions, Shape shape) const {
    const Index lanes = std::max(conditions.vectorBits / 32, 8);
    const Shape padded{shape.m + lanes, shape.n + lanes, shape.k};
    const double calls = conditions.earlier == EarlierCall::None ? 1 : 9;
    const Pace& pace = m_paces[std::size_t(conditions.isOnModel)];
    const double usual = double(volumeOf(padded)) * (conditions.isOnModel ? 3e-6 : 1e-7);
    const double work = calls * std::max(usual, 3 * pace.secondsFor(volumeOf(shape)));
    if (!m_hasRunAway) {
        const double grace = Patience::usualGrace() / 5;
        return {conditions, shape, grace + work, 2 + grace + 10 * work};
    }
    const double seconds = 0.005 + work;
    return {conditions, shape, seconds, 0.3 + 10 * seconds};
}

void Prober::Pace::note(Index volume, double seconds) {
    m_quickest = m_largest == 0 ? seconds : std::min(m_quickest, seconds);
    if (volume > m_largest) {
        m_largest = volume;
        m_secondsOfLargest = seconds;
    }
    if (volume <= largestSmallCall)
        m_slowestSmall = std::max(m_slowestSmall, seconds);
}

double Prober::Pace::secondsFor(Index volume) const {
    // The time of a tiny call is mostly noise, which must not be scaled up.
    const double times = double(volume) / double(std::max(m_largest, largestSmallCall));
    return m_slowestSmall + times * (m_secondsOfLargest - m_quickest);
}

Attempt Prober::ask(const Call& call) {
    const bool isOnModel = call.conditions.isOnModel;
    std::unique_ptr<ChildProcess>& child = isOnModel ? m_traced : m_timed;
    if (child == nullptr)
        child = m_kernel.start("check", isOnModel ? Backend::Model : Backend::Native, m_watch);
    Attempt attempt{call.conditions, call.shape, {}, {}};
    constexpr double slowdownOfBusyMachine = 20;
    const double seconds = 2 + call.wallSeconds + slowdownOfBusyMachine * call.cpuSeconds;
    try {
        const QByteArray answer = child->askForBytes(call, seconds);
        std::memcpy(&attempt.report, answer.data(), sizeof(Report));
        attempt.c.resize((std::size_t(answer.size()) - sizeof(Report)) / sizeof(Found));
        std::copy(answer.begin() + sizeof(Report), answer.end(),
                  reinterpret_cast<char*>(attempt.c.data()));
    } catch (const ChildLost& lost) {
        using enum ChildLost::Cause;
        const bool isSecondOpinion = isOnModel && m_kernel.runsHere();
        if (lost.cause() == Stopped || (lost.cause() == Ended && !isSecondOpinion))
            throw;
        child.reset();
        // One that overruns has switched off the signals that would have ended it.
        attempt.report =
            lost.cause() == Overran
                ? Report{.ending = Ending::Timeout, .code = SIGALRM, .seconds = seconds}
                : Report{.ending = Ending::Signal, .code = SIGABRT};
    }
    return attempt;
}

const Attempt& Prober::call(const Conditions& conditions, Shape shape) {
    if (const Attempt* const known = recall(conditions, shape))
        return *known;
    const Attempt& attempt = m_attempts.emplace_back(ask(limited(conditions, shape)));
    m_seconds += attempt.report.seconds;
    if (conditions.isOnModel != m_kernel.runsHere()) {
        m_hasRunAway = m_hasRunAway || attempt.hasRunAway();
        m_hasFailed = m_hasFailed || !attempt.isRight();
    }
    if (attempt.hasReturned() && conditions.earlier == EarlierCall::None)
        m_paces[std::size_t(conditions.isOnModel)].note(volumeOf(shape), attempt.report.seconds);
    return attempt;
}

const Attempt* Prober::callOnModel(Conditions conditions, Shape shape) {
    if (!conditions.isOnModel) {
        const VectorLengths own = threadVectorLengths();
        const bool isSme = m_kernel.kernel().needs().has(Feature::Sme2);
        conditions.vectorBits = std::max(isSme ? own.sme : own.sve, 128);
        conditions.isOnModel = true;
    }
    return canAfford(conditions, shape) && !m_modelIsOfNoUse ? &call(conditions, shape) : nullptr;
}

const Attempt* Prober::judge(const Conditions& conditions, Shape shape) {
    if (!canAfford(conditions, shape))
        return nullptr;
    const Attempt& attempt = call(conditions, shape);
    // The other conditions change values, or the place of the guard, which are nothing to the
    // model's watch.
    const bool isPlain = conditions == Conditions{.tile = conditions.tile};
    const Index largest = m_hasFailed ? largestWatchedAfterFailure : largestWatchedInPassing;
    if (!attempt.isRight() || !isPlain || (volumeOf(shape) > largest && !m_onlyModelSeesFault))
        return &attempt;

    const Attempt* const watched = callOnModel(conditions, shape);
    if (watched == nullptr)
        return m_onlyModelSeesFault ? nullptr : &attempt;
    if (watched->report.ending == Ending::BadAccess) {
        m_onlyModelSeesFault = true;
        return watched;
    }
    // All else is for the CPU to say: the model has no threads, for one thing.
    m_modelIsOfNoUse = !watched->hasReturned();
    return &attempt;
}

int Prober::sizesTried() const {
    std::vector<Shape> sizes;
    for (const Attempt& attempt : m_attempts) {
        if (std::ranges::count(sizes, attempt.shape) == 0)
            sizes.push_back(attempt.shape);
    }
    return int(sizes.size());
}

} // namespace gemmscope::rightness
