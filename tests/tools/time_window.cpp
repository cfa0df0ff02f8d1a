// Times the real window: its start, its stalls, Stop, the frames, seeks and exports of Inside, and
// the Lab from a save to each answer. With "lab" after the window's size, it times only that.
// It uses the display if there is one; QT_QPA_PLATFORM=offscreen also works.
#include "app/export/inside_figure.h"
#include "core/request/parse.h"
#include "core/results/files.h"
#include "core/results/result_file.h"
#include "tests/app/driver.h"
#include "tests/support/stalls.h"

#include <QApplication>
#include <QTemporaryDir>

#include <random>

namespace gemmscope {
namespace {

double millisecondsOf(const std::function<void()>& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return double(timer.nsecsElapsed()) / 1e6;
}

void timeOpeningRace(Driver& driver, const QElapsedTimer& sinceStart) {
    driver.window.repaint();
    std::printf("first frame %lld ms", sinceStart.elapsed());
    qint64 firstPoint = 0;
    qint64 last = sinceStart.elapsed();
    qint64 longest = 0;
    QEventLoop loop;
    QTimer pulse;
    pulse.setTimerType(Qt::PreciseTimer);
    pulse.callOnTimeout([&] {
        const qint64 now = sinceStart.elapsed();
        longest = std::max(longest, now - std::exchange(last, now));
        firstPoint = firstPoint == 0 && !driver.results().isEmpty() ? now : firstPoint;
        if (!driver.window.session().isBusy())
            loop.quit();
    });
    pulse.start(1);
    loop.exec();
    std::printf(", first point %lld ms, race %lld ms, longest stall %lld ms\n", firstPoint, last,
                longest);
}

void timeStop(Driver& driver) {
    driver.tap({"Kernels", "Choose none", "naive", "Close"});
    driver.window.runPage().choices().setShapes(parseSizes("4096"));
    double longest = 0;
    for (const int wait : {5, 40, 80, 120, 1000}) { // while probing, filling and multiplying
        driver.tap("Start");
        QTest::qWait(wait);
        longest = std::max(longest, millisecondsOf([&] {
            driver.tap("Stop");
            while (driver.window.session().isBusy())
                QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }));
    }
    std::printf("longest Stop of naive at 4096: %.1f ms\n", longest);
}

// Results keep coming, a ladder's worth at a time, to a chart that has 10,000 already.
void timeCrowdedChart(Driver& driver, const Result& sample, bool isNetwork) {
    const QStringList kernels = ladderAndBest(sample.type);
    Index size = 0;
    const auto addTurn = [&] {
        ++size;
        for (const QString& kernel : kernels) {
            Result result = sample;
            result.kernel = kernel;
            result.problem.shape = {size, size, size};
            result.problem.name = isNetwork ? QString("layer%1").arg(size) : QString();
            driver.window.runPage().addResult(result);
        }
    };
    while (size * kernels.size() < 10'000)
        addTurn();
    QTest::qWait(0);

    const QDeadlineTimer end(3000);
    QTimer turns;
    turns.callOnTimeout(addTurn);
    timeStalls(isNetwork ? "10,000 bars of layers" : "10,000 results", [&] { turns.start(100); },
               [&] { return end.hasExpired(); });
    turns.stop();
    addTurn();
    timeStalls("opening Export", [&] { driver.tap("Export"); },
               [&] { return driver.sheets().isOpen(); });
    timeStalls("saving their chart", [&] { driver.tap("PNG"); },
               [&] { return driver.window.message().startsWith("Saved"); });
    driver.window.runPage().reset();
}

// The times that one kind of action took.
class Times {
public:
    void add(const Kernel& kernel, double milliseconds) {
        m_all.emplace_back(milliseconds, kernel.name);
    }

    QByteArray text() {
        std::ranges::sort(m_all);
        return QString::asprintf("%5.1f %5.1f %5.1f %-14s", m_all[m_all.size() / 2].first,
                                 m_all[m_all.size() * 95 / 100].first, m_all.back().first,
                                 std::string(m_all.back().second).c_str())
            .toUtf8();
    }

private:
    std::vector<std::pair<double, std::string_view>> m_all;
};

// Until the window has been painted.
double millisecondsToShow(const std::function<void()>& action) {
    return millisecondsOf([&] {
        action();
        Driver::settle();
    });
}

void timeView(Driver& driver, View view, Index size) {
    std::mt19937_64 random(1);
    InsidePage& page = driver.window.insidePage();
    Player& player = page.player();
    Times openings;
    Times seeks;
    Times steps;
    Times repaints;
    for (const Kernel& kernel : catalogue()) {
        if (kernel.role() == Role::Foreign || kernel.type() == ElementType::S8)
            continue;
        openings.add(kernel, millisecondsToShow([&] {
            driver.window.showInside(
                {.kernel = &kernel, .shape = {size, size, size}, .vectorBits = 512}, view);
        }));
        player.setWatched(false); // counting misses would share the core's caches
        for (int seek = 0; seek < 4; ++seek) {
            const auto step =
                Index(random() % std::uint64_t(player.tour().timeline().steps().count()));
            seeks.add(kernel, millisecondsToShow([&] { player.goTo(step); }));
            repaints.add(kernel, millisecondsOf([&] { driver.window.repaint(); }));
            for (int frame = 0; frame < 6; ++frame)
                steps.add(kernel, millisecondsToShow([&] { player.stepForward(); }));
        }
    }
    std::printf("%-9s at %4td: window %s step %s seek %s opening %s\n",
                qPrintable(viewNames()[int(view)]), size, repaints.text().constData(),
                steps.text().constData(), seeks.text().constData(), openings.text().constData());
}

void timeInside(Driver& driver) {
    std::printf("Inside, in ms until it is painted: median, 95%%, longest and whose that was\n");
    const bool isWide = driver.window.look().form == ScreenForm::Wide;
    for (const Index size : {16, 4096}) {
        for (const View view :
             isWide ? QList{View::All} : QList<View>(std::begin(everyPane), std::end(everyPane)))
            timeView(driver, view, size);
    }
}

void timeInsideExports(Driver& driver) {
    const QTemporaryDir folder;
    Exporter exporter;
    driver.window.showInside({findKernel("neon-packed", ElementType::F32), {1024, 1024, 1024}},
                             View::Registers);
    QTest::qWait(100); // for the panes that have been replaced until now to be deleted
    const Tour& tour = driver.window.insidePage().player().tour();
    for (const QString& extension : insideFigure(tour, View::All).extensions()) {
        const QString file = folder.filePath("page." + extension);
        timeStalls("the page as " + extension, [&] {
            exporter.save(insideFigure(tour, View::All), file, {});
        }, [&] { return !exporter.isSaving(file); });
    }
}

// Each solution of the course is saved as another editor would, with the references at hand.
void timeLab(Driver& driver) {
    std::printf("The Lab, in ms from a save to: rightness, speed, misses; and its longest stall\n");
    const QTemporaryDir folder;
    const QString file = folder.filePath("mine.c");
    Workbench& bench = driver.window.labPage()->workbench();
    bench.open(file);
    driver.window.showPage(driver.window.labPage());
    const LabReport& report = bench.report();
    for (const Exercise& exercise : Exercise::all(Exercise::trackOfThisMachine())) {
        Driver::waitFor([&] { return !report.isRunning(); });
        const QString text = QString::fromUtf8(exercise.solution());
        std::array<qint64, 3> arrivals{};
        qint64 last = 0;
        qint64 longest = 0;
        QElapsedTimer sinceSave;
        QEventLoop loop;
        QTimer pulse;
        pulse.setTimerType(Qt::PreciseTimer);
        pulse.callOnTimeout([&] {
            const qint64 now = sinceSave.elapsed();
            longest = std::max(longest, now - std::exchange(last, now));
            if (report.text != text)
                return;
            const std::array have{report.rightness.has_value(), report.hasSpeed(),
                                  report.hindrances.has_value()};
            for (std::size_t at = 0; at < have.size(); ++at)
                arrivals[at] = have[at] && arrivals[at] == 0 ? now : arrivals[at];
            if (!report.isRunning())
                loop.quit();
        });
        writeFile(file, exercise.solution());
        sinceSave.start();
        pulse.start(1);
        loop.exec();
        std::printf("%-14s at %-7s %5lld %5lld %5lld; %3lld\n", qPrintable(exercise.id()),
                    qPrintable(shapeText(report.shape)), arrivals[0], arrivals[1], arrivals[2],
                    longest);
    }
}

} // namespace
} // namespace gemmscope

int main(int argc, char** argv) try {
    using namespace gemmscope;
    useOneHeap();
    QElapsedTimer sinceStart;
    sinceStart.start();
    const QTemporaryDir data;
    qputenv("XDG_DATA_HOME", data.path().toUtf8());
    qputenv("HOME", data.path().toUtf8());
    const QApplication application(argc, argv);
    const QStringList size = QApplication::arguments().value(1, "800x480").split('x');
    Driver driver({}, {size.value(0).toInt(), size.value(1).toInt()});
    timeOpeningRace(driver, sinceStart);
    timeLab(driver);
    if (QApplication::arguments().value(2) == "lab")
        return 0;
    driver.window.showPage(&driver.window.runPage());
    const Result sample = driver.results().value(0);
    for (const bool isNetwork : {false, true})
        timeCrowdedChart(driver, sample, isNetwork);
    timeStop(driver);
    timeInside(driver);
    timeInsideExports(driver);
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
