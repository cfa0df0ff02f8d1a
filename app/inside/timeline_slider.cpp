#include "app/inside/timeline_slider.h"

#include "core/text/text.h"

namespace gemmscope {
namespace {

QList<double> tileStartsOf(const Timeline& timeline) {
    constexpr Index mostMarks = 32;
    const auto last = double(std::max<Index>(timeline.steps().count() - 1, 1));
    QList<double> starts;
    for (const Index step : timeline.startsOfTiles(mostMarks))
        starts << double(step) / last;
    return starts;
}

} // namespace

TimelineSlider::TimelineSlider(const Look& look, const Player& player)
    : m_look(look)
    , m_player(player) {
    connect(&player, &Player::sceneChanged, this, &TimelineSlider::showPlace);
    showPlace();
}

void TimelineSlider::showPlace() {
    const Tour& tour = m_player.tour();
    const Index last = tour.timeline().steps().count() - 1;
    setPlace(tour.step(), last);
    m_place = Text::tr("step %1 of %2").arg(tour.step()).arg(last);
    if (const Subject& subject = tour.timeline().subject();
        std::exchange(m_marked, subject) != subject)
        m_tileStarts = tileStartsOf(tour.timeline());
    update();
}

void TimelineSlider::paintEvent(QPaintEvent* event) {
    {
        constexpr double handleRadius = 10;
        QPainter painter(this);
        Canvas canvas(painter, *m_look.theme, m_look.unit, &m_texts);
        const QRectF track = inset(m_look.inUnits(rect()), handleRadius, 0);
        const double middle = track.center().y();
        const Type quiet{.colour = canvas.theme.dim};
        canvas.text({track.left(), middle - 25, track.width(), 15}, m_place,
                    {.colour = quiet.colour, .align = Qt::AlignRight});
        for (qsizetype tile = 0; tile < m_tileStarts.size(); ++tile) {
            const double x = track.left() + m_tileStarts[tile] * track.width();
            const double next = track.left() + m_tileStarts.value(tile + 1, 1) * track.width();
            canvas.line({x, middle - 8}, {x, middle + 8}, canvas.theme.dim);
            const QString name = Text::tr("tile %1").arg(tile + 1);
            if (canvas.widthOf(name, quiet) + 6 <= next - x)
                canvas.text({x + 3, middle + 9, next - x, 15}, name, quiet);
        }
    }
    Scrubber::paintEvent(event);
}

} // namespace gemmscope
