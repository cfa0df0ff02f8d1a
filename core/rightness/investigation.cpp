#include "core/rightness/findings.h"
#include "core/rightness/line_lookup.h"
#include "core/rightness/pattern_search.h"
#include "core/rightness/trials.h"

namespace gemmscope::rightness {
namespace {

// Enough to be seen beside the wrong ones, and not only those that are right by luck.
bool showsRightElements(const Attempt& attempt) {
    return 20 * std::ranges::count(attempt.c, true, &Found::isRight) > std::ssize(attempt.c);
}

// The lower, the better a case shows. Among small ones, the order of the trials decides.
auto obscurityOf(const Attempt* attempt) {
    const auto [m, n, k] = attempt->shape;
    const bool isLarge = std::max({m, n, k}) > 48;
    return std::tuple(isLarge, std::min({m, n, k}) < 3, !showsRightElements(*attempt),
                      isLarge ? m * n * k : 0);
}

class Investigation {
public:
    Investigation(const UserKernel& kernel, const Watch& watch)
        : m_kernel(kernel)
        , m_prober(kernel, watch) {
        const Kernel& row = kernel.kernel();
        m_findings.name = kernel.name();
        m_findings.type = row.type();
        m_findings.runsHere = kernel.runsHere();
        // The real intrinsics, which stand in if the model lacks one, have only this CPU's length.
        m_findings.isScalable = kernel.unmodelled().isEmpty() &&
                                (row.needs().has(Feature::Sve) || row.needs().has(Feature::Sme2));
        m_findings.isMicrokernel = kernel.kind() == UserKernel::Kind::Microkernel;
        for (const Microkernel& microkernel : row.code.model->microkernels)
            m_findings.tiles.push_back(microkernel.tile);
    }

    Findings run() {
        const Candidate candidate{m_findings.runsHere, m_findings.isScalable,
                                  !formatOf(m_findings.type).isExact, int(m_findings.tiles.size())};
        for (const Series& series : seriesFor(candidate)) {
            if (const Attempt* const wrong = firstWrongOf(series)) {
                m_findings.failure = lookInto(series.conditions, *wrong);
                break;
            }
        }
        m_findings.sizesTried = m_prober.sizesTried();
        return m_findings;
    }

private:
    const Attempt* firstWrongOf(const Series& series) {
        for (const Shape shape : series.sizes) {
            const Attempt* const attempt = m_prober.judge(series.conditions, shape);
            if (attempt == nullptr)
                m_findings.isCutShort = true;
            else if (!attempt->isRight())
                return attempt;
        }
        return nullptr;
    }

    Findings::Failure lookInto(const Conditions& conditions, const Attempt& first) {
        Findings::Failure failure;
        m_conditions = failure.conditions = withoutNeedlessParts(conditions, first);
        m_wrong = {&first};
        if (m_conditions.earlier == EarlierCall::None && m_conditions.values == Values::Whole)
            surveySizes(failure);
        chooseCases(failure);
        if (m_findings.isScalable && m_conditions.isOnModel)
            surveyLengths(failure, first.shape);
        return failure;
    }

    // A dirty heap makes calls slow, and is kept only if it seems to be the cause.
    Conditions withoutNeedlessParts(const Conditions& conditions, const Attempt& wrong) {
        Conditions plain = conditions;
        plain.guardsStarts = plain.dirtiesHeap = false;
        if (std::ranges::any_of(wrong.c, [](const Found& each) { return std::isnan(each.value); }))
            return conditions;
        const Attempt* const again = m_prober.judge(plain, wrong.shape);
        return again != nullptr && again->isRight() ? conditions : plain;
    }

    std::optional<bool> isWrongAt(Shape shape) {
        const Attempt* const attempt = m_prober.judge(m_conditions, shape);
        if (attempt == nullptr)
            return std::nullopt;
        if (!attempt->isRight())
            m_wrong.push_back(attempt);
        return !attempt->isRight();
    }

    void surveySizes(Findings::Failure& failure) {
        std::vector<Shape> sizes = allSizes(m_conditions);
        const Shape first = m_wrong.front()->shape;
        failure.observations = {{first, true}};
        std::erase(sizes, first);
        for (const Shape shape : sizes) {
            if (const std::optional<bool> isWrong = isWrongAt(shape))
                failure.observations.push_back({shape, *isWrong});
        }
        failure.pattern =
            searchForPattern(failure.observations, [this](Shape at) { return isWrongAt(at); });
        // Once it has run away, it gets too little time to do so in the same way again.
        const Attempt& earliest = *m_wrong.front();
        if (std::ranges::all_of(m_wrong, [&](const Attempt* each) {
            return each->report.ending == earliest.report.ending ||
                   (each->hasRunAway() && earliest.hasRunAway());
        }))
            failure.commonEnding = earliest.report.ending;
    }

    // A wrong value that comes of a bad access is shown as that access.
    void chooseCases(Findings::Failure& failure) {
        constexpr int mostLookedAt = 4;
        std::vector<const Attempt*> returned;
        std::vector<const Attempt*> stopped;
        for (const Attempt* const each : m_wrong)
            (each->hasReturned() ? returned : stopped).push_back(each);
        for (int count = 0; count < mostLookedAt && !returned.empty(); ++count) {
            const Attempt* const wrong = std::ranges::min(returned, {}, obscurityOf);
            std::erase(returned, wrong);
            const Attempt* const small = shrunk(wrong, failure.pattern);
            if (const Attempt* const stray = badAccessBehind(*small)) {
                stopped.insert(count == 0 ? stopped.begin() : stopped.end(), stray);
                continue;
            }
            failure.miscalculation = workedOut(*small);
            break;
        }
        if (!stopped.empty())
            failure.stop =
                located(*shrunk(std::ranges::min(stopped, {}, obscurityOf), failure.pattern));
    }

