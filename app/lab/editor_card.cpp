#include "app/lab/editor_card.h"

#include "app/lab/code_editor.h"
#include "app/lab/lab_card.h"
#include "app/lab/remarks.h"
#include "app/widgets/button_grid.h"
#include "app/widgets/label.h"
#include "app/widgets/messages.h"

#include <QBoxLayout>
#include <QDir>
#include <QFileInfo>
#include <QScopedValueRollback>

namespace gemmscope {
namespace {

// A case with a map also has sentences on a wrong value, which another line may have caused.
QString wordsOnLine(const Rightness& rightness, const Rightness::Case& failure) {
    const QString line = Text::tr("line %1").arg(failure.line);
    const QStringList details = failure.c.isEmpty()
                                    ? rightness.details
                                    : rightness.details.filter(line, Qt::CaseInsensitive);
    return details.value(0, rightness.headline);
}

QList<LineMark> lineMarksOf(const LabReport& report) {
    constexpr qsizetype mostMarks = 200;
    QList<LineMark> marks;
    if (const std::optional<Rightness>& rightness = report.rightness) {
        if (const auto& failure = rightness->failure;
            failure && failure->line > 0 && failure->file == report.name)
            marks << LineMark{failure->line, true, wordsOnLine(*rightness, *failure)};
    }
    for (const Diagnostic& each : report.diagnostics) {
        if (each.line > 0 && each.file == report.name)
            marks << LineMark{each.line, each.isError, each.message};
    }
    return marks.mid(0, mostMarks);
}

QString wordsOfState(LabDocument::State state) {
    switch (state) {
    case LabDocument::State::Saved: return Text::tr("saved");
    case LabDocument::State::New: return Text::tr("not saved yet");
    case LabDocument::State::Deleted: return Text::tr("gone from the disk");
    case LabDocument::State::Edited:
    case LabDocument::State::Conflict: break;
    }
    return "● " + Text::tr("edited");
}

} // namespace

EditorCard::EditorCard(const Look& look, Workbench& bench)
    : m_bench(bench)
    , m_name(new Label({}, "title"))
    , m_state(new Label)
    , m_key(new Label)
    , m_path(new Label({}, "note"))
    , m_notice(new Label)
    , m_choices(new ButtonGrid(look, ButtonGrid::oneRow, ButtonGrid::NoneChecked))
    , m_editor(new CodeEditor(look))
    , m_mark(new Remarks(look)) {
    auto* header = new QHBoxLayout;
    for (Label* label : {m_name, m_state, m_key}) {
        label->setWordWrap(false);
        label->setMinimumWidth(1); // a long name is cut short, and does not widen the card
    }
    header->addWidget(m_name);
    header->addWidget(m_state);
    header->addStretch();
    header->addWidget(m_key);
    m_path->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_path->setContextMenuPolicy(Qt::NoContextMenu);
    m_choices->add();
    m_choices->add();
    auto* column = new QVBoxLayout(this);
    column->addLayout(header);
    column->addWidget(m_notice);
    column->addWidget(m_choices);
    column->addWidget(m_editor, 1);
    column->addWidget(m_mark);
    column->addWidget(m_path);

    connect(m_editor, &CodeEditor::textChanged, this, [this] {
        if (!m_isShowingText)
            m_bench.document().setText(m_editor->text());
    });
    connect(m_editor, &CodeEditor::cursorPositionChanged, this, &EditorCard::showMarkAtCursor);
    connect(m_editor, &CodeEditor::marksChanged, this, &EditorCard::showMarkAtCursor);
    connect(m_mark, &Remarks::lineChosen, m_editor, &CodeEditor::goToLine);
    connect(m_choices, &ButtonGrid::chosen, this, &EditorCard::endConflict);
    connect(&bench, &Workbench::opened, this, &EditorCard::showOpened);
    connect(&bench, &Workbench::reportChanged, this, &EditorCard::showMarks);
    connect(&bench.document(), &LabDocument::changed, this, &EditorCard::showDocument);
}

void EditorCard::retranslate() {
    m_editor->setAccessibleName(Text::tr("Code"));
    m_editor->setAccessibleDescription(Text::tr("Esc leaves the editor"));
    m_choices->button(0)->setText(Text::tr("Keep my text"));
    m_choices->button(1)->setText(Text::tr("Take the file's"));
    showDocument();
    showMarks();
}

// Undoing must not bring another file's text into this one.
void EditorCard::showOpened(bool isAnotherFile) {
    if (!isAnotherFile)
        return;
    const QScopedValueRollback showing(m_isShowingText, true);
    m_editor->setPlainText(m_bench.document().text());
}

void EditorCard::showDocument() {
    const LabDocument& document = m_bench.document();
    const LabDocument::State state = document.state();
    if (!m_isShowingText) {
        const QScopedValueRollback showing(m_isShowingText, true);
        m_editor->setText(document.text());
    }
    if (m_editor->isReadOnly() == document.isOpen()) // without a file, nothing would keep an edit
        m_editor->setReadOnly(!document.isOpen());
    m_name->setText(QFileInfo(document.path()).fileName());
    showText(m_state, wordsOfState(state),
             state == LabDocument::State::Saved || state == LabDocument::State::New ? "note"
                                                                                    : "warning");
    const QString home = QDir::homePath() + '/';
    const QString& path = document.path();
    m_path->setText(path.startsWith(home) ? "~/" + path.sliced(home.size()) : path);

    const bool hasConflict = state == LabDocument::State::Conflict;
    QString notice;
    if (hasConflict)
        notice = Text::tr("Another program saved this file while it had unsaved text here. "
                          "Whichever you choose, the other text is kept in a file beside it.");
    else if (document.hasRawBytes())
        notice =
            Text::tr("Bytes that are not UTF-8 text are shown as boxes, and saved as they were.");
    showText(m_notice, notice, "warning");
    m_choices->setVisible(hasConflict);
}

void EditorCard::showMarks() {
    const LabReport& report = m_bench.report();
    const QMap<int, double> misses = report.hindrances.value_or(Hindrances()).shareOfMisses;
    if (m_bench.isStale()) {
        m_editor->fadeMarks();
        showText(m_key, Text::tr("Ctrl+S runs it again"), "note");
        return;
    }
    showDocument(); // the marks are for the newest text
    m_editor->setMarks(lineMarksOf(report), misses);
    if (misses.isEmpty())
        showText(m_key, Text::tr("Esc leaves the editor"), "note");
    else
        showText(m_key, Text::tr("share of L1 misses, modelled"), "bad");
}

// Or else the first, so that an error is in view wherever its line is.
void EditorCard::showMarkAtCursor() {
    const QList<LineMark> marks = m_editor->marks();
    if (marks.isEmpty())
        return m_mark->setRemarks({});
    const auto atCursor = std::ranges::find(marks, m_editor->currentLine(), &LineMark::line);
    const LineMark& mark = atCursor != marks.end() ? *atCursor : marks.front();
    const char* const role = mark.isError ? "bad" : "warning";
    const QString text = mark.text.simplified().left(240);
    m_mark->setRemarks({m_bench.isStale()
                            ? Remark{Text::tr("Before your edit: %1").arg(text), "note", mark.line}
                            : Remark{text, role, mark.line}});
}

void EditorCard::endConflict(int choice) {
    attempt(this, [&] {
        LabDocument& document = m_bench.document();
        const QString copy = choice == 0 ? document.keepMine() : document.takeTheirs();
        showMessage(this, Text::tr("The other text is kept as %1").arg(copy));
        m_editor->setFocus();
        m_bench.saveAndRun();
    });
}

} // namespace gemmscope
