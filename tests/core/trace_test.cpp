#include "core/explain/assembly.h"
#include "core/explain/fidelity.h"
#include "core/explain/meaning.h"
#include "core/explain/planned_timeline.h"
#include "core/results/files.h"
#include "kernels/model/wiring.h"
#include "tests/support/problem.h"
#include "tests/support/qt.h"
#include "tests/support/rows.h"

#include <QProcess>
#include <QSet>

// The timeline runs a problem in parts. These tests hold it to what the whole run really does.
namespace gemmscope {
namespace {

// Besides the real boards, every kind of CPU for which `best` has other code.
QList<Board> everyKindOfBoard() {
    using enum Feature;
    QList<Board> all{boardNamed("pi3"), boardNamed("pi4"), boardNamed("pi5"), boardNamed("m4")};
    for (const Features features : {Features{}, Features{Avx2}, Features{Avx2, Avx512, Vnni},
                                    Features{Neon, DotProduct, I8mm}, Features{Neon, Sve}}) {
        all << boardNamed("pi5");
        all.back().features = features;
    }
    return all;
}

class Traced : public testing::TestWithParam<const Kernel*> {
protected:
    // So many random subjects, and for `best`, which has many strategies, `more` times as many.
    void forSubjects(int count, int more, Index largest,
                     const std::function<void(const Subject&)>& check) {
        const Kernel& row = *GetParam();
        const QList<Board> boards = everyKindOfBoard();
        std::mt19937 random(12);
        const auto upTo = [&](Index most) { return 1 + Index(random() % std::size_t(most)); };
        for (int round = 0; round < count * (row.role() == Role::Best ? more : 1) && !HasFailure();
             ++round) {
            Subject subject{.kernel = &row,
                            .shape = randomCase(random, row.type(), largest).shape,
                            .board = &boards[round % boards.size()],
                            .vectorBits = 128 << round % 3};
            if (round % 4 == 1) // at least one whole tile, and every unrolled loop
                subject.shape = {33 + upTo(8), 66 + upTo(8), 40 + upTo(8)};
            if (round % 2 == 1)
                subject.tuning = {upTo(largest), 8 + upTo(largest), upTo(2 * largest)};
            if (round % 3 == 2 && row.role() != Role::Rung) {
                subject.form = Form(upTo(3));
                subject.packsBOnce = upTo(3) == 1;
            }
            const std::vector<Tuning> tiles = everyTileOf(row, subject.target());
            subject.tuning.tile = tiles[std::size_t(round / 2) % tiles.size()].tile;
            SCOPED_TRACE(shapeText(subject.shape).toStdString() + " in round " +
                         std::to_string(round));
            check(subject);
        }
    }

