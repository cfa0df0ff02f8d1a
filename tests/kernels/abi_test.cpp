#include "kernels/model/processor.h"
#include "tests/support/problem.h"
#include "tests/support/rows.h"

#ifdef __aarch64__

#include <sys/prctl.h>

#include <cfenv>

using Callback = void (*)(const void*);
extern "C" std::uint64_t call_with_canaries(Callback function, const void* argument);
extern "C" void call_with_dormant_za(Callback function, const void* argument, void* contents,
                                     void* saveBuffer);
extern "C" void clobber_d9(const void*);
extern "C" void setEveryFpFlag(const void*);
// Null where the compiler could not build SME2.
extern "C" [[gnu::weak]] void gemmscope_call_streaming(Callback body, const void* argument);

namespace gemmscope {
namespace {

struct Job {
    Plan plan;
    Product product;

    static void execute(const void* job) {
        run(static_cast<const Job*>(job)->plan, static_cast<const Job*>(job)->product);
    }
};

class Abi : public testing::TestWithParam<const Kernel*> {
protected:
    Problem m_problem{GetParam()->type(), {.shape = {37, 41, 43}}};
    Job m_job{planFor(*GetParam(), m_problem.product(), {}, 1, Target::host()),
              m_problem.product()};
};

TEST_P(Abi, KeepsTheCallersRegisters) {
    Job::execute(
        &m_job); // the first call goes through the dynamic linker, which is free to use x18
    m_problem.resetC();
    EXPECT_EQ(call_with_canaries(Job::execute, &m_job), 0U);
    EXPECT_TRUE(m_problem.isRight());
}

INSTANTIATE_TEST_SUITE_P(Catalogue, Abi, testing::ValuesIn(runnableRows()), rowName);

TEST(Canaries, NoticeAClobberedRegister) {
    EXPECT_NE(call_with_canaries(clobber_d9, nullptr), 0U);
}

class SmeAbi : public Abi {};

TEST_P(SmeAbi, KeepsTheCallersDormantZa) {
    const auto side = std::size_t(threadVectorLengths().sme / 8);
    std::vector<std::uint8_t> za(side * side);
    std::ranges::generate(za, std::minstd_rand(3));
    const std::vector<std::uint8_t> before = za;
    std::vector<std::uint8_t> saveBuffer(za.size());
    call_with_dormant_za(Job::execute, &m_job, za.data(), saveBuffer.data());
    EXPECT_EQ(za, before);
    EXPECT_TRUE(m_problem.isRight());
}

TEST_P(SmeAbi, FollowsAChangeOfVectorLength) {
    constexpr int setSmeVectorLength = 63;
    const int usual = threadVectorLengths().sme / 8;
    Problem problem(GetParam()->type(), {.shape = {150, 140, 130}});
    multiplyWith(*GetParam(), problem.product(), {}, 2); // starts a thread at the usual length
    problem.resetC();
    ASSERT_GE(prctl(setSmeVectorLength, usual == 32 ? 16 : 32), 0);
    multiplyWith(*GetParam(), problem.product(), {}, 2);
    prctl(setSmeVectorLength, usual);
    EXPECT_TRUE(problem.isRight());
}

INSTANTIATE_TEST_SUITE_P(Catalogue, SmeAbi, testing::ValuesIn(rowsWhere([](const Kernel& row) {
                             return hostFeatures().has(Feature::Sme2) &&
                                    (row.role() == Role::Best || row.needs().has(Feature::Sme2)) &&
                                    row.runsOn(Target::host());
                         })),
                         rowName);
GTEST_ALLOW_UNINSTANTIATED_PARAMETERIZED_TEST(SmeAbi);

TEST(StreamingCall, LeavesTheFlagsAsTheyWereBeforeIt) {
    if (!hostFeatures().has(Feature::Sme2) || gemmscope_call_streaming == nullptr)
        GTEST_SKIP() << "no SME2";
    for (const int before : {0, FE_DIVBYZERO}) {
        std::feclearexcept(FE_ALL_EXCEPT);
        std::feraiseexcept(before);
        gemmscope_call_streaming(setEveryFpFlag, nullptr);
        EXPECT_EQ(std::fetestexcept(FE_ALL_EXCEPT), before);
    }
    std::feclearexcept(FE_ALL_EXCEPT);
}

TEST(InOrderMicrokernel, GivesTheUsualBitsAtEveryDepth) {
    for (Index k = 1; k <= 9; ++k) {
        Problem problem(ElementType::F32, {.shape = {19, 35, k}, .alpha = 2, .beta = -1});
        Plan plan = planAsAsked(*findKernel("neon-tuned", ElementType::F32), problem.product(), {},
                                Target::host());
        run(plan, problem.product());
        const std::vector<std::byte> usual = problem.bytesOfC();

        Microkernel inOrder = *plan.microkernel;
        inOrder.multiply = inOrder.multiplyInOrder;
        plan.microkernel = &inOrder;
        problem.resetC();
        run(plan, problem.product());
        EXPECT_TRUE(problem.bytesOfC() == usual) << "K = " << k;
    }
}

} // namespace
} // namespace gemmscope

#endif
