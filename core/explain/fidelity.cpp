#include "core/explain/fidelity.h"

#include "core/explain/planned_timeline.h"

namespace gemmscope {
namespace {

class AccessList : public model::Observer {
public:
    explicit AccessList(const Stage& stage) : m_stage(stage) {}

    void saw(const model::Event& event, std::span<const std::byte> /*made*/) override {
        add(m_stage.mapped(event.address), event.bytes);
    }

    void add(Index address, Index bytes) {
        const MemoryMap::Region region = m_stage.memory().regionOf(address);
        // The timeline has no steps for working out VNNI's bias.
        const bool mayBeForBias =
            m_stage.plan().microkernel->biased && region == MemoryMap::OfPackedB;
        if (region != MemoryMap::Beyond && bytes > 0 && !mayBeForBias)
            accesses.push_back({address, bytes});
    }

    std::vector<Range> accesses;

private:
    const Stage& m_stage;
};

} // namespace

bool timelineFollowsTheCode(const Subject& subject) {
    const PlannedTimeline timeline(subject);
    AccessList stepped(timeline.stage());
    for (Index step = 0; step < timeline.steps().count();) {
        const Moment moment = timeline.steps().at(step);
        timeline.forEachAccess(moment, {0, moment.length},
                               [&](Index address, Index bytes) { stepped.add(address, bytes); });
        step += moment.length;
    }
    AccessList whole(timeline.stage());
    const model::Processor processor(timeline.stage().options(false), &whole);
    timeline.stage().multiplyAll();
    return stepped.accesses == whole.accesses;
}

} // namespace gemmscope
