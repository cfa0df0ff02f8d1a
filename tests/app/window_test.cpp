#include "app/window/kiosk.h"
#include "core/results/files.h"
#include "core/results/result_file.h"
#include "tests/app/driver.h"
#include "tests/support/fake_machine.h"

#include <QDir>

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

    TilesScene strip() {
        if (const std::optional<TilesScene> scene = window.runPage().strip().scene())
            return *scene;
        throw std::runtime_error("the strip is empty");
    }

    const QString m_packed = hostFeatures().has(Feature::Neon) ? "neon-packed" : "avx2-packed";
};

TEST(FirstScreen, RacesTheLadderByItselfAndClosesCleanlyMidRun) {
    Driver driver;
    ASSERT_TRUE(Driver::waitFor([&] { return driver.results().size() >= 2; }));
    EXPECT_EQ(driver.results().front().kernel, "naive");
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
    EXPECT_EQ(picture("Chart of the results").hotspots().size(), 4);
}

TEST_F(RunWindow, FollowsARealRunAndStopsItMidMultiplication) {
    choose({"naive"}, "3 0 0 0"); // minutes for one call
    tap("Start");
    ASSERT_TRUE(waitFor([&] {
        return window.worker().control().watch().position(0).value_or(Position{}).row > 0 &&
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
    const Chart chart = makeChart(window.runPage().shownSets(), {});
    ASSERT_EQ(chart.curves.size(), 2);
    EXPECT_EQ(chart.curves.back().label, m_packed + " kc=64,mr=8,nr=8");
}

TEST_F(RunWindow, DrawsAKernelThatThisCpuLacks) {
    tap({"Kernels", "sme2-packed"});
    EXPECT_EQ(strip().plan.kernel->name, "sme2-packed");
}

TEST_F(RunWindow, RefusesAProblemThatDoesNotFit) {
    choose({"best"}, "9 9 9 9 9 9");
    EXPECT_TRUE(mentions(window.message(), {"999999", "memory"}));
}

TEST_F(RunWindow, OpensATappedPointInside) {
    choose({m_packed}, "4 0 × 9 × 7");
    runToTheEnd();
    Picture& chart = picture("Chart of the results");
    QTest::mouseClick(&chart, Qt::LeftButton, {}, chart.hotspots().front().area.center().toPoint());
    tap("Look inside");
    EXPECT_TRUE(window.insidePage().isVisible());
    EXPECT_EQ(window.insidePage().timeline().plan().shape, (Shape{40, 9, 7}));
}

TEST_F(RunWindow, ExportsUnderFreshNamesAndAsksBeforeOverwriting) {
    choose({"best"}, "8");
    runToTheEnd();
    tap({"Export", "JSON", "Export", "JSON"});
    const QString file = QDir::home().filePath("gemmscope-bars-2.json");
    EXPECT_EQ(window.message(), "Saved as " + file);
    EXPECT_TRUE(readResults(file).results == results());

    writeFile(file, "precious");
    tap({"Export", "Save as…"});
    window.sheet().setText(file);
    tap({"Save", "Keep it"});
    EXPECT_EQ(readFile(file), "precious");
    tap({"Save", "Replace"});
    EXPECT_EQ(readResults(file).results.size(), 1);
}

TEST(NextWindow, OffersTheLastResults) {
    {
        Driver first;
        ASSERT_TRUE(Driver::waitFor([&] { return !first.results().isEmpty(); }));
    }
    Driver next;
    QTest::mouseClick(&next.picture("Tap here to open the last results again."), Qt::LeftButton);
    EXPECT_EQ(next.results().value(0).kernel, "naive");
}

TEST_F(RunWindow, StepsThroughInstructionsAndFollowsAnElement) {
    tap({"Inside", "Registers"});
    const Index start = window.insidePage().step();
    tap({"Step forward", "Step forward", "Step back"});
    EXPECT_EQ(window.insidePage().step(), start + 1);
    tap("Play");
    EXPECT_TRUE(waitFor([&] { return window.insidePage().step() > start + 2; }));
    tap("Pause");

    Picture& registers = picture("Registers");
    const QImage before = registers.grab().toImage();
    QTest::mouseClick(&registers, Qt::LeftButton, {},
                      registers.hotspots().back().area.center().toPoint());
    EXPECT_NE(registers.grab().toImage(), before);
}

TEST_F(RunWindow, AppliesTheTunersWinner) {
    window.tunePage().setSeconds(1);
    tap({"Tune", "Size", "128³", "Search"});
    ASSERT_TRUE(waitUntilIdle());
    EXPECT_FALSE(picture("Heat map").hotspots().isEmpty());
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
    const auto press = [&](const QString& name) {
        for (int tab = 0; tab < 80 && (window.focusWidget() == nullptr ||
                                       window.focusWidget()->accessibleName() != name);
             ++tab)
            QTest::keyClick(window.windowHandle(), Qt::Key_Tab);
        QTest::keyClick(window.windowHandle(), Qt::Key_Return);
    };
    ASSERT_TRUE(QTest::qWaitForWindowActive(&window));
    press("Sizes");
    press("Other…");
    for (const char key : {'7', 'x', '8', 'x', '9'})
        QTest::keyClick(window.windowHandle(), key);
    QTest::keyClick(window.windowHandle(), Qt::Key_Return);
    QTest::keyClick(window.windowHandle(), Qt::Key_Escape);
    EXPECT_FALSE(window.sheet().isVisible());
    EXPECT_EQ(window.runPage().choices().request().shapes.front().shape, (Shape{7, 8, 9}));
}

TEST(EveryScreen, HasControlsThatAFingerCanHit) {
    for (const QSize size :
         {QSize(800, 480), {1024, 600}, {720, 1280}, {1920, 1080}, {3840, 2160}}) {
        Driver driver({}, size);
        for (const char* name :
             {"Kernels", "Sizes", "Type", "Blocks mc · kc · nc", "Chart", "Menu", "Inside",
              "Kernel", "Size and tiles", "Tune", "Learn", "1. Strides and cache lines"}) {
            driver.tap(name);
            for (const Button* button : driver.buttons()) {
                SCOPED_TRACE(button->accessibleName().toStdString() + " at " +
                             std::to_string(size.width()));
                EXPECT_FALSE(button->accessibleName().isEmpty());
                EXPECT_GE(std::min(button->width(), button->height()), 48);
                EXPECT_TRUE(button->parentWidget()
                                ->rect()
                                .adjusted(0, 0, 1, 1)
                                .contains(button->geometry()));
            }
        }
    }
}

TEST(Kiosk, HandsOverOnATouchAndReturnsAfterAMinute) {
    Driver driver({.kiosk = true});
    Kiosk& kiosk = *driver.window.attractLoop();
    EXPECT_TRUE(kiosk.isAttracting() && !driver.window.banner().isEmpty());
    driver.tapAt({400, 200});
    EXPECT_FALSE(kiosk.isAttracting());

    driver.tap("Menu");
    for (const char* forbidden : {"Quit", "Export", "Open results to compare…"})
        EXPECT_THROW(driver.tap(forbidden), std::runtime_error);
    EXPECT_FALSE(driver.window.close());
    driver.tap({"Sizes", "Other…", "4", "0", "0", "0", "OK"});
    EXPECT_TRUE(mentions(driver.window.message(), {"2048"}));

    for (int second = 0; second < Kiosk::idleSeconds; ++second)
        kiosk.tick();
    EXPECT_TRUE(kiosk.isAttracting() && driver.window.runPage().isRunning());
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
    EXPECT_TRUE(driver.window.worker().control().stopped());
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
            driver.window.worker().stop();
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
