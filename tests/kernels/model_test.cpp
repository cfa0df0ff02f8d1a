#include "kernels/model/processor.h"
#include "tests/support/problem.h"
#include "tests/support/rows.h"

// The pictures are drawn from the model and from PanelLayout. These tests hold both to the truth.
namespace gemmscope {
namespace {

class Modelled : public testing::TestWithParam<const Kernel*> {
protected:
    static const Kernel& row() { return *GetParam(); }

    static Target modelOf(Target target) {
        target.backend = Backend::Model;
        return target;
    }

    // As this CPU would run the row.
    static model::Processor::Options hostOptions(Scaling scaling) {
        const Target host = Target::host();
        const int bits = scaling == Scaling::Sve ? host.lengths.sve : host.lengths.sme;
        return {.scalableBits = std::max(bits, 128)};
    }
};

class ModelledHere : public Modelled {};

TEST_P(ModelledHere, GivesTheNativeResultBitForBit) {
    std::mt19937 random(5);
    const std::vector<Tuning> tiles = everyTileOf(row());
    for (std::size_t round = 0; round < (row().role() == Role::Best ? 60 : 8); ++round) {
        const Case description = randomCase(random, row().type(), 50);
        Problem problem(row().type(), description);
        const Product& product = problem.product();
        const Tuning& tuning = tiles[round % tiles.size()];
        const Plan plan = planFor(row(), product, tuning, 1, Target::host());
        run(plan, product);
        const std::vector<std::byte> native = problem.bytesOfC();

        problem.resetC();
        const model::Processor processor(hostOptions(plan.microkernel->scaling));
        run(planFor(row(), product, tuning, 1, modelOf(Target::host())), product);
        ASSERT_TRUE(problem.bytesOfC() == native) << description;
    }
}

// Every element lies where the layout function says. Padding along k is zero. Along x, the
// library's is idle, unless predicates keep it out of the sums.
bool followsTheLayout(const PackJob& job, const Plan& plan, std::byte flip) {
    const Index bytes = plan.format().a.bytesOf(1);
    const auto* source = static_cast<const std::byte*>(job.source);
    const bool floats = plan.type() == ElementType::F32;
    for (Index at = 0; at < job.layout.size() * bytes; ++at) {
        const auto [x, k] = job.layout.elementAt(at / bytes);
        const bool beyondExtent = x >= job.layout.extent;
        const bool beyondDepth = k >= job.layout.depth;
        const std::byte found = static_cast<const std::byte*>(job.packed)[at] ^ flip;
        const bool mayBeZero = beyondDepth || !floats || plan.kernel->role() == Role::Rung ||
                               plan.microkernel->scaling == Scaling::Sme;
        if (beyondExtent || beyondDepth) {
            const bool mayBeNan = floats && beyondExtent;
            if (found == std::byte{0} ? !mayBeZero : !mayBeNan || found != std::byte{0xff})
                return false;
        } else if (found != source[(x * job.xStride + k * job.kStride) * bytes + at % bytes]) {
            return false;
        }
    }
    return true;
}

void expectPackersFollowTheLayout(const Plan& plan, const Product& product) {
    const Microkernel& microkernel = *plan.microkernel;
    const auto check = [&](PackFunction pack, const Operand& source, PanelLayout layout, Index size,
                           std::byte flip) {
        const GuardedBuffer<std::byte> packed(size, Guard::After);
        std::ranges::fill(packed.all(), std::byte{0x55});
        const PackJob job{source.data, source.rowStride, source.columnStride, layout,
                          packed.data()};
        pack(job);
        EXPECT_TRUE(followsTheLayout(job, plan, flip));
    };
    if (plan.packsA)
        check(microkernel.packA, product.a, plan.layoutOfA(plan.shape),
              plan.packedBytesOfA(plan.shape),
              plan.kernel->needs().has(Feature::Vnni) ? std::byte{0x80} : std::byte{0});
    if (plan.packsB)
        check(microkernel.packB, product.b.transposed(), plan.layoutOfB(plan.shape),
              plan.packedBytesOfB(plan.shape), std::byte{0});
}

TEST_P(ModelledHere, PacksAsTheLayoutSaysNativelyAndOnTheModel) {
    std::mt19937 random(6);
    const std::vector<Tuning> tiles = everyTileOf(row());
    const model::Processor processor(
        hostOptions(Scaling::Sme)); // no other packer depends on a length
    for (std::size_t round = 0; round < 24; ++round) {
        Case description = randomCase(random, row().type(), 90);
        // A rung is only ever handed matrices in rows, and natively packs only inside its own
        // loops.
        std::vector<Target> targets{modelOf(Target::host())};
        if (row().role() == Role::Rung)
            description.transposeA = description.transposeB = false;
        else
            targets.push_back(Target::host());
        SCOPED_TRACE(description);
        const Problem problem(row().type(), description);
        for (const Target& target : targets)
            expectPackersFollowTheLayout(
                planFor(row(), problem.product(), tiles[round % tiles.size()], 1, target),
                problem.product());
    }
}

INSTANTIATE_TEST_SUITE_P(Catalogue, ModelledHere, testing::ValuesIn(runnableRows()), rowName);

class ModelledAnywhere : public Modelled {};

TEST_P(ModelledAnywhere, IsRightAtEveryVectorLength) {
    for (const int bits : {128, 256, 512, 1024, 2048}) {
        const Problem problem(row().type(), {.shape = {bits / 16 + 3, bits / 8 + 5, 37}, .gap = 1});
        const model::Processor processor({.scalableBits = bits});
        run(planAsAsked(row(), problem.product(), {}, modelOf({row().needs(), {bits, bits}})),
            problem.product());
        EXPECT_TRUE(problem.isRight()) << bits << " bits";
    }
}

INSTANTIATE_TEST_SUITE_P(
    Catalogue, ModelledAnywhere,
    testing::ValuesIn(rowsWhere([](const Kernel& row) { return row.hasOwnCode(); })), rowName);

TEST(PanelLayout, PlacesElementsAsDocumentedAndBack) {
    const PanelLayout layout{.width = 6, .group = 4, .extent = 7, .depth = 9};
    EXPECT_EQ(layout.size(), 2 * 6 * 12);
    EXPECT_EQ(layout.offset(1, 5), 24 + 4 + 1);
    EXPECT_EQ(layout.offset(6, 0), 72);
    for (Index offset = 0; offset < layout.size(); ++offset)
        EXPECT_EQ(layout.offset(layout.elementAt(offset).x, layout.elementAt(offset).k), offset);
}

} // namespace
} // namespace gemmscope
