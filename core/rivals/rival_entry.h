#pragma once

#include "core/rivals/rival.h"

namespace gemmscope {

// One point of a Rival. A library is driven in the fastest of its ways that is right, which a short
// trial finds.
class RivalEntry : public Contestant {
public:
    // `prepare` is as in Entrant. The plan is for a user's kernel.
    RivalEntry(Rival& rival, NamedShape problem, std::function<void(double)> prepare,
               const Plan& plan = {});
    ~RivalEntry() override;
    RivalEntry(const RivalEntry&) = delete;
    RivalEntry& operator=(const RivalEntry&) = delete;

    Sample checkPrecision() override;
    Sample takeSample(double seconds, Check check) override;
    bool canPackOnce() const override { return m_canPackOnce; }

    // For a user's kernel that runs by a plan, after its samples. 0 if its process is lost.
    double secondsOf(const PartOfCall& part, double budget);
    bool hasLostAProbe() const { return m_hasLostAProbe; }

private:
    Sample sampleWay(std::size_t way, double seconds, Check check);
    void sampleBriefly(std::vector<Sample>& ways);

    Rival& m_rival;
    NamedShape m_problem;
    std::function<void(double)> m_prepare;
    Plan m_plan;
    std::size_t m_firstWay = 0; // as the rival numbers them
    std::size_t m_way = 0;
    double m_secondsPerCall = 0;
    bool m_canPackOnce = false;
    bool m_hasLostAProbe = false;
};

} // namespace gemmscope
