#pragma once

#include "app/inside/subject_buttons.h"
#include "core/explain/views.h"

namespace gemmscope {

// Inside's choices: a row for the top bar of a wide window, and otherwise a grid, with a button for
// each pane.
class InsideControls : public QWidget {
    Q_OBJECT

public:
    InsideControls(SheetStack& sheets, SubjectModel& subject, bool isKiosk);

    // For the Look's form.
    void arrange();
    void retranslate();
    void setState(View view, bool isComparing);

signals:
    void paneChosen(gemmscope::View pane);
    void viewsRequested(QWidget* opener);
    void compareRequested(QWidget* opener);
    void exportRequested(QWidget* opener);
    void labRequested();

private:
    void arrangeAsRow();
    void arrangeAsGrid(int columns);

    const Look& m_look;
    View m_view = View::All;
    QList<Button*> m_panes;
    SubjectButtons* m_subject;
    Button* m_views;
    Button* m_compare;
    Button* m_export;
    Button* m_lab;
};

} // namespace gemmscope
