#include "core/machine/limits.h"

#include "core/machine/clocks.h"
#include "kernels/run/run.h"

#include <numeric>

namespace gemmscope {
namespace {

// Nothing makes a probe faster than the hardware, so its best sample is its truest.
double bestPerNanosecond(const std::function<double()>& work) {
    constexpr int samples = 8;
    constexpr double sampleSeconds = 2e-3;
    double best = 0;
    for (int sample = 0; sample < samples; ++sample) {
        const double start = threadSeconds();
        const double end = wallSeconds() + sampleSeconds; // the quicker clock to read
        double done = 0;
        do
            done += work();
        while (wallSeconds() < end);
        best = std::max(best, done / std::max(threadSeconds() - start, 1e-9) * 1e-9);
    }
    return best;
}

std::vector<const Family*> runnableFamilies(ElementType type) {
    std::vector<const Family*> families;
    for (const Kernel& row : catalogue()) {
        if (row.type() == type && row.role() == Role::Tuned && row.runsOn(Target::host()))
            families.push_back(row.code.native);
    }
    return families;
}

} // namespace

std::optional<double> measurePeak(ElementType type, std::span<const int> cpus) {
    cpus = cpus.first(std::min(cpus.size(), Topology::host().cpus().size())); // each only once
    pinThread(cpus.first(1));
    const Team team{Threads(cpus)};
    std::optional<double> peak;
    for (const Family* family : runnableFamilies(type)) {
        if (family->peak == nullptr)
            continue;
        // All at once, since cores can share a power budget or an SME unit.
        std::vector<double> rates(cpus.size());
        const auto probe = [&](int member) {
            rates[std::size_t(member)] = bestPerNanosecond([&] { return family->peak(5000); });
        };
        team.work(team.size(), Task(probe), Team::Latecomers::Awaited);
        peak = std::max(peak.value_or(0), std::reduce(rates.begin(), rates.end()));
    }
    return peak;
}

QList<Bandwidth> measureBandwidths(const Caches& caches, const std::function<bool()>& stopped) {
    const Family* widest = nullptr;
    for (const Family* family : runnableFamilies(ElementType::F32))
        widest = family->read != nullptr ? family : widest;

    // Half of a cache stays in it. Memory is read in pieces of a buffer far beyond the last cache.
    constexpr Index piece = 4 << 20;
    const Index last = std::max(caches.l2.bytes, caches.l3.bytes);
    const Index beyond =
        roundUp(std::min<Index>(std::max<Index>(4 * last, 8 * piece), 64 * piece), piece);
    if (widest == nullptr || double(beyond) > availableMemory() / 2)
        return {};
    const AlignedBytes buffer(beyond);
    for (Index at = 0; at < beyond && !stopped(); at += piece)
        std::fill_n(buffer.data() + at, piece, std::byte{1});

    QList<Bandwidth> bandwidths;
    for (const auto& [level, wanted] :
         {std::pair("L1", caches.l1.bytes / 2),
          {"L2", caches.l2.bytes / 2},
          {"L3", caches.l3.bytes > caches.l2.bytes ? std::min(caches.l3.bytes / 2, piece) : 0},
          {"memory", beyond}}) {
        if (stopped())
            return {};
        const Index span = std::min(wanted, beyond) / 512 * 512;
        const Index each = std::min(span, piece);
        Index at = 0;
        const auto readSome = [&] {
            Index done = 0;
            for (; done < piece; done += each) {
                widest->read(reinterpret_cast<const float*>(buffer.data() + at),
                             each / Index{sizeof(float)});
                at = at + 2 * each > span ? 0 : at + each;
            }
            return double(done);
        };
        if (span > 0)
            bandwidths.append({level, bestPerNanosecond(readSome)});
    }
    return bandwidths;
}

} // namespace gemmscope
