#include "core/results/files.h"
#include "tests/support/qt.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryDir>

namespace gemmscope {
namespace {

class CheckOfFiles : public testing::Test {
protected:
    CheckOfFiles() {
        const QByteArray loops =
            "void gemm(int m, int n, int k, const float* a, const float* b, float* c) {"
            "for (int i = 0; i < m; ++i) for (int j = 0; j < n / STEP * STEP; ++j)"
            "for (int p = 0; p < k; ++p) c[i * n + j] += a[i * k + p] * b[p * n + j]; }";
        writeFile(m_folder.filePath("loops.c"), loops);
        writeFile(m_folder.filePath("broken.c"), "\nvoid gemm( {");
    }

    int check(const QStringList& arguments) {
        QProcess program;
        program.setWorkingDirectory(m_folder.path());
        program.start(GEMMSCOPE_PROGRAM, QStringList{"check", "--lang", "en"} + arguments);
        program.waitForFinished(-1);
        m_out = program.readAllStandardOutput();
        m_errors = program.readAllStandardError();
        return program.exitCode();
    }

    QTemporaryDir m_folder;
    QString m_out;
    QString m_errors;
};

TEST_F(CheckOfFiles, PassesARightOneBesideOurs) {
    EXPECT_EQ(check({"--kernel", "./loops.c,naive", "--type", "f32", "--cflags", "-DSTEP=1"}), 0);
    EXPECT_TRUE(mentions(m_out, {"loops.c: Right at all", "naive", "All 2 kernels are right."}));
}

TEST_F(CheckOfFiles, DrawsAWrongOne) {
    EXPECT_EQ(check({"--kernel", "./loops.c", "--cflags", "-DSTEP=4"}), 1);
    EXPECT_TRUE(mentions(m_out, {"loops.c: Wrong whenever 4 does not divide N.",
                                 "4   .  .  .  .  .  .  .  .  ?  ?  ?\n", "? was never written"}));
}

TEST_F(CheckOfFiles, GoesOnAfterThoseThatCannotBeBuilt) {
    EXPECT_EQ(check({"--kernel", "broken.c,loops.c,missing.c", "--cflags", "-DSTEP=4", "--json"}),
              2);
    EXPECT_TRUE(mentions(m_errors, {"broken.c:2:", "Cannot read missing.c"}));
    const QJsonDocument json = QJsonDocument::fromJson(m_out.toUtf8());
    EXPECT_EQ(json["passed"], false);
    EXPECT_EQ(json["kernels"][0]["errors"][0]["line"], 2);
    EXPECT_EQ(json["kernels"][2]["passed"], false);
    const QJsonValue wrong = json["kernels"][1]["wrong"];
    EXPECT_EQ((QJsonArray{wrong["m"], wrong["n"], wrong["k"]}), (QJsonArray{5, 11, 3}));
    EXPECT_EQ(wrong["elements"].toArray().size(), 15);
    EXPECT_EQ(wrong["elements"][0], (QJsonArray{0, 8}));
}

} // namespace
} // namespace gemmscope
