#pragma once

#include "app/lab/lab_controls.h"
#include "app/pages/page.h"

class QBoxLayout;

namespace gemmscope {

class EditorCard;
class HindrancesCard;
class RightnessCard;
class ScrollArea;
class SpeedCard;
class TaskCard;
class WelcomeCard;

// An editor, and beside it whether the kernel is right, how fast it is, and what holds it back.
class LabPage final : public Page {
    Q_OBJECT

public:
    LabPage(const Look& look, Session& session, const QStringList& compilerFlags);
    ~LabPage() override;

    QString title() const override;
    void arrange() override;

    Workbench& workbench() { return m_bench; }
    // Keeps any unsaved text for the next start. If it cannot, it says so, and objects once.
    bool mayClose();

signals:
    void lessonRequested(const QString& lesson);

protected:
    bool event(QEvent* event) override;

private:
    void layOut();
    void connectCards();
    void retranslate() override;
    void showOpened();
    void showReport();
    void showPanes();
    void setPane(LabPane pane);
    void goToLine(int line);

    void saveAndRun();
    void runOrStop();
    void openExercise(const Exercise& exercise);
    void chooseExercise(QWidget* opener);
    void showBar(const Result& result);
    void exportChart(QWidget* opener);

    bool hasKernelToShow();
    void lookInside();
    void lookAtCase();
    void lookAtMisses();

    Workbench m_bench;
    LabPane m_pane = LabPane::Code;
    std::optional<QString> m_textWarnedOf;

    QWidget* m_main;
    EditorCard* m_code;
    TaskCard* m_task;
    WelcomeCard* m_welcome;
    RightnessCard* m_rightness;
    SpeedCard* m_speed;
    HindrancesCard* m_hindrances;
    LabControls* m_controls;

    QWidget* m_left = nullptr;
    ScrollArea* m_right = nullptr;
    QBoxLayout* m_layout = nullptr;
    QBoxLayout* m_leftColumn = nullptr;
    QBoxLayout* m_rightColumn = nullptr;
};

} // namespace gemmscope
