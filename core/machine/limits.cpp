#include "core/machine/limits.h"

#include "kernels/run/run.h"

#include <QElapsedTimer>

namespace gemmscope {
namespace {

// Nothing makes a probe faster than the hardware, so its best sample is its truest.
double bestPerNanosecond(const std::function<double()>& work) {
    constexpr int samples = 8;
    constexpr qint64 sampleNanoseconds = 2'000'000;
    double best = 0;
    for (int sample = 0; sample < samples; ++sample) {
        QElapsedTimer timer;
        timer.start();
        double done = 0;
        do
            done += work();
        while (timer.nsecsElapsed() < sampleNanoseconds);
        best = std::max(best, done / double(timer.nsecsElapsed()));
    }
    return best;
}

std::vector<const Family*> runnableFamilies(ElementType type) {
    std::vector<const Family*> families;
    for (const Kernel& row : catalogue()) {
        if (row.type == type && row.role == Role::Rung && row.runsOn(Target::host()))
            families.push_back(row.code.native);
    }
    return families;
}

} // namespace

std::optional<double> measurePeak(ElementType type, std::span<const int> cpus) {
    cpus = cpus.first(std::min(cpus.size(), Topology::host().cpus().size())); // each only once
    pinTeam(cpus);
    std::optional<double> peak;
    for (const Family* family : runnableFamilies(type)) {
        if (family->peak == nullptr)
            continue;
        // All at once, since cores can share a power budget or an SME unit.
        double total = 0;
#pragma omp parallel num_threads(int(cpus.size())) reduction(+ : total)
        total += bestPerNanosecond([&] { return family->peak(5000); });
        peak = std::max(peak.value_or(0), total);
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
            for (; done<piece; done += each, at = at + 2 * each> span ? 0 : at + each)
                widest->read(reinterpret_cast<const float*>(buffer.data() + at), each / sumBytes);
            return double(done);
        };
        if (span > 0)
            bandwidths.append({level, bestPerNanosecond(readSome)});
    }
    return bandwidths;
}

} // namespace gemmscope
