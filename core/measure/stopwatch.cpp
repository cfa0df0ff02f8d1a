#include "core/measure/stopwatch.h"

#include "core/measure/sampler.h"

namespace gemmscope {
namespace {

// A long call averages over its own noise.
int samplesFor(const Sampler& sampler, Pace pace) {
    const double seconds = sampler.secondsPerCall();
    const double fewest = seconds > 5 ? 1 : seconds > 1 ? 2 : 3;
    const double affordable = 2 * pace.samples * pace.sampleSeconds / seconds;
    return int(std::min<double>(std::max(affordable, fewest), pace.samples));
}

std::vector<Timing> sampleInTurns(std::vector<Sampler>& samplers, Pace pace, const Watch& watch) {
    std::vector<int> left;
    for (Sampler& sampler : samplers) {
        sampler.forgetSamples();
        left.push_back(sampler.isWrong() ? 0 : samplesFor(sampler, pace));
    }
    for (int round = 0; round < pace.samples; ++round) {
        for (std::size_t at = 0; at < samplers.size() && !watch.stopRequested(); ++at) {
            if (left[at]-- <= 0)
                continue;
            samplers[at].takeSample(pace.sampleSeconds,
                                    left[at] == 0 ? Sampler::Check::Yes : Sampler::Check::No);
            if (samplers.size() > 1)
                samplers[at].makeWay();
        }
    }
    std::vector<Timing> timings;
    std::ranges::transform(samplers, std::back_inserter(timings), &Sampler::timing);
    return timings;
}

} // namespace

std::vector<Timing> timeInTurns(std::span<const Entrant> entrants, std::span<const int> cpus,
                                Pace pace, Watch& watch) {
    std::vector<Sampler> samplers;
    for (const Entrant& entrant : entrants) {
        samplers.emplace_back(entrant, cpus, watch).checkPrecision();
        if (entrants.size() > 1 && !watch.stopRequested())
            samplers.back().makeWay();
    }
    const auto disturbed = [](const std::vector<Timing>& timings) {
        return std::ranges::count(timings, true, &Timing::disturbed);
    };
    std::vector<Timing> timings = sampleInTurns(samplers, pace, watch);
    if (disturbed(timings) == 0 || watch.stopRequested())
        return timings;

    // Figures of different attempts did not take turns, so one attempt is kept whole.
    const std::vector<Timing> again = sampleInTurns(samplers, pace, watch);
    if (watch.stopRequested())
        return timings;
    const bool isBetter = disturbed(again) <= disturbed(timings);
    for (std::size_t at = 0; at < timings.size(); ++at) {
        if (isBetter || again[at].outcome == Outcome::Wrong)
            timings[at] = again[at];
    }
    return timings;
}

} // namespace gemmscope
