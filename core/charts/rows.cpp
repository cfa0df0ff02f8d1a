#include "core/charts/rows.h"

#include "core/charts/curves.h"
#include "core/lab/user_source.h"
#include "core/results/likeness.h"
#include "core/text/text.h"
#include "core/verdict/verdict_text.h"

#include <map>

namespace gemmscope {
namespace {

Row rowOfShape(const NamedShape& problem) {
    const QString calls = problem.count > 1 ? QString(" ×%1").arg(problem.count) : QString();
    if (problem.name.isEmpty())
        return {.name = problemText(problem), .detail = calls.trimmed()};
    return {.name = problem.name + calls, .detail = problemText(problem)};
}

} // namespace

QList<RowGroup> rowsByShape(const Chart& chart, const QList<NamedShape>& expected) {
    QList<RowGroup> groups;
    std::map<std::tuple<Index, Index, Index, QString, int, int, Form>, qsizetype> numbers;
    // A group starts as one row that is still to come.
    const auto groupOf = [&](const NamedShape& problem) -> RowGroup& {
        const auto [m, n, k] = problem.shape;
        const auto [entry, isNew] = numbers.try_emplace(
            {m, n, k, problem.name, problem.occurrence, problem.count, problem.form},
            groups.size());
        if (isNew)
            groups << RowGroup{rowOfShape(problem)};
        return groups[entry->second];
    };
    std::ranges::for_each(withOccurrences(expected), groupOf);
    for (qsizetype number = 0; number < chart.curves.size(); ++number) {
        const Curve& curve = chart.curves[number];
        for (qsizetype at = 0; at < curve.marks.size(); ++at) {
            RowGroup& group = groupOf(curve.marks[at].result.problem);
            if (group.back().mark)
                group << Row{
                    .name = group.back().name, .detail = group.back().detail, .startsGroup = false};
            Row& row = group.back();
            row.curve = number;
            row.mark = at;
            row.remark = remarkOn(curve.marks[at].result);
            row.note = chart.curves.size() > 1 ? curve.label : QString();
        }
    }
    return groups;
}

QString absenceText(Outcome outcome, Failure failure) {
    if (outcome == Outcome::Skipped)
        return Text::tr("skipped: too slow");
    return failure == Failure::Crashed ? Text::tr("crashed")
           : failure == Failure::Hung  ? Text::tr("hung")
                                       : Text::tr("wrong result");
}

QString remarkOn(const Result& result) {
    return result.isVerified() ? limitText(result) : absenceText(result.outcome, result.failure);
}

void sortAsLadder(QList<Curve>& curves) {
    std::ranges::sort(curves, {}, [](const Curve& curve) {
        const ElementType type =
            curve.marks.isEmpty() ? ElementType::F32 : curve.marks.front().result.type;
        // Users' files have no order of their own, so they are ranked, on the way up to best.
        const bool isFile = namesAFile(curve.kernel) && !curve.marks.isEmpty();
        const Kernel* row = findKernel(isFile ? "best" : curve.kernel.toStdString(), type);
        return std::tuple(curve.set, row != nullptr ? row - catalogue().data() : PTRDIFF_MAX,
                          !isFile, isFile ? curve.marks.back().result.speed.median : 0,
                          curve.library, curve.kernel, curve.variant);
    });
}

void layDown(Chart& chart) {
    chart.x = std::exchange(chart.y, {});
    for (Guide& guide : chart.guides)
        guide = uprightGuide(guide.label, guide.line.front().y());
    for (Curve& curve : chart.curves) {
        for (Mark& mark : curve.marks) {
            mark.label = mark.result.isVerified() ? rateText(mark.at.y()) : QString();
            mark.at = {mark.at.y(), 0};
        }
    }
}

Guide uprightGuide(const QString& label, double x) {
    return {label, {{x, 0}, {x, 1}}};
}

void cutToPage(Chart& chart) {
    // A PNG of that many is 32,000 pixels high, which is about the most that Qt paints.
    constexpr qsizetype mostRows = 1800;
    constexpr qsizetype mostGroups = 500;
    const QList<Row> rows = chart.rows;
    qsizetype groups = 0;
    qsizetype kept = std::min(rows.size(), mostRows);
    for (qsizetype at = 1; at <= std::min(rows.size(), mostRows) && groups < mostGroups; ++at) {
        if (at == rows.size() || rows[at].startsGroup) {
            kept = at;
            ++groups;
        }
    }
    if (kept == rows.size())
        return;
    chart.rows = rows.first(kept);
    chart.caption = sentences(
        {chart.caption, Text::tr("Only the first %1 of %2 rows fit a page; a CSV has them all.")
                            .arg(kept)
                            .arg(rows.size())});
}

} // namespace gemmscope
