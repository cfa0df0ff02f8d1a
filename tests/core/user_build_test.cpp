#include "app/cli/kernel_files.h"
#include "core/code/assembly_reader.h"
#include "core/lab/compiler.h"
#include "core/lab/kit_folder.h"
#include "core/lab/rung_copy.h"
#include "core/lab/survey.h"
#include "core/lab/user_kernel.h"
#include "core/results/files.h"
#include "tests/support/qt.h"

#include <QDir>
#include <QJsonDocument>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <random>

namespace gemmscope {
namespace {

const QByteArray headOfGemm =
    "void gemm(int m, int n, int k, const float *a, const float *b, float *c)";

// Builds in a temporary folder of its own, which must be left empty.
class UserBuild : public testing::Test {
protected:
    void SetUp() override {
        for (const char* name : {"TMPDIR", "CC", "PATH"})
            m_environment[name] = qgetenv(name);
        qputenv("TMPDIR", QFile::encodeName(m_temporary.path()));
    }
    void TearDown() override {
        for (const auto& [name, value] : m_environment)
            value.isNull() ? qunsetenv(name) : qputenv(name, value);
        EXPECT_TRUE(QDir(m_temporary.path()).isEmpty());
    }

    UserKernel::Shared build(const QString& name, const QByteArray& text,
                             const QStringList& flags = {}) {
        return UserKernel::build({m_folder.filePath(name), text, flags}, m_watch);
    }

    // The first error, as a terminal shows it.
    QString errorIn(const QString& name, const QByteArray& text) {
        try {
            build(name, text);
        } catch (const BuildFailure& failure) {
            EXPECT_FALSE(failure.message().contains(m_temporary.path())) << failure.what();
            const QList<Diagnostic>& all = failure.diagnostics();
            return std::ranges::find_if(all, &Diagnostic::isError)->text();
        }
        return "it was built";
    }

    static QList<MachineInstruction> loopIn(const QString& assembly, bool isX86,
                                            const Kernel& kernel) {
        const TileShape tile = kernel.code.model->microkernels.front().tile;
        return busiestOf(
            loopsForTile(innermostLoopsIn(assembly, isX86, qs(kernel.code.file)), tile), isX86);
    }

