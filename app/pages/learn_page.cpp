#include "app/pages/learn_page.h"

#include "app/pages/lesson_view.h"
#include "app/system/language.h"
#include "app/widgets/button_grid.h"
#include "app/widgets/messages.h"
#include "app/widgets/scrolling.h"
#include "core/text/text.h"

#include <QBoxLayout>

namespace gemmscope {

LearnPage::LearnPage(const Look& look, Session& session, const Language& language)
    : Page(look)
    , m_language(language)
    , m_listArea(new ScrollArea)
    , m_list(new ButtonGrid(look, 1))
    , m_lessonArea(new QWidget)
    , m_lesson(new LessonView(look, session, language))
    , m_listButton(new Button(look))
    , m_insideButton(new Button(look))
    , m_nextButton(new Button(look)) {
    for (qsizetype number = 0; number < m_lessons.size(); ++number)
        m_list->add();
    (new QVBoxLayout(m_listArea->contents()))->addWidget(m_list);

    auto* column = new QVBoxLayout(m_lessonArea);
    auto* navigation = new QHBoxLayout;
    column->addWidget(m_lesson, 1);
    column->addLayout(navigation);
    for (Button* button : {m_listButton, m_insideButton, m_nextButton})
        navigation->addWidget(button, 1);

    auto* row = new QHBoxLayout(this);
    row->addWidget(m_listArea, 2);
    row->addWidget(m_lessonArea, 7);

    connect(m_list, &ButtonGrid::chosen, this, &LearnPage::openLesson);
    connect(m_lesson, &LessonView::findingChanged, this, &LearnPage::showProgress);
    connect(m_listButton, &Button::clicked, this, &LearnPage::showList);
    connect(m_insideButton, &Button::clicked, this, &LearnPage::lookInside);
    connect(m_nextButton, &Button::clicked, this, &LearnPage::openNext);
    retranslate();
}

QString LearnPage::title() const {
    return Text::tr("Learn");
}

const std::optional<Finding>& LearnPage::finding() const {
    return m_lesson->finding();
}

void LearnPage::arrange() {
    const bool isWide = look().form == ScreenForm::Wide;
    // Not before it is seen, since a lesson runs its kernel on the model.
    if (isWide && m_loaded < 0 && isVisible())
        loadLesson(0);
    m_list->setColumns(look().form == ScreenForm::Small ? 2 : 1);
    m_list->setCurrent(isWide ? m_loaded : -1);
    m_listArea->setVisible(isWide || !m_isInLesson);
    m_lessonArea->setVisible(isWide || m_isInLesson);
    m_listButton->setVisible(!isWide);
    m_lesson->arrange();
}

void LearnPage::showEvent(QShowEvent* /*event*/) {
    arrange();
}

void LearnPage::retranslate() {
    for (int number = 0; number < m_lessons.size(); ++number) {
        const Lesson& lesson = m_lessons[number];
        Button* button = m_list->button(number);
        button->setText(
            QString("%1. %2").arg(number + 1).arg(lesson.text("title", m_language.code())));
        button->setNote(lesson.text("teaser", m_language.code()));
    }
    m_listButton->setText(Text::tr("All lessons"));
    m_insideButton->setText(Text::tr("Look inside"));
    m_nextButton->setText(Text::tr("Next"));
    m_lesson->retranslate();
}

void LearnPage::reset() {
    m_loaded = -1;
    showList();
}

void LearnPage::loadLesson(int number) {
    m_loaded = number;
    attempt(this, [&] { m_lesson->setLesson(m_lessons[number], number + 1); });
}

void LearnPage::openLesson(int number) {
    loadLesson(number);
    m_isInLesson = true;
    arrange();
}

void LearnPage::open(const QString& id) {
    const auto lesson = std::ranges::find(m_lessons, id, &Lesson::id);
    if (lesson == m_lessons.end())
        return showList();
    openLesson(int(lesson - m_lessons.begin()));
}

void LearnPage::openNext() {
    if (m_loaded + 1 < m_lessons.size())
        openLesson(m_loaded + 1);
    else
        reset();
}

void LearnPage::showList() {
    m_lesson->stop();
    m_isInLesson = false;
    arrange();
}

void LearnPage::showProgress() {
    setRole(m_nextButton, finding() ? "primary" : "");
}

void LearnPage::lookInside() {
    const Lesson& lesson = m_lessons[m_loaded];
    attempt(this, [&] { emit insideRequested(lesson.subject(), lesson.view()); });
}

} // namespace gemmscope
