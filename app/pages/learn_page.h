#pragma once

#include "app/pages/page.h"
#include "core/learn/lesson.h"

namespace gemmscope {

class ButtonGrid;
class Language;
class LessonView;
class ScrollArea;
class Session;

// A list of lessons, or one of them. A wide window shows both.
class LearnPage final : public Page {
    Q_OBJECT

public:
    LearnPage(const Look& look, Session& session, const Language& language);

    QString title() const override;
    void arrange() override;

    // Back to the list, as if no lesson had been opened.
    void reset();
    // With no such lesson, the list.
    void open(const QString& id);
    const std::optional<Finding>& finding() const;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void retranslate() override;
    void loadLesson(int number);
    void openLesson(int number);
    void openNext();
    void showList();
    void showProgress();
    void lookInside();

    const Language& m_language;
    QList<Lesson> m_lessons = Lesson::all();
    int m_loaded = -1;
    bool m_isInLesson = false;

    ScrollArea* m_listArea;
    ButtonGrid* m_list;
    QWidget* m_lessonArea;
    LessonView* m_lesson;
    Button* m_listButton;
    Button* m_insideButton;
    Button* m_nextButton;
};

} // namespace gemmscope
