#include "core/code/core_model.h"
#include "core/code/pipeline.h"
#include "core/explain/planned_timeline.h"
#include "tests/support/loops.h"

#include <QRegularExpression>
#include <QSet>

namespace gemmscope {
namespace {

Pipeline pipelineOf(const Subject& subject) {
    const PlannedTimeline timeline(subject);
    return Pipeline::of(KLoop::of(timeline.stage()), timeline.stage());
}

Pipeline pipelineOf(const char* kernel, const Board& board, ElementType type = ElementType::F32) {
    return pipelineOf({.kernel = findKernel(kernel, type), .shape = roomyShape, .board = &board});
}

// Each line is repeated so many times, with %1 counting from 0.
KLoop armLoopOf(const QList<std::pair<int, QString>>& lines) {
    KLoop loop;
    for (const auto& [count, line] : lines) {
        for (int number = 0; number < count; ++number)
            loop.instructions << machineInstruction(
                QString(line).replace("%1", QString::number(number)), false);
    }
    return loop;
}

int gapsFor(const Pipeline& pipeline, Pipeline::Limit cause) {
    return int(std::ranges::count(pipeline.gaps, cause, &Pipeline::Gap::cause));
}

// For each loop, in one run of the program.
QList<double> cyclesByLlvmMca(const QList<KLoop>& loops, const QString& cpu) {
    constexpr int turns = 200;
    QString text = "loop:\n";
    for (const KLoop& loop : loops)
        text += "# LLVM-MCA-BEGIN\n" + textOf(loop) + "# LLVM-MCA-END\n";
    const QString report = outputOf("llvm-mca-19",
                                    {"-mtriple=aarch64", "-mcpu=" + cpu, "-all-views=false",
                                     "-summary-view", "-iterations=" + QString::number(turns)},
                                    text);
    QList<double> cycles;
    for (const auto& match : QRegularExpression(R"(Total Cycles: +(\d+))").globalMatch(report))
        cycles << match.captured(1).toDouble() / turns;
    return cycles;
}

TEST(Pipeline, IsWithin15PercentOfLlvmMcaForEveryNeonRung) {
    for (const auto& [id, cpu] : {std::pair("pi4", "cortex-a72"), {"pi5", "neoverse-n1"}}) {
        const Board& board = boardNamed(id);
        QList<KLoop> loops;
        QList<double> ours;
        for (const Kernel* row : rowsWhere([&](const Kernel& row) {
            return row.role() == Role::Rung && board.features.hasAll(row.needs());
        })) {
            for (const Subject& subject : everyTileOn(board, *row)) {
                const PlannedTimeline timeline(subject);
                loops << KLoop::of(timeline.stage());
                ours << Pipeline::of(loops.back(), timeline.stage()).cyclesPerStep;
            }
        }
        const QList<double> theirs = cyclesByLlvmMca(loops, cpu);
        ASSERT_GE(loops.size(), 13);
        ASSERT_EQ(theirs.size(), loops.size());
        for (qsizetype at = 0; at < loops.size(); ++at)
            EXPECT_NEAR(ours[at], theirs[at], 0.15 * theirs[at]) << cpu << '\n'
                                                                 << textOf(loops[at]).toStdString();
    }
}

void expectEveryMultiplyingCycleOnce(const Pipeline& pipeline) {
    QList<QList<int>> uses(pipeline.units.size(), QList<int>(pipeline.cycles));
    for (const Pipeline::Slot& slot : pipeline.issued) {
        ASSERT_TRUE(slot.cycle >= 0 && slot.cycle + slot.cycles <= pipeline.cycles);
        for (int cycle = slot.cycle; cycle < slot.cycle + slot.cycles; ++cycle)
            ++uses[slot.unit][cycle];
    }
    for (const Pipeline::Gap& gap : pipeline.gaps) {
        ASSERT_TRUE(pipeline.units[gap.unit].multiplies && gap.cause != Pipeline::Limit::Compute);
        ++uses[gap.unit][gap.cycle];
    }
    for (int unit = 0; unit < uses.size(); ++unit) {
        ASSERT_LE(std::ranges::max(uses[unit]), 1);
        ASSERT_TRUE(!pipeline.units[unit].multiplies || std::ranges::min(uses[unit]) == 1);
    }
}

void expectThePictureToShowTheFigures(const Pipeline& pipeline, const KLoop& loop) {
    int productCycles = 0;
    QSet<std::pair<int, int>> shown;
    for (const Pipeline::Slot& slot : pipeline.issued) {
        productCycles += slot.kind == MachineInstruction::Multiply ? slot.cycles : 0;
        shown << std::pair(slot.turn, slot.instruction);
    }
    for (int number = 0; number < loop.instructions.size(); ++number) {
        if (loop.instructions[number].kind != MachineInstruction::Other)
            ASSERT_TRUE(shown.contains({0, number}) && shown.contains({1, number}));
    }
    // The listed cycles end in the middle of a turn.
    const auto multiplying = std::ranges::count_if(pipeline.units, &Pipeline::Unit::multiplies);
    EXPECT_NEAR(double(productCycles) / double(multiplying * pipeline.cycles), pipeline.busy, 0.1);
}

TEST(Pipeline, IsSoundForEveryKernelOnEveryBoard) {
    QList<Board> cpus = boards();
    cpus << plainX86Board();
    for (const Kernel* row :
         rowsWhere([](const Kernel& row) { return row.type() != ElementType::S8; })) {
        QSet<QString> seen;
        for (const Board& board : cpus) {
            // Boards with one core give one answer, and so do all that cannot run the kernel.
            const bool runs = board.features.hasAll(row->needs());
            const QString kind = runs ? qs(board.core.name) + (board.id == "x86" ? "x86" : "") : "";
            if (seen.contains(kind))
                continue;
            seen << kind;
            SCOPED_TRACE((qs(row->name) + " on " + board.id).toStdString());
            const PlannedTimeline timeline({.kernel = row, .shape = roomyShape, .board = &board});
            const KLoop loop = KLoop::of(timeline.stage());
            const Pipeline pipeline = Pipeline::of(loop, timeline.stage());
            EXPECT_GE(pipeline.cycles, 64);
            EXPECT_TRUE(pipeline.busy > 0 && pipeline.busy <= 1) << pipeline.busy;
            EXPECT_TRUE(mentions(pipeline.caption, {percentText(pipeline.busy)}));
            EXPECT_EQ(pipeline.basis.contains("cannot run"), !runs);
            expectEveryMultiplyingCycleOnce(pipeline);
            expectThePictureToShowTheFigures(pipeline, loop);
        }
    }
}

TEST(Pipeline, RunsEveryX86RungOnEveryX86Core) {
    for (const Kernel* row :
         rowsWhere([](const Kernel& row) { return row.role() == Role::Rung; })) {
        const KLoop loop = KLoop::of(Stage(everyTileOn(plainX86Board(), *row).front()));
        for (const CoreModel* core : {&core_models::skylake, &core_models::goldenCove,
                                      &core_models::zen4, &core_models::zen5}) {
            if (loop.isX86)
                expectEveryMultiplyingCycleOnce(Pipeline::on(*core, loop));
        }
    }
    const KLoop wide = loopOf("avx512-packed", plainX86Board());
    EXPECT_EQ(Pipeline::on(core_models::zen5, wide).cyclesPerStep, 12);
    EXPECT_EQ(Pipeline::on(core_models::zen4, wide).cyclesPerStep, 24);
}

// Two FMA units of latency 4, two load units, and three for integers.
TEST(Pipeline, NamesTheCauseThatALoopWasBuiltToHave) {
    using enum Pipeline::Limit;
    const QString product = "fmla v%1.4s, v30.4s, v31.4s";
    const QString load = "ldr q30, [x1]";
    const QString addition = "add x%1, x%1, #1";
    const struct {
        KLoop loop;
        Pipeline::Limit limit;
        double cycles;
        const char* words;
    } cases[] = {
        {armLoopOf({{2, load}, {12, product}}), Compute, 6,
         "Only 2 loads feed 12 multiplies, into 12 sums"},
        {armLoopOf({{2, load}, {3, product}}), Latency, 4,
         "waits 4 cycles for its last addition, and 3 sums"},
        {armLoopOf({{1, product}}), Latency, 4, "There is one sum"},
        {armLoopOf({{15, load}, {8, product}}), Loads, 7.5,
         "15 loads take 7.5 cycles and its multiplying just 4"},
        {armLoopOf({{24, addition}, {8, product}}), Overhead, 8, "8 of a turn's 32 instructions"},
    };
    for (const auto& each : cases) {
        const Pipeline pipeline = Pipeline::on(core_models::cortexA76, each.loop);
        EXPECT_EQ(nameOf(pipeline.limit), nameOf(each.limit));
        EXPECT_EQ(pipeline.cyclesPerStep, each.cycles);
        EXPECT_EQ(gapsFor(pipeline, each.limit), pipeline.gaps.size());
        EXPECT_TRUE(mentions(pipeline.caption, {each.words}));
    }
    EXPECT_EQ(Pipeline::on(core_models::cortexA76, armLoopOf({{2, load}})).cycles, 0);
    EXPECT_EQ(Pipeline::on(core_models::cortexA76, {}).cycles, 0);
}

// The costs are those of ncnn's guide to these two cores.
TEST(Pipeline, LetsOnlyNarrowLoadsGoBesideAnFmlaInOrder) {
    const auto cyclesWith = [](const CoreModel& core, const char* load) {
        return Pipeline::on(core, armLoopOf({{1, load}, {8, "fmla v%1.4s, v30.4s, v31.4s"}}))
            .cyclesPerStep;
    };
    EXPECT_EQ(cyclesWith(core_models::cortexA53, "ldr x8, [x1]"), 8);
    EXPECT_EQ(cyclesWith(core_models::cortexA53, "ldr d20, [x1]"), 9);
    EXPECT_EQ(cyclesWith(core_models::cortexA53, "ldr q20, [x1]"), 10);
    EXPECT_EQ(cyclesWith(core_models::cortexA55, "ldr d20, [x1]"), 8);
    EXPECT_EQ(cyclesWith(core_models::cortexA55, "ldr q20, [x1]"), 10);
    EXPECT_GT(pipelineOf("neon-tuned", boardNamed("pi3")).busy,
              pipelineOf("neon-packed", boardNamed("pi3")).busy);
}

TEST(Pipeline, GivesEachStallOfAnInOrderCoreItsOwnCause) {
    // The load takes two cycles, and the second product waits 8 for the result of the first.
    const Pipeline pipeline =
        Pipeline::on(core_models::cortexA53, armLoopOf({{1, "ldr q20, [x1]"},
                                                        {1, "fmla v0.4s, v30.4s, v31.4s"},
                                                        {1, "fmla v1.4s, v0.4s, v31.4s"}}));
    ASSERT_EQ(pipeline.cyclesPerStep, 11);
    EXPECT_NEAR(pipeline.shareLostTo(Pipeline::Limit::Latency), 7.0 / 11, 0.01);
    QStringList causes(11, "product");
    for (const Pipeline::Gap& gap : pipeline.gaps) {
        if (gap.cycle < causes.size())
            causes[gap.cycle] = nameOf(gap.cause);
    }
    EXPECT_EQ(causes.join(' '),
              "loads loads product " + QString("latency ").repeated(7) + "product");
}

TEST(Pipeline, ShowsWhyTheLargeTileBeatsTheSmallOne) {
    for (const char* id : {"pi3", "pi4", "pi5", "rk3588-little"})
        EXPECT_GE(pipelineOf("neon-packed", boardNamed(id)).busy,
                  1.2 * pipelineOf("neon-4x4", boardNamed(id)).busy);
    EXPECT_EQ(nameOf(pipelineOf("neon-packed", boardNamed("pi4")).limit), "compute");
    EXPECT_EQ(nameOf(pipelineOf("neon-4x4", boardNamed("pi4")).limit), "loads");
    EXPECT_EQ(nameOf(pipelineOf("naive", boardNamed("pi5")).limit), "latency");
}

TEST(Pipeline, SaysWhichCoreStandsInAndWhy) {
    const auto headingOf = [](const char* kernel, const Board& board,
                              ElementType type = ElementType::F32) {
        const Pipeline pipeline = pipelineOf(kernel, board, type);
        return pipeline.core + " | " + pipeline.basis;
    };
    EXPECT_EQ(headingOf("neon-4x4", boardNamed("pi4")), "Cortex-A72 | modelled: every load hits");
    EXPECT_TRUE(mentions(headingOf("neon-4x4", boardNamed("s922x")),
                         {"Cortex-A72 | in place of Cortex-A73"}));
    EXPECT_TRUE(mentions(headingOf("neon-4x4", plainX86Board()), {"Cortex-A76 |", "cannot run"}));
    EXPECT_TRUE(
        mentions(headingOf("avx2-4x4", boardNamed("pi4")), {"AMD Zen 5 | Cortex-A72 cannot run"}));
    EXPECT_TRUE(mentions(headingOf("neon-i8mm", boardNamed("m4"), ElementType::U8),
                         {"Neoverse-V2 | in place of Apple M4"}));
    EXPECT_TRUE(
        mentions(headingOf("sme2-packed", boardNamed("m4")), {"Apple M4 | published figures"}));
}

// 2,000 GFLOPS and 4,000 GOPS at 3.9 GHz, with 512-bit vectors.
TEST(Pipeline, HasThePublishedRatesOfTheM4sOuterProducts) {
    EXPECT_EQ(pipelineOf("sme2-packed", boardNamed("m4")).cyclesPerStep, 4);
    EXPECT_EQ(pipelineOf("sme2-packed", boardNamed("m4"), ElementType::U8).cyclesPerStep, 8);
    EXPECT_EQ(Pipeline::on(core_models::appleM4Sme,
                           armLoopOf({{1, "fmopa za0.s, p0/m, p0/m, z0.s, z1.s"}}))
                  .busy,
              0.25);
}

} // namespace
} // namespace gemmscope
