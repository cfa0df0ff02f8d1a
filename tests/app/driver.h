#pragma once

#include "app/window/window.h"
#include "tests/support/qt.h"

#include <QTest>

namespace gemmscope {

// Uses the real window as a finger would: it finds controls by their accessible names.
class Driver {
public:
    explicit Driver(const Startup& startup = {}, QSize size = {800, 480})
        : window(language, startup) {
        window.present();
        window.setWindowState(Qt::WindowNoState);
        window.resize(size);
        QTest::qWait(0);
    }

    Language language;
    Window window;

    QList<Button*> buttons() const {
        QList<Button*> visible;
        for (QAbstractButton* button : window.findChildren<QAbstractButton*>()) {
            if (auto* own = dynamic_cast<Button*>(button); own != nullptr && own->isVisible())
                visible << own;
        }
        return visible;
    }

    // In an open sheet first.
    void tap(const QString& name) {
        Button* found = nullptr;
        for (Button* button : buttons()) {
            if (button->accessibleName() == name &&
                (found == nullptr || window.sheet().isAncestorOf(button)))
                found = button;
        }
        if (found == nullptr)
            throw std::runtime_error("there is no button " + name.toStdString());
        QTest::mouseClick(found, Qt::LeftButton);
    }

    void tap(std::initializer_list<QString> names) {
        for (const QString& name : names)
            tap(name);
    }

    void tapAt(QPoint point) {
        QTest::mouseClick(window.windowHandle(), Qt::LeftButton, {}, point);
    }

    Picture& picture(const QString& name) const {
        for (QWidget* widget : window.findChildren<QWidget*>()) {
            if (auto* found = dynamic_cast<Picture*>(widget);
                found != nullptr && found->accessibleName() == name) {
                found->repaint();
                return *found;
            }
        }
        throw std::runtime_error("there is no picture " + name.toStdString());
    }

    static bool waitFor(const std::function<bool()>& condition) {
        return QTest::qWaitFor(condition, 120'000);
    }
    bool waitUntilIdle() {
        return waitFor([this] { return !window.worker().isBusy(); });
    }

    QList<Result> results() { return window.runPage().shownSets().value(0).results; }
};

} // namespace gemmscope
