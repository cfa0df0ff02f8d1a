#include "app/system/language.h"
#include "core/lab/exercise.h"
#include "core/lab/instruction_set.h"
#include "core/lab/rightness.h"
#include "tests/support/qt.h"

#include <QRegularExpression>

namespace gemmscope {
namespace {

// Those of both tracks, but once if they have the same code.
QList<Exercise> distinctExercises() {
    QList<Exercise> all = Exercise::all(Exercise::Track::Arm);
    for (const Exercise& each : Exercise::all(Exercise::Track::X86)) {
        if (std::ranges::count(all, each.solution(), &Exercise::solution) == 0)
            all << each;
    }
    return all;
}

// The options spare clang the larger part of <immintrin.h>, which no exercise uses.
UserKernel::Shared buildOfExercise(const Exercise& exercise, const QByteArray& code) {
    const QStringList flags =
        isThisMachineX86 ? QStringList{"-D__SCE__", "-mno-avx512f"} : QStringList();
    return UserKernel::build({exercise.fileName(), code, flags}, Watch());
}

TEST(Exercises, AreWholeInBothTracksAndLanguages) {
    const QList<Exercise>& arm = Exercise::all(Exercise::Track::Arm);
    const QList<Exercise>& x86 = Exercise::all(Exercise::Track::X86);
    EXPECT_GE(arm.size(), 8);
    EXPECT_TRUE(std::ranges::equal(arm, x86, {}, &Exercise::id, &Exercise::id));
    const QRegularExpression blank("\\{[a-z_]+\\}");
    const QRegularExpression chinese("\\p{Han}");
    Language language;
    for (const char* code : {"zh_CN", "en"}) {
        language.set(code);
        for (const Exercise& each : arm + x86) {
            EXPECT_GE(each.hints().size(), 2);
            for (const QString& text : each.hints() + QStringList{each.title(), each.task()}) {
                EXPECT_FALSE(text.isEmpty() || text.contains(blank)) << qPrintable(text);
                EXPECT_EQ(text.contains(chinese), language.code() == "zh_CN") << qPrintable(text);
            }
            EXPECT_TRUE(each.starter().contains("TODO") && !each.solution().contains("TODO"));
            EXPECT_FALSE(each.shape().isEmpty());
            EXPECT_TRUE(each.shareOfSolution() > 0 && each.shareOfSolution() < 1);
        }
    }
}

TEST(Exercises, HaveSolutionsThatAreRight) {
    const Watch watch;
    for (const Exercise& each : distinctExercises()) {
        SCOPED_TRACE(qPrintable(each.fileName()));
        const auto kernel = buildOfExercise(each, each.solution());
        EXPECT_TRUE(kernel->warnings().isEmpty());
        EXPECT_EQ(kernel->unmodelled(), QStringList());
        const Rightness found = Rightness::of(*kernel, watch);
        EXPECT_EQ(found.isRight(), each.mustBeRightAtAnySize()) << qPrintable(found.headline);
        EXPECT_TRUE(found.mayBeRightAt(each.shape())) << qPrintable(found.headline);
    }
}

// On the model there is no speed, so only a starter that is wrong leaves something to do.
TEST(Exercises, HaveStartersThatBuildAndLeaveWork) {
    const Watch watch;
    for (const Exercise& each : distinctExercises()) {
        SCOPED_TRACE(qPrintable(each.fileName()));
        const auto kernel = buildOfExercise(each, each.starter());
        EXPECT_TRUE(kernel->warnings().isEmpty());
        if (kernel->runsHere())
            continue;
        const Rightness found = Rightness::of(*kernel, watch);
        EXPECT_FALSE(each.mustBeRightAtAnySize() ? found.isRight()
                                                 : found.mayBeRightAt(each.shape()));
    }
}

} // namespace
} // namespace gemmscope
