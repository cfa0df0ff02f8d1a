#include "app/pages/learn_page.h"

#include "app/paint/painters.h"
#include "core/learn/convolution.h"

namespace gemmscope {
namespace {

constexpr qsizetype answersPerLesson = 3;

// The picture, and then what each filter makes of it.
QList<QImage> convolvedPictures() {
    const Convolution convolution = Convolution::make();
    const auto imageOf = [](int side, const auto& brightness) {
        QImage image(side, side, QImage::Format_Grayscale8);
        for (int pixel = 0; pixel < side * side; ++pixel)
            image.scanLine(pixel / side)[pixel % side] =
                uchar(255 * std::min(std::abs(brightness(std::size_t(pixel))), 1.0F));
        return image;
    };
    QList<QImage> images{
        imageOf(Convolution::side, [&](std::size_t pixel) { return convolution.picture[pixel]; })};
    for (std::size_t filter = 0; filter < Convolution::filterCount; ++filter)
        images << imageOf(Convolution::outputSide, [&](std::size_t pixel) {
            return convolution.outputs[pixel * Convolution::filterCount + filter];
        });
    return images;
}

void paintPictures(Canvas& canvas, const QRectF& rect, const QList<QImage>& images) {
    const QString names[] = {Text::tr("picture"), Text::tr("blur"), Text::tr("edges |"),
                             Text::tr("edges —"), Text::tr("outline")};
    canvas.painter.setRenderHint(QPainter::SmoothPixmapTransform);
    for (qsizetype at = 0; at < images.size(); ++at) {
        QRectF place = gridCell(rect, at, std::ssize(names), 1, 6);
        canvas.text(cutBottom(place, 15), names[at],
                    {smallestText, canvas.theme.dim, Qt::AlignHCenter});
        const double side = std::min(place.width(), place.height());
        canvas.painter.drawImage(
            QRectF(place.center().x() - side / 2, place.bottom() - side, side, side), images[at]);
    }
}

// In whatever room the text leaves. The cache view would give the answer away.
void paintIllustration(Canvas& canvas, const QRectF& rect, const Timeline& timeline, View view) {
    if (rect.height() > 250 && view != View::Cache)
        return paintInside(canvas, rect, {timeline, view, tellingStep(timeline, view)});
    const Moment moment = timeline.steps().at(tellingStep(timeline, View::Tiles));
    if (rect.height() > 70)
        paintMatrices(canvas, rect, TilesScene::of(timeline.plan(), timeline.caches(), {moment}),
                      &timeline.memory());
}

void paintFinding(Canvas& canvas, QRectF rect, const Finding& finding) {
    const double height = rect.height() / 2;
    for (const Contender& each : {finding.first, finding.second}) {
        QRectF bar = cutTop(rect, height - 4, 4);
        QRectF words = cutTop(bar, 17, 1);
        const QString value = finding.modelled
                                  ? Text::tr("%1 instructions (model)").arg(countText(each.value))
                                  : rateText(each.value) + ' ' + each.unit;
        cutRight(words, canvas.text(words, value, {13, {}, Qt::AlignRight, true}), 8);
        canvas.text(words, each.label, {.size = 13});
        canvas.fill(bar, canvas.theme.raised, 3);
        bar.setWidth(std::max(
            bar.width() * each.value / std::max(finding.first.value, finding.second.value), 3.0));
        canvas.fill(bar, canvas.theme.ofKernel(each.kernel), 3);
    }
}

} // namespace

LearnPage::LearnPage(Shell& shell, QWidget* parent)
    : Page(shell, parent)
    , m_picture(shell.look, this,
                [this](Canvas& canvas, const QRectF& rect) { paint(canvas, rect); }) {
    for (qsizetype number = 0; number < m_lessons.size(); ++number) {
        m_list << &addButton([this, number] {
            const auto say = [&](const char* key) {
                return m_lessons[number].text(key, m_shell.language.code());
            };
            return Choice{.text = QString("%1. %2").arg(number + 1).arg(say("title")),
                          .action = [this, number] { openLesson(number); },
                          .note = say("teaser")};
        });
    }
    for (qsizetype number = 0; number < answersPerLesson; ++number)
        m_answers << &addButton([this, number] { return answerButton(number); });
    m_navigation << &addButton(
        [this] { return Choice{Text::tr("All lessons"), [this] { openLesson(-1); }}; });
    m_navigation << &addButton([this] {
        return Choice{Text::tr("Look inside"),
                      [this] { m_shell.showInside(lesson().subject(), lesson().view()); }};
    });
    m_navigation << &addButton([this] {
        return Choice{Text::tr("Next"), [this] {
            openLesson(m_number + 1 < m_lessons.size() ? m_number + 1 : -1);
        }, m_finding ? Choice::Primary : Choice::Plain};
    });
}

QRectF LearnPage::arrange(QRectF area) {
    const QRectF whole = area;
    const auto layOut = [&](const QList<Button*>& buttons, const QRectF& rect, qsizetype columns,
                            bool visible) {
        for (qsizetype at = 0; at < buttons.size(); ++at) {
            m_shell.look.place(*buttons[at], gridCell(rect, at, columns,
                                                      ceilDiv(buttons.size(), columns), spacing));
            buttons[at]->setVisible(visible);
        }
    };
    const bool inLesson = m_number >= 0;
    layOut(m_list, area, isUpright() ? 1 : 2, !inLesson);
    layOut(m_navigation, cutBottom(area, touchSize, spacing), m_navigation.size(), inLesson);
    layOut(m_answers,
           cutBottom(area, isUpright() ? 3 * touchSize + 2 * spacing : touchSize, spacing),
           isUpright() ? 1 : answersPerLesson, inLesson);
    m_shell.look.place(m_picture, area);
    m_picture.setVisible(inLesson);
    return whole;
}

void LearnPage::refresh() {
    Page::refresh();
    m_picture.update();
}

void LearnPage::openLesson(qsizetype number) {
    if (m_running)
        m_shell.worker().stop();
    m_number = number;
    m_prediction = -1;
    m_finding.reset();
    if (number >= 0)
        m_illustration.emplace(lesson().subject());
    if (number >= 0 && lesson().showsConvolution() && m_convolved.isEmpty())
        m_convolved = convolvedPictures();
    rearrange();
}

Choice LearnPage::answerButton(qsizetype number) {
    if (m_number < 0)
        return {};
    const bool right = m_finding && lesson().rightChoice(*m_finding) == number;
    const QString mark = right ? "✓ " : m_finding && number == m_prediction ? "✗ " : "";
    return {mark + lesson().choices(m_shell.language.code()).value(number),
            [this, number] { predict(number); },
            right || (!m_finding && number == m_prediction) ? Choice::Chosen
            : m_finding                                     ? Choice::Faded
                                                            : Choice::Plain};
}

void LearnPage::predict(qsizetype choice) {
    const auto findOut = [taken = lesson()](Control& control, const Listener& listener) {
        return taken.run(control, listener);
    };
    m_shell.launch({}, findOut, {}, [this](const std::optional<Finding>& finding) {
        m_finding = finding;
        m_running = false;
    });
    m_prediction = choice;
    m_finding.reset();
    m_running = true;
}

void LearnPage::paint(Canvas& canvas, QRectF rect) const {
    rect = inset(rect, 8, 4);
    const double size = rect.height() > 340 ? 18 : 16;
    canvas.text(cutTop(rect, 26, 6), QString("%1. %2").arg(m_number + 1).arg(text("title")),
                {.size = size + 3, .bold = true});
    if (m_finding && lesson().showsConvolution())
        paintPictures(canvas, cutBottom(rect, std::min(rect.height() * 0.36, 150.0), 4),
                      m_convolved);
    if (!m_finding) {
        canvas.paragraph(cutBottom(rect, isUpright() ? 52 : 28, 4),
                         m_running ? Text::tr("Finding out…") : text("question"),
                         {size, canvas.theme.accent, Qt::AlignLeft, true});
        const Type type{size, {}, Qt::AlignLeft | Qt::AlignTop};
        canvas.paragraph(
            cutTop(rect,
                   std::min(canvas.heightOf(text("setup"), rect.width(), type), rect.height()), 10),
            text("setup"), type);
        if (m_illustration)
            paintIllustration(canvas, rect, *m_illustration, lesson().view());
        return;
    }
    paintFinding(canvas, cutTop(rect, std::clamp(rect.height() * 0.32, 56.0, 90.0), 6), *m_finding);
    canvas.paragraph(rect, lesson().explanation(*m_finding, m_shell.language.code()),
                     {size, {}, Qt::AlignLeft | Qt::AlignTop});
}

} // namespace gemmscope
