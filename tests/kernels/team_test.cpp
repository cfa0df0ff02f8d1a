#include "tests/support/rows.h"

#include <sys/resource.h>

#include <latch>
#include <thread>

namespace gemmscope {
namespace {

constexpr auto awaited = Team::Latecomers::Awaited;

TEST(Team, SeatsEachHelperOnItsCpu) {
    std::vector<int> seats = Topology::host().seats(4);
    for (int round = 0; round < 2; ++round, std::ranges::reverse(seats)) {
        std::vector<std::vector<int>> found(seats.size());
        const auto note = [&](int member) {
            found[std::size_t(member)] = CpuSet::ofThread().list();
        };
        ASSERT_EQ(Team(Threads(seats)).work(4, Task(note), awaited), 4);
        for (std::size_t member = 1; member < seats.size(); ++member)
            EXPECT_EQ(found[member], std::vector{seats[member]});
    }
}

TEST(Team, GoesOnWithoutHelpersThatAreBusy) {
    const int everybody = std::max(Topology::machine().usableThreads, 2);
    const std::vector<int> seats = Topology::host().seats(everybody);
    const Team team{Threads(seats)};
    std::latch released(1);
    int present = 0;
    const auto hold = [&](int member) {
        if (member > 0)
            return released.wait();
        const auto nothing = [](int) {};
        present = team.work(2, Task(nothing), awaited);
        released.count_down();
    };
    ASSERT_EQ(team.work(everybody, Task(hold), awaited), everybody);
    EXPECT_EQ(present, 1);
}

// Plain writes go both ways, so that ThreadSanitizer sees any hand-over that does not order them.
TEST(Team, DoesEveryShareOnceForCallersThatCompete) {
    const std::vector<int> seats = Topology::host().seats(4);
    const auto call = [&](int caller) {
        for (int round = 0; round < 400; ++round) {
            std::vector<int> shares(16, round);
            std::atomic<std::size_t> next = 0;
            const auto take = [&](int) {
                for (std::size_t share = next++; share < shares.size(); share = next++)
                    shares[share] += 1;
            };
            Team(Threads(seats))
                .work(2 + round % 3, Task(take),
                      round % 8 == 0 ? awaited : Team::Latecomers::LeftOut);
            ASSERT_EQ(std::ranges::count(shares, round + 1), 16);
            if (round % 50 == caller) // long enough for helpers to fall asleep
                std::this_thread::sleep_for(std::chrono::milliseconds(2));
        }
    };
    const std::jthread callers[] = {std::jthread(call, 0), std::jthread(call, 1),
                                    std::jthread(call, 2)};
}

TEST(Team, StartsHelpersAgainAfterTheyRetire) {
    const std::vector<int> seats = Topology::host().seats(2);
    pid_t helper = 0;
    const auto note = [&](int member) {
        if (member == 1)
            helper = gettid();
    };
    ASSERT_EQ(Team(Threads(seats)).work(2, Task(note), awaited), 2);
    const pid_t first = helper;
    while (CpuSet::ofThread(first).count() > 0)
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
    ASSERT_EQ(Team(Threads(seats)).work(2, Task(note), awaited), 2);
    EXPECT_NE(helper, first);
}

TEST(Team, GivesEachCallerHelpersOfItsOwnPriority) {
    const auto niceOfHelper = [] {
        int found = -100;
        const auto note = [&](int member) {
            if (member == 1)
                found = getpriority(PRIO_PROCESS, 0);
        };
        const std::vector<int> seats = Topology::host().seats(2);
        Team(Threads(seats)).work(2, Task(note), awaited);
        return found;
    };
    std::jthread([&] {
        setpriority(PRIO_PROCESS, 0, 19); // on Linux, of this thread alone
        EXPECT_EQ(niceOfHelper(), 19);
    }).join();
    EXPECT_EQ(niceOfHelper(), getpriority(PRIO_PROCESS, 0));
}

TEST(CpuSet, ReadsLinuxsLists) {
    EXPECT_EQ(CpuSet::parse("0-2,5,7-8\n").list(), (std::vector{0, 1, 2, 5, 7, 8}));
    EXPECT_EQ(CpuSet::parse("\n").count(), 0);
    EXPECT_EQ(CpuSet::parse("0-99999999999").count(), CpuSet::capacity);
}

} // namespace
} // namespace gemmscope
