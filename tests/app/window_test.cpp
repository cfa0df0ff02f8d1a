#include "app/window/kiosk.h"
#include "core/charts/networks.h"
#include "core/results/files.h"
#include "core/results/result_file.h"
#include "core/verdict/verdict_text.h"
#include "tests/app/driver.h"
#include "tests/support/fake_machine.h"

#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QScrollArea>
#include <QScrollBar>
#include <QSlider>
#include <QTreeWidget>

#include <random>

namespace gemmscope {
namespace {

class RunWindow : public testing::Test, public Driver {
protected:
    RunWindow() {
        tap("Stop");
        waitUntilIdle();
    }

    void choose(const QStringList& kernels, const QString& sizes) {
        tap({"Kernels", "Choose none"});
        for (const QString& kernel : kernels)
            tap(kernel);
        tap({"Sizes", "Other…"});
        for (const QString& key : sizes.split(' '))
            tap(key);
        tap("OK");
    }

    void runToTheEnd() {
        tap("Start");
        ASSERT_TRUE(waitUntilIdle());
    }

    bool waitUntilSaved(const QString& file) {
        return QTest::qWaitFor([&] { return window.message() == "Saved as " + file; }, 20'000);
    }

    TilesScene strip() {
        if (const std::optional<TilesScene> scene = window.runPage().strip().scene())
            return *scene;
        throw std::runtime_error("the strip is empty");
    }

    const QString m_packed = hostFeatures().has(Feature::Neon) ? "neon-packed" : "avx2-packed";
};

TEST(FirstScreen, RacesTheLadderByItselfWithTheSweepATapAwayAndClosesMidRun) {
    Driver driver;
    const Chart& chart = driver.chart("Chart of the results").chart();
    EXPECT_EQ(chart.kind, ChartKind::Ladder);
    ASSERT_EQ(chart.rows.size(), ladderAndBest(ElementType::F32).size());
    EXPECT_EQ(chart.rows.front().name, "naive");
    EXPECT_TRUE(driver.window.runPage().strip().isVisible());

    driver.tap("Sweep");
    EXPECT_EQ(driver.chart("Chart of the results").chart().kind, ChartKind::Sizes);
    ASSERT_TRUE(Driver::waitFor([&] { return driver.results().size() >= 2; }));
    EXPECT_EQ(driver.results().front().problem.shape.m, 32);
    EXPECT_TRUE(driver.window.runPage().isRunning());
    EXPECT_TRUE(driver.window.close());
}

TEST_F(RunWindow, ShowsVerifiedPointsOfTheChosenKernelsAndSizes) {
    choose({"best", "naive"}, "1 6 .. 3 2");
    runToTheEnd();
    QStringList points;
    for (const Result& result : results())
        points << result.kernel + ' ' + shapeText(result.problem.shape) +
                      (result.isVerified() ? " ✓" : " ✗");
    EXPECT_EQ(points.join(", "), "naive 16³ ✓, best 16³ ✓, naive 32³ ✓, best 32³ ✓");
    EXPECT_EQ(chart("Chart of the results").hotspots().size(), 4);
}

TEST_F(RunWindow, FollowsARealRunAndStopsItMidMultiplication) {
    choose({"naive"}, "3 0 0 0"); // minutes for one call
    tap("Start");
    ASSERT_TRUE(waitFor([&] {
        return window.session().control().watch().position(0).value_or(Position{}).row > 0 &&
               strip().cursors.front().step > 0;
    }));
    EXPECT_EQ(strip().plan.shape.m, 3000);
    tap("Stop");
    EXPECT_TRUE(waitUntilIdle());
    EXPECT_TRUE(results().isEmpty());
}

TEST_F(RunWindow, RedrawsAtOnceForNewBlocksAndAddsACurve) {
    choose({m_packed}, "1 0 0");
    runToTheEnd();
    const Index before = strip().fits.front().bytes;
    tap({"Blocks mc · kc · nc", "Less kc", "Less kc"});
    EXPECT_EQ(strip().plan.blocking.kc, 64);
    EXPECT_LT(strip().fits.front().bytes, before);
    tap({"Register tile", "8×8"});
    EXPECT_EQ(strip().plan.tile, (TileShape{8, 8}));
    runToTheEnd();
    const Chart shown = makeChart(window.runPage().shownSets(), {});
    ASSERT_EQ(shown.curves.size(), 2);
    EXPECT_EQ(shown.curves.back().label, m_packed + " kc=64,mr=8,nr=8");
}

TEST_F(RunWindow, DrawsAKernelThatThisCpuLacks) {
    tap({"Kernels", "sme2-packed"});
    EXPECT_EQ(strip().plan.kernel->name, "sme2-packed");
}

TEST_F(RunWindow, RefusesAProblemThatDoesNotFit) {
    choose({"best"}, "9 9 9 9 9 9");
    EXPECT_TRUE(mentions(window.message(), {"999999", "memory"}));
}

TEST_F(RunWindow, KeepsTheSlowRungsOffANetworkInAnyType) {
    tap({"Sizes", "ResNet-18", "Close", "Type", "s8", "Close"});
    EXPECT_EQ(window.runPage().choices().chosen().kernels, QStringList{"best"});
}

TEST_F(RunWindow, OpensTheViewThatShowsAVerdictsCause) {
    Result point;
    point.kernel = m_packed;
    point.problem.shape = {40, 9, 7};
    point.outcome = Outcome::Verified;
    point.speed = {1, 1, 1, 7};
    point.verdict = Verdict{.limit = Limit::Packing, .cause = Cause::Packing, .share = 0.84};
    window.runPage().reset();
    window.runPage().open({Machine::host(), {point}});
    chart("Chart of the results");
    tap("Why?");
    EXPECT_NO_THROW(find<QLabel>("84% of the time is packing. A kernel that reads in place, or "
                                 "uses each copy more, would help."));
    tap("Look inside");
    EXPECT_NO_THROW(find<Picture>("Packing"));
}

TEST_F(RunWindow, OpensATappedPointInside) {
    choose({m_packed}, "4 0 × 9 × 7");
    runToTheEnd();
    ChartView& view = chart("Chart of the results");
    QTest::mouseClick(&view, Qt::LeftButton, {}, view.hotspots().front().area.center().toPoint());
    tap("Look inside");
    EXPECT_TRUE(window.insidePage().isVisible());
    EXPECT_EQ(window.insidePage().player().tour().timeline().plan().shape, (Shape{40, 9, 7}));
}

TEST_F(RunWindow, ShowsTheWholeLadderOnEveryScreenAndSaysWhy) {
    window.runPage().choices().setShapes({{{24, 24, 24}}});
    runToTheEnd();
    for (const QSize size : {QSize(480, 800), {1920, 1080}, {800, 480}}) {
        resize(size);
        EXPECT_EQ(chart("Chart of the results").hotspots().size(), results().size())
            << size.width();
    }
    tap({"Why?", "Look inside"});
    EXPECT_TRUE(window.insidePage().isVisible());
}

TEST_F(RunWindow, RunsANetworkAsItIsDeployed) {
    tap({"Sizes", Network::all().front().title()});
    EXPECT_EQ(window.runPage().choices().request().kernels, QStringList{"best"});
    window.runPage().choices().setNetwork({{{8, 16, 24}, "once"}, {{8, 16, 24}, "often", 0, 1000}});
    tap({"Type", "Weights packed once", "NT"});
    resize({1920, 1080});
    runToTheEnd();
    const Result often = results().back();
    EXPECT_TRUE(often.isVerified() && often.weights.packed && often.problem.form == Form::NT);
    EXPECT_EQ(chart("Chart of the results").chart().rows.front().name, "often ×1000");
    const QTreeWidgetItem* first = find<QTreeWidget>("Latest speeds").topLevelItem(0);
    EXPECT_EQ(first->text(3), secondsText(often.secondsInAll()));
    EXPECT_EQ(first->text(5), limitText(often));
    tap({"Type", "Cold weights"});
    EXPECT_TRUE(window.runPage().choices().request().weights.cold);
}

TEST_F(RunWindow, ExportsUnderFreshNamesAndAsksBeforeOverwriting) {
    choose({"best"}, "8");
    runToTheEnd();
    tap({"Export", "JSON", "Export", "JSON"});
    const QString file = QDir::home().filePath("gemmscope-ladder-2.json");
    ASSERT_TRUE(waitUntilSaved(file));
    EXPECT_TRUE(readResults(file).results == results());

    writeFile(file, "precious");
    tap({"Export", "Save as…"});
    find<QLineEdit>("Save as").setText(file);
    tap({"Save", "Keep it"});
    EXPECT_EQ(readFile(file), "precious");
    tap({"Save", "Replace"});
    ASSERT_TRUE(waitUntilSaved(file));
    EXPECT_EQ(readResults(file).results.size(), 1);
}

TEST(NextWindow, OffersTheLastResults) {
    {
        Driver first;
        ASSERT_TRUE(Driver::waitFor([&] { return !first.results().isEmpty(); }));
    }
    Driver next;
    next.tap("Tap here to open the last results again.");
    EXPECT_EQ(next.results().value(0).kernel, "naive");
}

TEST_F(RunWindow, StepsThroughInstructionsAndFollowsAnElement) {
    tap({"Inside", "Registers"});
    const Index start = window.insidePage().player().tour().step();
    tap({"Step forward", "Step forward", "Step back"});
    EXPECT_EQ(window.insidePage().player().tour().step(), start + 1);
    tap("Play");
    EXPECT_TRUE(waitFor([&] { return window.insidePage().player().tour().step() > start + 2; }));
    tap("Pause");

    Picture& registers = picture("Registers");
    const QImage before = registers.grab().toImage();
    QTest::mouseClick(&registers, Qt::LeftButton, {},
                      registers.hotspots().back().area.center().toPoint());
    EXPECT_NE(registers.grab().toImage(), before);
}

TEST_F(RunWindow, AppliesTheTunersWinner) {
    window.tunePage().choices().setSeconds(1);
    tap({"Tune", "Size", "128³", "Search"});
    ASSERT_TRUE(waitUntilIdle());
    EXPECT_FALSE(chart("Heat map").hotspots().isEmpty());
    tap("Apply the winner");
    const TuneReport report = window.tunePage().report().value_or(TuneReport{});
    ASSERT_FALSE(report.finalists.isEmpty());
    EXPECT_EQ(window.runPage().choices().request().tuning, report.winner().tuning);
}

TEST_F(RunWindow, TeachesALessonInChineseAndSwitchesBackLive) {
    tap({"中文", "学习", "3. 通道与 FMLA", "正好 1/4"});
    ASSERT_TRUE(waitUntilIdle());
    EXPECT_NEAR(window.learnPage().finding().value_or(Finding{}).gain(), 5.3, 0.1);
    tap({"EN", "✓ More than 4×"});
}

TEST_F(RunWindow, WorksByKeyboardAlone) {
    window.activateWindow();
    const auto reachAndPress = [&](const QString& name) {
        for (int tab = 0;
             tab < 80 && (window.focusWidget() == nullptr || nameOf(window.focusWidget()) != name);
             ++tab)
            QTest::keyClick(window.windowHandle(), Qt::Key_Tab);
        QTest::keyClick(window.windowHandle(), Qt::Key_Return);
    };
    ASSERT_TRUE(QTest::qWaitForWindowActive(&window));
    reachAndPress("Sizes");
    reachAndPress("Other…");
    for (const char key : {'7', 'x', '8', 'x', '9'})
        QTest::keyClick(window.windowHandle(), key);
    QTest::keyClick(window.windowHandle(), Qt::Key_Return);
    QTest::keyClick(window.windowHandle(), Qt::Key_Escape);
    EXPECT_FALSE(sheets().isVisible());
    EXPECT_EQ(window.runPage().choices().request().shapes.front().shape, (Shape{7, 8, 9}));
}

TEST_F(RunWindow, KeepsTheKeypadAndTheOldSubjectWhenOneIsRefused) {
    tap({"Inside", "Size and tiles", "64³", "Other…", "0", "OK"});
    EXPECT_FALSE(window.message().isEmpty());
    tap("Delete");
    for (const QChar key : QString("2000000000"))
        tap(key);
    tap("OK");
    EXPECT_EQ(window.insidePage().player().tour().timeline().plan().shape, (Shape{64, 64, 64}));
    tap("Back");
    EXPECT_TRUE(find<Button>("64³").isChecked());
    EXPECT_FALSE(find<Button>("Other…").isChecked());
}

TEST_F(RunWindow, JumpsAlongTheTimelineToATouch) {
    tap("Inside");
    auto& slider = find<QSlider>("Timeline");
    QTest::mouseClick(&slider, Qt::LeftButton, {}, {slider.width() * 3 / 4, 4});
    const Tour& tour = window.insidePage().player().tour();
    EXPECT_NEAR(double(tour.step()) / double(tour.timeline().steps().count()), 0.75, 0.03);
}

TEST_F(RunWindow, ReadsShapesFromAFileInAFolder) {
    ASSERT_TRUE(QDir::home().mkpath("shapes"));
    writeFile(QDir::home().filePath("shapes/<b>net.csv"), "name,m,n,k\nfirst,3,4,5\n");
    tap({"Sizes", "CSV file…", "Home"});
    for (const char* name : {"shapes/", "<b>net.csv"}) {
        auto& list = find<QListView>("Files");
        const QModelIndex entry =
            list.model()->match(list.model()->index(0, 0), Qt::DisplayRole, name).value(0);
        list.scrollTo(entry);
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualRect(entry).center());
    }
    EXPECT_EQ(window.runPage().choices().request().shapes.front().name, "first");
}

TEST_F(RunWindow, ScrollsASheetByFingerWithoutPressingItsButtons) {
    resize({480, 800});
    tap("Kernels");
    const QStringList before = window.runPage().choices().request().kernels;
    const Button& best = find<Button>("best");
    const auto placeOfBest = [&] { return best.mapTo(&window, best.rect().center()); };
    const QPoint start = placeOfBest();
    QTest::mousePress(window.windowHandle(), Qt::LeftButton, {}, start);
    for (int up = 20; up <= 120; up += 20)
        QTest::mouseMove(window.windowHandle(), start - QPoint(0, up));
    // QScroller follows a drag on a timer, so the finger stays down until it has.
    EXPECT_TRUE(QTest::qWaitFor([&] { return placeOfBest().y() < start.y() - 40; }));
    QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, {}, start - QPoint(0, 120));
    EXPECT_EQ(window.runPage().choices().request().kernels, before);
}

TEST_F(RunWindow, ExportsTheChosenOneOfSeveralFigures) {
    const auto figureOf = [](const QString& stem) {
        Figure figure;
        figure.stem = stem;
        figure.paint = [](Canvas&, const QRectF&) {};
        return figure;
    };
    Figure whole = figureOf("whole");
    whole.data["txt"] = [](const FigureStyle&) { return QByteArray("all of it"); };
    emit window.runPage().exportRequested({{"Part", figureOf("part")}, {"Whole", whole}}, nullptr);
    EXPECT_THROW(tap("TXT"), std::runtime_error);
    tap({"Whole", "TXT"});
    const QString file = QDir::home().filePath("gemmscope-whole-1.txt");
    ASSERT_TRUE(waitUntilSaved(file));
    EXPECT_EQ(readFile(file), "all of it");
}

TEST_F(RunWindow, ZoomsUntilItHasTheRoomOfABoard) {
    resize({1920, 1080});
    window.activateWindow();
    ASSERT_TRUE(QTest::qWaitForWindowActive(&window));
    const Look& look = window.look();
    EXPECT_EQ(look.unit, 1.25);
    EXPECT_EQ(look.form, ScreenForm::Wide);
    for (int times = 0; times < 5; ++times)
        press(Qt::Key_Plus, Qt::ControlModifier);
    EXPECT_EQ(look.unit, 2.25);
    EXPECT_EQ(look.form, ScreenForm::Small);
    EXPECT_GE(find<Button>("Start").height(), 108);
    press(Qt::Key_Minus, Qt::ControlModifier);
    EXPECT_EQ(look.unit, 1.8);
    press(Qt::Key_0, Qt::ControlModifier);
    EXPECT_EQ(look.unit, 1.25);
    tap({"Menu", "Zoom out", "Zoom out"});
    EXPECT_EQ(look.unit, 1);
    EXPECT_EQ(window.size(), QSize(1920, 1080));
}

TEST(EveryScreen, ShowsMoreIfItIsLarger) {
    const auto unitAt = [](int width, int height) {
        Look look;
        look.fitTo({width, height});
        return look.unit;
    };
    EXPECT_EQ(unitAt(800, 480), 1);
    EXPECT_EQ(unitAt(480, 800), 1);
    EXPECT_EQ(unitAt(1024, 600), 1.25);
    EXPECT_EQ(unitAt(720, 1280), 1.25);
    EXPECT_EQ(unitAt(1440, 850), 1);
    EXPECT_EQ(unitAt(3840, 2160), 2.5);
}

// Counts what wakes the program.
struct WakeCounter : QObject {
    int count = 0;

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Timer || event->type() == QEvent::Paint)
            ++count;
        return false;
    }
};

