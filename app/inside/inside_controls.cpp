#include "app/inside/inside_controls.h"

#include "app/widgets/button.h"
#include "core/text/text.h"

#include <QGridLayout>

namespace gemmscope {
namespace {

QList<Button*> paneButtonsFor(const Look& look, QWidget* parent) {
    QList<Button*> buttons;
    while (buttons.size() < std::ssize(everyPane)) {
        buttons << new Button(look, {}, parent);
        buttons.back()->setCheckable(true);
    }
    return buttons;
}

} // namespace

InsideControls::InsideControls(SheetStack& sheets, SubjectModel& subject, bool isKiosk)
    : m_look(sheets.look())
    , m_panes(paneButtonsFor(m_look, this))
    , m_subject(new SubjectButtons(sheets, subject, this))
    , m_views(new Button(m_look, {}, this))
    , m_compare(new Button(m_look, {}, this))
    , m_export(new Button(m_look, {}, this))
    , m_lab(new Button(m_look, {}, this)) {
    m_export->setHidden(isKiosk);
    m_lab->setHidden(isKiosk);
    connect(m_lab, &Button::clicked, this, &InsideControls::labRequested);
    for (qsizetype number = 0; const View pane : everyPane)
        connect(m_panes[number++], &Button::clicked, this, [this, pane] { emit paneChosen(pane); });
    connect(m_views, &Button::clicked, this, [this] { emit viewsRequested(m_views); });
    connect(m_compare, &Button::clicked, this, [this] { emit compareRequested(m_compare); });
    connect(m_export, &Button::clicked, this, [this] { emit exportRequested(m_export); });
    retranslate();
}

void InsideControls::arrange() {
    delete layout();
    const bool isWide = m_look.form == ScreenForm::Wide;
    m_views->setVisible(isWide);
    m_lab->setMaximumWidth(isWide ? m_look.pixels(80) : QWIDGETSIZE_MAX); // on two lines
    for (Button* button : std::as_const(m_panes))
        button->setVisible(!isWide);
    setMinimumWidth(0);
    setMaximumWidth(QWIDGETSIZE_MAX);
    if (isWide) {
        arrangeAsRow();
    } else if (m_look.form == ScreenForm::Upright) {
        arrangeAsGrid(4);
    } else {
        setFixedWidth(m_look.pixels(156));
        arrangeAsGrid(2);
    }
}

void InsideControls::arrangeAsRow() {
    auto* row = new QHBoxLayout(this);
    for (Button* button : m_subject->buttons() + QList{m_views, m_compare, m_export, m_lab})
        row->addWidget(button);
}

// The panes, with Compare in the place that is left; and then the rest, which in two columns need
// both.
void InsideControls::arrangeAsGrid(int columns) {
    auto* grid = new QGridLayout(this);
    int place = 0;
    const auto add = [&](Button* button, int span) {
        grid->addWidget(button, place / columns, place % columns, 1, span);
        grid->setColumnStretch(place % columns, 1);
        place += span;
    };
    for (Button* button : m_panes + QList{m_compare})
        add(button, 1);
    auto* lastRow = new QHBoxLayout;
    for (Button* button : m_subject->buttons()) {
        if (columns == 2)
            add(button, 2);
        else
            lastRow->addWidget(button, 3);
    }
    for (Button* button : {m_export, m_lab})
        lastRow->addWidget(button, 2);
    grid->addLayout(lastRow, place / columns, 0, 1, columns);
}

void InsideControls::retranslate() {
    for (qsizetype number = 0; const View pane : everyPane)
        m_panes[number++]->setText(titleOf(pane));
    m_subject->retranslate();
    m_views->setSetting(Text::tr("View"), titleOf(m_view));
    m_compare->setText(Text::tr("Compare"));
    m_export->setText(Text::tr("Export"));
    m_lab->setText(Text::tr("Open in the Lab"));
}

void InsideControls::setState(View view, bool isComparing) {
    m_view = view;
    for (qsizetype number = 0; const View pane : everyPane)
        m_panes[number++]->setChecked(pane == view);
    setRole(m_compare, isComparing ? "suggested" : "");
    retranslate();
}

} // namespace gemmscope
