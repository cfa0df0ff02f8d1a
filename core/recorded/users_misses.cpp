#include "core/recorded/users_misses.h"

#include "core/explain/memory_map.h"
#include "core/recorded/traced_job.h"

namespace gemmscope {

CacheCounts missesOfUsersCode(const Subject& subject, const std::function<bool()>& stopped) {
    std::map<std::pair<std::string, int>, L1Tally> lines;
    lab::TotalsRecord found;
    const auto read = [&](lab::Tag tag, RecordReader& records) {
        if (tag == lab::Tag::Line) {
            const auto line = records.take<int>();
            const auto tally = records.take<L1Tally>();
            lines[{records.takeText(), line}] = tally;
        } else {
            found = records.take<lab::TotalsRecord>();
            RecordReader::expect(tag == lab::Tag::Totals &&
                                 found.totals.levelCount <= found.totals.levels.size());
        }
    };
    if (!runTracedJob("count", subject, 0, read, stopped))
        return {};

    // A wrong kernel's C says nothing of how far it has come.
    const double weight = found.shareDone > 0 && found.shareDone < 1 ? 1 / found.shareDone : 1;
    CacheCounts counts;
    counts.sampled = found.isCutShort;
    for (const auto& [source, tally] : lines) {
        L1Tally scaled;
        scaled.add(tally, weight);
        counts.lines << LineCounts::of(source.first, source.second, scaled);
    }
    const Index bytes = MemoryMap(subject.plan(), Form::NN).start(MemoryMap::Beyond);
    counts.setTotals(found.totals, double(bytes) / cacheLineBytes + found.ownLines, weight);
    return counts;
}

} // namespace gemmscope
