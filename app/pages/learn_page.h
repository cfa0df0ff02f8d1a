#pragma once

#include "app/pages/page.h"
#include "core/learn/lesson.h"

namespace gemmscope {

// A list of lessons; or one lesson, which asks, runs, and explains.
class LearnPage : public Page {
public:
    LearnPage(Shell& shell, QWidget* parent);

    QString title() const override { return Text::tr("Learn"); }
    void refresh() override;

    // -1 is the list.
    void openLesson(qsizetype number);
    const std::optional<Finding>& finding() const { return m_finding; }

protected:
    QRectF arrange(QRectF area) override;

private:
    const Lesson& lesson() const { return m_lessons[m_number]; }
    QString text(const char* key) const { return lesson().text(key, m_shell.language.code()); }
    Choice answerButton(qsizetype number);
    void predict(qsizetype choice);
    void paint(Canvas& canvas, QRectF rect) const;

    QList<Lesson> m_lessons = Lesson::all();
    qsizetype m_number = -1;
    qsizetype m_prediction = -1;
    bool m_running = false;
    std::optional<Finding> m_finding;
    QList<QImage> m_convolved;
    std::optional<Timeline> m_illustration;

    Picture m_picture;
    QList<Button*> m_list;
    QList<Button*> m_answers;
    QList<Button*> m_navigation;
};

} // namespace gemmscope