    QTemporaryDir m_folder;
    QTemporaryDir m_temporary;
    std::map<const char*, QByteArray> m_environment;
    Watch m_watch;
};

TEST(UserSurvey, FindsDefinitionsAndNotMentions) {
    const auto functionIn = [](const QString& code) {
        return Survey::of("# 1 \"kernels/lab/your-file\"\n" + code).function;
    };
    using enum Survey::Function;
    EXPECT_EQ(functionIn("static __attribute__((hot)) void\ngemm(int m) {}"), Gemm);
    EXPECT_EQ(functionIn("extern \"C\" { void gemm(int m) noexcept {} }"), Gemm);
    EXPECT_EQ(functionIn("void gemm(int m) {} void microkernel(int k) {}"), Gemm);
    EXPECT_EQ(functionIn("void gemm(int); void microkernel(int k) __arm_inout(\"za\") {}"),
              Microkernel);
    EXPECT_EQ(functionIn("int main() { if (gemm(1)) { puts(\"} void gemm() {\"); } }"), None);
    EXPECT_EQ(functionIn("# 1 \"/usr/include/other.h\" 1 3\nvoid gemm(int m) {}"), None);
}

TEST(UserSurvey, TakesEveryRungForWhatItIs) {
    for (const Kernel& rung : catalogue()) {
        if (rung.role() != Role::Rung)
            continue;
        QString code;
        for (const QString& line : QString(labCopyOf(rung)).split('\n'))
            code += line.section("//", 0, 0) + '\n';
        const Survey survey = Survey::of("# 1 \"kernels/lab/your-file\"\n" + code);
        EXPECT_TRUE(survey.isLikeRung) << rung.code.file;
        EXPECT_EQ(survey.type, rung.type()) << rung.code.file;
        EXPECT_EQ(survey.instructionSet->needs, rung.needs()) << rung.code.file;
    }
}

TEST(UserFiles, AreToldApartByAsFewFoldersAsItTakes) {
    EXPECT_EQ(namesOfFiles({"ann/gemm.c", "x/bo/gemm.c", "y/bo/gemm.c", "y/own.c"}),
              (QStringList{"ann/gemm.c", "x/bo/gemm.c", "y/bo/gemm.c", "own.c"}));
    std::mt19937 random(14);
    for (int trial = 0; trial < 200; ++trial) {
        QStringList paths(6, "/");
        for (QString& path : paths) {
            for (unsigned depth = random() % 4; depth > 0; --depth)
                path += random() % 2 == 0 ? "a/" : "b/";
            path += "k.c";
        }
        const QStringList names = namesOfFiles(paths);
        for (qsizetype at = 0; at < paths.size(); ++at) {
            EXPECT_TRUE(paths[at].endsWith(names[at]));
            EXPECT_EQ(names.indexOf(names[at]), paths.indexOf(paths[at]));
        }
    }
}

TEST_F(UserBuild, KeepsACommaThatIsInTheNameOfAFile) {
    const QString file = m_folder.filePath("Lee, Ann.c");
    writeFile(file, "");
    EXPECT_EQ(splitKernelNames({"naive, best," + file + ",gone.c", "best"}),
              (QStringList{"naive", "best", file, "gone.c"}));
}

TEST_F(UserBuild, TakesAFileAsUsersSaveIt) {
    writeFile(m_folder.filePath("tile.h"), "#define MR ROWS\n#define NR 5\n");
    const QString name = "我的 \"one\", 100%.C";
    const UserKernel::Shared kernel = build(
        name,
        "\xef\xbb\xbf#include \"tile.h\" // \xc4\xda\xba\xcb\r\n"
        "int elsewhere(void);\r\n"
        "static void microkernel(size_t k, float *restrict a, float *b, float *c, long ldc) {\r\n"
        "    int unused;\r\n"
        "}\r\n"
        "int main(void) { return elsewhere(); }",
        {"-DROWS=3", "-include", "stddef.h"});
    EXPECT_EQ(kernel->kind(), UserKernel::Kind::Microkernel);
    EXPECT_EQ(tilesOf(kernel->kernel(), Target::host()), (std::vector<TileShape>{{3, 5}}));
    ASSERT_EQ(kernel->warnings().size(), 1);
    EXPECT_TRUE(mentions(kernel->warnings().front().text(), {name + ":4:9: warning: unused"}));
}

TEST_F(UserBuild, SaysWhatIsWrongAndWhere) {
    const struct {
        QByteArray text;
        QStringList says;
    } mistakes[] = {
        {headOfGemm + " {\n  helper();\n}", {"k.c:2:3", "helper"}},
        {"\nvoid helper(void);\n" + headOfGemm + " { helper(); }", {"k.c:2", "defined nowhere"}},
        {"\n" + headOfGemm + " {\n  if (m) {\n}", {"k.c:2", "} is missing"}},
        {"\nvoid gemm(int m, int n, int k, double *a, double *b, double *c) {}",
         {"k.c:2", headOfGemm}},
        {"void sgemm(void) {}", {"neither gemm nor microkernel", "sgemm", headOfGemm}},
        {"void microkernel(int k, float *a, float *b, float *c, int ldc) {}", {"MR = 8"}}};
    for (const auto& [text, says] : mistakes)
        EXPECT_TRUE(mentions(errorIn("k.c", text), says));
}

TEST_F(UserBuild, TakesTheBranchForThisCpuOrElseTheModel) {
    const QByteArray other = isThisMachineX86 ? "#ifdef __ARM_NEON\n#include <arm_neon.h>\n"
                                              : "#ifdef __AVX2__\n#include <immintrin.h>\n";
    EXPECT_TRUE(build("k.c", other + "#endif\n" + headOfGemm + " {}")->runsHere());

    const UserKernel::Shared foreign =
        build("k.c", other + "#else\n#error another CPU\n#endif\n" + headOfGemm + " {}");
    EXPECT_TRUE(mentions(foreign->whyNoSpeed(), {isThisMachineX86 ? "NEON" : "AVX2"}));
    EXPECT_EQ(foreign->timedLibrary(), "");
    EXPECT_EQ(foreign->assembly(isThisMachineX86).text, "");
}

TEST_F(UserBuild, NamesTheIntrinsicsThatTheModelLacks) {
    const QByteArray x86 = "#include <xmmintrin.h>\n" + headOfGemm +
                           " {\n  *c = _mm_cvtss_f32(_mm_rsqrt_ss(_mm_loadu_ps(a)));\n}";
    const QByteArray arm = "#include <arm_neon.h>\n" + headOfGemm +
                           " {\n  vst1q_f32(c, vrsqrteq_f32(vld1q_f32(a)));\n}";
    EXPECT_TRUE(build("k.c", isThisMachineX86 ? x86 : arm)
                    ->unmodelled()
                    .contains(isThisMachineX86 ? "_mm_rsqrt_ss" : "vrsqrteq_f32"));
    EXPECT_TRUE(mentions(errorIn("k.c", isThisMachineX86 ? arm : x86),
                         {"k.c:3", "rsqrt", "is not modelled"}));
}

TEST_F(UserBuild, RefusesWhatOnlyTheModelWouldTake) {
    if (InstructionSet::all().back().runsHere() || anyClang(true).isEmpty())
        GTEST_SKIP() << "it needs clang, and a CPU without SME2";
    const auto file = [](const QByteArray& line) {
        return "#include <arm_sme.h>\n" + headOfGemm + " __arm_streaming __arm_inout(\"za\") {\n" +
               line + "\n}";
    };
    EXPECT_TRUE(mentions(errorIn("k.c", file("svfloat32_t sums[4];")), {"k.c:3", "sizeless"}));
    EXPECT_TRUE(mentions(errorIn("k.c", file("svzero_az();")), {"k.c:3", "svzero_az", "spelling"}));
    const UserKernel::Shared right = build("k.c", file("svzero_za();"));
    EXPECT_TRUE(right->warnings().isEmpty());
    EXPECT_TRUE(right->assembly(false).text.contains("zero"));

    // This header stands for one of the system's that does not suit the other architecture.
    writeFile(m_folder.filePath("here.h"),
              "#ifdef __ARM_FEATURE_LOCALLY_STREAMING\n#error\n#endif\n");
    const UserKernel::Shared unchecked =
        build("k.c", "#include <here.h>\n" + file(""), {"-isystem", m_folder.path()});
    EXPECT_TRUE(mentions(unchecked->warnings().value(0).message, {"only for the model"}));
}

TEST_F(UserBuild, ListsPlainCodeForBothArchitectures) {
    const UserKernel::Shared kernel = build(
        "内核.c", "#include <math.h>\n#include <stdlib.h>\n#include <string.h>\n" + headOfGemm +
                      " {\n  for (int j = 0; j < n; ++j)\n    c[j] += *a * b[j];\n}");
    for (const bool isX86 : {false, true}) {
        const QList<MachineInstruction> loop =
            loopIn(kernel->assembly(isX86).text, isX86, kernel->kernel());
        EXPECT_GT(std::ranges::count(loop, MachineInstruction::Multiply, &MachineInstruction::kind),
                  0);
        QSet<int> lines;
        for (const MachineInstruction& each : loop)
            lines << each.line;
        EXPECT_EQ(lines, (QSet{5, 6})) << isX86;
    }
}

TEST_F(UserBuild, GivesACopyOfARungTheLoopOfThatRung) {
    for (const Kernel* rung :
         {findKernel("naive", ElementType::F32), findKernel("sme2-packed", ElementType::U8)}) {
        const std::shared_ptr<KitFolder> held = KitFolder::shared(); // so headers are precompiled
        const UserKernel::Shared copy = build("any.cpp", labCopyOf(*rung));
        const Family& family = *copy->kernel().code.model;
        EXPECT_EQ(copy->kernel().type(), rung->type());
        EXPECT_EQ(family.blocking, rung->code.model->blocking);
        EXPECT_EQ(family.microkernels[0].scaling, rung->code.model->microkernels[0].scaling);

        const auto mnemonics = [](const QString& assembly, const Kernel& kernel) {
            QStringList all;
            for (const MachineInstruction& each : loopIn(assembly, false, kernel))
                all << each.text.section(' ', 0, 0);
            return all.join(' ');
        };
        const QString listing = readFile(":/listings/aarch64/" + qs(rung->code.file) + ".s");
        if (compilerOf(listing) == compilerOf(copy->assembly(false).text)) {
            EXPECT_EQ(mnemonics(copy->assembly(false).text, copy->kernel()),
                      mnemonics(listing, *rung));
        }
    }
}

TEST_F(UserBuild, ReportsAStoreAfterALoadWithEachCompiler) {
    const QString file = m_folder.filePath("k.c");
    writeFile(file, headOfGemm + " {\n"
                                 "  for (int i = 0; i < m; ++i)\n"
                                 "    for (int p = 0; p < k; ++p)\n"
                                 "      for (int j = 0; j < n; ++j)\n"
                                 "        c[i * n + j] += a[i * k + p] * b[p * n + j];\n"
                                 "}\n");
    for (const char* compiler : {"gcc", "clang"}) {
        if (QStandardPaths::findExecutable(compiler).isEmpty())
            continue;
        qputenv("CC", compiler);
        QProcess explain;
        explain.start(GEMMSCOPE_PROGRAM,
                      {"explain", "--kernel", file, "--size", "8", "--view", "cache", "--json",
                       "--cflags", "-Wextra -Werror -pedantic"});
        explain.waitForFinished(-1);
        const QJsonValue line = QJsonDocument::fromJson(explain.readAll())["lines"][0];
        EXPECT_EQ(line["line"], 5) << compiler << explain.readAllStandardError().constData();
        EXPECT_EQ(line["accesses"], 4 * 8 * 8 * 8) << compiler;
    }
}

TEST_F(UserBuild, ReportsAConstructorThatCrashes) {
    try {
        build("k.c", "__attribute__((constructor)) void early(void) { __builtin_trap(); }\n" +
                         headOfGemm + " {}");
        ADD_FAILURE() << "it was loaded";
    } catch (const FailedToLoad& failure) {
        EXPECT_TRUE(mentions(failure.message(), {"k.c", "being loaded"}));
    }
}

TEST_F(UserBuild, SaysWhatToInstallAndCanBeStopped) {
    m_watch.requestStop();
    EXPECT_THROW(build("k.c", headOfGemm + " {}"), ChildLost);
    qunsetenv("CC");
    qputenv("PATH", QFile::encodeName(m_folder.path()));
    EXPECT_TRUE(isRefused([&] { build("k.c", ""); }, {"apt install clang"}));
    qputenv("CC", "tcc -g");
    EXPECT_TRUE(isRefused([&] { build("k.c", ""); }, {"CC", "tcc"}));
}

TEST_F(UserBuild, NeverBuildsForANameAlone) {
    const QString file = m_folder.filePath("k.c");
    writeFile(file, headOfGemm + " {}");
    EXPECT_TRUE(isRefused([&] { checkRequest({.kernels = {file}, .shapes = {}}); }, {"no kernel"}));
}

} // namespace
} // namespace gemmscope