TEST_F(RunWindow, RunsNoTimerWhileIdle) {
    resize({1440, 850});
    choose({"best"}, "8");
    runToTheEnd();
    tap({"Inside", "Play", "Tune", "Learn", "Lab", "Run", "Kernels"});
    WakeCounter wakes;
    qApp->installEventFilter(&wakes);
    // What is still being drawn may finish first. The slowest timer comes once a second.
    bool wasQuiet = false;
    for (int tries = 0; tries < 5 && !wasQuiet; ++tries) {
        QTest::qWait(100);
        wakes.count = 0;
        QTest::qWait(1100);
        wasQuiet = wakes.count == 0;
    }
    EXPECT_TRUE(wasQuiet);
}

TEST(EveryScreen, HasControlsThatAFingerCanHitInBothLanguages) {
    Driver driver;
    driver.tap("Stop");
    const auto visitEverything = [&](const QString& firstLesson) {
        for (const char* name : {"Run",
                                 "Kernels",
                                 "Sizes",
                                 "Other…",
                                 "Type",
                                 "Blocks mc · kc · nc",
                                 "Register tile",
                                 "Chart",
                                 "Menu",
                                 "About this machine",
                                 "Inside",
                                 "Kernel",
                                 "Size and tiles",
                                 "Modelled CPU",
                                 "Export",
                                 "Tune",
                                 "Kernel",
                                 "Lab",
                                 "Exercises",
                                 "File",
                                 "Copy a rung…",
                                 "Learn"}) {
            SCOPED_TRACE(name);
            driver.tap(Text::tr(name));
            expectEverythingToFit(driver);
        }
        driver.tap(firstLesson);
        expectEverythingToFit(driver);
        driver.window.learnPage().reset();
    };
    for (const QSize size :
         {QSize(800, 480), {480, 800}, {1024, 600}, {720, 1280}, {1920, 1080}, {3840, 2160}}) {
        SCOPED_TRACE(size.width());
        driver.resize(size);
        visitEverything("1. Strides and cache lines");
        if (size.width() <= 800) {
            driver.tap("中文");
            visitEverything("1. " + Lesson::all().front().text("title", "zh_CN"));
            driver.tap("EN");
        }
        EXPECT_EQ(driver.window.size(), size);
    }
}

