#include "app/widgets/button.h"

#include "app/paint/canvas.h"

#include <QKeyEvent>

namespace gemmscope {
namespace {

void paintWords(Canvas& canvas, const QRectF& whole, const Choice& choice) {
    const Theme& theme = canvas.theme;
    const Choice::Style style = choice.style;
    const bool twoLines = !choice.heading.isEmpty() || !choice.note.isEmpty();
    QRectF words = inset(whole, twoLines && whole.width() > 110 ? 9 : 4,
                         std::max((whole.height() - 38) / 2, 0.0));
    Type type{15,
              style == Choice::Primary                         ? theme.onAccent
              : style == Choice::Faded || style == Choice::Tab ? theme.dim
                                                               : theme.text,
              twoLines && whole.width() > 110 ? Qt::AlignLeft : Qt::AlignHCenter,
              style == Choice::Primary || style == Choice::ChosenTab};
    const Type small{smallestText, style == Choice::Primary ? theme.onAccent : theme.dim,
                     type.align};
    if (!choice.kernel.isEmpty())
        canvas.marker(cutLeft(words, 10, 6).center(), markerOf(choice.kernel),
                      theme.ofKernel(choice.kernel), 4);
    if (!choice.heading.isEmpty())
        canvas.text(cutTop(words, 17), choice.heading, small);
    if (!choice.note.isEmpty())
        canvas.text(cutBottom(words, 17), choice.note, small);
    while (type.size > smallestText && canvas.widthOf(choice.text, type) > words.width())
        --type.size;
    if (twoLines || !choice.text.contains(' ') ||
        canvas.widthOf(choice.text, type) <= words.width())
        canvas.text(words, choice.text, type);
    else
        canvas.paragraph(words, choice.text, type);
}

} // namespace

bool showsFocus(const QWidget& widget) {
    return widget.hasFocus() && widget.window()->testAttribute(Qt::WA_KeyboardFocusChange);
}

Button::Button(const Look& look, QWidget* parent, Perform perform, std::function<Choice()> source)
    : QAbstractButton(parent)
    , m_look(look)
    , m_source(std::move(source)) {
    setFocusPolicy(Qt::TabFocus);
    connect(this, &Button::clicked, this, [this, perform = std::move(perform)] {
        // A copy, because the action may give this button another.
        perform(std::function(m_choice.action));
    });
}

void Button::refresh() {
    const auto looks = [this] {
        return std::tuple(m_choice.text, m_choice.style, m_choice.heading, m_choice.note,
                          m_choice.kernel);
    };
    const auto before = looks();
    m_choice = m_source();
    if (looks() == before)
        return;
    setAccessibleName(!m_choice.spoken.isEmpty()    ? m_choice.spoken
                      : !m_choice.heading.isEmpty() ? m_choice.heading
                                                    : m_choice.text);
    setAccessibleDescription((m_choice.text + ' ' + m_choice.note).trimmed());
    update();
}

void Button::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        click();
    else
        QAbstractButton::keyPressEvent(event);
}

void Button::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Theme& theme = *m_look.theme;
    Canvas canvas(painter, theme, m_look.unit);
    const QRectF whole = m_look.inUnits(rect());
    const Choice::Style style = m_choice.style;
    const bool isTab = style == Choice::Tab || style == Choice::ChosenTab;

    const QColor fill = style == Choice::Primary  ? theme.accent
                        : style == Choice::Chosen ? theme.tint(theme.accent, 0.25)
                        : style == Choice::Faded  ? theme.tint(theme.raised, 0.4)
                        : isTab                   ? theme.panel
                                                  : theme.raised;
    if (!isTab || isDown())
        canvas.fill(whole, isDown() ? Theme::blend(fill, theme.text, 0.15) : fill,
                    isTab ? 0 : cornerRadius);
    if (style == Choice::Chosen)
        canvas.outline(inset(whole, 1, 1), theme.accent, 1.5, cornerRadius);
    if (style == Choice::ChosenTab)
        canvas.fill({whole.left() + 10, whole.bottom() - 3, whole.width() - 20, 3}, theme.accent);
    if (showsFocus(*this))
        canvas.outline(inset(whole, 1, 1), theme.text, 2, cornerRadius);

    paintWords(canvas, whole, m_choice);
}

} // namespace gemmscope
