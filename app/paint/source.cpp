#include "app/paint/listing.h"
#include "app/paint/painters.h"
#include "core/text/text.h"

namespace gemmscope {
namespace {

constexpr qsizetype gutterColumns = 4;
constexpr qsizetype missesColumns = 7;

// A line, or the part of one that fits the width.
struct SourceRow {
    int line = 0;
    qsizetype indent = 0;
    std::span<const Token> tokens;
    bool isFirst = true;
};

QList<SourceRow> rowsOf(const SourceScene& source, qsizetype columns, qsizetype indentDivisor) {
    QList<SourceRow> rows;
    for (int number = 1; const SourceFile::Line& line : source.file.lines) {
        std::span<const Token> left(line.tokens);
        SourceRow row{.line = number,
                      .indent = left.empty() ? 0 : left.front().begin / indentDivisor,
                      .tokens = {}};
        do {
            const bool hasMisses = row.isFirst && source.misses.contains(number);
            const qsizetype room = columns - row.indent - (hasMisses ? missesColumns : 0);
            std::size_t count = std::min<std::size_t>(left.size(), 1);
            while (count < left.size() &&
                   left[count].begin + left[count].size - left[0].begin <= room)
                ++count;
            // A comment that does not fit after its code gets a row of its own.
            const auto comment =
                std::size_t(std::ranges::find(left, Token::Comment, &Token::kind) - left.begin());
            if (count < left.size() && comment > 0)
                count = std::min(count, comment);
            row.tokens = left.first(count);
            rows << row;
            left = left.subspan(count);
            row.indent += std::exchange(row.isFirst, false) ? 3 : 0;
        } while (!left.empty());
        ++number;
    }
    return rows;
}

// The pane is narrower than an editor. So indents are halved, or quartered if that keeps several
// lines whole.
QList<SourceRow> rowsOf(const SourceScene& source, qsizetype columns) {
    const QList<SourceRow> halved = rowsOf(source, columns, 2);
    const QList<SourceRow> quartered = rowsOf(source, columns, 4);
    return quartered.size() + 3 <= halved.size() ? quartered : halved;
}

// Neighbours of one colour are drawn as one text.
void paintTokens(Canvas& canvas, const Listing& listing, const QRectF& rect, const QString& text,
                 std::span<const Token> tokens) {
    for (auto first = tokens.begin(); first != tokens.end();) {
        const QColor colour = colourOfToken(canvas.theme, first->kind);
        const auto end = std::find_if(first, tokens.end(), [&](const Token& token) {
            return colourOfToken(canvas.theme, token.kind) != colour;
        });
        const Token& last = *std::prev(end);
        const double left = double(first->begin - tokens.front().begin) * listing.advance;
        if (left + listing.advance < rect.width())
            canvas.text(rect.adjusted(left, 0, 0, 0),
                        text.mid(first->begin, last.begin + last.size - first->begin),
                        listing.type(colour));
        first = end;
    }
}

// The rows of these lines, from the first's to beyond the last's.
Range rowsOfLines(const QList<SourceRow>& rows, int first, int last) {
    const auto begin = std::ranges::lower_bound(rows, first, {}, &SourceRow::line);
    return {begin - rows.begin(),
            std::ranges::upper_bound(rows, last, {}, &SourceRow::line) - begin};
}

// The text stands still while the K loop turns, if all of the loop can be seen.
double topRowFor(const InsideScene& scene, const QList<SourceRow>& rows, qsizetype shown) {
    int first = std::numeric_limits<int>::max();
    int last = 0;
    for (const MachineScene::Line& line : scene.machine.lines) {
        if (line.instruction.file == scene.source.file.name && line.instruction.line > 0) {
            first = std::min(first, line.instruction.line);
            last = std::max(last, line.instruction.line);
        }
    }
    const int current = scene.source.line;
    Range wanted = rowsOfLines(rows, std::min(first, current), std::max(last, current));
    if (wanted.size > shown - 2)
        wanted = rowsOfLines(rows, current, current);
    return double(std::clamp<Index>(wanted.begin - (shown - wanted.size) / 2, 0,
                                    std::max<Index>(rows.size() - shown, 0)));
}

void paintRow(Canvas& canvas, const Listing& listing, QRectF rect, const SourceRow& row,
              const SourceScene& source) {
    const Theme& theme = canvas.theme;
    const SourceFile::Line& line = source.file.lines[row.line - 1];
    canvas.linkToLine(rect, {source.file.name, row.line});
    const QRectF gutter = cutLeft(rect, gutterColumns * listing.advance);
    if (line.isNew)
        canvas.fill({gutter.right() - listing.advance * 0.7, rect.top(), 2.5, rect.height()},
                    theme.highlight);
    if (row.isFirst) {
        Type type = listing.type(row.line == source.line ? theme.text : theme.tint(theme.dim, 0.7));
        type.align = Qt::AlignRight;
        canvas.text(gutter.adjusted(0, 0, -listing.advance, 0), QString::number(row.line), type);
    }
    if (row.isFirst && source.misses.contains(row.line))
        canvas.text(rect, countText(source.misses[row.line]),
                    {.size = listing.textSize, .colour = theme.danger, .align = Qt::AlignRight});
    cutLeft(rect, double(row.indent) * listing.advance);
    paintTokens(canvas, listing, rect, line.text, row.tokens);
}

void paintKeyToMarks(Canvas& canvas, const QRectF& rect, const InsideScene& scene) {
    QList<LegendEntry> keys;
    if (const QString& below = scene.source.file.newSince; !below.isEmpty())
        keys << LegendEntry{Text::tr("new since %1").arg(below), canvas.theme.highlight};
    if (!scene.source.misses.isEmpty())
        keys << LegendEntry{Text::tr("L1 misses in the whole run"), canvas.theme.danger};
    paintLegend(canvas, rect, keys);
}

} // namespace

void paintSource(Canvas& canvas, QRectF rect, const InsideFrame& frame) {
    const SourceScene& source = frame.scene.source;
    paintKeyToMarks(canvas, cutBottom(rect, 15, 2), frame.scene);
    const Listing listing = Listing::in(canvas, rect, 72, 14);
    const QList<SourceRow> rows =
        rowsOf(source, qsizetype(rect.width() / listing.advance) - gutterColumns);
    const qsizetype shown = listing.rowsShown();

    const auto barOf = [&](int line) {
        const Range lit = rowsOfLines(rows, line, line);
        return QRectF(0, double(lit.begin), 1, double(lit.size));
    };
    double top = topRowFor(frame.scene, rows, shown);
    QRectF bar = barOf(source.line);
    if (frame.isMoving() && frame.before->source.file.name == source.file.name) {
        const double quickly = 2.5 * frame.flight; // the line is lit before its values move
        top = std::lerp(topRowFor(*frame.before, rows, shown), top, eased(quickly));
        bar = between(barOf(frame.before->source.line), bar, quickly);
    }
    const auto lastTop = double(std::max<qsizetype>(rows.size() - shown, 0));
    const auto first = qsizetype(std::round(std::clamp(top + frame.scrolled, 0.0, lastTop)));
    canvas.scroll = {.least = -top, .most = lastTop - top, .lineHeight = listing.rowHeight};

    const auto place = [&](double row, double count) {
        return QRectF(rect.left(), rect.top() + (row - double(first)) * listing.rowHeight,
                      rect.width(), count * listing.rowHeight);
    };
    canvas.fill(inset(place(bar.top(), bar.height()) & place(double(first), double(shown)), -2, 0),
                canvas.theme.tint(canvas.theme.accent, 0.22));
    for (qsizetype row = first; row < std::min(first + shown, rows.size()); ++row)
        paintRow(canvas, listing, place(double(row), 1), rows[row], source);
    paintScrollBar(canvas, rect, double(first), double(shown), double(rows.size()));
}

void paintCurrentLine(Canvas& canvas, QRectF rect, const SourceScene& source) {
    if (source.line < 1 || source.line > source.file.lines.size())
        return;
    canvas.fill(rect, canvas.theme.tint(canvas.theme.accent, 0.16), 3);
    rect = inset(rect, 5, 0);
    const SourceFile::Line& line = source.file.lines[source.line - 1];
    std::span<const Token> code(line.tokens);
    code = code.first(
        std::size_t(std::ranges::find(code, Token::Comment, &Token::kind) - code.begin()));
    const auto columns = double(line.text.section("//", 0, 0).trimmed().size() + gutterColumns);
    const Listing listing = Listing::in(canvas, rect, std::max(columns, 64.0), 1.1);
    canvas.text(cutLeft(rect, gutterColumns * listing.advance), QString::number(source.line),
                listing.type(canvas.theme.dim));
    paintTokens(canvas, listing, rect, line.text, code);
}

} // namespace gemmscope
