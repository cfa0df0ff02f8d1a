#include "app/lab/code_editor.h"
#include "app/lab/lab_folders.h"
#include "core/results/files.h"
#include "tests/app/driver.h"

#include <QDir>
#include <QLabel>
#include <QListWidget>
#include <QSignalSpy>
#include <QTemporaryDir>

namespace gemmscope {
namespace {

// The line that adds is line 5.
QByteArray threeLoops(const QByteArray& columns = "n", const QByteArray& note = {}) {
    return "void gemm(int m, int n, int k, const float *a, const float *b, float *c) {\n"
           "    for (int i = 0; i < m; ++i)\n"
           "        for (int j = 0; j < " +
           columns +
           "; ++j)\n"
           "            for (int p = 0; p < k; ++p)\n"
           "                c[i * n + j] += a[i * k + p] * b[p * n + j];\n"
           "}\n" +
           note;
}

// Each test starts as a new user.
struct EmptyLab {
    EmptyLab() {
        QDir(labFolder()).removeRecursively();
        QDir(labDataFolder()).removeRecursively();
    }
};

class LabWindow : public testing::Test, private EmptyLab, public Driver {
protected:
    using Stage = LabReport::Stage;

    LabWindow() : Driver({.lab = ""}, {1440, 850}) {
        window.activateWindow();
        EXPECT_TRUE(QTest::qWaitForWindowActive(&window));
    }

    Workbench& bench() { return window.labPage()->workbench(); }
    const LabReport& report() { return bench().report(); }
    CodeEditor& editor() { return find<CodeEditor>("Code"); }

    // At a size that takes no time.
    void open(const QByteArray& text) {
        writeFile(m_file, text);
        bench().open(m_file);
        bench().setShape({24, 24, 24});
    }

    bool gets(Stage stage) {
        const bool has = waitFor([&] { return report().stage >= stage; });
        settle();
        return has;
    }

    QString words() const {
        QStringList all;
        for (const QLabel* label : visible<QLabel>())
            all << label->text();
        return all.join('\n');
    }

    QString rowsOfChart() {
        QStringList names;
        for (const Row& row : chart("Chart of the tries").chart().rows)
            names << row.name;
        return names.join(", ");
    }

    void chooseRow(const QString& list, const QString& start) {
        auto& view = find<QListWidget>(list);
        QListWidgetItem* item = view.findItems(start, Qt::MatchStartsWith).value(0);
        ASSERT_NE(item, nullptr);
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualItemRect(item).center());
        settle();
    }

    Subject subjectInside() {
        EXPECT_TRUE(waitFor([&] { return !window.insidePage().isWaiting(); }));
        settle();
        return window.insidePage().player().tour().timeline().subject();
    }

