#pragma once

#include "app/lab/workbench.h"
#include "app/widgets/card.h"
#include "app/widgets/look.h"

namespace gemmscope {

class ButtonGrid;
class CodeEditor;
class Label;
class Remarks;

// The open file: its name, place and state, the editor with the report's marks, the words of the
// mark at the cursor, and in a conflict the choice.
class EditorCard : public Card {
    Q_OBJECT

public:
    EditorCard(const Look& look, Workbench& bench);

    CodeEditor& editor() const { return *m_editor; }
    void retranslate();

private:
    void showOpened(bool isAnotherFile);
    void showDocument();
    void showMarks();
    void showMarkAtCursor();
    void endConflict(int choice);

    Workbench& m_bench;
    Label* m_name;
    Label* m_state;
    Label* m_key;
    Label* m_path;
    Label* m_notice;
    ButtonGrid* m_choices;
    CodeEditor* m_editor;
    Remarks* m_mark;
    bool m_isShowingText = false;
};

} // namespace gemmscope