    const Attempt* badAccessBehind(const Attempt& wrong) {
        const Attempt* const watched = m_prober.callOnModel(wrong.conditions, wrong.shape);
        return watched != nullptr && watched->report.ending == Ending::BadAccess ? watched
                                                                                 : nullptr;
    }

    // Axis by axis, for as long as it shows no less. It stops at a size that is still a picture.
    const Attempt* shrunk(const Attempt* wrong, const std::optional<SizePattern>& pattern) {
        constexpr Shape smallEnough{5, 11, 3};
        for (const Axis axis : {Axis::K, Axis::M, Axis::N}) {
            for (const Index size : sizesToShrinkTo(axis, sizeAlong(smallEnough, axis), pattern)) {
                if (size >= sizeAlong(wrong->shape, axis))
                    break;
                const Attempt* const smaller =
                    m_prober.judge(m_conditions, withSize(wrong->shape, axis, size));
                if (smaller != nullptr && !smaller->isRight() &&
                    smaller->hasReturned() == wrong->hasReturned() &&
                    showsRightElements(*smaller) >= showsRightElements(*wrong))
                    wrong = smaller;
            }
        }
        return wrong;
    }

    static std::vector<Index> sizesToShrinkTo(Axis axis, Index least,
                                              const std::optional<SizePattern>& pattern) {
        std::vector<Index> sizes{3,  4,  5,  6,  8,  9,  11, 12,  16,
                                 19, 24, 32, 35, 48, 64, 67, 131, 259};
        for (const Clause& clause : pattern.value_or(SizePattern()).clauses) {
            for (const SizeTest& test : clause) {
                if (test.axis == axis)
                    sizes.push_back(test.number + 3);
            }
        }
        std::erase_if(sizes, [&](Index size) { return size < least; });
        std::ranges::sort(sizes);
        return sizes;
    }

    void surveyLengths(Findings::Failure& failure, Shape wrong) {
        for (const int bits : vectorLengthsTried) {
            Series series{m_conditions, {}};
            series.conditions.vectorBits = bits;
            series.sizes = fewSizes(series.conditions);
            series.sizes.insert(series.sizes.begin(), wrong);
            if (firstWrongOf(series) != nullptr)
                failure.wrongLengths << bits;
            else if (!m_prober.isOutOfTime())
                failure.rightLengths << bits;
        }
    }

    // The model knows more of a bad access than a guard page does, and may find one behind a crash.
    Findings::Stop located(const Attempt& stopped) {
        if (const Attempt* const stray = badAccessBehind(stopped)) {
            const BadAccess& access = stray->report.access;
            return {*stray, QString::fromUtf8(access.file.data()), access.line};
        }
        // Less is optimised in the traced library, so its lines are truer.
        Findings::Stop stop{stopped, m_kernel.name()};
        const Attempt* const watched = m_prober.callOnModel(stopped.conditions, stopped.shape);
        if (watched != nullptr && (watched->report.ending == stopped.report.ending ||
                                   (watched->hasRunAway() && stopped.hasRunAway())))
            stop.line = lineOfCalls(m_kernel.tracedLibrary(), watched->report.calls);
        if (stop.line == 0 && !stopped.conditions.isOnModel)
            stop.line = lineOfCalls(m_kernel.timedLibrary(), stopped.report.calls);
        return stop;
    }

    Findings::Miscalculation workedOut(const Attempt& wrong) {
        const Attempt* const small = withSmallValues(wrong);
        Attempt shown = small != nullptr ? *small : wrong;
        const Attempt* const watched = m_prober.callOnModel(wrong.conditions, wrong.shape);
        const bool isSeen = watched != nullptr && !watched->c.empty();
        for (std::size_t at = 0; at < shown.c.size(); ++at) {
            Found& element = shown.c[at];
            element.isWritten = !isSeen || watched->c[at].isWritten || element.value != 0;
            element.line = isSeen ? watched->c[at].line : 0;
        }
        return {shown, mistakeIn(formatOf(m_findings.type), shown, wrong)};
    }

    // Small values are sometimes right by luck, which would blur the map.
    const Attempt* withSmallValues(const Attempt& wrong) {
        constexpr unsigned mostSeeds = 8;
        if (wrong.conditions.values != Values::Whole)
            return nullptr;
        Conditions small = wrong.conditions;
        small.values = Values::Small;
        const Attempt* anyWrong = nullptr;
        for (; small.seed < mostSeeds && !m_prober.isOutOfTime(); ++small.seed) {
            const Attempt& attempt = m_prober.call(small, wrong.shape);
            if (std::ranges::equal(attempt.c, wrong.c, {}, &Found::isRight, &Found::isRight))
                return &attempt;
            anyWrong = attempt.c.empty() ? anyWrong : &attempt;
        }
        return anyWrong;
    }

    const UserKernel& m_kernel;
    Prober m_prober;
    Findings m_findings;
    Conditions m_conditions;             // of the failure
    std::vector<const Attempt*> m_wrong; // under those
};

} // namespace

Findings investigate(const UserKernel& kernel, const Watch& watch) {
    return Investigation(kernel, watch).run();
}

} // namespace gemmscope::rightness
