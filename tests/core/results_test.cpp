#include "core/charts/chart.h"
#include "core/results/autosave.h"
#include "core/results/files.h"
#include "core/results/result_csv.h"
#include "core/results/result_file.h"
#include "tests/support/qt.h"

#include <QTemporaryDir>

#include <sys/resource.h>

#include <csignal>

namespace gemmscope {
namespace {

// Its figures are made up. It pins format 1, which every later version must open whole.
ResultSet format1() {
    return readResults(sourceFile("tests/data/format-1.json"));
}

TEST(ResultFile, OfFormat1OpensWhole) {
    const ResultSet set = format1();
    EXPECT_EQ(toJsonText(toJson(set)), readFile(sourceFile("tests/data/format-1.json")));
    ASSERT_EQ(set.results.size(), 6);
    const Result& result = set.results.front();
    EXPECT_EQ(result.speed, (Speed{10, 9.5, 10.5, 7}));
    EXPECT_EQ(result.tuning, (Tuning{.kc = 128, .tile = TileShape{8, 12}}));
    EXPECT_EQ(result.readings, (Readings{61.5, 1800, Alarm::Off, Alarm::Off}));
    EXPECT_EQ(set.results.back().outcome, Outcome::Skipped);
    EXPECT_EQ(set.machine.kinds.front().caches.l1.bytes, 32768);
}

TEST(ResultFile, NeedsOnlyTheDocumentedMembers) {
    const ResultSet set = parseResults(
        R"({"format":1,"machine":{},"results":[{"kernel":"best","type":"u8","m":1,"n":2,"k":3,"threads":1,"gflops":4,"verified":true}]})");
    EXPECT_EQ(set.results.front().speed, (Speed{4, 4, 4, 1}));
}

TEST(ResultFile, IsRefusedIfCutForeignDamagedOrNewer) {
    const QByteArray good = toJsonText(toJson(format1()));
    const auto refuses = [](const QByteArray& json, const char* why) {
        return isRefused([&] { parseResults(json); }, {why});
    };
    for (qsizetype length = 0; length < good.size() - 2; length += 97)
        EXPECT_TRUE(refuses(good.left(length), "cut short"));
    EXPECT_TRUE(refuses("[1, 2]", "not a gemmscope"));
    EXPECT_TRUE(refuses(QByteArray(good).replace("\"format\": 1", "\"format\": 2"), "newer"));
    EXPECT_TRUE(refuses(QByteArray(good).replace("\"m\": 64", "\"m\": -1"), "\"m\""));
}

TEST(Csv, HasARowForEachResultAndKeepsTextAsText) {
    ResultSet set = format1();
    set.results[0].problem.name = "=1+1";
    set.results[1].problem.name = "say \"x\", y";
    const QStringList lines = QString(toCsv({set})).trimmed().split('\n');
    ASSERT_EQ(lines.size(), 6);
    EXPECT_TRUE(lines[0].startsWith("kernel,library,type,name,m,n,k,threads,gflops,"));
    EXPECT_TRUE(
        lines[1].startsWith(R"("neon-packed",,"f32","'=1+1",64,64,64,1,10,9.5,10.5,7,true,)"))
        << lines[1].toStdString();
    EXPECT_TRUE(mentions(lines[2], {R"("say ""x"", y")"}));
}

TEST(Files, KeepTheOldContentsWhenAWriteFails) {
    const QTemporaryDir folder;
    const QString file = folder.filePath("results.json");
    writeFile(file, "old");
    rlimit before{};
    getrlimit(RLIMIT_FSIZE, &before);
    const rlimit tiny{10, before.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    for (const int size : {100, 100'000}) { // below and above Qt's buffer
        setrlimit(RLIMIT_FSIZE, &tiny);
        EXPECT_THROW(writeFile(file, QByteArray(size, 'x')), WriteFailure);
        setrlimit(RLIMIT_FSIZE, &before);
        EXPECT_EQ(readFile(file), "old");
    }
    EXPECT_EQ(freshName(folder.path(), "a", "png"), folder.filePath("a-1.png"));
    writeFile(folder.filePath("a-1.png"), "");
    EXPECT_EQ(freshName(folder.path(), "a", "png"), folder.filePath("a-2.png"));
}

TEST(Files, AreRefusedAboveTheLimit) {
    EXPECT_TRUE(isRefused([] { readFile("/dev/zero"); }, {"64 MB"}));
}

TEST(Autosave, EndsWithTheNewestResults) {
    const QTemporaryDir folder;
    ResultSet set = format1();
    Autosave save(folder.filePath("a.json"),
                  [](const ResultSet& each) { return toJsonText(toJson(each)); });
    for (int point = 0; point < 50; ++point) {
        set.results << set.results.front();
        save.save(set);
    }
    save.finish();
    EXPECT_EQ(readResults(folder.filePath("a.json")).results.size(), set.results.size());
}

TEST(Charts, GiveEachKernelAndParameterSetACurve) {
    const Chart chart = makeChart({format1()}, {});
    EXPECT_EQ(chart.kind, ChartKind::Sizes);
    QStringList labels;
    for (const Curve& curve : chart.curves)
        labels << curve.label;
    EXPECT_EQ(labels.join('|'), "neon-packed kc=128,mr=8,nr=12|naive|OpenBLAS 0.3.34");
    EXPECT_EQ(chart.guides.front().label, "peak 14.4");
    EXPECT_TRUE(mentions(chart.footer, {"Cortex-A72", "1800 MHz", "throttled"}));
}

TEST(Charts, OverlayBoardsAsAShareOfEachPeak) {
    ResultSet faster = format1();
    faster.machine.board = "Other";
    faster.results = {faster.results.front()};
    faster.results.front().peak = 40;
    const Chart chart = makeChart({format1(), faster}, {.shareOfPeak = true});
    EXPECT_TRUE(chart.curves.back().label.endsWith("Other"));
    EXPECT_DOUBLE_EQ(chart.curves.back().marks.front().at.y(), 25);
}

TEST(Charts, AddUpTheTimeOfAllShapes) {
    const Chart chart = makeChart({format1()}, {.kind = ChartKind::Bars});
    EXPECT_TRUE(chart.curves.front().label.endsWith("434 µs"))
        << chart.curves.front().label.toStdString();
}

TEST(Charts, HaveRoofsThatMeetThePeak) {
    const Guide roof = makeChart({format1()}, {.kind = ChartKind::Roofline}).guides.back();
    EXPECT_EQ(roof.label, "memory 4.00 GB/s");
    EXPECT_EQ(roof.line.back(), QPointF(3.6, 14.4));
}

TEST(Charts, ShowTemperatureAndClockUnderASoak) {
    EXPECT_EQ(makeChart({format1()}, {.kind = ChartKind::Time}).companions.size(), 2U);
}

TEST(LogScale, HasTicksOverAShortRangeAndRoomForZero) {
    EXPECT_GE(Scale::log({}, 2, 8).ticks.size(), 2);
    EXPECT_GE(Scale::log({}, 2.2, 2.9).ticks.size(), 2);
    EXPECT_EQ(Scale::log({}, 2, 8).place(0), 0);
}

} // namespace
} // namespace gemmscope
