#include "core/results/files.h"
#include "core/results/result_file.h"
#include "tests/support/gif_frames.h"
#include "tests/support/samples.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

#include <csignal>

namespace gemmscope {
namespace {

// Runs the real program, with no display, in a folder of its own.
class Commands : public testing::Test {
protected:
    void start(const QString& line, const QString& before = {}) {
        m_process.setWorkingDirectory(m_folder.path());
        m_process.start("sh", {"-c", "unset QT_QPA_PLATFORM; " + before +
                                         " exec " GEMMSCOPE_PROGRAM " " + line});
    }

    int finish() {
        m_process.waitForFinished(-1);
        m_out = m_process.readAllStandardOutput();
        m_errors = m_process.readAllStandardError();
        return m_process.exitStatus() == QProcess::NormalExit ? m_process.exitCode() : -1;
    }

    int run(const QString& line, const QString& before = {}) {
        start(line, before);
        return finish();
    }

    QJsonDocument json(const QString& line) {
        EXPECT_EQ(run(line + " --json"), 0) << m_errors.toStdString();
        return QJsonDocument::fromJson(m_out.toUtf8());
    }

    QTemporaryDir m_folder;
    QProcess m_process;
    QString m_out;
    QString m_errors;
};

TEST_F(Commands, DescribeTheMachineAndTheCatalogue) {
    EXPECT_GT(json("info")["peaks"][0]["gflops"].toDouble(), 0);
    const QJsonArray kernels = json("kernels").array();
    EXPECT_EQ(kernels.size(), std::ssize(catalogue()));
    EXPECT_EQ(kernels.first()["state"], "runs");
    EXPECT_EQ(run("--help --lang zh_CN"), 0);
    EXPECT_TRUE(mentions(m_out, {"--kernel", "测量内核"}));
}

TEST_F(Commands, OpenTheLabOnANewFile) {
    for (const char* refused : {"lab notes.txt", "lab a.c b.c", "lab --kiosk", "mine.c"}) {
        EXPECT_EQ(run(refused + QString(" --platform offscreen")), 2) << refused;
        EXPECT_TRUE(m_errors.contains("Lab") || m_errors.contains("--kiosk")) << refused;
    }
    start("lab new.c --platform offscreen");
    const QString file = m_folder.filePath("new.c");
    ASSERT_TRUE(QTest::qWaitFor([&] { return QFile::exists(file); }, 60'000));
    EXPECT_TRUE(mentions(readFile(file), {"void gemm("}));
    m_process.terminate();
    EXPECT_EQ(finish(), 0) << m_errors.toStdString();
}

TEST_F(Commands, RaceAClassThoughOneFileDoesNotCompile) {
    writeFile(m_folder.filePath("ann.c"),
              "void gemm(int m, int n, int k, const float* a, const float* b, float* c) {"
              "  for (int i = 0; i < m * n * k; ++i) c[i / k] += a[i / k / n * k + i % k] * b[i % "
              "k * n + i / k % n];"
              "}");
    writeFile(m_folder.filePath("bo.c"), "void gemm(");
    EXPECT_EQ(run("bench --kernel bo.c,ann.c --size 8 -o race.csv"), 2);
    EXPECT_TRUE(mentions(m_errors, {"bo.c does not compile"}));
    EXPECT_TRUE(mentions(readFile(m_folder.filePath("race.csv")), {"ann.c"}));

    EXPECT_EQ(run("bench --kernel ann.c bo.c"), 2);
    EXPECT_TRUE(mentions(m_errors, {"commas"}));
}

TEST_F(Commands, BenchIntoFilesThatExportReads) {
    const QJsonDocument file = json(
        "bench --kernel naive,best --size 9x7x5,16 --type s8 --threads all -o a.json -o a.csv");
    EXPECT_EQ(file["format"], 1);
    ASSERT_EQ(file["results"].toArray().size(), 4);
    for (const QJsonValue result : file["results"].toArray())
        EXPECT_TRUE(result["verified"].toBool() && result["gflops"].toDouble() > 0 &&
                    result["type"] == "s8");
    EXPECT_EQ(readFile(m_folder.filePath("a.csv")).count('\n'), 5);
    EXPECT_EQ(run("export a.json a.json --chart roofline -o chart.SVG"), 0);
    EXPECT_TRUE(readFile(m_folder.filePath("chart.SVG")).contains("Roofline"));
}

TEST_F(Commands, BenchANetworkIntoTablesThatKeepItsStamp) {
    writeFile(m_folder.filePath("s.csv"),
              "layer,m,n,k,repeat,transB\nrare,8,8,8,1,N\noften,8,9,8,100000,T\n");
    ASSERT_EQ(run("bench --shapes s.csv --form NT --label mine --title Net -o a.json -o a.md"), 0);
    EXPECT_TRUE(mentions(m_errors, {"s.csv", "--form NT replaces"}));
    const QString summary = m_out.section("In all", 1);
    EXPECT_LT(summary.indexOf("often"), summary.indexOf("rare"));
    EXPECT_TRUE(mentions(summary, {"100000", "100%", "Slowest: often", "mine"}));
    const QByteArray markdown = readFile(m_folder.filePath("a.md"));
    EXPECT_TRUE(mentions(markdown, {"# Net\n", "| rare | 8³ | NT | 1 |", "mine"}));

    const Stamp stamp = readResults(m_folder.filePath("a.json")).stamp;
    EXPECT_TRUE(!stamp.version.isEmpty() && stamp.date.endsWith('Z') && stamp.label == "mine");
    ASSERT_EQ(run("export a.json --title Net -o b.json -o b.md"), 0);
    EXPECT_TRUE(readResults(m_folder.filePath("b.json")).stamp == stamp);
    EXPECT_EQ(readFile(m_folder.filePath("b.md")), markdown);
}

TEST_F(Commands, CompareWithAnExitStatusForCi) {
    const auto save = [&](const QString& name, double gflops) {
        const ResultSet set{format1().machine, {pointOf("best", {{8, 9, 10}}, gflops)}};
        writeFile(m_folder.filePath(name), toJsonText(toJson(set)));
    };
    save("old.json", 100);
    for (const auto& [gflops, status] : {std::pair(99, 0), {94, 4}, {80, 3}}) {
        save("new.json", gflops);
        EXPECT_EQ(run("compare old.json new.json --fail-below 5% -o c.md -o c.csv"), status);
    }
    EXPECT_TRUE(mentions(m_out, {"8×9×10", "0.80", "SLOWER", "new has 0.80× the speed of old"}));
    EXPECT_TRUE(mentions(readFile(m_folder.filePath("c.md")), {"# new against old", "| 0.80 |"}));
    EXPECT_TRUE(mentions(readFile(m_folder.filePath("c.csv")), {",100,80,0.8,"}));
    const QJsonDocument withoutLimit = json("compare old.json new.json");
    EXPECT_EQ(withoutLimit["verdict"], "slower");
    EXPECT_TRUE(withoutLimit["rows"][0]["ratio"] == 0.8 && withoutLimit["rows"][0]["k"] == 10);
    EXPECT_EQ(run("compare old.json new.json -o new.json"), 2);
}

TEST_F(Commands, CheckEveryKernel) {
    EXPECT_TRUE(json("check")["passed"].toBool());
}

TEST_F(Commands, ExplainAnyKernelOnAnyMachine) {
    EXPECT_EQ(json("explain --kernel sme2-packed --size 7x8x3 --svl 128 --view packing")["a"]
                  .toArray()
                  .size(),
              24);
    EXPECT_EQ(
        json("explain --kernel naive --size 16 --board pi5 --view cache")["levels"][0]["cold"], 48);
    EXPECT_EQ(json("explain --kernel neon-4x4 --size 4 --view registers --step 6")["instruction"],
              "fmla v0.4s, v4.4s, v5.4s");
}

TEST_F(Commands, ExplainTheCodeAndThePipeline) {
    const QJsonDocument code = json("explain --kernel sme2-packed --view code");
    EXPECT_EQ(code["text"].toString().toUtf8(), readFile(sourceFile(code["file"].toString())));
    EXPECT_EQ(code["machine_code"].toVariant().toStringList().filter("fmopa").size(), 4);

    const QJsonDocument both =
        json("explain --kernel neon-4x4,neon-packed --board pi4 --view pipeline");
    EXPECT_EQ(both[0]["limit"], "loads");
    EXPECT_EQ(both[0]["cycles_per_step"], 5);
    EXPECT_EQ(both[1]["limit"], "compute");
    EXPECT_EQ(both[1]["busy"], 1);

    const QJsonValue line = json("explain --kernel naive --size 4 --view cache")["lines"][0];
    EXPECT_EQ(line["accesses"], 2 * 4 * 4 * 4);
    EXPECT_EQ(line["misses"], 2);
}

TEST_F(Commands, ExplainAStretchAsAGif) {
    const auto stepsIn = [&](const QString& options) {
        EXPECT_EQ(run("explain --width 200 -o a.gif " + options), 0);
        return restingFramesOf(readFile(m_folder.filePath("a.gif"))).size();
    };
    EXPECT_EQ(stepsIn("--view registers --kernel neon-4x4 --step 20..25"), 6);
    EXPECT_EQ(m_errors, "");
    EXPECT_EQ(stepsIn("--view registers --kernel sme2-packed --step 20..25"), 6);
    EXPECT_TRUE(mentions(m_errors, {"Nothing moves", "20..25"}));
    EXPECT_EQ(stepsIn("--view tiles --kernel neon-4x4 --step 20..23"), 4);
    EXPECT_TRUE(mentions(m_errors, {"Nothing moves", "20..23"}));
}

TEST_F(Commands, RefuseBadInputByName) {
    writeFile(m_folder.filePath("bad.csv"), "m,n,k\n1,2,x\n");
    for (const auto& [line, named] : {std::pair("bench --size 0", "\"0\""),
                                      {"bench --kernel fast", "fast"},
                                      {"bench --type f64", "f64"},
                                      {"bench --threads 0", "--threads"},
                                      {"bench --size 900000", "memory"},
                                      {"bench --shapes bad.csv", "Line 2"},
                                      {"bench -o a.gif", "a.gif"},
                                      {"bench --fast", "--fast"},
                                      {"bench --type u8 --type s8", "--type"},
                                      {"bench --threads 1 --threads 2", "twice"},
                                      {"explain --kernel naive --size 2x2x9000000", "9000000"},
                                      {"bench --rounds 2 --soak 1", "--soak"},
                                      {"bench --label a --label b", "--label"},
                                      {"compare a.json", "two result files"},
                                      {"compare a.json b.json --fail-below 0.05", "5%"},
                                      {"bnech", "bnech"},
                                      {"info --size 4", "--size"},
                                      {"tune --kernel naive", "naive"},
                                      {"explain --svl 100", "100"},
                                      {"explain --board pi9", "pi4"},
                                      {"explain --step 99999999", "--step"},
                                      {"explain --step 1..9 -o a.png", "GIF"},
                                      {"explain --step 9..1 -o a.gif", "from 9"},
                                      {"explain --view source --step 0..900 -o a.gif", "0..400"},
                                      {"explain --kernel naive,best --size 4,5", "two of either"},
                                      {"export missing.json", "missing.json"},
                                      {"export bad.csv", "bad.csv"}}) {
        EXPECT_EQ(run(line), 2) << line;
        EXPECT_TRUE(mentions(m_errors, {named}));
        EXPECT_EQ(m_out, "");
    }
}

TEST_F(Commands, ReportAFailedWriteBeforeTheWork) {
    EXPECT_EQ(run("bench --size 2000 --kernel naive -o nowhere/a.json"), 1);
    EXPECT_TRUE(mentions(m_errors, {"nowhere/a.json"}));
    EXPECT_EQ(run("kernels > /dev/full"), 1);
}

TEST_F(Commands, WriteTheOutputsThatFitUnderAUlimit) {
    EXPECT_EQ(run("bench --kernel best --size 8 -o a.png -o a.csv", "ulimit -f 4;"), 1);
    EXPECT_TRUE(mentions(m_errors, {"a.png", "File too large"}));
    EXPECT_EQ(readFile(m_folder.filePath("a.csv")).count('\n'), 2);
}

TEST_F(Commands, NeverWriteOverTheirInput) {
    const QByteArray shapes = "m,n,k\n1,2,3\n";
    const QByteArray results = readFile(sourceFile("tests/data/format-1.json"));
    writeFile(m_folder.filePath("s.csv"), shapes);
    writeFile(m_folder.filePath("t.json"), results);
    const QString links = "ln -sf s.csv soft.csv; ln -f s.csv hard.csv; ln -sf t.json t.png;";
    for (const char* line :
         {"bench --shapes s.csv -o s.csv", "bench --shapes soft.csv -o $PWD/./s.csv",
          "tune --shapes s.csv -o hard.csv", "export t.json -o t.json", "export t.json -o t.png"}) {
        EXPECT_EQ(run(line, links), 2) << line;
        EXPECT_TRUE(mentions(m_errors, {"would replace the input"}));
    }
    EXPECT_EQ(readFile(m_folder.filePath("s.csv")), shapes);
    EXPECT_EQ(readFile(m_folder.filePath("t.json")), results);
}

TEST_F(Commands, NameWhatTheyDoNotUse) {
    writeFile(m_folder.filePath("s.csv"), "Layer,M,N,K,stride\nlong,1100000,2,2,12\n");
    const QJsonValue result =
        json("bench --shapes s.csv --kernel best --blas none.so")["results"][0];
    EXPECT_TRUE(result["name"] == "long" && result["verified"].toBool());
    EXPECT_TRUE(mentions(m_errors, {"s.csv", "\"stride\"", "--blas is not used"}));
}

TEST_F(Commands, IgnoreWhatOpenMpIsTold) {
    for (const char* setting : {"OMP_PROC_BIND=true", "OMP_DYNAMIC=true",
                                "OMP_NUM_THREADS=", "OMP_THREAD_LIMIT=1", "OMP_PLACES=cores"}) {
        SCOPED_TRACE(setting);
        ASSERT_EQ(run("bench --kernel best --size 200 --threads 2 --json",
                      QString("export %1;").arg(setting)),
                  0);
        const ResultSet set = parseResults(m_out.toUtf8());
        const std::vector<int> seats = Topology::host().seats(2);
        EXPECT_EQ(set.machine.kinds.front().cpus, Topology::host().kinds.front().cpus);
        EXPECT_EQ(set.results.front().cpus, QList<int>(seats.begin(), seats.end()));
        EXPECT_EQ(set.results.front().threadsUsed, 2);
    }
}

TEST_F(Commands, RespectUlimitAndAffinity) {
    EXPECT_EQ(run("bench --kernel best --size 12000", "ulimit -v 1500000;"), 2);
    EXPECT_TRUE(mentions(m_errors, {"12000", "memory"}));
    const int cpu = Topology::host().cpus().back();
    EXPECT_EQ(run("bench --kernel best --size 200 --threads all --json",
                  QString("taskset -cp %1 $$ > /dev/null;").arg(cpu)),
              0);
    EXPECT_EQ(parseResults(m_out.toUtf8()).results.front().cpus, QList<int>{cpu});
}

TEST_F(Commands, TuneTheLibrarysCodeByDefaultAndForAnyHeader) {
    const auto searched = [&](const QString& options) {
        return json("tune --size 32 --budget 0.2 " + options)["tune"]["kernel"].toString();
    };
    const QString isa = hostFeatures().has(Feature::Neon) ? "neon" : "avx2";
    EXPECT_TRUE(searched("").endsWith("-tuned"));
    EXPECT_EQ(searched("--kernel " + isa + "-packed"), isa + "-packed");
    EXPECT_EQ(searched("--kernel " + isa + "-packed --tile kc=8 -o t.h"), isa + "-tuned");
    EXPECT_TRUE(mentions(m_errors, {isa + "-tuned"}));
    EXPECT_TRUE(readFile(m_folder.filePath("t.h")).contains('"' + isa.toUtf8() + "-tuned\""));
}

TEST_F(Commands, RefuseToExplainWhatDoesNotFitTheAddressSpace) {
    EXPECT_EQ(run("explain --kernel neon-tiled --size 1000000000x1000000000x1"), 2);
    EXPECT_TRUE(mentions(m_errors, {"addresses"}));
    EXPECT_EQ(json("explain --kernel neon-tiled --size 100000 --view registers")["source"]["file"],
              "kernels/ladder/neon/tiled.cpp");
}

TEST_F(Commands, LoseNoFinishedPointToASignal) {
    for (const int signal : {SIGINT, SIGTERM, SIGKILL}) {
        const QString file = m_folder.filePath(QString("%1.json").arg(signal));
        start("bench --kernel naive --size 8,3000 --budget 9999 -o " + file);
        ASSERT_TRUE(QTest::qWaitFor([&] { return QFile::exists(file); }, 60'000));
        kill(pid_t(m_process.processId()), signal);
        EXPECT_EQ(finish(), signal == SIGKILL ? -1 : 128 + signal);
        EXPECT_EQ(readResults(file).results.size(), 1);
    }
}

TEST_F(Commands, CloseTheWindowCleanlyOnSigterm) {
    start("-platform offscreen", "export XDG_DATA_HOME=$PWD;");
    const QDir sessions(m_folder.filePath("gemmscope/sessions"));
    const auto saved = [&] { return QDir(sessions.path()).entryList({"*.json"}); };
    ASSERT_TRUE(QTest::qWaitFor([&] { return !saved().isEmpty(); }, 60'000));
    m_process.terminate();
    EXPECT_EQ(finish(), 0);
    EXPECT_TRUE(readResults(sessions.filePath(saved().front())).results.front().isVerified());
}

} // namespace
} // namespace gemmscope
