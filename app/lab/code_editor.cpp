#include "app/lab/code_editor.h"

#include "app/lab/code_colours.h"
#include "app/lab/code_editing.h"
#include "app/widgets/button.h"
#include "core/text/text.h"

#include <QPainter>
#include <QScrollBar>

namespace gemmscope {
namespace {

bool isByFinger(const QMouseEvent& event) {
    return event.deviceType() == QInputDevice::DeviceType::TouchScreen;
}

} // namespace

CodeEditor::CodeEditor(const Look& look, QWidget* parent)
    : QPlainTextEdit(parent)
    , m_look(look)
    , m_colours(new CodeColours(look, document()))
    , m_numbers(new QWidget(this))
    , m_missesMargin(new QWidget(this)) {
    setFrameShape(NoFrame);
    // A menu would be a second window, and so would what is dragged.
    setContextMenuPolicy(Qt::NoContextMenu);
    setAcceptDrops(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_numbers->installEventFilter(this);
    m_missesMargin->installEventFilter(this);

    connect(this, &QPlainTextEdit::blockCountChanged, this, &CodeEditor::placeMargins);
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, &CodeEditor::repaintAll);
    connect(this, &QPlainTextEdit::textChanged, this, &CodeEditor::repaintAll);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &CodeEditor::repaintAll);
}

QString CodeEditor::text() const {
    return exactTextOf(*document());
}

void CodeEditor::setText(const QString& text) {
    replaceText(*document(), text);
}

void CodeEditor::setMarks(const QList<LineMark>& marks, const QMap<int, double>& shareOfMisses) {
    // Inside the line, so that what is typed at its start or its end does not take it along.
    const auto cursorAt = [this](int line) {
        QTextCursor cursor(document()->findBlockByNumber(std::clamp(line, 1, blockCount()) - 1));
        cursor.setPosition(cursor.position() + cursor.block().length() / 2);
        return cursor;
    };
    m_marks.clear();
    m_misses.clear();
    for (const LineMark& mark : marks)
        m_marks.append({cursorAt(mark.line), mark});
    for (const auto& [line, share] : shareOfMisses.asKeyValueRange()) {
        if (share >= 0.005 && line >= 1 && line <= blockCount())
            m_misses.append({cursorAt(line), share});
    }
    m_areFaded = false;
    placeMargins();
    repaintAll();
    emit marksChanged();
}

void CodeEditor::fadeMarks() {
    m_areFaded = true;
    repaintAll();
    emit marksChanged();
}

QList<LineMark> CodeEditor::marks() const {
    QList<LineMark> marks;
    for (const auto& [cursor, mark] : m_marks)
        marks << LineMark{cursor.blockNumber() + 1, mark.isError, mark.text};
    return marks;
}

void CodeEditor::goToLine(int line) {
    setTextCursor(
        QTextCursor(document()->findBlockByNumber(std::clamp(line, 1, blockCount()) - 1)));
    goHome(QTextCursor::MoveAnchor);
    centerCursor();
    setFocus();
}

// To the start of the code, and from there to the start of the line.
void CodeEditor::goHome(QTextCursor::MoveMode mode) {
    QTextCursor cursor = textCursor();
    const QString line = cursor.block().text();
    const auto code = int(
        std::ranges::find_if_not(line, [](QChar each) { return each.isSpace(); }) - line.begin());
    cursor.setPosition(cursor.block().position() + (cursor.positionInBlock() == code ? 0 : code),
                       mode);
    setTextCursor(cursor);
}

