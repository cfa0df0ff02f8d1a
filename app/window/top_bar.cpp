#include "app/window/top_bar.h"

#include "app/system/language.h"
#include "app/widgets/button.h"
#include "app/widgets/label.h"
#include "core/text/text.h"

#include <QBoxLayout>
#include <QEvent>
#include <QStackedLayout>

namespace gemmscope {

TopBar::TopBar(const Look& look, const Language& language, QWidget* parent)
    : QFrame(parent)
    , m_look(look)
    , m_language(language)
    , m_faces(new QStackedLayout(this))
    , m_tabRow(new QHBoxLayout)
    , m_pageTools(new QHBoxLayout)
    , m_status(new Label({}, "note"))
    , m_otherLanguage(new Button(look))
    , m_menu(new Button(look))
    , m_banner(new Label({}, "banner")) {
    // However long their words are, the bar stays as high as its buttons.
    for (Label* label : {m_status, m_banner})
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_status->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_banner->setAlignment(Qt::AlignCenter);
    setRole(m_otherLanguage, "tab");
    setRole(m_menu, "tab");

    auto* controls = new QWidget;
    auto* row = new QHBoxLayout(controls);
    row->setSpacing(0);
    row->addLayout(m_tabRow);
    row->addStretch(1);
    row->addLayout(m_pageTools);
    row->addWidget(m_status, 4);
    row->addWidget(m_otherLanguage);
    row->addWidget(m_menu);
    m_faces->addWidget(controls);
    m_faces->addWidget(m_banner);

    connect(m_otherLanguage, &Button::clicked, this, &TopBar::otherLanguageRequested);
    connect(m_menu, &Button::clicked, this, &TopBar::menuRequested);
    retranslate();
}

void TopBar::addPage(Page* page) {
    auto* tab = new Button(m_look, page->title());
    tab->setCheckable(true);
    setRole(tab, "tab");
    connect(tab, &Button::clicked, this, [this, page] { emit pageChosen(page); });
    m_tabRow->addWidget(tab);
    m_pageTools->addWidget(page->barTools());
    if (!m_tabs.isEmpty())
        setTabOrder(m_tabs.back(), tab);
    setTabOrder(tab, m_otherLanguage);
    setTabOrder(m_otherLanguage, m_menu);
    m_pages << page;
    m_tabs << tab;
    fitToLook();
}

void TopBar::setCurrentPage(const Page* page) {
    for (qsizetype number = 0; number < m_pages.size(); ++number) {
        m_tabs[number]->setChecked(m_pages[number] == page);
        m_pages[number]->barTools()->setVisible(m_pages[number] == page);
    }
}

void TopBar::setStatus(const QString& text, bool isAlarming) {
    m_status->setText(text);
    setRole(m_status, isAlarming ? "bad" : "note");
}

void TopBar::setBanner(const QString& text) {
    m_banner->setText(text);
    m_faces->setCurrentIndex(text.isEmpty() ? 0 : 1);
}

QString TopBar::banner() const {
    return m_banner->text();
}

QRect TopBar::spareRoom() const {
    const QRect room(m_status->mapTo(this, QPoint()), m_status->size());
    return m_status->isVisible() && room.width() >= m_look.pixels(200) ? room : QRect();
}

void TopBar::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange)
        retranslate();
    else if (event->type() == QEvent::StyleChange)
        fitToLook();
    QFrame::changeEvent(event);
}

void TopBar::resizeEvent(QResizeEvent* /*event*/) {
    fitToLook();
}

void TopBar::retranslate() {
    for (qsizetype number = 0; number < m_pages.size(); ++number)
        m_tabs[number]->setText(m_pages[number]->title());
    m_otherLanguage->setText(m_language.code() == "en" ? "中文" : "EN");
    m_menu->setSymbol("☰", Text::tr("Menu"));
}

void TopBar::fitToLook() {
    const QMargins padding = contentsMargins();
    setFixedHeight(m_look.pixels(touchSize) + padding.top() + padding.bottom());
    // The tabs give way where the bar is narrow, or has a page's buttons in it.
    const bool isCrowded = m_look.form == ScreenForm::Wide && width() < m_look.pixels(1500);
    const int share = (width() - 2 * m_look.pixels(56)) / std::max(int(m_tabs.size()), 1);
    for (Button* tab : std::as_const(m_tabs))
        tab->setFixedWidth(
            std::clamp(share, m_look.pixels(touchSize), m_look.pixels(isCrowded ? 68 : 88)));
    m_status->setVisible(width() >= m_look.pixels(640));
}

} // namespace gemmscope
