#include "app/system/console_keyboard.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPlainTextEdit>

#include <csignal>
#include <utility>

namespace gemmscope {

bool ConsoleKeyboard::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto* press = static_cast<QKeyEvent*>(event);
    if (press->key() != Qt::Key_C || !press->modifiers().testFlag(Qt::ControlModifier))
        return false;
    if (qobject_cast<QPlainTextEdit*>(QApplication::focusWidget()) != nullptr)
        return false; // there it copies
    // A held key repeats, and a second signal would end the program with the keyboard still off.
    if (!std::exchange(m_interrupted, true))
        std::raise(SIGINT);
    return true;
}

} // namespace gemmscope