void CodeEditor::keyPressEvent(QKeyEvent* event) {
    const bool hasControl = event->modifiers().testFlag(Qt::ControlModifier);
    const bool hasShift = event->modifiers().testFlag(Qt::ShiftModifier);
    const bool isTab = event->key() == Qt::Key_Tab || event->key() == Qt::Key_Backtab;
    if (isReadOnly() && event->key() == Qt::Key_Escape) {
        event->ignore(); // it closes the sheet
    } else if (event->key() == Qt::Key_Escape || (isTab && hasControl)) {
        window()->setAttribute(Qt::WA_KeyboardFocusChange);
        // NOLINTNEXTLINE(bugprone-parent-virtual-call): the text edit's own would keep the focus
        QWidget::focusNextPrevChild(!hasShift);
    } else if (event->key() == Qt::Key_Home && !hasControl) {
        goHome(hasShift ? QTextCursor::KeepAnchor : QTextCursor::MoveAnchor);
    } else if (event->keyCombination() == (Qt::CTRL | Qt::Key_Y)) {
        redo();
    } else if (isReadOnly() || !edit(*event)) {
        QPlainTextEdit::keyPressEvent(event);
    }
}

// Returns whether the key is one that code has its own use for.
bool CodeEditor::edit(const QKeyEvent& event) {
    QTextCursor cursor = textCursor();
    if (isEnter(event))
        breakLine(cursor);
    else if (event.key() == Qt::Key_Backtab || event.keyCombination() == (Qt::SHIFT | Qt::Key_Tab))
        unindent(cursor);
    else if (event.key() == Qt::Key_Tab)
        indent(cursor);
    else if (event.key() == Qt::Key_Slash && event.modifiers().testFlag(Qt::ControlModifier))
        toggleComment(cursor);
    else if (event.text() == "{")
        typeOpeningBrace(cursor);
    else if (event.text() == "}")
        typeClosingBrace(cursor);
    else if (event.keyCombination() != QKeyCombination(Qt::Key_Backspace) || !eraseIndent(cursor))
        return false;
    setTextCursor(cursor);
    return true;
}

void CodeEditor::mousePressEvent(QMouseEvent* event) {
    m_drag = {event->position().y(), verticalScrollBar()->value()};
    QPlainTextEdit::mousePressEvent(event);
}

// A finger scrolls, and a mouse selects. QScroller would take this bar's rows for pixels.
void CodeEditor::mouseMoveEvent(QMouseEvent* event) {
    if (!isByFinger(*event))
        return QPlainTextEdit::mouseMoveEvent(event);
    const double rows = (m_drag.startY - event->position().y()) / fontMetrics().height();
    verticalScrollBar()->setValue(m_drag.startRow + qRound(rows));
}

void CodeEditor::changeEvent(QEvent* event) {
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::StyleChange || event->type() == QEvent::FontChange) {
        setTabStopDistance(4 * QFontMetricsF(font()).horizontalAdvance(' '));
        setCursorWidth(m_look.pixels(2));
        m_colours->followTheme();
        placeMargins();
    }
}

void CodeEditor::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    placeMargins();
}

void CodeEditor::placeMargins() {
    const int advance = fontMetrics().horizontalAdvance('0');
    const int left = advance * (std::max(int(QString::number(blockCount()).size()), 2) + 2);
    const int forBars = m_look.form == ScreenForm::Wide ? m_look.pixels(44) : m_look.pixels(14);
    const int right = m_misses.isEmpty() ? 0 : 5 * advance + forBars;
    if (viewportMargins() != QMargins(left, 0, right, 0))
        setViewportMargins(left, 0, right, 0);
    const QRect text = viewport()->geometry();
    m_numbers->setGeometry(text.left() - left, text.top(), left, text.height());
    m_missesMargin->setGeometry(text.right() + 1, text.top(), right, text.height());
}

void CodeEditor::repaintAll() {
    for (QWidget* part : {viewport(), m_numbers, m_missesMargin})
        part->update();
}

QList<CodeEditor::ShownLine> CodeEditor::shownLines() const {
    QList<ShownLine> lines;
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        QRectF area = blockBoundingGeometry(block).translated(contentOffset());
        if (area.top() > viewport()->height())
            break;
        const QTextLayout& rows = *block.layout();
        area.setSize(
            QSizeF(viewport()->width(), rows.lineAt(rows.lineCount() - 1).rect().bottom()));
        lines << ShownLine{block,
                           block.blockNumber() + 1,
                           area,
                           {area.topLeft(), QSizeF(area.width(), rows.lineAt(0).height())}};
    }
    return lines;
}

