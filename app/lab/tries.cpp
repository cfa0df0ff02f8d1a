#include "app/lab/tries.h"

#include "core/text/text.h"

namespace gemmscope {

QString Try::name() const {
    return Text::tr("try %1").arg(number);
}

std::optional<Result> Try::resultAt(Shape shape) const {
    const auto found = std::ranges::find_if(
        results, [&](const Result& result) { return result.problem.shape == shape; });
    return found == results.end() ? std::nullopt : std::optional(*found);
}

void Tries::add(const QString& text, const std::optional<Result>& result) {
    const auto known = std::ranges::find(m_tries, text, &Try::text);
    Try& entry =
        known != m_tries.end() ? *known : m_tries.emplaceBack(Try{int(m_tries.size()) + 1, text});
    if (!result)
        return;
    entry.results.removeIf(
        [&](const Result& old) { return old.problem.shape == result->problem.shape; });
    entry.results << *result;
}

QList<Try> Tries::worthShowing(Shape shape, const QString& currentText) const {
    constexpr qsizetype mostShown = 4;
    const auto speedOf = [&](const Try& each) {
        return each.resultAt(shape).value_or(Result()).speed.median;
    };
    QList<Try> shown = m_tries;
    shown.removeIf([&](const Try& each) { return each.text == currentText || speedOf(each) <= 0; });
    if (shown.size() <= mostShown)
        return shown;
    const int fastest = std::ranges::max(shown, {}, speedOf).number;
    while (shown.size() > mostShown)
        shown.removeAt(shown[1].number == fastest ? 2 : 1);
    return shown;
}

} // namespace gemmscope
