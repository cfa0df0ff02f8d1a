#include "app/pages/inside_page.h"

#include "app/sheets/sheets.h"

#include <QtConcurrentRun>

namespace gemmscope {
namespace {

constexpr int speedFactors[] = {1, 4, 16, 64};

} // namespace

InsidePage::InsidePage(Shell& shell, QWidget* parent)
    : Page(shell, parent)
    , m_picture(shell.look, this,
                [this](Canvas& canvas, const QRectF& rect) {
                    canvas.followed = m_followed;
                    paintInside(canvas, rect, picture());
                },
                [this](const Tapped& tapped) {
                    const auto* cell = std::get_if<Cell>(&tapped);
                    m_followed = cell != nullptr && m_followed != *cell ? std::optional(*cell)
                                                                        : std::nullopt;
                    m_picture.update();
                })
    , m_scrubber(shell.look, this, [this](double share) {
        goTo(Index(share * double(m_timeline->steps().count() - 1)));
    }) {
    for (const View view : {View::Tiles, View::Packing, View::Registers, View::Cache})
        addToSidebar({[this, view] {
            return Choice{titleOf(view), [this, view] { setView(view); },
                          Choice::chosenIf(view == m_view)};
        }});
    addToSidebar({[this] {
        return Choice{qs(m_subject.kernel->name) + " · " + typeName(m_subject.kernel->type()),
                      [this] { openSheet([this] { return kernelSheet(); }); }, Choice::Plain,
                      Text::tr("Kernel")};
    }});
    addToSidebar({[this] {
        return Choice{shapeText(m_subject.shape), [this] {
            openSheet([this] { return sizeSheet(); });
        }, Choice::Plain, Text::tr("Size and tiles")};
    }});
    addToSidebar({[this] {
        const bool scales = m_timeline->plan().microkernel->scaling != Scaling::Fixed;
        return Choice{scales ? Text::tr("%1-bit vectors").arg(m_timeline->scalableBits())
                             : m_subject.board->name,
                      [this] { openSheet([this] { return modelSheet(); }); }, Choice::Plain,
                      Text::tr("Modelled CPU")};
    }});
    if (!shell.kiosk) {
        addToSidebar({[this] {
            return Choice{Text::tr("Export"), [this] {
                play(false);
                // The sheet holds on to the timeline that its figure draws from.
                openSheet([source = exportSheet(m_shell, insideFigure(picture(), m_followed)),
                           timeline = m_timeline] { return source(); });
            }};
        }});
    }

    const auto stepButton = [this](bool forwards) {
        Button& button = addButton([this, forwards] {
            return Choice{.text = forwards ? "▶|" : "|◀", .action = [this, forwards] {
                play(false);
                goTo(stepBeside(*m_timeline, m_view, m_step, forwards));
            }, .spoken = forwards ? Text::tr("Step forward") : Text::tr("Step back")};
        });
        button.setAutoRepeat(true);
        return &button;
    };
    m_transport << stepButton(false) << &addButton([this] {
        const bool playing = m_frames.isActive();
        return Choice{.text = playing ? "❚❚" : "▶", .action = [this, playing] {
            play(!playing);
        }, .style = Choice::Primary, .spoken = playing ? Text::tr("Pause") : Text::tr("Play")};
    });
    m_transport << stepButton(true) << &addButton([this] {
        return Choice{.text = QString("%1×").arg(speedFactors[m_speed]), .action = [this] {
            m_speed = (m_speed + 1) % int(std::size(speedFactors));
        }, .spoken = Text::tr("Speed")};
    });
    setTabOrder(m_transport.back(), &m_scrubber);

    m_frames.setInterval(33);
    m_frames.callOnTimeout(this, [this] { advance(); });
    connect(&m_counter, &QFutureWatcherBase::resultReadyAt, this, [this] {
        m_counts = m_counter.result();
        m_picture.update();
    });
    explain({findKernel("neon-packed", ElementType::F32),
             {8, 10, 6},
             {.kc = 3, .tile = TileShape{4, 4}},
             &boardNamed("pi4")},
            View::Tiles);
}

InsidePage::~InsidePage() {
    m_counter.cancel();
    m_counter.waitForFinished();
}

QRectF InsidePage::arrange(QRectF area) {
    const QRectF whole = area;
    QRectF bar = cutBottom(area, touchSize, spacing);
    for (Button* button : m_transport)
        m_shell.look.place(*button, cutLeft(bar, 54, 4));
    m_shell.look.place(m_scrubber, bar);
    m_shell.look.place(m_picture, area);
    return whole;
}

void InsidePage::refresh() {
    Page::refresh();
    m_picture.setAccessibleName(titleOf(m_view));
    m_scrubber.setAccessibleName(Text::tr("Timeline"));
    goTo(m_step);
}

InsidePicture InsidePage::picture() const {
    return {*m_timeline, m_view, m_step, m_counts, m_rival, m_flight};
}

void InsidePage::explain(const Subject& subject, View view) {
    subject.check();
    m_timeline = std::make_shared<Timeline>(subject); // which may refuse too
    m_subject = subject;
    m_editedTuning = subject.tuning;
    m_followed.reset();
    m_counter.cancel();
    m_counts = {};
    m_counting = false;

    m_rival.reset();
    if (m_rivalKernel != nullptr && m_rivalKernel->type() == subject.kernel->type()) {
        const Timeline rival({m_rivalKernel, subject.shape, {}, subject.board, subject.vectorBits});
        m_rival =
            NamedMix{qs(m_rivalKernel->name), rival.mixOf(rival.steps().at(Position{}).piece)};
    }
    m_step = tellingStep(*m_timeline, view);
    setView(view);
}

// Edits a copy, so that a refusal changes nothing, and drops the parameters that no longer apply.
void InsidePage::change(const std::function<void(Subject&)>& edit) {
    Subject subject = m_subject;
    edit(subject);
    subject.tuning = applicable(subject.tuning, *subject.kernel, subject.target());
    explain(subject, m_view);
}

void InsidePage::setView(View view) {
    m_view = view;
    if (view == View::Registers && m_timeline->steps().at(m_step).phase != Phase::Multiply)
        m_step = stepBeside(*m_timeline, view, m_step, true);
    if (view == View::Cache)
        countMisses();
    goTo(m_step);
}

void InsidePage::countMisses() {
    if (std::exchange(m_counting, true))
        return;
    m_counter.setFuture(QtConcurrent::run([subject = m_subject](QPromise<CacheCounts>& promise) {
        promise.addResult(CacheCounts::of(subject, [&] { return promise.isCanceled(); }));
        returnFreedMemory();
    }));
}

void InsidePage::goTo(Index step) {
    const Index last = m_timeline->steps().count() - 1;
    m_step = std::clamp<Index>(step, 0, last);
    m_scrubber.setPlace(double(m_step) / double(last), QString("%L1 / %L2").arg(m_step).arg(last));
    m_picture.update();
}

void InsidePage::play(bool playing) {
    m_flight = 1;
    m_sinceFrame.start();
    // With nothing left to see, it starts again.
    const Steps& steps = m_timeline->steps();
    const Moment now = steps.at(m_step);
    const bool allPacked =
        now.phase == Phase::Multiply && now.blockOfA == steps.at(steps.count()).blockOfA;
    if (playing &&
        (m_view == View::Packing ? allPacked
                                 : stepBeside(*m_timeline, m_view, m_step, true) <= m_step))
        m_step = 0;
    playing ? m_frames.start() : m_frames.stop();
}

void InsidePage::advance() {
    constexpr double stepsPerSecond[] = {2, 3, 3, 40};
    m_flight += std::min(double(m_sinceFrame.restart()) / 1000, 0.1) *
                stepsPerSecond[std::size_t(m_view)] * speedFactors[m_speed];
    if (m_flight < 1 && m_view != View::Packing) // only there does anything move between steps
        return;
    Index step = m_step;
    for (; m_flight >= 1; --m_flight) {
        const Index next = stepBeside(*m_timeline, m_view, step, true);
        if (next <= step) {
            play(false);
            Page::refresh();
            break;
        }
        step = next;
    }
    goTo(step);
}

SheetContents InsidePage::kernelSheet() {
    const ElementType type = m_subject.kernel->type();
    QList<Choice> kernels;
    QList<Choice> rivals;
    for (const Kernel& kernel : catalogue()) {
        if (kernel.type() != type || kernel.role() == Role::Foreign)
            continue;
        kernels << Choice{qs(kernel.name), [this, &kernel] {
            change([&](Subject& subject) { subject.kernel = &kernel; });
        }, Choice::chosenIf(&kernel == m_subject.kernel)};
        const auto compare = [this, &kernel] {
            m_rivalKernel = m_rivalKernel == &kernel ? nullptr : &kernel;
            explain(m_subject, View::Registers);
            m_shell.sheet().dismiss();
        };
        rivals << Choice{qs(kernel.name), compare, Choice::chosenIf(&kernel == m_rivalKernel)};
    }
    const auto chooseType = [this](ElementType chosen) {
        const Kernel* twin = findKernel(m_subject.kernel->name, chosen);
        change([&](Subject& subject) {
            subject.kernel = twin != nullptr ? twin : findKernel("neon-packed", chosen);
        });
    };
    const auto chooseRival = [this, rivals] {
        m_shell.sheet().push([rivals] {
            return SheetContents{Text::tr("Compare its instructions with…"), {{rivals, 4}}};
        });
    };
    return {ideaOf(*m_subject.kernel),
            {{typeChoices(type, chooseType)},
             {kernels, 4},
             {{{Text::tr("Compare its instructions with…"), chooseRival}}}}};
}

SheetContents InsidePage::sizeSheet() {
    const auto choose = [this](const QList<NamedShape>& shapes) {
        change([&](Subject& subject) { subject.shape = shapes.front().shape; });
    };
    SheetContents contents{
        Text::tr("Size and tiles"),
        {{sizeChoices(m_shell, {"7x8x3", "8x10x6", "64", "256", "257", "1024", "4096"},
                      {{m_subject.shape}}, choose),
          4}}};
    const Changed retune = [this] {
        change([&](Subject& subject) { subject.tuning = m_editedTuning; });
    };
    if (m_subject.kernel->tunables().tile)
        contents.rows << SheetRow{
            tileChoices(m_editedTuning, tilesOf(*m_subject.kernel, m_subject.target()), retune)};
    if (m_subject.kernel->tunables().blocks)
        contents.rows << blockRows(m_shell, m_editedTuning, m_timeline->plan(), retune);
    return contents;
}

SheetContents InsidePage::modelSheet() {
    QList<Choice> all;
    for (const Board& board : boards())
        all << Choice{
            .text = board.id == "host" ? Text::tr("This machine") : board.name,
            .action = [this, &board] { change([&](Subject& subject) { subject.board = &board; }); },
            .style = Choice::chosenIf(&board == m_subject.board),
            .note = QString::fromStdString(board.core.name)};
    QList<Choice> lengths;
    for (const int bits : vectorLengthsInBits)
        lengths << Choice{QString::number(bits), [this, bits] {
            change([&](Subject& subject) { subject.vectorBits = bits; });
        }, Choice::chosenIf(bits == m_timeline->scalableBits())};
    return {Text::tr("Modelled CPU"),
            {{all, 4}, {lengths, 0, Text::tr("The vector length of SVE and SME2, in bits")}}};
}

} // namespace gemmscope