// An error goes before a warning.
std::optional<LineMark> CodeEditor::markAt(int line) const {
    std::optional<LineMark> found;
    for (const auto& [cursor, mark] : m_marks) {
        if (cursor.blockNumber() + 1 == line && (!found || (mark.isError && !found->isError)))
            found = mark;
    }
    return found;
}

QColor CodeEditor::colourOf(const LineMark& mark) const {
    const Theme& theme = *m_look.theme;
    return m_areFaded ? theme.dim : mark.isError ? theme.danger : theme.highlight;
}

bool CodeEditor::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Paint && watched == m_numbers)
        paintNumbers();
    else if (event->type() == QEvent::Paint && watched == m_missesMargin)
        paintMisses();
    return QPlainTextEdit::eventFilter(watched, event);
}

void CodeEditor::paintEvent(QPaintEvent* event) {
    const Theme& theme = *m_look.theme;
    QPainter ground(viewport());
    for (const ShownLine& line : shownLines()) {
        if (const std::optional<LineMark> mark = markAt(line.number))
            ground.fillRect(line.area, theme.tint(colourOf(*mark), 0.14));
        else if (line.number == currentLine() && !isReadOnly())
            ground.fillRect(line.area, theme.tint(theme.raised, 0.5));
    }
    ground.end();
    QPlainTextEdit::paintEvent(event);
    paintMarkWords();
}

// After the code of their lines, as far as they fit.
void CodeEditor::paintMarkWords() {
    QPainter painter(viewport());
    painter.setFont(parentWidget()->font());
    for (const ShownLine& line : shownLines()) {
        const std::optional<LineMark> mark = markAt(line.number);
        if (!mark)
            continue;
        const QTextLine last = line.block.layout()->lineAt(line.block.layout()->lineCount() - 1);
        const QRectF room =
            line.area.adjusted(last.naturalTextRect().right() + m_look.pixels(20), last.y(), 0, 0);
        painter.setPen(colourOf(*mark));
        if (room.width() > m_look.pixels(90))
            painter.drawText(room, Qt::AlignVCenter,
                             painter.fontMetrics().elidedText(mark->text.simplified(),
                                                              Qt::ElideRight, int(room.width())));
    }
}

void CodeEditor::paintNumbers() {
    const Theme& theme = *m_look.theme;
    QPainter painter(m_numbers);
    painter.setFont(font());
    for (const ShownLine& line : shownLines()) {
        const QRectF row(0, line.firstRow.top(),
                         m_numbers->width() - fontMetrics().horizontalAdvance('0') / 2.0,
                         line.firstRow.height());
        painter.setPen(line.number == currentLine() && hasFocus() ? theme.text
                                                                  : theme.tint(theme.dim, 0.7));
        if (const std::optional<LineMark> mark = markAt(line.number)) {
            painter.setPen(colourOf(*mark));
            painter.drawText(row, Qt::AlignLeft, mark->isError ? "✗" : "!");
        }
        painter.drawText(row, Qt::AlignRight, QString::number(line.number));
    }
}

void CodeEditor::paintMisses() {
    const Theme& theme = *m_look.theme;
    const QColor colour = m_areFaded ? theme.tint(theme.dim, 0.5) : theme.danger;
    const double figureWidth = 4.5 * fontMetrics().horizontalAdvance('0');
    const double longestBar = m_missesMargin->width() - figureWidth - m_look.pixels(4);
    QPainter painter(m_missesMargin);
    painter.setFont(font());
    painter.setPen(colour);
    for (const ShownLine& line : shownLines()) {
        const auto found = std::ranges::find(
            m_misses, line.number - 1, [](const auto& entry) { return entry.first.blockNumber(); });
        if (found == m_misses.end())
            continue;
        const QRectF row = line.firstRow;
        painter.drawText(QRectF(0, row.top(), figureWidth, row.height()), Qt::AlignRight,
                         percentText(found->second));
        painter.fillRect(QRectF(m_missesMargin->width() - longestBar, row.top() + row.height() / 6,
                                std::max(longestBar * found->second, 1.0), row.height() * 2 / 3),
                         colour);
    }
}

} // namespace gemmscope
