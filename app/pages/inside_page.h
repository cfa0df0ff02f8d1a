#pragma once

#include "app/inside/player.h"
#include "app/pages/page.h"
#include "app/sheets/subject_model.h"

class QBoxLayout;
class QShortcut;

namespace gemmscope {

class InsideControls;
class Label;
class PaneArea;
class Session;
class Transport;

// One multiplication, or two side by side, in several panes on one timeline.
class InsidePage final : public Page {
    Q_OBJECT

public:
    InsidePage(const Look& look, const Session& session);
    ~InsidePage() override;

    QString title() const override;
    QString status() const override;
    void arrange() override;

    // At a step that tells much in this view, which a wide window shows among all the others.
    // Throws a Refusal. A user's kernel comes a moment later, or a message does.
    void explain(const Subject& subject, View view);
    // With a wide window, also All and Code.
    void setView(View view);

    bool isWaiting() const;
    Player& player() { return m_player; }

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void addShortcuts();
    void enableShortcuts();
    void retranslate() override;

    View shownView() const;
    Tour tourFor(View view) const;
    void startOver();
    void showView();
    void toggleAlone(View pane);
    void chooseView(QWidget* opener);
    void compare(QWidget* opener);
    void stopComparing();
    void listenTo(SubjectModel& model);
    void showWaiting();
    void followShelf();
    void openInLab();
    void exportViews(QWidget* opener);

    View m_pane = View::Registers; // the one that a small screen shows
    View m_wideView = View::All;
    bool m_hasShelfChanged = false;
    SubjectModel m_subject;
    std::unique_ptr<SubjectModel> m_rival;
    Player m_player;

    Transport* m_transport;
    PaneArea* m_panes;
    Label* m_waiting;
    InsideControls* m_controls;
    QBoxLayout* m_layout;
    QList<QShortcut*> m_shortcuts;
};

} // namespace gemmscope