    // One for each size of piece, which is all that their instructions depend on.
    static void forEachTrace(const PlannedTimeline& timeline,
                             const std::function<void(const Trace&)>& check) {
        QSet<const Mix*> seen;
        timeline.steps().sample(unblocked, [&](Phase phase, const Moment& moment, double) {
            if (phase == Phase::Multiply && !seen.contains(&timeline.mixOf(moment.piece))) {
                seen << &timeline.mixOf(moment.piece);
                check(timeline.traceOf(moment));
            }
        });
    }
};

TEST_P(Traced, HasEveryLoadAndStoreOfTheWholeRunInItsOrder) {
    EXPECT_NO_THROW((Subject{GetParam(), {9, 9, 9}}.check()));
    forSubjects(12, 12, 70,
                [](const Subject& subject) { ASSERT_TRUE(timelineFollowsTheCode(subject)); });
}

// Deeper and wider than any slice of a packer's trace.
TEST_P(Traced, FollowsThePackersThroughALargeBlock) {
    for (const Shape shape : {Shape{70, 3, 700}, {3, 200, 700}}) {
        Subject subject{GetParam(), shape, {.kc = 700}, &boardNamed("pi5"), 256};
        EXPECT_TRUE(!subject.plan().packsB || timelineFollowsTheCode(subject));
        subject.form = Form::TT;
        EXPECT_TRUE(GetParam()->role() == Role::Rung || timelineFollowsTheCode(subject));
    }
}

QString errorsOfAssembling(const QSet<QString>& lines, const QStringList& target) {
    QProcess assembler;
    assembler.start("llvm-mc-19", target + QStringList{"--filetype=null"});
    assembler.write(QStringList(lines.values()).join('\n').append('\n').toUtf8());
    assembler.closeWriteChannel();
    const bool isFine = assembler.waitForFinished() && assembler.exitCode() == 0;
    return isFine ? QString()
                  : assembler.readAllStandardError().left(2000) + assembler.errorString();
}

const QStringList forArm{"--triple=aarch64", "--mattr=+dotprod,+i8mm,+sve,+sme2"};
const QStringList forX86{"--triple=x86_64", "--x86-asm-syntax=intel"};

TEST_P(Traced, ShowsOnlyInstructionsThatAssemble) {
    QSet<QString> onArm;
    QSet<QString> onX86;
    forSubjects(9, 50, 130, [&](const Subject& subject) {
        const PlannedTimeline timeline(subject);
        forEachTrace(timeline, [&](const Trace& trace) {
            const RegisterNumbers numbers(trace);
            QSet<std::pair<const ModelIntrinsic*, Index>> seen;
            for (int step = 0; step < trace.size(); ++step) {
                // In a long K loop, an instruction comes again with the same registers.
                const Instruction& each = trace[step];
                Index operands =
                    each.i * 64 + each.tile +
                    (each.has('r') ? numbers.numberOf({step}, each.typeOf('r')) << 16 : 0);
                each.forEachOperand([&](model::Value value) {
                    operands = operands * 33 + numbers.numberOf(value, trace[value].typeOf('r'));
                });
                if (seen.contains({each.intrinsic, operands}))
                    continue;
                seen << std::pair(each.intrinsic, operands);
                const QString line = assemblyOf(trace, numbers, step);
                ASSERT_FALSE(line.isEmpty() || meaningOf(trace, step).isEmpty());
                (timeline.stage().isX86() ? onX86 : onArm) << line;
            }
        });
    });
    EXPECT_GT(onArm.size() + onX86.size(), 4);
    EXPECT_EQ(errorsOfAssembling(onArm, forArm), "");
    EXPECT_EQ(errorsOfAssembling(onX86, forX86), "");
}

TEST_P(Traced, CountsEveryProductAndKnowsTheLineOfEveryStep) {
    forSubjects(4, 10, 40, [](const Subject& subject) {
        const PlannedTimeline timeline(subject);
        forEachTrace(timeline, [&](const Trace& trace) {
            QSet<std::pair<const void*, const void*>> seen;
            Index products = 0;
            for (const Instruction& each : trace.instructions()) {
                products +=
                    each.isProduct ? Index{model::sumsOf(each)} * model::termsOf(each, 0).count : 0;
                if (seen.contains({each.intrinsic, each.caller}))
                    continue;
                seen << std::pair(each.intrinsic, each.caller);
                const auto [file, line] = each.source();
                ASSERT_TRUE(file.starts_with("kernels/")) << file;
                const QByteArray text =
                    readFile(GEMMSCOPE_SOURCE_DIR "/" + qs(file)).split('\n').value(line - 1);
                if (subject.kernel->role() == Role::Rung && !each.isPlain())
                    EXPECT_TRUE(text.contains(each.intrinsic->name) ||
                                text.contains(each.intrinsic->spelling))
                        << file << ':' << line;
            }
            // Vectors multiply their padding too.
            const Index needed = trace.moment().piece.shape().operations() / 2;
            EXPECT_TRUE(timeline.plan().kernel->needs() == Features() ? products == needed
                                                                      : products >= needed);
        });
    });
}

INSTANTIATE_TEST_SUITE_P(Catalogue, Traced,
                         testing::ValuesIn(rowsWhere([](const Kernel&) { return true; })), rowName);

TEST(Assembler, RefusesWhatIsNoInstruction) {
    EXPECT_NE(errorsOfAssembling({"fmla z0.s, z24.s, z27.s[0]"}, forArm), "");
    EXPECT_NE(errorsOfAssembling({"vbroadcast ymm0, [rdi]"}, forX86), "");
}

TEST(Trace, RecordsTheArgumentsAsTheyAreWritten) {
    const PlannedTimeline timeline({findKernel("neon-4x4", ElementType::F32), {4, 4, 2}});
    const Trace& trace = timeline.traceOf(timeline.steps().at(0));
    const auto product = std::ranges::find_if(trace.instructions(), &Instruction::isProduct);
    ASSERT_TRUE(product != trace.instructions().end());
    EXPECT_STREQ(product->intrinsic->name, "vfmaq_f32");
    EXPECT_STREQ(product->intrinsic->spelling, "c0, row, vld1q_dup_f32(&a[0][p])");
    EXPECT_EQ(product->source().file, "kernels/ladder/neon/4x4.cpp");
}

TEST(Trace, PutsThePlainLoopsArithmeticBetweenTheirAccesses) {
    const PlannedTimeline timeline(
        {findKernel("naive", ElementType::F32), {1, 1, 2}, {}, &boardNamed("pi4")});
    const Trace& trace = timeline.traceOf(timeline.steps().at(0));
    const RegisterNumbers numbers(trace);
    const QByteArrayList source =
        readFile(GEMMSCOPE_SOURCE_DIR "/kernels/ladder/scalar/naive.cpp").split('\n');
    QStringList mnemonics;
    for (int step = 0; step < trace.size(); ++step) {
        mnemonics << assemblyOf(trace, numbers, step).section(' ', 0, 0);
        EXPECT_EQ(source.value(trace[step].source().line - 1).trimmed().toStdString(),
                  step < 6 ? "sum += a[i][p] * b[p][j];" : "c[i][j] += sum;");
    }
    EXPECT_EQ(mnemonics.join(' '), "ldr ldr fmul ldr ldr fmadd ldr fadd str");
}

// naive's loops, but declared as though they went through 2×2 tiles.
TEST(Subject, RefusesARungWhoseLoopsHaveAnotherOrder) {
    Kernel kernel = *findKernel("naive", ElementType::F32);
    Family family = *kernel.code.model;
    Microkernel inTiles = family.microkernels.front();
    inTiles.tile = {2, 2};
    family.microkernels = {&inTiles, 1};
    kernel.code.model = &family;
    EXPECT_THROW((Subject{&kernel, {100, 100, 100}}.check()), Refusal);
}

TEST(PackTrace, ShowsThatTheTunedPackerOfBGoesAcrossThePanelsAndTheRungsDownEach) {
    const auto panelOfStep = [](const char* kernel, Index step) {
        const PlannedTimeline timeline({findKernel(kernel, ElementType::F32), {8, 96, 64}});
        return timeline.packerOf(MatrixName::B)
            .stepOf(timeline.plan().layoutOfB(timeline.plan().shape), step)
            .panel;
    };
    EXPECT_EQ(panelOfStep("neon-tuned", 4 * 3 - 1), 0); // four rows of three vectors
    EXPECT_EQ(panelOfStep("neon-tuned", 4 * 3), 1);
    EXPECT_EQ(panelOfStep("neon-tuned", 8 * 4 * 3), 0);
    EXPECT_EQ(panelOfStep("neon-packed", 64 * 12 - 1), 0);
    EXPECT_EQ(panelOfStep("neon-packed", 64 * 12), 1);
}

} // namespace
} // namespace gemmscope
