#pragma once

#include "app/charts/chart_view.h"
#include "app/widgets/button.h"
#include "app/window/window.h"
#include "tests/support/qt.h"

#include <QAccessible>
#include <QScrollArea>
#include <QScrollBar>
#include <QTest>

namespace gemmscope {

// Uses the real window as a finger would: it finds controls by their accessible names.
class Driver {
public:
    explicit Driver(const Startup& startup = {}, QSize size = {800, 480})
        : window(language, startup) {
        window.present();
        window.setWindowState(Qt::WindowNoState);
        resize(size);
    }

    Language language;
    Window window;

    // What a screen reader would say.
    static QString nameOf(QWidget* widget) {
        return QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name);
    }

    // Layouts and translations follow a change through posted events, which may post more.
    static void settle() {
        for (int round = 0; round < 3; ++round)
            QCoreApplication::sendPostedEvents();
    }

    void resize(QSize size) {
        window.resize(size);
        QTest::qWait(0);
        settle();
    }

    SheetStack& sheets() const { return window.currentPage().sheets(); }

    template <class Widget> QList<Widget*> visible() const {
        QList<Widget*> found = window.findChildren<Widget*>();
        found.removeIf([](const Widget* widget) { return !widget->isVisible(); });
        return found;
    }

    // In an open sheet first.
    template <class Widget> Widget& find(const QString& name) const {
        Widget* found = nullptr;
        for (Widget* widget : visible<Widget>()) {
            if (nameOf(widget) == name && (found == nullptr || sheets().isAncestorOf(widget)))
                found = widget;
        }
        if (found == nullptr)
            throw std::runtime_error("there is no " + name.toStdString());
        return *found;
    }

    void tap(const QString& name) const {
        QTest::mouseClick(&find<Button>(name), Qt::LeftButton);
        settle();
    }

    void tap(std::initializer_list<QString> names) const {
        for (const QString& name : names)
            tap(name);
    }

    void tapAt(QPoint point) const {
        QTest::mouseClick(window.windowHandle(), Qt::LeftButton, {}, point);
    }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const {
        QTest::keyClick(window.windowHandle(), key, modifiers);
        settle();
    }

    Picture& picture(const QString& name) const {
        auto& found = find<Picture>(name);
        found.repaint();
        return found;
    }

    // Once it shows the newest results.
    ChartView& chart(const QString& name) const {
        auto& found = find<ChartView>(name);
        if (!waitFor([&] { return found.isUpToDate(); }))
            throw std::runtime_error(name.toStdString() + " was never drawn");
        return found;
    }

    static bool waitFor(const std::function<bool()>& condition) {
        return QTest::qWaitFor(condition, 120'000);
    }
    bool waitUntilIdle() {
        const bool isIdle = waitFor([this] { return !window.session().isBusy(); });
        settle();
        return isIdle;
    }

    QList<Result> results() { return window.runPage().shownSets().value(0).results; }
};

// Every button can be hit, nothing is cut off, and no layout wants more room than it has.
inline void expectEverythingToFit(const Driver& driver) {
    for (Button* button : driver.visible<Button>()) {
        SCOPED_TRACE(Driver::nameOf(button).toStdString());
        EXPECT_FALSE(Driver::nameOf(button).isEmpty());
        EXPECT_GE(std::min(button->width(), button->height()), 48);
        EXPECT_TRUE(button->parentWidget()->rect().contains(button->geometry()));
    }
    for (const QScrollArea* area : driver.visible<QScrollArea>())
        EXPECT_EQ(area->horizontalScrollBar()->maximum(), 0);
    for (const QWidget* widget : driver.visible<QWidget>()) {
        if (widget->inherits("QStackedWidget")) // it counts hidden pages, which Qt has not laid out
            continue;
        const QSize least = widget->layout() != nullptr ? widget->minimumSizeHint() : QSize();
        EXPECT_EQ(widget->size().expandedTo(least), widget->size())
            << widget->metaObject()->className();
    }
}

} // namespace gemmscope
