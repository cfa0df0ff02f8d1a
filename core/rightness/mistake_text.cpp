#include "core/rightness/inputs.h"
#include "core/rightness/mistake.h"
#include "core/rightness/words.h"

#include <set>

namespace gemmscope::rightness {
namespace {

QString valueText(double value) {
    return std::isnan(value) ? "NaN"
                             : QString::number(value, 'g', value == std::round(value) ? 10 : 7);
}

// 3×2 + 1×4 + 2×1
QString termsText(const Mistake& mistake, const Format& format, const Attempt& shown) {
    constexpr Index mostTerms = 5;
    const auto [m, n, k] = shown.shape;
    const Inputs inputs(format, shown.shape, shown.conditions.values, shown.conditions.seed);
    const auto factor = [](float value) {
        const QString text = valueText(double{value});
        return value < 0 ? '(' + text + ')' : text;
    };
    QStringList terms;
    for (Index p = 0; p < k; ++p) {
        if (k <= mostTerms || p < 2 || p == k - 1)
            terms << factor(inputs.a[std::size_t(mistake.row * k + p)]) + "×" +
                         factor(inputs.b[std::size_t(p * n + mistake.column)]);
        else if (p == 2)
            terms << "…";
    }
    return terms.join(" + ");
}

QString onlyLastText(Index terms, bool isMicrokernel) {
    if (isMicrokernel && terms > 1)
        return Text::tr("It has only the last %1 terms. A microkernel is called once for each "
                        "block along K, so it must add to what c holds, and not replace it.")
            .arg(terms);
    return terms == 1
               ? Text::tr("It has only the last term. Is each term stored with = in place of +=?")
               : Text::tr("It has only the last %1 terms. Is each part of the sum stored with = "
                          "in place of +=?")
                     .arg(terms);
}

QString causeText(const Mistake& mistake, Shape shape, bool isMicrokernel) {
    using enum Mistake::Kind;
    const Index number = mistake.number;
    const QString other = elementText(u'C', number / shape.n, number % shape.n);
    const QString stride = Text::tr("The kernel reads %1 as if its rows were %2 = %3 values long, "
                                    "but they are %4 = %5 long.");
    switch (mistake.kind) {
    case Unknown:
    case NeverWritten: break;
    case Garbage:
        return Text::tr("No sum of whole numbers like these gives that. It usually comes from a "
                        "variable, an array or memory from malloc that was never given a value.");
    case Overran:
        return Text::tr("It has written beyond a buffer of its own, into the memory of the check. "
                        "Is the buffer large enough? malloc counts bytes, not floats.");
    case Imprecise:
        return Text::tr("That is further off than a float's rounding can explain. Does a value "
                        "pass through an int, or a narrower type?");
    case Zero: return Text::tr("None of the terms has been added to it.");
    case LacksLast:
        if (number == shape.k - 1 && number > 1)
            return Text::tr("It has only the first term.");
        return number == 1 ? Text::tr("The last term is missing.")
                           : Text::tr("The last %1 terms are missing.").arg(number);
    case LacksFirst: return Text::tr("The first term is missing.");
    case OnlyLast: return onlyLastText(number, isMicrokernel);
    case Twice: return Text::tr("The whole sum has been added twice.");
    case RepeatsFirstTerm:
        return Text::tr("That is the first term, %1 times over. Do the addresses move on with "
                        "each step along K?")
            .arg(shape.k);
    case HasLastTermTwice: return Text::tr("The last term has been added twice.");
    case CarriesOver:
        return Text::tr("It is too large by the value of %1. Is the sum set back to 0 for each "
                        "element?")
            .arg(other);
    case BelongsAt: return Text::tr("It holds what belongs in %1.").arg(other);
    case BIsTransposed:
        return Text::tr("The kernel reads B as if it were stored column after column. B[p, j] is "
                        "b[p * n + j].");
    case AIsTransposed:
        return Text::tr("The kernel reads A as if it were stored column after column. A[i, p] is "
                        "a[i * k + p].");
    case StrideOfA:
        return stride.arg("A", number == shape.n ? "N" : "M").arg(number).arg("K").arg(shape.k);
    case StrideOfB:
        return stride.arg("B", number == shape.k ? "K" : "M").arg(number).arg("N").arg(shape.n);
    }
    return {};
}

// Of the rows or the columns that have wrong elements. Empty if no short phrase tells which.
QString bandText(const std::set<Index>& wrong, Index all, bool areRows) {
    constexpr Index mostListed = 6;
    const Index count = std::ssize(wrong);
    if (count == all)
        return {};
    if (*wrong.begin() == all - count && count == 1)
        return areRows ? Text::tr("the last row") : Text::tr("the last column");
    if (*wrong.begin() == all - count)
        return (areRows ? Text::tr("the last %1 rows") : Text::tr("the last %1 columns"))
            .arg(count);
    if (count == 1)
        return (areRows ? Text::tr("row %1") : Text::tr("column %1")).arg(*wrong.begin());
    if (*wrong.rbegin() == count - 1)
        return (areRows ? Text::tr("the first %1 rows") : Text::tr("the first %1 columns"))
            .arg(count);
    if (count > mostListed)
        return {};
    return (areRows ? Text::tr("rows %1") : Text::tr("columns %1")).arg(numbersText(wrong));
}

QString whereWrongText(const Attempt& shown) {
    const auto [m, n, k] = shown.shape;
    std::set<Index> rows;
    std::set<Index> columns;
    Index rightRows = 0; // the least corner of C that has all the right ones
    Index rightColumns = 0;
    Index right = 0;
    for (Index at = 0; at < m * n; ++at) {
        if (shown.c[std::size_t(at)].isRight) {
            ++right;
            rightRows = std::max(rightRows, at / n + 1);
            rightColumns = std::max(rightColumns, at % n + 1);
        } else {
            rows.insert(at / n);
            columns.insert(at % n);
        }
    }
    if (right == rightRows * rightColumns && rightRows < m && rightColumns < n) {
        rows.erase(rows.begin(), rows.find(rightRows));
        columns.erase(columns.begin(), columns.find(rightColumns));
        //: Both are such as "the last 3 columns".
        return Text::tr("%1 or %2").arg(bandText(rows, m, true), bandText(columns, n, false));
    }
    const QString inRows = bandText(rows, m, true);
    const QString inColumns = bandText(columns, n, false);
    if (inRows.isEmpty() || inColumns.isEmpty())
        return inRows + inColumns;
    //: Such as "the first 8 columns of the first 4 rows".
    return Text::tr("%2 of %1").arg(inRows, inColumns);
}

} // namespace

QStringList mistakeText(const Mistake& mistake, const Format& format, const Attempt& shown,
                        bool isMicrokernel) {
    if (mistake.kind == Mistake::Kind::Overran)
        return {causeText(mistake, shown.shape, false)};
    const Found& found = shown.c[std::size_t(mistake.row * shown.shape.n + mistake.column)];
    const QString element = elementText(u'C', mistake.row, mistake.column);
    const QString value = valueText(found.value);
    QStringList text;
    if (mistake.kind == Mistake::Kind::NeverWritten)
        text << Text::tr("%1 was never written.").arg(element);
    else if (found.line > 0)
        text << Text::tr("%1 is %2, as line %3 left it.").arg(element, value).arg(found.line);
    else
        text << Text::tr("%1 is %2.").arg(element, value);
    const bool showsTerms = shown.conditions.values != Values::Real;
    text << Text::tr("It should be %1.")
                .arg((showsTerms ? termsText(mistake, format, shown) + " = " : "") +
                     valueText(found.expected));
    return text << causeText(mistake, shown.shape, isMicrokernel);
}

QString wrongElementsText(const Attempt& shown) {
    const Index all = std::ssize(shown.c);
    const Index wrong = std::ranges::count(shown.c, false, &Found::isRight);
    if (wrong == 1)
        return all == 1 ? QString() : Text::tr("The other elements are right.");
    if (wrong == all)
        return Text::tr("All %1 elements are wrong.").arg(all);
    if (wrong == all - 1 && shown.c.front().isRight)
        return Text::tr("Only the first element is right.");
    const QString where = whereWrongText(shown);
    return where.isEmpty()
               ? Text::tr("%1 of %2 elements are wrong.").arg(wrong).arg(all)
               : Text::tr("%1 of %2 elements are wrong, all in %3.").arg(wrong).arg(all).arg(where);
}

} // namespace gemmscope::rightness
