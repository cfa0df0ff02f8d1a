#include "app/paint/painters.h"
#include "core/text/text.h"

namespace gemmscope {
namespace {

// A window onto a larger grid of square elements.
struct Window2D {
    QPointF corner;
    double side = 0;
    Range rows;
    Range columns;

    QRectF at(Index row, Index column) const {
        return {corner.x() + double(column - columns.begin) * side,
                corner.y() + double(row - rows.begin) * side, side, side};
    }
    bool contains(Index row, Index column) const {
        return rows.contains(row) && columns.contains(column);
    }
    QRectF whole() const {
        return {corner, QSizeF(double(columns.size) * side, double(rows.size) * side)};
    }
};

// The page of `all` that holds `wanted`. Pages keep the picture still while the work moves on.
Range pageOf(Range all, Index wanted, Index size, Index multiple = 1) {
    if (size >= all.size)
        return all;
    size = std::max<Index>(size >= multiple ? size / multiple * multiple : size, 1);
    const Index begin = all.begin + (wanted - all.begin) / size * size;
    return {begin, std::min(size, all.end() - begin)};
}

// One operand: the matrix on the left, perhaps ZA, and the buffer in cache lines on the right.
class SidePainter {
public:
    SidePainter(Canvas& canvas, const PackingSide& side, const InsideScene& scene)
        : m_canvas(canvas)
        , m_side(side)
        , m_block(side.block)
        , m_layout(side.block.layout)
        , m_scene(scene)
        , m_isA(m_block.matrix == MatrixName::A)
        , m_focus(
              side.step && side.current.size == 0
                  ? m_layout.offset(side.step->panel * m_layout.width, side.step->depthInZa.begin)
                  : side.current.begin) {
        for (const Cell& cell : scene.touched) {
            if (const std::optional<Index> offset = m_block.offsetOf(cell))
                m_touched << *offset;
        }
        if (!side.step && !m_touched.isEmpty())
            m_focus = m_touched.front();
    }

    void paint(QRectF rect, double flight) {
        const bool viaZa = m_side.step && m_side.step->throughZa;
        const bool upright = rect.height() > rect.width();
        // A small block stands in the middle of a large picture.
        const Index rows =
            std::max(m_isA ? m_layout.extent : m_layout.depth, ceilDiv(m_block.size(), 16));
        if (const double spare = rect.height() - 19 - 34 * double(rows); !upright && spare > 0)
            rect = inset(rect, 0, spare / 2);
        const auto cut = [&](double share) {
            return upright ? cutTop(rect, rect.height() * share, 10)
                           : cutLeft(rect, rect.width() * share, 26);
        };
        paintSource(cut(viaZa ? 0.26 : 0.42));
        if (viaZa)
            paintZa(cut(0.3), *m_side.step);
        if (!m_block.packed)
            return m_canvas.paragraph(rect, Text::tr("Not packed: the kernel reads it in place."),
                                      {14, m_canvas.theme.dim, Qt::AlignHCenter});
        paintBuffer(rect, flight < 1);
        if (m_side.step)
            paintFlights(*m_side.step, flight);
    }

private:
    // Brightest while it moves or is read. Neighbouring steps of k alternate in shade.
    QColor colourOf(Index offset, bool present) const {
        const bool current = m_side.current.contains(offset);
        const bool odd = offset / (m_layout.width * m_layout.group) % 2 == 1;
        const double strength = m_touched.contains(offset) ? 1
                                : !present                 ? 0.16
                                           : (current ? 0.5 : 0.28) - (odd ? 0.09 : 0);
        return m_canvas.theme.tint(m_canvas.theme.of(m_block.matrix), strength);
    }

    void title(QRectF& rect, const QString& name, const QString& detail) {
        QRectF line = cutTop(rect, 16, 3);
        cutLeft(
            line,
            m_canvas.text(line, name, {.colour = m_canvas.theme.of(m_block.matrix), .bold = true}),
            8);
        m_canvas.text(line, detail, {.colour = m_canvas.theme.dim});
    }

    double sideFor(const QRectF& rect, Index rows, Index columns) const {
        return m_canvas.snap(std::clamp(
            std::min(rect.width() / double(columns), rect.height() / double(rows)), 15.0, 34.0));
    }

    void addHotspot(const Window2D& window,
                    std::function<std::optional<Cell>(Index, Index)> cellAt) {
        m_canvas.hotspots << Hotspot{window.whole(),
                                     [window, cellAt = std::move(cellAt)](QPointF point) -> Tapped {
            const QPointF inside = (point - window.corner) / window.side;
            const std::optional<Cell> cell =
                cellAt(window.rows.begin + std::min(Index(inside.y()), window.rows.size - 1),
                       window.columns.begin + std::min(Index(inside.x()), window.columns.size - 1));
            return cell ? Tapped(*cell) : Tapped();
        }};
    }

