#include "core/code/assembly_reader.h"
#include "core/code/operation.h"
#include "core/explain/planned_timeline.h"
#include "core/results/files.h"
#include "tests/support/loops.h"

#include <QRegularExpression>

namespace gemmscope {
namespace {

int instructionsOfKind(const KLoop& loop, MachineInstruction::Kind kind) {
    return int(std::ranges::count(loop.instructions, kind, &MachineInstruction::kind));
}

// Those that the model counts in one more step of the K loop.
Index multipliesInAStep(Subject subject) {
    const Plan plan = subject.plan();
    const Index group = plan.microkernel->group;
    subject.shape = {plan.tile.mr, plan.tile.nr, 2 * group};
    const PlannedTimeline timeline(subject);
    const auto multipliesTo = [&](Index depth) {
        const Trace& trace =
            timeline.traceOf(Moment::alone(Box::of({plan.tile.mr, plan.tile.nr, depth})));
        return std::ranges::count_if(trace.instructions(), &Instruction::multiplies);
    };
    return multipliesTo(2 * group) - multipliesTo(group);
}

void expectLinesInsideTheirFiles(const KLoop& loop) {
    QHash<QString, qsizetype> lengths;
    for (const MachineInstruction& each : loop.instructions) {
        ASSERT_TRUE(each.file.startsWith("kernels/")) << each.text.toStdString();
        if (!lengths.contains(each.file))
            lengths[each.file] = readFile(sourceFile(each.file)).count('\n');
        EXPECT_GT(each.line, 0);
        EXPECT_LE(each.line, lengths[each.file]);
    }
}

void expectThatTheyAssemble(const QList<KLoop>& loops) {
    for (const bool isX86 : {false, true}) {
        QString text = "loop:\n";
        for (const KLoop& loop : loops)
            text += loop.isX86 == isX86 ? textOf(loop) : QString();
        const QStringList target =
            isX86 ? QStringList{"--triple=x86_64", "--x86-asm-syntax=intel"}
                  : QStringList{"--triple=aarch64", "--mattr=+dotprod,+i8mm,+sve,+sme2"};
        outputOf("llvm-mc-19", target + QStringList{"--filetype=null"}, text);
    }
}

// Its work on memory and on vectors, in order. Registers' numbers, and how addresses are stepped,
// depend on the code around a loop.
QStringList workOf(const QList<MachineInstruction>& instructions, bool isX86) {
    static const QRegularExpression address(R"(\[([a-z]|\d\*)[^\]]*\](!|, #-?\d+$)?)");
    static const QRegularExpression general(R"(\b(r\d+[dwb]?|[re]([a-d]x|si|di|bp))\b)");
    static const QRegularExpression numbered(R"((?<=[ {])([a-z]+)\d+\b)");
    QStringList work;
    for (const MachineInstruction& each : instructions) {
        QString text = each.text;
        if (each.kind != MachineInstruction::Other || Operation::of(text, isX86).bytes > 0)
            work << text.replace(address, "[]").replace(general, "r").replace(numbered, "\\1");
    }
    return work;
}

// As a compiler would have written it.
QString disassemblyOf(const QString& object, bool isX86) {
    static const QRegularExpression instruction(R"(^ *([0-9a-f]+): *\t(.*)$)");
    static const QRegularExpression target(R"(0x([0-9a-f]+) <.*>$)");
    QStringList arguments{"--disassemble", "--no-show-raw-insn", "--no-print-imm-hex", object};
    if (isX86)
        arguments << "--x86-asm-syntax=intel";
    QString text;
    for (const QString& line : outputOf("llvm-objdump-19", arguments).split('\n')) {
        if (const QRegularExpressionMatch match = instruction.match(line); match.hasMatch())
            text += ".L" + match.captured(1) + ":\n" + match.captured(2).replace(target, ".L\\1");
        else if (line.endsWith(">:"))
            text += "function:";
        text += '\n';
    }
    return text;
}

class RungLoop : public testing::TestWithParam<const Kernel*> {};

TEST_P(RungLoop, IsTheCompilersAndHasTheMultipliesOfAStep) {
    const Kernel& row = *GetParam();
    const QByteArrayList source = readFile(sourceFile(qs(row.code.file))).split('\n');
    for (const Board* board : {&boardNamed("pi5"), &plainX86Board()}) {
        for (const Subject& subject : everyTileOn(*board, row)) {
            const PlannedTimeline timeline(subject);
            const KLoop loop = KLoop::of(timeline.stage());
            SCOPED_TRACE(textOf(loop).toStdString());
            ASSERT_TRUE(mentions(loop.compiler, {"clang ", " -O3"}));
            EXPECT_EQ(loop.isX86, timeline.stage().isX86());
            EXPECT_TRUE(loop.instructions.back().text.endsWith(" loop"));
            EXPECT_TRUE(source.value(loop.instructions.back().line - 1).contains("for ("));
            expectLinesInsideTheirFiles(loop);

            // The compiler is free to vectorise a row, and to do several vectors in a turn.
            const int multiplies = instructionsOfKind(loop, MachineInstruction::Multiply);
            if (row.needs() != Features() || timeline.plan().tile.nr == 1)
                EXPECT_EQ(multiplies, multipliesInAStep(subject));
            for (const MachineInstruction& each : loop.instructions) {
                EXPECT_EQ(each.file, qs(row.code.file));
                const QByteArray line = source.value(each.line - 1);
                if (each.kind == MachineInstruction::Multiply)
                    EXPECT_TRUE(line.contains('=') || line.contains('(')) << each.line;
            }
        }
    }
}

TEST_P(RungLoop, IsTheLoopThatIsTimed) {
    const Kernel& row = *GetParam();
    if (row.code.native == nullptr)
        return;
    const QString name = qs(row.code.file).section('/', 1).replace('/', '_');
    const QStringList objects =
        QString(GEMMSCOPE_RUNG_OBJECTS).split(':').filter('/' + name + ".o");
    ASSERT_EQ(objects.size(), 1);

    const QList<Subject> subjects = everyTileOn(boards().front(), row);
    const bool isX86 = Stage(subjects.front()).isX86();
    const QList<InnermostLoop> timed =
        innermostLoopsIn(disassemblyOf(objects.front(), isX86), isX86, {});
    for (const Subject& subject : subjects) {
        const KLoop loop = KLoop::of(Stage(subject));
        const QStringList work = workOf(loop.instructions, isX86);
        // A pointer may be stepped by its load in one, and by an addition in the other.
        const auto isTheSame = [&](const InnermostLoop& each) {
            return std::abs(each.instructions.size() - loop.instructions.size()) <= 1 &&
                   workOf(each.instructions, isX86) == work;
        };
        EXPECT_TRUE(std::ranges::any_of(timed, isTheSame)) << textOf(loop).toStdString();
    }
}

INSTANTIATE_TEST_SUITE_P(Catalogue, RungLoop, testing::ValuesIn(rowsWhere([](const Kernel& row) {
                             return row.role() == Role::Rung;
                         })),
                         rowName);

TEST(KLoop, OfEveryKernelAssembles) {
    QList<KLoop> loops;
    for (const Kernel* row : rowsWhere([](const Kernel&) { return true; })) {
        for (const Board* board : {&boardNamed("pi3"), &plainX86Board()}) {
            for (const Subject& subject : everyTileOn(*board, *row))
                loops << KLoop::of(Stage(subject));
        }
    }
    expectThatTheyAssemble(loops);
}

TEST(KLoop, OfAutovecIsTheVectorisedOneInTheBoardsArchitecture) {
    EXPECT_TRUE(mentions(textOf(loopOf("autovec", boardNamed("pi4"))), {"fmla v", ".4s"}));
    EXPECT_TRUE(mentions(textOf(loopOf("autovec", plainX86Board())), {"mulps xmm"}));
    EXPECT_TRUE(mentions(textOf(loopOf("naive", boardNamed("pi4"))), {"fmadd s"}));
    EXPECT_TRUE(mentions(textOf(loopOf("naive", plainX86Board())), {"mulss xmm"}));
}

TEST(KLoop, GivesEachMultiplyTheLineOfItsIntrinsic) {
    const QByteArrayList source =
        readFile(sourceFile("kernels/ladder/sme2/packed.cpp")).split('\n');
    const KLoop loop = loopOf("sme2-packed", plainX86Board());
    ASSERT_EQ(instructionsOfKind(loop, MachineInstruction::Multiply), 4);
    for (const MachineInstruction& each : loop.instructions) {
        if (each.kind == MachineInstruction::Multiply)
            EXPECT_TRUE(mentions(source.value(each.line - 1),
                                 {"svmopa_za32_f32_m(" + each.result.right(1)}));
    }
}

class TunedLoop : public testing::TestWithParam<const Kernel*> {};

TEST_P(TunedLoop, IsWholeStepsOfTheModel) {
    for (const Subject& subject : everyTileOn(boardNamed("pi5"), *GetParam())) {
        const KLoop loop = KLoop::of(Stage(subject));
        SCOPED_TRACE(textOf(loop).toStdString());
        EXPECT_EQ(loop.compiler, "");
        EXPECT_EQ(instructionsOfKind(loop, MachineInstruction::Store) > 0,
                  subject.kernel->needs() == Features());
        const int steps = subject.kernel->needs().has(Feature::Sme2) ? 8 : 1;
        EXPECT_EQ(instructionsOfKind(loop, MachineInstruction::Multiply),
                  subject.kernel->needs() == Features() ? 1 : steps * multipliesInAStep(subject));
    }
}

INSTANTIATE_TEST_SUITE_P(Catalogue, TunedLoop, testing::ValuesIn(rowsWhere([](const Kernel& row) {
                             return row.role() == Role::Tuned;
                         })),
                         rowName);

TEST(KLoop, IsOneStepHoweverShortKIs) {
    for (const Index k : {1, 2, 3, 4, 9}) {
        const PlannedTimeline timeline({findKernel("dot-tuned", ElementType::U8), {8, 12, 4 * k}});
        EXPECT_EQ(instructionsOfKind(KLoop::of(timeline.stage()), MachineInstruction::Multiply), 24)
            << k;
    }
}

TEST(KLoop, IsFoundForEveryStrategyAndForAwkwardShapes) {
    Board withVnni = plainX86Board();
    withVnni.features = {Feature::Avx2, Feature::Avx512, Feature::Vnni};
    const Shape shapes[] = {{1, 1, 1},    {40, 70, 1},    {40, 70, 3}, {3, 5, 2},
                            {7, 33, 9},   {90, 1, 300},   {90, 3, 70}, {1, 300, 200},
                            {13, 17, 41}, {300, 300, 300}};
    QList<KLoop> loops;
    for (const Kernel* row :
         rowsWhere([](const Kernel& row) { return row.role() != Role::Rung; })) {
        QList<const Board*> cpus{&boardNamed("pi3")};
        if (row->role() == Role::Best)
            cpus << &boardNamed("pi5") << &boardNamed("m4") << &withVnni << &plainX86Board();
        for (const Board* board : cpus) {
            for (const Shape shape : shapes) {
                SCOPED_TRACE((qs(row->name) + ' ' + shapeText(shape)).toStdString());
                loops << KLoop::of(Stage({.kernel = row, .shape = shape, .board = board}));
                EXPECT_GT(instructionsOfKind(loops.back(), MachineInstruction::Multiply), 0);
                EXPECT_GT(instructionsOfKind(loops.back(), MachineInstruction::Load), 0);
                EXPECT_LT(loops.back().instructions.size(), 250);
            }
            expectLinesInsideTheirFiles(loops.back());
        }
    }
    expectThatTheyAssemble(loops);
}

TEST(AssemblyReader, TakesTheInnermostLoopThatMultipliesMostFromGccsText) {
    const QString assembly = R"(
        .file 1 "mine.c"
        .file 2 "/usr/include/xmmintrin.h"
    gemm:
    .L2:
        .loc 1 3 5
        imul    rax, rcx
    .L3:
        .loc 2 900 10 is_stmt 0
        movups  xmm0, XMMWORD PTR -16[rsi+rax]
        .loc 1 5 9
        .loc 2 950 10
        mulps   xmm0, xmm1    # a comment
        .loc 1 0 0
        add     rax, 16
        .loc 1 4 9
        jne     .L3
    .L4:
        .loc 1 8 9
        mulss   xmm0, xmm1
        jne     .L4
        jne     .L2
        ret
        .ident  "GCC: (Debian 12.2.0-14) 12.2.0")";
    const QList<InnermostLoop> loops = innermostLoopsIn(assembly, true, "mine.c");
    ASSERT_EQ(loops.size(), 2);
    EXPECT_EQ(loops.front().function, "gemm");
    QStringList found;
    for (const MachineInstruction& each : busiestOf(loops, true))
        found << QString("%1 %2 -> %3").arg(each.line).arg(each.text, each.result);
    EXPECT_EQ(found.join('\n'), "4 movups xmm0, XMMWORD PTR -16[rsi+rax] -> xmm0\n"
                                "5 mulps xmm0, xmm1 -> xmm0\n"
                                "5 add rax, 16 -> rax\n"
                                "4 jne loop -> ");
    EXPECT_EQ(compilerOf(assembly), "gcc 12");
}

TEST(AssemblyReader, FindsNothingInTextWithoutALoopThatMultiplies) {
    for (const char* text : {"", ":\n.loc\n.file 1\n[", "f:\n.L1:\nadd x0, x0, #1\nb.ne .L1",
                             "f:\n.L1:\nldr [\nst1 {}, [x0]\nldr [x0]\nmov\nxor\nb .L1"}) {
        for (const bool isX86 : {false, true})
            EXPECT_TRUE(busiestOf(innermostLoopsIn(text, isX86, "f.c"), isX86).isEmpty()) << text;
    }
}

TEST(Operation, KnowsWhatAnInstructionReadsAndWrites) {
    const auto flowOf = [](const char* text, bool isX86) {
        const Operation operation = Operation::of(text, isX86);
        const auto namesOf = [](const QList<MachineRegister>& registers) {
            QStringList names;
            for (const MachineRegister& each : registers)
                names << each.name;
            return names.join(' ');
        };
        return namesOf(operation.writes) + " <- " + namesOf(operation.reads) +
               (operation.sum ? " + " + operation.sum->name : "") +
               (operation.accesses > 0 ? " [" + namesOf(operation.address) + ']' : "") +
               (operation.stepsAddress ? "!" : "");
    };
    EXPECT_EQ(flowOf("fmla v3.4s, v4.4s, v5.s[0]", false), "v3 <- v4 v5 + v3");
    EXPECT_EQ(flowOf("fmadd s0, s1, s2, s3", false), "v0 <- v1 v2 + v3");
    EXPECT_EQ(flowOf("ldp q8, q11, [x1], #32", false), "v8 v11 <-  [x1]!");
    EXPECT_EQ(flowOf("stp q2, q5, [x9, #-16]", false), " <- v2 v5 [x9]");
    EXPECT_EQ(flowOf("ld1b {z4.b-z7.b}, pn8/z, [x0]", false), "z4 z5 z6 z7 <- pn8 [x0]");
    EXPECT_EQ(flowOf("fmopa za1.s, p2/m, p0/m, z0.s, z24.s", false), "za1 <- p2 p0 z0 z24 + za1");
    EXPECT_EQ(flowOf("cmp x9, x0", false), " <- x0 x9");
    EXPECT_EQ(flowOf("vfmadd231ps zmm3, zmm4, dword ptr [rsi + r11]{1to16}", true),
              "zmm3 <- zmm4 + zmm3 [rsi r11]");
    EXPECT_EQ(flowOf("addss xmm0, xmm1", true), "xmm0 <- xmm1 xmm0");
    EXPECT_EQ(flowOf("movups xmmword ptr [r12 + 4*rax], xmm2", true), " <- xmm2 [r12 rax]");
    EXPECT_EQ(flowOf("lea rsi, [r15 + 4]", true), "rsi <- r15");
    EXPECT_EQ(flowOf("vxorps xmm1, xmm1, xmm1", true), "xmm1 <- ");
}

} // namespace
} // namespace gemmscope
