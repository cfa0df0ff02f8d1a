#include "app/pages/page.h"

#include "app/sheets/point_sheet.h"
#include "app/widgets/button.h"
#include "core/text/text.h"

#include <QEvent>
#include <QHBoxLayout>

namespace gemmscope {

Page::Page(const Look& look, QWidget* parent)
    : QFrame(parent)
    , m_look(look)
    , m_sheets(new SheetStack(look, this))
    , m_barTools(new QWidget(this)) {
    new QHBoxLayout(m_barTools);
}

void Page::showPoint(const Result& result, const UserKernel::Shared& user) {
    auto* sheet = new PointSheet(sheets(), result, user, m_offersLab);
    connect(sheet, &PointSheet::labRequested, this, &Page::labRequested);
    connect(sheet, &PointSheet::insideRequested, this, &Page::insideRequested);
    sheets().open(sheet);
}

void Page::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange)
        retranslate();
    QFrame::changeEvent(event);
}

void showStartOrStop(Button* button, bool isRunning, const QString& start) {
    if (isRunning)
        button->setSymbol("■  " + Text::tr("Stop"), Text::tr("Stop"));
    else
        button->setSymbol("▶  " + start, start);
}

} // namespace gemmscope
