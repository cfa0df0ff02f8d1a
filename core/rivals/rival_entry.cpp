#include "core/rivals/rival_entry.h"

namespace gemmscope {
namespace {

constexpr int trialRounds = 3;
constexpr double trialSeconds = 0.003;
constexpr double longEnoughAlone = 0.5; // a call in which warming up counts for little

bool isRight(const Sample& sample) {
    return sample.status == Sample::Status::Right;
}

} // namespace

RivalEntry::RivalEntry(Rival& rival, NamedShape problem, std::function<void(double)> prepare,
                       const Plan& plan)
    : m_rival(rival)
    , m_problem(std::move(problem))
    , m_prepare(std::move(prepare))
    , m_plan(plan) {}

RivalEntry::~RivalEntry() {
    m_rival.endPoint();
}

Sample RivalEntry::checkPrecision() {
    using enum rival::Order::Kind;
    m_prepare(0);
    m_rival.beginPoint(m_problem, m_plan);
    m_firstWay = m_rival.waysListed();
    const rival::Answer list =
        m_rival.carryOut({.kind = ListWays, .way = m_firstWay, .plan = m_plan});
    if (list.ways == 0)
        return list.sample;
    std::vector<Sample> ways(list.ways);
    for (std::size_t way = 0; way < ways.size(); ++way)
        ways[way] = m_rival.carryOut({.kind = CheckPrecision, .way = m_firstWay + way}).sample;
    if (std::ranges::count_if(ways, isRight) > 1)
        sampleBriefly(ways);

    for (std::size_t way = 0; way < ways.size(); ++way) {
        if (ways[way].status == Sample::Status::Wrong)
            continue;
        if (!isRight(ways[way])) // its process is lost
            return ways[way];
        m_canPackOnce |= list.packsOnce[way];
        if (!isRight(ways[m_way]) || ways[way].onWall < ways[m_way].onWall)
            m_way = way;
    }
    m_secondsPerCall = ways[m_way].onWall;
    return ways[m_way];
}

// In turns. Each way is left with its quickest sample, or with the one that was not right.
void RivalEntry::sampleBriefly(std::vector<Sample>& ways) {
    for (int round = 0; round < trialRounds; ++round) {
        for (std::size_t way = 0; way < ways.size(); ++way) {
            if (!isRight(ways[way]) || ways[way].onWall > longEnoughAlone)
                continue;
            const Sample sample = sampleWay(way, trialSeconds, Check::Yes);
            if (!isRight(sample) || sample.onWall < ways[way].onWall)
                ways[way] = sample;
        }
    }
}

Sample RivalEntry::sampleWay(std::size_t way, double seconds, Check check) {
    const rival::Order order{.kind = rival::Order::Kind::TakeSample,
                             .way = m_firstWay + way,
                             .seconds = seconds,
                             .check = check};
    return m_rival.carryOut(order).sample;
}

double RivalEntry::secondsOf(const PartOfCall& part, double budget) {
    const rival::Order order{.kind = rival::Order::Kind::Probe,
                             .way = m_firstWay + m_way,
                             .seconds = budget,
                             .part = part};
    const Sample sample = m_rival.carryOut(order).sample;
    m_hasLostAProbe |= sample.status != Sample::Status::Unchecked;
    return sample.onThread;
}

Sample RivalEntry::takeSample(double seconds, Check check) {
    m_prepare(m_secondsPerCall);
    const Sample sample = sampleWay(m_way, seconds, check);
    m_secondsPerCall = sample.onWall;
    return sample;
}

} // namespace gemmscope
