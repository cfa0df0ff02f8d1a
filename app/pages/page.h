#pragma once

#include "app/sheets/export_sheet.h"
#include "app/sheets/sheet_stack.h"
#include "core/explain/views.h"
#include "core/lab/user_kernel.h"

#include <QFrame>

namespace gemmscope {

class Button;

// What lies below the top bar. A page knows nothing of the window or of the other pages, and asks
// for things with its signals.
class Page : public QFrame {
    Q_OBJECT

public:
    virtual QString title() const = 0;
    // For the top bar, in place of the machine's name.
    virtual QString status() const { return {}; }
    // Suits the layouts to the Look. Called before the first frame, and whenever that has changed.
    virtual void arrange() = 0;

    // They lie over the whole page, unless it has them cover() a part.
    SheetStack& sheets() const { return *m_sheets; }
    // A row in the middle of the top bar, whose layout arrange() may fill if the form is wide.
    QWidget* barTools() const { return m_barTools; }

    void setOffersLab(bool offers) { m_offersLab = offers; }

signals:
    void statusChanged();
    void insideRequested(const gemmscope::Subject& subject, gemmscope::View view);
    // For a copy of a rung, or for a user's file.
    void labRequested(const gemmscope::Kernel& kernel, const gemmscope::UserKernel::Shared& user);
    // With no figures, the user is told that there is nothing to export.
    void exportRequested(const QList<gemmscope::NamedFigure>& figures, QWidget* opener);

protected:
    explicit Page(const Look& look, QWidget* parent = nullptr);

    // Sets all text. Called when the language changes; a constructor calls its own.
    virtual void retranslate() = 0;

    const Look& look() const { return m_look; }
    // With the user's kernel that it was measured on, if that is still at hand.
    void showPoint(const Result& result, const UserKernel::Shared& user);

    void changeEvent(QEvent* event) override;

private:
    const Look& m_look;
    SheetStack* m_sheets;
    QWidget* m_barTools;
    bool m_offersLab = false;
};

// Words the button that starts a page's job, and stops it while it runs.
void showStartOrStop(Button* button, bool isRunning, const QString& start);

} // namespace gemmscope
