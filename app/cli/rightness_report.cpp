#include "app/cli/rightness_report.h"

#include "app/cli/terminal.h"

namespace gemmscope {
namespace {

using ElementState = Rightness::Element::State;

// As many rows or columns as there is room for, around one of them.
Range windowAround(Index middle, Index all, Index room) {
    const Index size = std::min(all, room);
    return {std::clamp<Index>(middle - size / 2, 0, all - size), size};
}

QString markOf(ElementState state) {
    return state == ElementState::Right ? "." : state == ElementState::Wrong ? "x" : "?";
}

void printMapOfC(const Rightness::Case& shown) {
    constexpr Index mostRows = 20;
    constexpr Index widest = 72;
    const auto [m, n, k] = shown.shape;
    const Cell centre = shown.shown.value_or(Cell());
    const auto widthFor = [](Index count) { return int(QString::number(count - 1).size()) + 1; };
    const Range rows = windowAround(centre.row, m, mostRows);
    const Range columns = windowAround(centre.column, n, widest / widthFor(n));
    const auto printLine = [&](const QString& label, const auto& cellAt) {
        QString line = padded(label, -3 - widthFor(m)) + ' ';
        for (Index column = columns.begin; column < columns.end(); ++column)
            line += padded(cellAt(column), -widthFor(n));
        print(line);
    };

    const bool isWhole = rows.size == m && columns.size == n;
    print("\n  " + (isWhole ? Text::tr("C, at M = %1, N = %2, K = %3:")
                            : Text::tr("A part of C, at M = %1, N = %2, K = %3:"))
                       .arg(m)
                       .arg(n)
                       .arg(k));
    printLine({}, [](Index column) { return QString::number(column); });
    for (Index row = rows.begin; row < rows.end(); ++row)
        printLine(QString::number(row),
                  [&](Index column) { return markOf(shown.c[row * n + column].state); });
    QStringList key;
    for (const auto& [state, meaning] :
         {std::pair{ElementState::Right, Text::tr("is right")},
          {ElementState::Wrong, Text::tr("is wrong")},
          {ElementState::NeverWritten, Text::tr("was never written")}}) {
        if (std::ranges::count(shown.c, state, &Rightness::Element::state) > 0)
            key << markOf(state) + ' ' + meaning;
    }
    print("    " + key.join("    "));
}

QJsonObject wrongCaseJson(const Rightness::Case& shown) {
    const auto [m, n, k] = shown.shape;
    QJsonArray elements;
    for (qsizetype at = 0; at < shown.c.size(); ++at) {
        if (shown.c[at].state != ElementState::Right)
            elements.append(QJsonArray{qint64{at / n}, qint64{at % n}});
    }
    QJsonObject json{{"m", qint64{m}}, {"n", qint64{n}}, {"k", qint64{k}}, {"elements", elements}};
    if (shown.line > 0)
        json["source"] = QJsonObject{{"file", shown.file}, {"line", shown.line}};
    return json;
}

} // namespace

void printRightness(const UserKernel& kernel, const Rightness& rightness) {
    print(kernel.name() + ": " + rightness.headline);
    if (rightness.failure && !rightness.failure->c.isEmpty()) {
        printMapOfC(*rightness.failure);
        print({});
    }
    for (const QString& detail : rightness.details)
        printWrapped(detail, 2);
    if (!kernel.unmodelled().isEmpty())
        printWrapped(Text::tr("The model lacks %1. That costs only the views of lanes and of the "
                              "pipeline.")
                         .arg(kernel.unmodelled().join(", ")),
                     2);
}

QJsonObject toJson(const UserKernel& kernel, const Rightness& rightness) {
    const QString failure = rightness.isRight()
                                ? QString()
                                : sentences(QStringList{rightness.headline} + rightness.details);
    QJsonObject json{{"kernel", kernel.name()},
                     {"type", typeName(kernel.kernel().type())},
                     {"cases", rightness.sizesTried},
                     {"passed", rightness.isRight()},
                     {"failure", failure},
                     {"on_model", rightness.isOnModel},
                     {"warnings", toJson(kernel.warnings())},
                     {"unmodelled", QJsonArray::fromStringList(kernel.unmodelled())}};
    if (rightness.failure)
        json["wrong"] = wrongCaseJson(*rightness.failure);
    return json;
}

QJsonArray toJson(const QList<Diagnostic>& diagnostics) {
    QJsonArray json;
    for (const Diagnostic& each : diagnostics)
        json << QJsonObject{{"file", each.file},
                            {"line", each.line},
                            {"column", each.column},
                            {"message", each.message}};
    return json;
}

} // namespace gemmscope