    void paintSource(QRectF rect) {
        const Range x{m_block.firstX, m_layout.extent};
        const Range k{m_block.firstK, m_layout.depth};
        const Range rows = m_isA ? x : k;
        const Range columns = m_isA ? k : x;
        const auto [focusX, focusK] = m_block.elementAt(m_focus);
        const Cell focus = m_block.cellAt(focusX, focusK);
        const QRectF grid = rect.adjusted(0, 19, 0, 0);
        const double side = sideFor(grid, rows.size, columns.size);
        m_source = {grid.topLeft(), side,
                    pageOf(rows, focus.row, Index(grid.height() / side),
                           m_isA ? m_layout.width : m_layout.group),
                    pageOf(columns, focus.column, Index(grid.width() / side),
                           m_isA ? m_layout.group : m_layout.width)};
        title(rect, m_isA ? "A" : "B",
              QString("[%1–%2, %3–%4]")
                  .arg(m_source.rows.begin)
                  .arg(m_source.rows.end() - 1)
                  .arg(m_source.columns.begin)
                  .arg(m_source.columns.end() - 1));

        const std::optional<Cell>& followed = m_canvas.followed;
        for (Index row = m_source.rows.begin; row < m_source.rows.end(); ++row) {
            for (Index column = m_source.columns.begin; column < m_source.columns.end(); ++column) {
                const Cell cell{m_block.matrix, row, column};
                const Index offset = m_block.offsetOf(cell).value_or(0);
                const bool makesFollowed =
                    followed && followed->matrix == MatrixName::C &&
                    (m_isA ? row == followed->row : column == followed->column);
                m_canvas.element(m_source.at(row, column),
                                 colourOf(offset, m_side.written.has(offset)),
                                 m_scene.memory.valueOf(cell), makesFollowed ? followed : cell);
            }
        }
        // The borders between micropanels.
        const Range cutUp = m_isA ? m_source.rows : m_source.columns;
        for (Index at = x.begin + roundUp(cutUp.begin - x.begin + 1, m_layout.width);
             at < cutUp.end(); at += m_layout.width) {
            const QPointF start = (m_isA ? m_source.at(at, m_source.columns.begin)
                                         : m_source.at(m_source.rows.begin, at))
                                      .topLeft() -
                                  QPointF(1, 1);
            m_canvas.line(start,
                          m_isA ? QPointF(m_source.whole().right(), start.y())
                                : QPointF(start.x(), m_source.whole().bottom()),
                          m_canvas.theme.text, 1.5);
        }
        addHotspot(m_source, [matrix = m_block.matrix](Index row, Index column) {
            return Cell{matrix, row, column};
        });
    }

    void paintZa(QRectF rect, const PackStep& step) {
        title(rect, "ZA",
              step.buffer.size == 0 ? Text::tr("in by rows") : Text::tr("out by columns"));
        const double side = sideFor(rect, m_layout.width, step.depthInZa.size);
        const Range rows{step.panel * m_layout.width, m_layout.width};
        m_za = {rect.topLeft(), side,
                pageOf(rows, rows.begin + (step.buffer.size == 0 ? step.rowsInZa - 1 : 0),
                       Index(rect.height() / side)),
                pageOf(step.depthInZa, m_block.elementAt(m_focus).k, Index(rect.width() / side),
                       m_layout.group)};
        for (Index x = m_za.rows.begin; x < m_za.rows.end(); ++x) {
            for (Index k = m_za.columns.begin; k < m_za.columns.end(); ++k) {
                const bool arriving = step.buffer.size == 0 && x - rows.begin == step.rowsInZa - 1;
                if (x - rows.begin < step.rowsInZa)
                    paintPacked(m_za.at(x, k), m_layout.offset(x, k),
                                arriving ? m_canvas.theme.a
                                         : colourOf(m_layout.offset(x, k), true));
                else
                    m_canvas.element(m_za.at(x, k), m_canvas.theme.background, {}, {});
            }
        }
    }

    void paintPacked(const QRectF& place, Index offset, const QColor& colour) {
        const std::optional<Cell> cell = m_block.cellAtOffset(offset);
        m_canvas.element(place, cell ? colour : QColor(),
                         cell ? std::optional(m_scene.memory.valueOf(*cell)) : std::nullopt, cell);
    }

