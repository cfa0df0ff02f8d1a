#include "core/request/parse.h"
#include "core/tune/tuner.h"
#include "tests/support/qt.h"

#include <QSet>

namespace gemmscope {
namespace {

TuneReport reportOf(Speed usual, Speed other, Speed library = {0.5, 0.5, 0.5, 9}) {
    TuneReport report{"neon-packed",
                      ElementType::F32,
                      {8, 8, 8},
                      {{{.kc = 1}, usual, true}, {{.kc = 2}, other}, {{}, library, false, true}}};
    std::ranges::sort(report.finalists, std::greater(),
                      [](const Finalist& each) { return each.speed.median; });
    return report;
}

TuneReport tune(const Request& request, double seconds, const Listener& listener = {}) {
    Control control;
    return runTune(request, {.seconds = seconds}, control, listener).value_or(TuneReport{});
}

TEST(Tuner, KeepsTheDefaultUnlessItIsReallyBeaten) {
    EXPECT_TRUE(reportOf({100, 97, 103, 9}, {104, 101, 106, 9}).winner().isDefault);
    EXPECT_TRUE(reportOf({100, 100, 100, 9}, {100.5, 100.5, 100.5, 9}).winner().isDefault);
    EXPECT_EQ(reportOf({100, 99, 101, 9}, {104, 103, 106, 9}).winner().tuning.kc, 2);
}

TEST(Tuner, SetsTilesInAHeaderOnlyIfTheyBeatTheLibrary) {
    const Speed slow{10, 9, 11, 9};
    const Speed tuned{33, 32, 34, 9};
    for (const Speed library : {Speed{66, 65, 67, 9}, {32, 31, 33, 9}}) {
        const TuneReport report = reportOf(slow, tuned, library);
        EXPECT_TRUE(mentions(toHeader(report, Machine::host()), {"gemmscopeTunedTiles{};"}));
        EXPECT_FALSE(report.verdict().contains("faster"));
    }
    EXPECT_TRUE(mentions(reportOf(slow, tuned, {66, 65, 67, 9}).verdict(), {"best", "2.00×"}));
    const TuneReport report = reportOf(slow, tuned, {30, 29, 31, 9});
    EXPECT_TRUE(mentions(toHeader(report, Machine::host()), {"2, // kc"}));
    EXPECT_TRUE(
        mentions(report.verdict(), {"230% faster than the default", "10% faster than best"}));
}

TEST(Tuner, SearchesOnlyWhatIsNotFixed) {
    const Request request{
        {kernelOfLibraryTiles(ElementType::F32)}, parseSizes("96"), ElementType::F32, {.kc = 8}};
    QSet<Index> mcs;
    const TuneReport report = tune(request, 2, {.measured = [&](const Result& result) {
        EXPECT_EQ(result.tuning.kc, 8);
        mcs << result.tuning.mc.value_or(0);
    }});
    EXPECT_GT(mcs.size(), 1);
    ASSERT_NE(report.library(), nullptr);
    EXPECT_GT(report.library()->speed.median, 0);
    EXPECT_EQ(report.usual().tuning.kc, 8);
    EXPECT_TRUE(mentions(toHeader(report, Machine::host()), {" 8, // kc"}));
}

TEST(Tuner, SaysWhenItHadNoTimeToSearch) {
    const TuneReport report =
        tune({{kernelOfLibraryTiles(ElementType::F32)}, parseSizes("200")}, 1e-4);
    EXPECT_EQ(report.tried, 1);
    EXPECT_TRUE(mentions(report.verdict(), {"budget was too short"}));
    EXPECT_TRUE(mentions(toHeader(report, Machine::host()), {"gemmscopeTunedTiles{};"}));
}

TEST(Tuner, WritesAHeaderThatAMachinesNameCannotBreak) {
    Machine machine = Machine::host();
    machine.board = "Pi\n#error \\";
    const QString header = toHeader(reportOf({1, 1, 1, 9}, {2, 2, 2, 9}), machine);
    EXPECT_TRUE(mentions(header, {"2, // kc", "\"neon-packed\""}));
    EXPECT_FALSE(header.contains("#error") || header.contains('\\'));
}

} // namespace
} // namespace gemmscope
