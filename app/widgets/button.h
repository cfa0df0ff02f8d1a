#pragma once

#include "app/widgets/look.h"

#include <QAbstractButton>

namespace gemmscope {

// What a button says and does.
struct Choice {
    enum Style : std::uint8_t { Plain, Chosen, Primary, Faded, Tab, ChosenTab };

    QString text;
    std::function<void()> action = {};
    Style style = Plain;
    QString heading = {}; // small, above the text
    QString note = {};    // small, below it
    QString kernel = {};  // whose marker it shows
    QString spoken = {};  // for a screen reader, when the text is only a symbol

    static Style chosenIf(bool chosen) { return chosen ? Chosen : Plain; }
};

// Carries out an action, reports any error, and refreshes the window.
using Perform = std::function<void(const std::function<void()>&)>;

class Button : public QAbstractButton {
public:
    // It asks `source` again on every refresh(), which is how it follows the state and the
    // language.
    Button(const Look& look, QWidget* parent, Perform perform, std::function<Choice()> source);

    void refresh();

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    const Look& m_look;
    std::function<Choice()> m_source;
    Choice m_choice;
};

// The ring shows only once the keyboard has been used.
bool showsFocus(const QWidget& widget);

} // namespace gemmscope
