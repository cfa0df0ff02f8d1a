#pragma once

#include "app/widgets/look.h"

#include <QPlainTextEdit>
#include <QTextBlock>

namespace gemmscope {

class CodeColours;

// What is said of one line.
struct LineMark {
    int line = 0;
    bool isError = true;
    QString text;

    bool operator==(const LineMark&) const = default;
};

// An editor of C, with line numbers, marks at their lines, and each line's share of misses in a
// margin. Tab indents, so Escape is the way out of it.
class CodeEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit CodeEditor(const Look& look, QWidget* parent = nullptr);

    QString text() const;
    // As a step that can be undone, unlike setPlainText().
    void setText(const QString& text);

    // For the text as it is now.
    void setMarks(const QList<LineMark>& marks, const QMap<int, double>& shareOfMisses);
    // They turn grey, and move with their lines.
    void fadeMarks();
    // At the lines where they are now.
    QList<LineMark> marks() const;

    int currentLine() const { return textCursor().blockNumber() + 1; }
    void goToLine(int line);

signals:
    void marksChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    struct ShownLine {
        QTextBlock block;
        int number = 0;
        QRectF area;     // in the viewport, with all its rows
        QRectF firstRow; // likewise
    };
    struct Drag {
        double startY = 0;
        int startRow = 0;
    };

    bool edit(const QKeyEvent& event);
    void goHome(QTextCursor::MoveMode mode);

    QList<ShownLine> shownLines() const;
    std::optional<LineMark> markAt(int line) const;
    QColor colourOf(const LineMark& mark) const;
    void placeMargins();
    void repaintAll();
    void paintNumbers();
    void paintMisses();
    void paintMarkWords();

    const Look& m_look;
    CodeColours* m_colours;
    QWidget* m_numbers;
    QWidget* m_missesMargin;

    QList<std::pair<QTextCursor, LineMark>> m_marks;
    QList<std::pair<QTextCursor, double>> m_misses;
    bool m_areFaded = false;
    Drag m_drag;
};

} // namespace gemmscope
