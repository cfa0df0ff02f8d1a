#include "core/explain/views.h"
#include "tests/support/qt.h"

#include <QProcess>
#include <QRegularExpression>

#include <list>
#include <random>

namespace gemmscope {
namespace {

Subject floatsOn(const char* kernel, Shape shape, const char* board) {
    return {findKernel(kernel, ElementType::F32), shape, {}, &boardNamed(board)};
}

TEST(LruCache, AgreesWithTheObviousOne) {
    LruCache cache({16 * cacheLineBytes, 2});
    std::vector<std::list<Index>> sets(8);
    std::list<Index> anywhere;
    const auto touch = [](std::list<Index>& lines, Index line, std::size_t room) {
        const bool hit = lines.remove(line) > 0;
        lines.push_front(line);
        lines.resize(std::min(lines.size(), room));
        return hit;
    };
    std::mt19937 random(4);
    for (int access = 0; access < 5000; ++access) {
        const auto line = Index(random() % 28);
        const bool wouldHit = touch(anywhere, line, 16);
        ASSERT_EQ(cache.access(line), touch(sets[std::size_t(line % 8)], line, 2) ? Access::Hit
                                      : wouldHit                                  ? Access::Conflict
                                                                                  : Access::Miss);
    }
}

TEST(CacheCounts, ShowWhy256IsSlowerThan257) {
    const auto l1 = [](Index size) {
        return CacheCounts::of(floatsOn("naive", {16, size, size}, "pi4")).levels.front();
    };
    EXPECT_EQ(l1(256).cold, (16 + 256 + 16) * 16);
    EXPECT_GT(l1(256).conflict, 0.9 * l1(256).misses());
    EXPECT_GT(l1(256).misses(), 5 * l1(257).misses());
}

TEST(CacheCounts, SampleALargeProblemAndSaySo) {
    const CacheCounts counts = CacheCounts::of(floatsOn("naive", {512, 512, 512}, "pi4"));
    EXPECT_TRUE(counts.sampled);
    // Each element of C is loaded and stored, after its line has been cleared.
    EXPECT_EQ(counts.levels.front().accesses, 512 * 512 * (2 * 512 + 2) + 512 * 512 / 16);
    EXPECT_NEAR(counts.l1.missesOf[1], 512 * 512 * 512, 1e5);
}

double cachegrindMisses(const Subject& subject, int calls) {
    const Cache& l1 = subject.board->core.caches.l1;
    const auto [mc, kc, nc] = subject.plan().blocking;
    QStringList arguments{"--tool=cachegrind",
                          "--cache-sim=yes",
                          QString("--D1=%1,%2,64").arg(l1.bytes).arg(l1.ways),
                          "--cachegrind-out-file=/dev/null",
                          GEMMSCOPE_ONE_CALL,
                          qs(subject.kernel->name)};
    for (const Index number :
         {subject.shape.m, subject.shape.n, subject.shape.k, mc, kc, nc, Index{calls}})
        arguments << QString::number(number);
    QProcess valgrind;
    valgrind.start("valgrind", arguments);
    valgrind.waitForFinished(-1);
    return QRegularExpression(R"(D1  misses:\s+([\d,]+))")
        .match(valgrind.readAllStandardError())
        .captured(1)
        .remove(',')
        .toDouble();
}

// Every fp32 kernel that Valgrind runs, which is not AVX-512 or SVE.
QList<QByteArray> kernelsForCachegrind() {
    const QByteArray prefix = hostFeatures().has(Feature::Neon) ? "neon-" : "avx2-";
    return {"naive",          "autovec",           prefix + "4x4",
            prefix + "tiled", prefix + "prefetch", prefix + "packed",
            prefix + "tuned"};
}

// With the board's caches, but this machine's architecture, since that is what Valgrind runs.
// NOLINTNEXTLINE(performance-unnecessary-value-param): its board is replaced
void expectNearCachegrind(Subject subject) {
    Board board = *subject.board;
    board.features = hostFeatures();
    subject.board = &board;
    const double real = cachegrindMisses(subject, 1) - cachegrindMisses(subject, 0);
    const double modelled = CacheCounts::of(subject).levels.front().misses();
    testing::Test::RecordProperty(
        QString("%1 %2 %3")
            .arg(qs(subject.kernel->name), shapeText(subject.shape), subject.board->id)
            .toStdString(),
        std::to_string(modelled / real));
    EXPECT_NEAR(modelled / real, 1, 0.05)
        << subject.kernel->name << " at " << shapeText(subject.shape).toStdString() << " on "
        << subject.board->id.toStdString();
}

// At these two, a column of B only just fits L1, so that one line more or less tips it over.
TEST(CacheCounts, AreWithinFivePercentOfCachegrindsWhereBJustFits) {
    for (const QByteArray& kernel : kernelsForCachegrind()) {
        expectNearCachegrind(floatsOn(kernel, {128, 128, 128}, "pi5"));
        expectNearCachegrind(floatsOn(kernel, {200, 200, 200}, "pi4"));
    }
}

TEST(CacheCounts, AreWithinFivePercentOfCachegrindsAtRandomSizes) {
    std::mt19937 random(11 + GTEST_FLAG_GET(random_seed));
    const auto size = [&] { return Index(40 + random() % 260); };
    for (const QByteArray& kernel : kernelsForCachegrind()) {
        for (const char* board : {"pi4", "pi5"})
            expectNearCachegrind(floatsOn(kernel, {size(), size(), size()}, board));
    }
    // So small that the call's own few variables count.
    expectNearCachegrind(floatsOn(kernelsForCachegrind()[2], {112, 45, 69}, "pi4"));
}

} // namespace
} // namespace gemmscope
