#include "app/lab/rightness_card.h"

#include "app/lab/case_map.h"
#include "app/lab/remarks.h"
#include "app/widgets/label.h"

#include <QBoxLayout>

namespace gemmscope {
namespace {

bool hasCompileError(const LabReport& report) {
    return std::ranges::any_of(report.diagnostics, &Diagnostic::isError);
}

QList<Remark> remarksOnBuild(const LabReport& report) {
    constexpr qsizetype mostShown = 6; // later errors tend to follow from the first
    const QList<Diagnostic>& diagnostics = report.diagnostics;
    QList<Remark> remarks;
    for (const Diagnostic& each : diagnostics.mid(0, mostShown)) {
        const bool isOwn = each.file == report.name || each.line == 0;
        const QString place =
            isOwn ? QString() : QString("%1:%2: ").arg(each.file, QString::number(each.line));
        remarks << Remark{each.isError ? place + each.message
                                       : Text::tr("Warning: %1").arg(place + each.message),
                          each.isError ? "" : "warning", isOwn ? each.line : 0};
    }
    if (diagnostics.size() > mostShown)
        remarks << Remark{Text::tr("The compiler has %1 more.").arg(diagnostics.size() - mostShown),
                          "note"};
    if (!hasCompileError(report) && !report.whyNoRightness.isEmpty())
        remarks.prepend({report.whyNoRightness});
    return remarks;
}

QString noteOnCheck(const std::optional<Rightness>& rightness) {
    if (!rightness)
        return {};
    return rightness->isOnModel
               ? Text::tr("%1 sizes tried, on the model").arg(rightness->sizesTried)
               : Text::tr("%1 sizes tried").arg(rightness->sizesTried);
}

} // namespace

RightnessCard::RightnessCard(const Look& look)
    : LabCard(look)
    , m_lookInside(addButton())
    , m_headline(new Label)
    , m_caseLayout(new QHBoxLayout)
    , m_map(new CaseMap(look))
    , m_details(new Label)
    , m_remarks(new Remarks(look)) {
    m_details->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    m_caseLayout->addWidget(m_map, 0, Qt::AlignTop);
    m_caseLayout->addWidget(m_details, 1);
    column()->addWidget(m_headline);
    column()->addLayout(m_caseLayout);
    column()->addWidget(m_remarks);
    column()->addStretch();
    connect(m_lookInside, &Button::clicked, this, &RightnessCard::caseRequested);
    connect(m_map, &CaseMap::tapped, this, &RightnessCard::showElement);
    connect(m_remarks, &Remarks::lineChosen, this, &RightnessCard::lineChosen);
}

QString RightnessCard::title() {
    return Text::tr("Is it right?");
}

QString RightnessCard::answerOf(const LabReport& report) {
    if (report.rightness) {
        const bool isRight = report.rightness->isRight() &&
                             (!report.timed || report.timed->outcome != Outcome::Wrong);
        return isRight ? "✓ " + Text::tr("Yes") : "✗ " + Text::tr("No");
    }
    if (hasCompileError(report))
        return "✗ " + Text::tr("It does not compile");
    if (report.isRunning())
        return report.stage == LabReport::Stage::Building ? Text::tr("Building…")
                                                          : Text::tr("Checking…");
    return Text::tr("Not checked");
}

void RightnessCard::arrange() {
    m_caseLayout->setDirection(look().form == ScreenForm::Upright ? QBoxLayout::TopToBottom
                                                                  : QBoxLayout::LeftToRight);
    m_caseLayout->setSpacing(look().pixels(12));
    m_map->updateGeometry();
}

void RightnessCard::showReport(const LabReport& report) {
    const std::optional<Rightness>& rightness = report.rightness;
    QList<Remark> remarks = remarksOnBuild(report);
    if (rightness) {
        const std::optional<Rightness::Case>& failure = rightness->failure;
        showText(m_headline, (failure ? "✗ " : "✓ ") + rightness->headline, failure ? "no" : "yes");
        if (failure && failure->line > 0 && failure->file == report.name)
            remarks.prepend(
                {report.text.section('\n', failure->line - 1, failure->line - 1).trimmed(), "code",
                 failure->line});
        if (!failure && report.timed && report.timed->outcome == Outcome::Wrong)
            showText(m_headline,
                     "✗ " + Text::tr("Right at the sizes of the check, but not at %1.")
                                .arg(shapeText(report.shape)),
                     "no");
    } else {
        showText(m_headline, answerOf(report), report.isRunning() ? "waiting" : "no");
    }
    setHeading(title(), noteOnCheck(rightness));
    showCase(rightness);
    m_remarks->setRemarks(remarks);
}

void RightnessCard::showCase(const std::optional<Rightness>& rightness) {
    m_shown = rightness.value_or(Rightness());
    const Rightness::Case failure = m_shown.failure.value_or(Rightness::Case());
    m_map->setCase(failure);
    m_map->setAccessibleName(Text::tr("Map of C"));
    m_map->setVisible(!failure.c.isEmpty());
    m_lookInside->setText(Text::tr("This case inside"));
    m_lookInside->setVisible(!failure.c.isEmpty());
    showText(m_details, m_shown.details.join('\n'), "");
}

void RightnessCard::showElement(const Tapped& tapped) {
    if (!m_shown.failure)
        return;
    const Rightness::Case& failure = *m_shown.failure;
    const auto* cell = std::get_if<Cell>(&tapped);
    if (cell == nullptr || *cell == failure.shown || cell->column >= failure.shape.n) {
        m_map->setRinged(failure.shown);
        return m_details->setText(m_shown.details.join('\n'));
    }
    const Rightness::Element element = failure.c.value(cell->row * failure.shape.n + cell->column);
    const QString found = QString::number(element.found);
    const QString expected = QString::number(element.expected);
    const QString texts[] = {
        Text::tr("%1 is %2, which is right.").arg(cell->text(), found),
        Text::tr("%1 is %2, and should be %3.").arg(cell->text(), found, expected),
        Text::tr("%1 was never written, and should be %2.").arg(cell->text(), expected)};
    m_map->setRinged(*cell);
    m_details->setText(texts[std::size_t(element.state)]);
}

} // namespace gemmscope
