#pragma once

#include "app/lab/workbench.h"
#include "app/widgets/button.h"

namespace gemmscope {

// What a small screen shows one at a time.
enum class LabPane : std::uint8_t { Task, Code, Rightness, Speed, Hindrances };

// The Lab's buttons: a row for the top bar of a wide window, and otherwise a grid, in which the
// button of each result gives its answer in short.
class LabControls : public QWidget {
    Q_OBJECT

public:
    explicit LabControls(const Look& look);

    // For the Look's form.
    void arrange();
    void showState(const Workbench& bench, LabPane pane);

signals:
    void paneChosen(gemmscope::LabPane pane);
    void exercisesRequested(QWidget* opener);
    void filesRequested(QWidget* opener);
    void insideRequested();
    void runOrStopRequested();

private:
    Button* buttonOf(LabPane pane) const { return m_panes[qsizetype(pane)]; }

    const Look& m_look;
    Button* m_exercises;
    Button* m_files;
    QList<Button*> m_panes;
    Button* m_inside = nullptr;
    Button* m_run = nullptr;
};

} // namespace gemmscope