TEST(Kiosk, HandsOverOnATouchAndReturnsAfterAMinute) {
    Driver driver({.kiosk = true});
    Kiosk& kiosk = *driver.window.attractLoop();
    EXPECT_TRUE(kiosk.isAttracting() && !driver.window.banner().isEmpty());
    driver.tapAt({400, 200});
    EXPECT_FALSE(kiosk.isAttracting());

    driver.tap("Menu");
    for (const char* forbidden : {"Quit", "Export", "Open results to compare…", "Lab"})
        EXPECT_THROW(driver.tap(forbidden), std::runtime_error);
    driver.tap("Kernels");
    EXPECT_THROW(driver.tap("Add your files…"), std::runtime_error);
    EXPECT_TRUE(
        isRefused([&] { driver.window.runPage().choices().addFile("any.c"); }, {"builds no code"}));
    EXPECT_FALSE(driver.window.close());
    driver.tap({"Sizes", "Other…", "4", "0", "0", "0", "OK"});
    EXPECT_TRUE(mentions(driver.window.message(), {"2048"}));

    for (int second = 0; second < Kiosk::idleSeconds; ++second)
        kiosk.tick();
    EXPECT_TRUE(kiosk.isAttracting() && driver.window.runPage().isRunning());
}

TEST(Kiosk, HandsOverOnAKeyThatIsAShortcut) {
    Driver driver({.kiosk = true});
    driver.press(Qt::Key_2, Qt::AltModifier);
    EXPECT_FALSE(driver.window.attractLoop()->isAttracting());
    for (const Qt::Key page : {Qt::Key_1, Qt::Key_2, Qt::Key_3, Qt::Key_4, Qt::Key_5}) {
        driver.press(page, Qt::AltModifier);
        EXPECT_THROW(driver.tap("Open in the Lab"), std::runtime_error);
        EXPECT_THROW(driver.tap("Export"), std::runtime_error);
    }
}

