#pragma once

#include "app/lab/lab_page.h"
#include "app/pages/inside_page.h"
#include "app/pages/learn_page.h"
#include "app/pages/run_page.h"
#include "app/pages/tune_page.h"
#include "app/system/language.h"
#include "app/window/session.h"
#include "core/request/shape_file.h"

class QStackedWidget;

namespace gemmscope {

class Kiosk;
class Toast;
class TopBar;
class TouchStyle;

struct Startup {
    bool kiosk = false;
    QStringList blasLibraries = {};
    QList<ResultSet> opened = {}; // shown in place of the opening race
    ShapeFile shapes = {};
    QString sensorRoot = "/";
    // In place of the opening race, the Lab: with this file, or if it is empty with the last one.
    std::optional<QString> lab = {};
    QStringList compilerFlags = {};
};

// The one top-level window: a bar of tabs, the pages, and messages. It connects what one page asks
// for to the page that can do it.
class Window : public QWidget {
    Q_OBJECT

public:
    Window(Language& language, const Startup& startup);
    ~Window() override;

    // Shows the window, and starts the opening race. Throws a Refusal if the Lab cannot open its
    // file.
    void present();

    Session& session() { return m_session; }
    const Look& look() const { return m_look; }
    RunPage& runPage() { return *m_run; }
    InsidePage& insidePage() { return *m_inside; }
    TunePage& tunePage() { return *m_tune; }
    LearnPage& learnPage() { return *m_learn; }
    LabPage* labPage() { return m_lab; } // a kiosk has none
    Page& currentPage() const;
    Kiosk* attractLoop() { return m_kiosk.get(); }

    // The last one that was shown.
    const QString& message() const;
    // Large, in place of the tabs. Empty brings them back.
    void setBanner(const QString& text);
    QString banner() const;

public slots:
    void showPage(gemmscope::Page* page);
    void showInside(const gemmscope::Subject& subject, gemmscope::View view);
    void notify(const QString& message);
    // The dark theme, without zoom.
    void resetLook();

protected:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void addPage(Page* page);
    void addShortcuts();

    void setLook(Look look);
    void applyLook();
    void toggleTheme();
    void zoomIn();
    void zoomOut();
    void resetZoom();
    void toggleFullScreen();

    void showStatus();
    void placeToasts();
    void openMenu();
    void openExportSheet(const QList<NamedFigure>& figures, QWidget* opener);
    void reportSaving();
    void reportSaved(const QString& file);
    void copyToClipboard(const QImage& image);
    void openResults(const QString& file);
    void openLastResults();
    void useTuning(const Request& tuned);
    void addLab();
    void openInLab(const Kernel& kernel, const UserKernel::Shared& user);
    void showLesson(const QString& id);

    Language& m_language;
    Startup m_startup;
    Look m_look;
    Session m_session;
    Exporter m_exporter;

    TouchStyle* m_style;
    TopBar* m_bar;
    QStackedWidget* m_pages;
    RunPage* m_run;
    InsidePage* m_inside;
    TunePage* m_tune;
    LearnPage* m_learn;
    LabPage* m_lab = nullptr;
    Toast* m_toast;
    Toast* m_offer;
    std::unique_ptr<Kiosk> m_kiosk;
};

} // namespace gemmscope
