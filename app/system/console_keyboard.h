#pragma once

#include <QObject>

namespace gemmscope {

// On the board's own screen Qt turns the console's keyboard off, so that keys do not also reach
// the shell underneath. As an event filter, this does what the console would have done for
// Ctrl-C: it sends the program SIGINT.
class ConsoleKeyboard : public QObject {
protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool m_interrupted = false;
};

} // namespace gemmscope