TEST(Kiosk, RestsWhileTheBoardIsHot) {
    const FakeMachine board({{cortexA72, 1800}});
    board.write("sys/class/thermal/thermal_zone0/type", "cpu-thermal");
    Driver driver({.kiosk = true, .sensorRoot = QString::fromStdString(board.root())});
    const auto restsAt = [&](const char* millidegrees) {
        board.write("sys/class/thermal/thermal_zone0/temp", millidegrees);
        driver.window.attractLoop()->tick();
        return driver.window.banner().contains("hot");
    };
    EXPECT_FALSE(restsAt("75000"));
    EXPECT_TRUE(restsAt("81000"));
    EXPECT_TRUE(driver.window.session().control().stopped());
    EXPECT_TRUE(restsAt("75000"));
    EXPECT_FALSE(restsAt("60000"));
}

// GEMMSCOPE_SOAK_SECONDS makes it a long soak, which prints its memory every minute.
TEST(Kiosk, SurvivesRandomTaps) {
    const int seconds = std::max(qEnvironmentVariableIntValue("GEMMSCOPE_SOAK_SECONDS"), 8);
    const QStringList filesBefore = QDir::home().entryList();
    Driver driver({.kiosk = true});
    std::mt19937 random(7);
    QElapsedTimer clock;
    clock.start();
    for (qint64 taps = 1, minute = 1; clock.elapsed() < 1000LL * seconds; ++taps) {
        driver.tapAt({int(random() % 800), int(random() % 480)});
        QTest::qWait(int(random() % 20));
        for (int second = 0; taps % 500 == 0 && second < 2 * Kiosk::idleSeconds; ++second)
            driver.window.attractLoop()->tick();
        if (clock.elapsed() > 60'000 * minute) {
            // At rest, and without the matrices of a run.
            driver.window.session().stop();
            ASSERT_TRUE(driver.waitUntilIdle());
            QThreadPool::globalInstance()->waitForDone();
            std::printf("minute %lld: %lld taps, %lld KB resident\n", minute++, taps,
                        readSystemFile("/proc/self/statm").section(' ', 1, 1).toLongLong() *
                            sysconf(_SC_PAGESIZE) / 1024);
            std::fflush(stdout);
        }
    }
    EXPECT_TRUE(driver.window.isVisible());
    EXPECT_EQ(QDir::home().entryList(), filesBefore);
}

} // namespace
} // namespace gemmscope
