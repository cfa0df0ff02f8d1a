#include "app/pages/run_results.h"

namespace gemmscope {

QList<ResultSet> RunResults::sets() const {
    QList<ResultSet> all = m_opened;
    if (!m_measured.isEmpty())
        all << ResultSet{m_machine, m_measured, {}, m_stamp};
    return all;
}

bool RunResults::hasOpenedSearch() const {
    return std::ranges::any_of(m_opened, [](const ResultSet& set) {
        return std::ranges::count(set.results, Purpose::Tune, &Result::purpose) > 0;
    });
}

std::optional<Headline> RunResults::headline(bool isOver) const {
    constexpr qsizetype newest = 256; // many turns of the whole ladder
    return Headline::of(m_measured.last(std::min(m_measured.size(), newest)), isOver);
}

void RunResults::add(const Result& result) {
    if (m_measured.isEmpty())
        m_stamp = Stamp::now();
    m_measured << result;
    if (result.outcome == Outcome::Wrong)
        ++m_wrongCount;
    m_hasFailure |= result.failure != Failure::None;
}

void RunResults::clearMeasured() {
    m_measured.clear();
    m_wrongCount = 0;
    m_hasFailure = false;
}

void RunResults::clear() {
    clearMeasured();
    m_opened.clear();
}

void RunResults::keepCurvesToCompareWith(const Request& request) {
    const QString core =
        QString::fromStdString(Topology::host().kinds[std::size_t(request.coreKind)].name);
    m_measured.removeIf([&](const Result& old) {
        if (old.type != request.type || old.purpose != Purpose::Race ||
            !request.kernels.contains(old.kernel))
            return true;
        return old.threads == request.threads && old.core == core &&
               old.weights == request.weights &&
               (!isSweep(request.shapes) || old.problem.form == request.shapes.front().form) &&
               old.tuning == applicable(request.tuning, request.kernel(old.kernel), Target::host());
    });
    m_wrongCount = std::ranges::count(m_measured, Outcome::Wrong, &Result::outcome);
    m_hasFailure &= m_wrongCount > 0;
}

} // namespace gemmscope
