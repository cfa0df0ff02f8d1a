#include "app/lab/lab_card.h"

#include "app/widgets/label.h"
#include "core/text/text.h"

#include <QBoxLayout>
#include <QGraphicsOpacityEffect>

namespace gemmscope {

LabCard::LabCard(const Look& look)
    : m_look(look)
    , m_title(new Label({}, "title"))
    , m_note(new Label({}, "note"))
    , m_header(new QHBoxLayout)
    , m_body(new QWidget)
    , m_column(new QVBoxLayout(m_body)) {
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(m_title);
    words->addWidget(m_note);
    m_header->addLayout(words, 1);
    auto* whole = new QVBoxLayout(this);
    whole->addLayout(m_header);
    whole->addWidget(m_body, 1);
}

void LabCard::setStale(bool isStale) {
    if (std::exchange(m_isStale, isStale) == isStale)
        return;
    QGraphicsOpacityEffect* fading = nullptr;
    if (isStale) {
        fading = new QGraphicsOpacityEffect(m_body);
        fading->setOpacity(0.35);
    }
    m_body->setGraphicsEffect(fading);
    m_body->setEnabled(!isStale); // its lines may be others by now
    showNote();
}

void LabCard::setHeading(const QString& title, const QString& note) {
    m_title->setText(title);
    m_noteText = note;
    setAccessibleName(title);
    showNote();
}

void LabCard::showNote() {
    if (m_isStale)
        showText(m_note, Text::tr("Out of date: the text has changed"), "warning");
    else
        showText(m_note, m_noteText, "note");
}

Button* LabCard::addButton() {
    auto* button = new Button(m_look);
    m_header->addWidget(button, 0, Qt::AlignTop);
    return button;
}

void showText(Label* label, const QString& text, const char* role) {
    label->setText(text);
    setRole(label, role);
    label->setVisible(!text.isEmpty());
}

} // namespace gemmscope
