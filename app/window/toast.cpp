#include "app/window/toast.h"

namespace gemmscope {

Toast::Toast(const Look& look, QWidget* parent) : Button(look, {}, parent) {
    setRole(this, "message");
    m_life.setSingleShot(true);
    connect(&m_life, &QTimer::timeout, this, &QWidget::hide);
    connect(this, &Button::clicked, this, &QWidget::hide);
    hide();
}

void Toast::display(const QString& message) {
    constexpr qsizetype longest = 400;
    m_message = message.left(longest);
    setSymbol(literalText(m_message), m_message);
    show();
    raise();
    m_life.start(4000 + 40 * int(m_message.size()));
}

int Toast::heightForWidth(int width) const {
    const int line = fontMetrics().height();
    const QRect words = fontMetrics().boundingRect(0, 0, width - line, 0, Qt::TextWordWrap, text());
    return std::max(words.height() + line, minimumSizeHint().height());
}

} // namespace gemmscope