    // One row is one cache line, or a part of one where a whole would not fit.
    void paintBuffer(QRectF rect, bool isMoving) {
        Index perRow = m_block.storage.valuesIn(cacheLineBytes);
        while (perRow > 4 && rect.width() / double(perRow) < 15)
            perRow /= 2;
        const Index rowsPerLine = m_block.storage.valuesIn(cacheLineBytes) / perRow;
        const bool isNarrow = rect.width() < 215;
        title(rect, Text::tr("packed %1").arg(m_isA ? 'A' : 'B'),
              isNarrow           ? Text::tr("%1 bytes a row").arg(cacheLineBytes / rowsPerLine)
              : rowsPerLine == 1 ? Text::tr("one cache line a row")
                                 : Text::tr("one cache line in %1 rows").arg(rowsPerLine));
        const Range rows{0, ceilDiv(m_block.size(), perRow)};
        const double side =
            m_canvas.snap(std::min(rect.width() / double(perRow),
                                   std::clamp(rect.height() / double(rows.size), 15.0, 34.0)));
        m_buffer = {rect.topLeft(),
                    side,
                    pageOf(rows, m_focus / perRow, Index(rect.height() / side), rowsPerLine),
                    {0, perRow}};

        for (Index offset = m_buffer.rows.begin * perRow;
             offset < std::min(m_buffer.rows.end() * perRow, m_block.size()); ++offset) {
            const QRectF place = m_buffer.at(offset / perRow, offset % perRow);
            if (m_side.written.has(offset) &&
                !(isMoving && m_side.step && m_side.current.contains(offset)))
                paintPacked(place, offset, colourOf(offset, true));
            else
                m_canvas.element(place, m_canvas.theme.tint(m_canvas.theme.dim, 0.1), {},
                                 m_block.cellAtOffset(offset));
            if (m_block.startsPanel(offset))
                m_canvas.line(place.topLeft() - QPointF(1, 1), place.bottomLeft() - QPointF(1, 1),
                              m_canvas.theme.text, 2.5);
            if (rowsPerLine > 1 && offset > 0 && offset % (perRow * rowsPerLine) == 0)
                m_canvas.line(place.topLeft() - QPointF(0, 1),
                              {m_buffer.whole().right(), place.top() - 1}, m_canvas.theme.dim);
        }
        addHotspot(m_buffer, [block = m_block, perRow](Index row, Index column) {
            return block.cellAtOffset(row * perRow + column);
        });
    }

    void paintFlights(const PackStep& step, double flight) {
        const Index perRow = m_buffer.columns.size;
        const QColor colour = m_canvas.theme.of(m_block.matrix);
        const auto fly = [&](const QRectF& from, const QRectF& to, const Cell& cell) {
            if (flight >= 1)
                return m_canvas.line(from.center(), to.center(),
                                     QColor(colour.red(), colour.green(), colour.blue(), 110), 0);
            m_canvas.element(between(from, to, flight), colour, m_scene.memory.valueOf(cell), cell);
        };
        if (step.buffer.size == 0) {
            const Index x = step.panel * m_layout.width + step.rowsInZa - 1;
            for (Index k = m_za.columns.begin; k < m_za.columns.end(); ++k) {
                if (const Cell cell = m_block.cellAt(x, k);
                    m_source.contains(cell.row, cell.column))
                    fly(m_source.at(cell.row, cell.column), m_za.at(x, k), cell);
            }
        }
        for (Index offset = step.buffer.begin;
             offset < step.buffer.end() && m_buffer.rows.contains(offset / perRow); ++offset) {
            const std::optional<Cell> cell = m_block.cellAtOffset(offset);
            const auto [x, k] = m_block.elementAt(offset);
            if (cell &&
                (step.throughZa ? m_za.contains(x, k) : m_source.contains(cell->row, cell->column)))
                fly(step.throughZa ? m_za.at(x, k) : m_source.at(cell->row, cell->column),
                    m_buffer.at(offset / perRow, offset % perRow), *cell);
        }
    }

    Canvas& m_canvas;
    const PackingSide& m_side;
    const Block& m_block;
    const PanelLayout& m_layout;
    const InsideScene& m_scene;
    bool m_isA;
    Index m_focus;          // the offset that must be in view
    QList<Index> m_touched; // the offsets that this step reads or writes
    Window2D m_source;
    Window2D m_za;
    Window2D m_buffer;
};

} // namespace

// The operand that is being packed has the whole picture.
void paintPacking(Canvas& canvas, QRectF rect, const InsideFrame& frame) {
    const PackingScene& scene = frame.scene.packing;
    const double flight = frame.isMoving() ? frame.flight : 1;
    if (!scene.a.step && !scene.b.step && rect.height() < 130) // too low for both
        return SidePainter(canvas, scene.a.block.packed ? scene.a : scene.b, frame.scene)
            .paint(rect, flight);
    if (!scene.b.step)
        SidePainter(canvas, scene.a, frame.scene)
            .paint(scene.a.step ? rect : cutTop(rect, rect.height() / 2 - 3, 6), flight);
    if (!scene.a.step)
        SidePainter(canvas, scene.b, frame.scene).paint(rect, flight);
}

} // namespace gemmscope
