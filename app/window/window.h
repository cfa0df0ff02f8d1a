#pragma once

#include "app/pages/inside_page.h"
#include "app/pages/learn_page.h"
#include "app/pages/run_page.h"
#include "app/pages/tune_page.h"
#include "core/request/shape_file.h"

namespace gemmscope {

class Kiosk;

struct Startup {
    bool kiosk = false;
    QStringList blasLibraries = {};
    QList<ResultSet> opened = {}; // shown in place of the opening race
    ShapeFile shapes = {};
    QString sensorRoot = "/";
};

// The one top-level window: a bar of tabs, the pages, a sheet, and messages.
class Window : public QWidget, public Shell {
public:
    Window(Language& chosen, const Startup& startup);
    ~Window() override;

    // Shows the window, and starts the opening race.
    void present();

    Sheet& sheet() override { return m_sheet; }
    void notify(const QString& message, std::function<void()> onTap = {}) override;
    void showInside(const Subject& subject, View view) override;
    void useTuning(const Request& tuned) override;
    void refresh() override;

    void showPage(Page& page);
    RunPage& runPage() { return m_run; }
    InsidePage& insidePage() { return m_inside; }
    TunePage& tunePage() { return m_tune; }
    LearnPage& learnPage() { return m_learn; }
    Kiosk* attractLoop() { return m_kiosk.get(); }

    const QString& message() const { return m_message; }
    // Large, in place of the tabs. Empty brings them back.
    void setBanner(const QString& text);
    const QString& banner() const { return m_bannerText; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void addToBar(std::function<Choice()> source);
    void arrange();
    void openResults(const QString& file);
    SheetContents menuSheet();
    SheetContents machineSheet();

    Startup m_startup;
    Sheet m_sheet;
    std::deque<Button> m_bar;
    RunPage m_run;
    InsidePage m_inside;
    TunePage m_tune;
    LearnPage m_learn;
    Page* m_page = &m_run;
    QRectF m_statusArea;
    Readings m_readings;
    QTimer m_sensorPace;

    QString m_message;
    std::function<void()> m_onMessageTap;
    Picture m_toast;
    QTimer m_toastLife;
    QString m_bannerText;
    Picture m_banner;
    std::unique_ptr<Kiosk> m_kiosk;
};

} // namespace gemmscope
