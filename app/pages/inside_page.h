#pragma once

#include "app/pages/page.h"
#include "app/paint/painters.h"
#include "app/widgets/scrubber.h"

#include <QElapsedTimer>
#include <QFutureWatcher>
#include <QTimer>

namespace gemmscope {

// One multiplication at four depths, on one timeline.
class InsidePage : public Page {
public:
    InsidePage(Shell& shell, QWidget* parent);
    ~InsidePage() override;

    QString title() const override { return Text::tr("Inside"); }
    QString status() const override {
        return Text::tr("%1 · model, not timed").arg(m_subject.board->name);
    }
    void refresh() override;

    void explain(const Subject& subject, View view);
    void goTo(Index step);
    void play(bool playing);

    const Timeline& timeline() const { return *m_timeline; }
    Index step() const { return m_step; }

protected:
    QRectF arrange(QRectF area) override;
    void hideEvent(QHideEvent* /*event*/) override { play(false); }

private:
    void change(const std::function<void(Subject&)>& edit);
    void setView(View view);
    void advance();
    void countMisses();
    InsidePicture picture() const;

    SheetContents kernelSheet();
    SheetContents sizeSheet();
    SheetContents modelSheet();

    Subject m_subject;
    std::shared_ptr<const Timeline> m_timeline;
    View m_view = View::Registers;
    Index m_step = 0;
    std::optional<Cell> m_followed;
    const Kernel* m_rivalKernel = nullptr;
    std::optional<NamedMix> m_rival;
    Tuning m_editedTuning;

    CacheCounts m_counts;
    bool m_counting = false;
    QFutureWatcher<CacheCounts> m_counter;

    int m_speed = 0;     // 0 is the slowest
    double m_flight = 1; // through the current step
    QTimer m_frames;
    QElapsedTimer m_sinceFrame;

    Picture m_picture;
    QList<Button*> m_transport;
    Scrubber m_scrubber;
};

} // namespace gemmscope