    QTemporaryDir m_folder;
    QString m_file = m_folder.filePath("mine.c");
};

TEST_F(LabWindow, InvitesButBuildsAndWritesNothingUnasked) {
    EXPECT_TRUE(
        mentions(words(), {"Exercise 1 of", "Write a kernel of your own", "~/gemmscope-lab/"}));
    EXPECT_TRUE(mentions(editor().text(), {"void gemm("}));
    EXPECT_FALSE(window.session().isBusy());
    EXPECT_EQ(report().stage, Stage::Idle);
    EXPECT_FALSE(QFile::exists(labFolder()));
}

TEST_F(LabWindow, GoesFromAnErrorToASpeedAndKeepsItsTries) {
    open(threeLoops("columns"));
    ASSERT_TRUE(gets(Stage::Done));
    EXPECT_TRUE(mentions(words(), {"does not compile", "columns"}));
    tap("Line 3");
    EXPECT_EQ(editor().currentLine(), 3);
    EXPECT_EQ(editor().marks().value(0).line, 3);

    editor().setText(threeLoops("n / 4 * 4"));
    EXPECT_TRUE(mentions(words(), {"Out of date"}));
    press(Qt::Key_S, Qt::ControlModifier);
    EXPECT_TRUE(editor().marks().isEmpty());
    ASSERT_TRUE(gets(Stage::Done));
    EXPECT_EQ(readFile(m_file), threeLoops("n / 4 * 4"));
    EXPECT_TRUE(mentions(words(), {"4 does not divide N", "mine.c reaches", "share of L1 misses"}));
    Picture& map = picture("Map of C");
    QTest::mouseClick(&map, Qt::LeftButton, {}, {6, 6});
    EXPECT_TRUE(mentions(words(), {"C[0,0]"}));

    for (const QSize size : {QSize(1920, 1080), {1200, 660}, {480, 800}, {800, 480}}) {
        resize(size);
        for (const char* name : {"Is it right?", "How fast is it?", "What holds it back", "Code"}) {
            SCOPED_TRACE(std::to_string(size.width()) + name);
            if (window.look().form != ScreenForm::Wide)
                tap(name);
            expectEverythingToFit(*this);
        }
    }
    resize({1440, 850});

    writeFile(m_file, threeLoops());
    ASSERT_TRUE(waitFor([&] { return report().text == threeLoops() && !report().isRunning(); }));
    EXPECT_EQ(editor().text(), threeLoops());
    EXPECT_TRUE(rowsOfChart().startsWith("naive, try 1, now, "));
    tap({"Export", "CSV"});
    ASSERT_TRUE(waitFor([&] { return window.message().startsWith("Saved as "); }));
    EXPECT_TRUE(mentions(readFile(window.message().sliced(9)), {"mine.c, try 1", "best"}));

    emit window.labPage()->lessonRequested("05-tiling");
    EXPECT_TRUE(mentions(words(), {Lesson::all()[4].text("title", "en")}));
    tap("Lab");

    editor().setText("unsaved");
    tap("Tries");
    chooseRow("Tries", "try 1");
    EXPECT_EQ(editor().text(), threeLoops("n / 4 * 4"));
    EXPECT_EQ(bench().tries().back().text, "unsaved");
}

TEST_F(LabWindow, DropsAnEndlessTextForANewerOne) {
    open("void gemm(int m, int n, int k, const float *a, const float *b, float *c) {\n"
         "    for (volatile int spin = 1; spin;) {}\n}\n");
    ASSERT_TRUE(gets(Stage::Checking));
    editor().setText(threeLoops("n + 1"));
    tap("Save and run");
    ASSERT_TRUE(gets(Stage::Timing));
    EXPECT_EQ(report().kernel->source().text, threeLoops("n + 1"));
    EXPECT_EQ(editor().marks().value(0).line, 5); // out of bounds
}

TEST_F(LabWindow, LosesNoEditToAnotherEditorALanguageAPageOrClosing) {
    open("first");
    editor().setFocus();
    for (const Qt::Key key : {Qt::Key_End, Qt::Key_Space, Qt::Key_1, Qt::Key_Tab})
        press(key);
    press(Qt::Key_Escape);
    EXPECT_FALSE(editor().hasFocus());
    writeFile(m_file, "theirs");
    tap({"中文", "EN", "Inside", "Lab", "Save and run"});
    EXPECT_TRUE(mentions(window.message(), {"another program"}));
    EXPECT_EQ(editor().text(), "first 1 ");
    ASSERT_TRUE(window.close());

    Driver next({.lab = ""});
    EXPECT_EQ(next.window.labPage()->workbench().report().stage, Stage::Idle);
    next.tap("Keep my text");
    EXPECT_EQ(readFile(m_file), "first 1 ");
    EXPECT_EQ(readFile(m_folder.filePath("mine-theirs-1.c")), "theirs");
}

TEST_F(LabWindow, UndoesNothingOfAnotherFileAfterSavingAs) {
    open("first");
    editor().setText("second");
    bench().saveAsAndRun(m_folder.filePath("other.c"));
    bench().open(m_file);
    editor().undo();
    EXPECT_EQ(editor().text(), "first");
}

TEST_F(LabWindow, ScrollsTheCodeByFingerWithoutSelectingIt) {
    editor().setText(QString("line\n").repeated(200));
    editor().goToLine(1);
    const QPoint start = editor().mapTo(&window, editor().rect().center());
    const std::unique_ptr<QPointingDevice> screen(QTest::createTouchDevice());
    QTest::touchEvent(window.windowHandle(), screen.get()).press(0, start);
    QTest::touchEvent(window.windowHandle(), screen.get()).move(0, start - QPoint(0, 150));
    QTest::touchEvent(window.windowHandle(), screen.get()).release(0, start - QPoint(0, 150));
    EXPECT_NEAR(editor().verticalScrollBar()->value(), 150.0 / editor().fontMetrics().height(), 1);
    EXPECT_FALSE(editor().textCursor().hasSelection());
}

// Those of the other architecture have no speed, and so their goals do not depend on one.
TEST_F(LabWindow, LeadsThroughAnExerciseOnTheModel) {
    const bool isOnArm = Exercise::trackOfThisMachine() == Exercise::Track::Arm;
    const Exercise& exercise =
        Exercise::all(isOnArm ? Exercise::Track::X86 : Exercise::Track::Arm)[3];
    tap({"Exercises", isOnArm ? "x86 · AVX2" : "Arm · NEON", "4. " + exercise.title(), "Hint"});
    EXPECT_EQ(readFile(Course::fileOf(exercise)), exercise.starter());
    EXPECT_TRUE(mentions(words(), {exercise.task(), exercise.hints()[0]}));
    EXPECT_FALSE(words().contains(exercise.hints()[1]));
    ASSERT_TRUE(gets(Stage::Done));
    EXPECT_TRUE(mentions(words(), {"Not there yet", report().kernel->whyNoSpeed()}));

    tap({"Solution", "Close"});
    EXPECT_EQ(editor().text(), exercise.starter());
    editor().setText(exercise.solution());
    tap("Save and run");
    ASSERT_TRUE(gets(Stage::Done));
    EXPECT_TRUE(mentions(words(), {"Goal met", "on the model"}));
    EXPECT_TRUE(report().hindrances && !report().timed);
    EXPECT_TRUE(Course().isDone(exercise));
    tap("Next");
    EXPECT_TRUE(mentions(words(), {"Exercise 5 of"}));
}

TEST(LabGoal, NeedsRightnessAndAShareOfTheSolutionsSpeed) {
    const Exercise& exercise = Exercise::all(Exercise::Track::Arm).front();
    Result solution;
    solution.outcome = Outcome::Verified;
    solution.speed.median = 10;
    const References references{{}, {{exercise.fileName(), solution}}};
    LabReport report{.stage = LabReport::Stage::Done,
                     .rightness = Rightness(),
                     .shape = exercise.shape(),
                     .timed = solution};
    const auto stateAt = [&](double speed) {
        Result timed = solution;
        timed.speed.median = speed;
        report.timed = timed;
        return Goal::of(exercise, report, references).state;
    };
    EXPECT_EQ(stateAt(10.1 * exercise.shareOfSolution()), Goal::State::Met);
    EXPECT_EQ(stateAt(9.9 * exercise.shareOfSolution()), Goal::State::Missed);
    report.shape.k += 1;
    EXPECT_EQ(stateAt(20), Goal::State::Missed);
}

TEST_F(LabWindow, CopiesARungWithoutOverwritingAndLooksInside) {
    window.showInside({findKernel("naive", ElementType::F32), {4, 4, 4}}, View::All);
    tap("Open in the Lab");
    const QString first = bench().document().path();
    EXPECT_TRUE(first.startsWith(labFolder()));
    editor().setText(threeLoops());
    tap({"Save and run", "Inside", "Open in the Lab"});
    EXPECT_NE(bench().document().path(), first);
    EXPECT_EQ(readFile(first), threeLoops());

    open(threeLoops());
    ASSERT_TRUE(gets(Stage::Timing));
    tap("Look inside");
    EXPECT_EQ(subjectInside().user, report().kernel);
    tap({"Size and tiles", "7×8×3", "Close"});
    EXPECT_EQ(subjectInside().shape, (Shape{7, 8, 3}));
    tap({"Compare", "Beside naive"});
    EXPECT_EQ(window.insidePage().player().tour().subjects().size(), 2);

    writeFile(m_file, threeLoops("n", "// newer\n"));
    EXPECT_TRUE(
        waitFor([&] { return subjectInside().user->source().text.endsWith("// newer\n"); }));
}

TEST_F(LabWindow, RacesAClassAndNamesTheEntryThatFails) {
    QDir(labFolder()).mkpath(".");
    const QDir folder(labFolder());
    writeFile(folder.filePath("ann.c"), threeLoops());
    writeFile(folder.filePath("bob.c"), "no code");
    writeFile(folder.filePath("cy.c"),
              "enum { MR = 2, NR = 2 };\n"
              "void microkernel(int k, const float *a, const float *b, float *c, int ldc) {\n"
              "    for (int p = 0; p < 4 * k; ++p)\n"
              "        c[p / 2 % 2 * ldc + p % 2] += a[p / 2] * b[p / 4 * 2 + p % 2];\n}\n");
    RunChoices& choices = window.runPage().choices();
    choices.setShapes({{{16, 16, 16}}});
    tap({"Run", "Kernels", "Choose none", "Add your files…"});
    chooseRow("Files", "gemmscope-lab/");
    tap("All 3 files here");
    ASSERT_TRUE(waitFor([&] { return window.session().shelf().buildsToCome() == 0; }));
    EXPECT_TRUE(mentions(window.message(), {"Left out: bob.c"}));
    EXPECT_EQ(choices.chosen().kernels, (QStringList{"ann.c", "cy.c"}));

    writeFile(folder.filePath("ann.c"), threeLoops("n - 1")); // which the race must notice
    tap("Start");
    ASSERT_TRUE(waitFor([&] { return results().size() == 2 && !window.session().isBusy(); }));
    EXPECT_EQ(results().front().outcome, Outcome::Wrong);
    EXPECT_TRUE(results().back().isVerified());
    tap({"Tune", "Kernel", "cy.c"});
    EXPECT_THROW(tap("ann.c"), std::runtime_error);

    Driver next({.opened = {window.runPage().shownSets()}});
    next.chart("Chart of the results");
    next.tap("Why?");
    EXPECT_TRUE(next.sheets().isOpen());
    EXPECT_THROW(next.tap("Look inside"), std::runtime_error);
    EXPECT_TRUE(next.window.session().shelf().kernels().isEmpty() &&
                next.window.session().shelf().buildsToCome() == 0);
}

} // namespace
} // namespace gemmscope
