#include "app/lab/hindrances_card.h"

#include "app/lab/remarks.h"

#include <QBoxLayout>

namespace gemmscope {
namespace {

bool areHindrancesComing(const LabReport& report) {
    return report.isRunning() && report.stage <= LabReport::Stage::Modelling;
}

QString whyThereAreNoFindings(const LabReport& report) {
    if (report.hindrances)
        return Text::tr("The models find nothing that holds it back.");
    if (areHindrancesComing(report))
        return Text::tr("Modelling…");
    return report.whyNoHindrances.isEmpty()
               ? Text::tr("It is modelled once it is right at a size worth timing.")
               : report.whyNoHindrances;
}

} // namespace

HindrancesCard::HindrancesCard(const Look& look)
    : LabCard(look)
    , m_lookInside(addButton())
    , m_remarks(new Remarks(look)) {
    column()->addWidget(m_remarks);
    column()->addStretch();
    connect(m_lookInside, &Button::clicked, this, &HindrancesCard::missesRequested);
    connect(m_remarks, &Remarks::lineChosen, this, &HindrancesCard::lineChosen);
    connect(m_remarks, &Remarks::lessonChosen, this, &HindrancesCard::lessonChosen);
}

QString HindrancesCard::title() {
    return Text::tr("What holds it back");
}

QString HindrancesCard::answerOf(const LabReport& report) {
    if (!report.hindrances)
        return areHindrancesComing(report) ? "…" : "–";
    const QList<Hindrances::Finding>& findings = report.hindrances->findings;
    if (findings.isEmpty())
        return Text::tr("Nothing found");
    return findings.front().line > 0 ? Text::tr("Line %1").arg(findings.front().line)
                                     : Text::tr("%1 found").arg(findings.size());
}

void HindrancesCard::showReport(const LabReport& report) {
    const Hindrances hindrances = report.hindrances.value_or(Hindrances());
    QList<Remark> remarks;
    for (const Hindrances::Finding& finding : hindrances.findings)
        remarks << Remark{finding.text, "", finding.line, finding.lesson};
    if (remarks.isEmpty())
        remarks << Remark{whyThereAreNoFindings(report)};
    if (report.kernel && !report.kernel->unmodelled().isEmpty())
        remarks << Remark{Text::tr("The model lacks %1, so lanes and the pipeline leave that out.")
                              .arg(report.kernel->unmodelled().join(", ")),
                          "warning"};

    setHeading(title(), hindrances.basis);
    m_lookInside->setText(Text::tr("The misses inside"));
    m_lookInside->setVisible(report.hindrances.has_value());
    m_remarks->setRemarks(remarks);
}

} // namespace gemmscope
