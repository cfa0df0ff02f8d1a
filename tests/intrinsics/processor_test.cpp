// What observers are told about code as users write it. hold_intrinsics sees to the results.
#include "kernels/model/processor.h"

#include <algorithm>
#include <arm_neon.h>
#include <arm_sme.h>
#include <cstring>
#include <gtest/gtest.h>
#include <immintrin.h>
#include <numeric>
#include <thread>

namespace gemmscope::model {
namespace {

const float32x4_t madeBeforeMain = vdupq_n_f32(3);

class Observed : public testing::Test, private Observer {
protected:
    Observed() { std::iota(std::begin(values), std::end(values), 1.0F); }

    // As the compiler reports a plain load.
    float loaded(int at) {
        processor.reportPlain(ModelLoad, &values[at], sizeof(float), this);
        return values[at];
    }
    Index elementOf(const Event& event) const {
        return Index(event.address - std::uintptr_t(values)) / Index(sizeof(float));
    }

    alignas(64) float values[64] = {};
    std::vector<Event> seen;
    std::vector<Event> foreseen;
    std::vector<float> lastOfA; // the first lane of its last vector, for each event that has an a
    Processor processor{{.scalableBits = 256, .reportsAllMemory = true}, this};

private:
    void saw(const Event& event, std::span<const std::byte> /*made*/) override {
        seen.push_back(event);
        if (event.intrinsic != nullptr && event.has('a'))
            std::memcpy(&lastOfA.emplace_back(),
                        processor.argument(event, 'a', event.typeOf('a').vectors - 1).data(),
                        sizeof(float));
    }
    void willAccess(const Event& event) override { foreseen.push_back(event); }
};

TEST_F(Observed, SeesALoadAndItsBroadcastAsOne) {
    EXPECT_EQ(_mm256_set1_ps(loaded(2))[7], 3);
    ASSERT_EQ(seen.size(), 1U);
    EXPECT_EQ(seen[0].op, ModelLoadRepeated);
    EXPECT_EQ(elementOf(seen[0]), 2);
    ASSERT_EQ(foreseen.size(), 1U); // before it could fault
    EXPECT_EQ(elementOf(foreseen[0]), 2);
}

TEST_F(Observed, KeepsThemApartIfTheValueIsWorkedOut) {
    for (const float factor : {1.0F, 5.0F})
        EXPECT_EQ(vdupq_n_f32(factor * loaded(2))[3], 3 * factor);
    ASSERT_EQ(seen.size(), 3U);
    EXPECT_EQ(seen[1].op, ModelLoad);
    EXPECT_EQ(seen[2].op, ModelRepeat);
    EXPECT_EQ(seen[2].bytes, 0);
}

TEST_F(Observed, KeepsTheOrderOfLoadsInsideABroadcast) {
    EXPECT_EQ(_mm_set1_ps(_mm_cvtss_f32(_mm_load_ss(&values[int(loaded(2))])))[1], 4);
    ASSERT_EQ(seen.size(), 3U);
    EXPECT_EQ(elementOf(seen[0]), 2);
    EXPECT_EQ(elementOf(seen[1]), 3);
}

TEST_F(Observed, LearnsWhichAlignmentAnAccessNeeds) {
    _mm_stream_ps(values, _mm_loadu_ps(values));
    _mm256_storeu_ps(values, _mm256_load_ps(values + 1));
    loaded(0);
    std::vector<int> needs;
    std::ranges::transform(seen, std::back_inserter(needs), &Event::alignment);
    EXPECT_EQ(needs, (std::vector{1, 16, 32, 1, 1}));
}

TEST_F(Observed, SeesEachLaneOfAGatherThatIsOn) {
    const __m128 made =
        _mm_mask_i32gather_ps(__m128{}, values + 9, _mm_setr_epi32(5, 1 << 28, -9, 0),
                              __m128(_mm_setr_epi32(-1, 0, -1, 0)), 4);
    EXPECT_EQ(made[2], 1);
    ASSERT_EQ(seen.size(), 2U);
    ASSERT_EQ(foreseen.size(), 2U);
    EXPECT_TRUE(seen[0].loads() && seen[0].bytes == 4);
    EXPECT_EQ(elementOf(seen[0]), 14);
    EXPECT_EQ(elementOf(seen[1]), 0);
}

TEST_F(Observed, CanReadEveryVectorOfAGroup) {
    vst1q_f32_x3(values, vld1q_f32_x3(values));
    svst2(svptrue_b32(), values, svld2(svptrue_b32(), values));
    EXPECT_EQ(lastOfA, (std::vector<float>{9, 2}));
}

TEST_F(Observed, IsSparedTheCopiesOfAGroupOnTheStack) {
    const svfloat32x2_t pair = svld2(svptrue_b32(), values);
    const std::vector<std::byte> buffer(sizeof pair);
    processor.reportPlain(ModelLoad, __builtin_frame_address(0), sizeof pair, this);
    processor.reportPlain(ModelLoad, buffer.data(), sizeof pair, this);
    ASSERT_EQ(seen.size(), 2U);
    EXPECT_EQ(seen[1].address, std::uintptr_t(buffer.data()));
}

TEST_F(Observed, HearsAnOverloadedNameAsItIsWritten) {
    const svbool_t all = svptrue_b32();
    const svfloat32_t row = svld1(all, values);
    const int line = __LINE__ + 1;
    const svfloat32_t sums = svmla_x(all, row, svmul_x(all, row, row), 2);
    EXPECT_EQ((sums + row)[2], 24);
    ASSERT_EQ(seen.size(), 3U);
    EXPECT_STREQ(seen[2].intrinsic->name, "svmla_x");
    EXPECT_STREQ(seen[2].intrinsic->spelling, "all, row, svmul_x(all, row, row), 2");
    EXPECT_EQ(seen[2].intrinsic->line, line);
    EXPECT_EQ(seen[2].typeOf('b').kind, ModelScalar);
}

// GCC lets a lane through that is no constant.
TEST_F(Observed, WrapsNumbersThatAreOutOfRange) {
    EXPECT_EQ(MODEL(lane, "", Part, "", f32, "ai", (f32x4, number), vld1q_f32(values), -3), 2);
    MODEL_VOID(tile, "", LoadZaRow, "", "tipm", (number, n_u32, sv_b32, from), 7, 8 * 99 + 1,
               svptrue_b32(), values);
    EXPECT_EQ(svread_hor_za32_m(svundef_f32(), svptrue_b32(), 3, 1)[7], 8);
}

TEST_F(Observed, LetsAnotherThreadComputeAtTheSameLength) {
    float sum = 0;
    std::thread([&] { sum = svaddv(svptrue_b32(), svld1(svptrue_b32(), values)); }).join();
    EXPECT_EQ(sum, 36);
    EXPECT_TRUE(seen.empty());
    EXPECT_EQ(madeBeforeMain[1], 3);
}

} // namespace
} // namespace gemmscope::model
