#include "app/widgets/sheet.h"

#include "app/paint/canvas.h"
#include "core/text/text.h"

#include <QApplication>
#include <QKeyEvent>
#include <QScrollBar>
#include <QScroller>

namespace gemmscope {
namespace {

constexpr double buttonGap = 3;
constexpr double paragraphSize = 14;

} // namespace

Sheet::Sheet(const Look& look, QWidget* parent, Perform perform)
    : QWidget(parent)
    , m_look(look)
    , m_perform(std::move(perform))
    , m_close(look, this, m_perform,
              [this] {
                  return Choice{.text = m_stack.size() > 1 ? "←" : "✕",
                                .action = [this] { back(); },
                                .style = Choice::Tab,
                                .spoken =
                                    m_stack.size() > 1 ? Text::tr("Back") : Text::tr("Close")};
              })
    , m_field(this)
    , m_scroll(this) {
    m_body.look = &look;
    m_scroll.setWidget(&m_body);
    m_scroll.setFrameShape(QFrame::NoFrame);
    m_scroll.setFocusPolicy(Qt::NoFocus);
    m_scroll.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroll.setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroll.viewport()->setAutoFillBackground(false);
    m_body.setAutoFillBackground(false);
    QScroller::grabGesture(m_scroll.viewport(), QScroller::LeftMouseButtonGesture);
    connect(m_scroll.verticalScrollBar(), &QScrollBar::valueChanged, this, [this] { update(); });
    hide();
}

void Sheet::open(Source source) {
    if (m_stack.isEmpty())
        m_opener = QApplication::focusWidget();
    m_stack.clear();
    push(std::move(source));
}

void Sheet::push(Source source) {
    m_stack << std::move(source);
    show();
    raise();
    refresh();
    m_scroll.verticalScrollBar()->setValue(0);
    (m_contents.takesText ? static_cast<QWidget&>(m_field)
     : m_contents.type    ? static_cast<QWidget&>(*this)
                          : m_close)
        .setFocus();
}

void Sheet::back() {
    if (m_stack.size() <= 1)
        return dismiss();
    m_stack.removeLast();
    push(m_stack.takeLast());
}

void Sheet::dismiss() {
    if (m_stack.isEmpty())
        return;
    m_stack.clear();
    if (m_opener)
        m_opener->setFocus();
    hide();
}

Button& Sheet::buttonNumber(qsizetype number) {
    if (number == std::ssize(m_buttons)) {
        m_buttons.emplace_back(m_look, &m_body, m_perform,
                               [this, number] { return m_choices.value(number); });
    }
    return m_buttons[std::size_t(number)];
}

// Returns the height that the rows take.
double Sheet::layOut(double width) {
    QImage scratch(1, 1, QImage::Format_RGB32);
    QPainter painter(&scratch);
    const Canvas measure(painter, *m_look.theme, 1);
    m_choices.clear();
    m_body.paragraphs.clear();
    double top = 0;
    for (const SheetRow& row : m_contents.rows) {
        if (!row.text.isEmpty()) {
            const double height = measure.heightOf(row.text, width - 8, {.size = paragraphSize});
            m_body.paragraphs.append({{4, top, width - 8, height}, row.text});
            top += height + spacing;
        }
        if (row.choices.isEmpty())
            continue;
        // An upright screen is narrower, and takes fewer columns of a grid.
        const qsizetype columns = row.columns == 0                 ? row.choices.size()
                                  : width < 580 && row.columns > 2 ? (row.columns + 1) / 2
                                                                   : row.columns;
        const qsizetype lines = ceilDiv(row.choices.size(), columns);
        const QRectF grid(0, top, width, double(lines) * (touchSize + buttonGap) - buttonGap);
        for (qsizetype at = 0; at < row.choices.size(); ++at) {
            m_choices << row.choices[at];
            m_look.place(buttonNumber(m_choices.size() - 1),
                         gridCell(grid, at, columns, lines, buttonGap));
        }
        top = grid.bottom() + buttonGap;
    }
    return top - buttonGap;
}

void Sheet::refresh() {
    if (m_stack.isEmpty())
        return;
    m_contents = m_stack.back()();
    setAccessibleName(m_contents.title);
    QRectF area = inset(m_look.inUnits(rect()), spacing, 0).adjusted(0, 0, 0, -4);
    QRectF header = cutTop(area, touchSize);
    m_look.place(m_close, cutRight(header, touchSize));
    m_close.refresh();

    m_field.setVisible(m_contents.takesText);
    if (m_contents.takesText) {
        const Theme& theme = *m_look.theme;
        m_field.setAccessibleName(m_contents.title);
        m_field.setStyleSheet(
            QString("background: %1; color: %2; border: none; padding: 8px; font-size: %3px")
                .arg(theme.background.name(), theme.text.name())
                .arg(int(15 * m_look.unit)));
        m_look.place(m_field, cutTop(area, touchSize, buttonGap));
    }
    m_look.place(m_scroll, area);
    m_body.resize(m_scroll.width(), int(std::ceil(layOut(area.width()) * m_look.unit)));
    for (qsizetype number = 0; Button & button : m_buttons) {
        button.setVisible(number++ < m_choices.size());
        button.refresh();
    }
    update();
}

void Sheet::Body::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    Canvas canvas(painter, *look->theme, look->unit);
    for (const auto& [area, text] : paragraphs)
        canvas.paragraph(area, text, {.size = paragraphSize});
}

void Sheet::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    Canvas canvas(painter, *m_look.theme, m_look.unit);
    const QRectF whole = m_look.inUnits(rect());
    canvas.fill(whole, canvas.theme.panel, cornerRadius);
    canvas.outline(inset(whole, 0.5, 0.5), canvas.theme.accent, 1, cornerRadius);
    canvas.paragraph({14, 4, whole.width() - touchSize - 24, touchSize - 8}, m_contents.title,
                     {.size = 16, .bold = true});
    if (m_body.height() > m_scroll.height()) {
        const QRectF view = m_look.inUnits(m_scroll.geometry());
        const double scale = view.height() / m_body.height();
        canvas.fill({whole.right() - 5, view.top() + m_scroll.verticalScrollBar()->value() * scale,
                     3, m_scroll.height() * scale},
                    canvas.theme.dim, 1.5);
    }
}

// The keyboard stays inside the sheet while it is open.
bool Sheet::focusNextPrevChild(bool next) {
    QList<QWidget*> stops{&m_close};
    if (m_contents.takesText)
        stops << &m_field;
    for (qsizetype number = 0; number < m_choices.size(); ++number)
        stops << &buttonNumber(number);
    QWidget* const stop =
        stops[(stops.indexOf(focusWidget()) + (next ? 1 : 2 * stops.size() - 1)) % stops.size()];
    window()->setAttribute(Qt::WA_KeyboardFocusChange);
    stop->setFocus(Qt::TabFocusReason);
    m_scroll.ensureWidgetVisible(stop, 0, 0);
    return true;
}

void Sheet::keyPressEvent(QKeyEvent* event) {
    const SheetContents contents = m_contents;
    if (event->key() == Qt::Key_Escape)
        m_perform([this] { back(); });
    else if (contents.accept && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        m_perform(contents.accept);
    else if (contents.type && !event->text().isEmpty())
        m_perform([&] { contents.type(event->text()); });
    else
        event->ignore();
}

} // namespace gemmscope
