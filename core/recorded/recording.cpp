#include "core/recorded/recording.h"

#include "core/child/child_process.h"

#include <QHashFunctions>

#include <set>

namespace gemmscope {

Recording::Recording(const Subject& subject, const Watch& watch)
    : m_shape(subject.shape)
    , m_format(formatOf(subject.kernel->type()))
    , m_startOfC(MemoryMap(subject.plan(), Form::NN).start(MemoryMap::OfC))
    , m_endOfC(m_startOfC + m_format.c.bytesOf(m_shape.m * m_shape.n)) {
    for (int run = 0; run <= ElementName::runsFor(m_format); ++run) {
        m_runs.emplace_back();
        const auto keep = [this](lab::Tag tag, RecordReader& records) { read(tag, records); };
        if (!runTracedJob("record", subject, run, keep, [&] { return watch.stopRequested(); }))
            throw ChildLost(ChildLost::Cause::Stopped, {});
    }
    keepWhatAllRunsShare();
    dropVariables();
}

void Recording::read(lab::Tag tag, RecordReader& records) {
    switch (tag) {
    case lab::Tag::Site: return readSite(records);
    case lab::Tag::Step: return readStep(records);
    case lab::Tag::Bytes: return m_runs.back().bytes.push_back(records.takeText());
    case lab::Tag::Gap: m_isSampled = m_isInGap = true; return;
    default: RecordReader::expect(false);
    }
}

void Recording::readSite(RecordReader& records) {
    const auto record = records.take<lab::SiteRecord>();
    ModelIntrinsic row = record.intrinsic;
    for (const char** text : {&row.file, &row.name, &row.spelling, &row.assembly, &row.roles})
        *text = m_texts.emplace_back(records.takeText()).c_str();
    RecordReader::expect(std::strlen(row.roles) <= ModelMostArguments);
    m_sites.push_back(
        {.line = {row.file, record.line}, .intrinsic = row, .isPlain = record.isPlain});
}

void Recording::readStep(RecordReader& records) {
    Run& run = m_runs.back();
    const lab::StepRecord& record = run.records.emplace_back(records.take<lab::StepRecord>());
    for (const int number : record.contents)
        RecordReader::expect(std::size_t(number) < run.bytes.size());
    if (m_runs.size() > 1)
        return;

    RecordReader::expect(std::size_t(record.site) < m_sites.size());
    const Site& site = m_sites[std::size_t(record.site)];
    m_steps.push_back({.event = &eventOf(record, site),
                       .line = &site.line,
                       .place = record.place,
                       .isOnStack = record.isOnStack,
                       .followsGap = std::exchange(m_isInGap, false),
                       .number = m_steps.size()});
    const RecordedStep& step = m_steps.back();
    RecordReader::expect(std::ssize(shown(step, lab::Slot::Accessed)) == step.event->bytes);
}

const model::Event& Recording::eventOf(const lab::StepRecord& record, const Site& site) {
    const int number = record.contents[lab::Slot::Event];
    const auto [entry, isNew] = m_events.try_emplace(number);
    model::Event& event = entry->second;
    if (isNew) {
        const std::string& bytes = m_runs.front().bytes[std::size_t(number)];
        event = RecordReader(QByteArray::fromStdString(bytes)).take<model::Event>();
        event.caller = site.isPlain ? &site : nullptr;
        event.intrinsic = site.isPlain ? nullptr : &site.intrinsic;
        RecordReader::expect(event.op != ModelOuterProduct || unsigned(event.tile) < 4);
    }
    return event;
}

// Code whose way depends on its values can be followed only until the runs part.
void Recording::keepWhatAllRunsShare() {
    const auto differs = [&](const RecordedStep& step) {
        return std::ranges::any_of(m_runs, [&](const Run& run) {
            if (step.number >= run.records.size() ||
                run.records[step.number].site != m_runs.front().records[step.number].site)
                return true;
            for (int slot = 0; slot < lab::Slot::Za; ++slot) {
                if (bytesIn(run, step, slot).size() != shown(step, slot).size())
                    return true;
            }
            return false;
        });
    };
    const auto parting = std::ranges::find_if(m_steps, differs);
    m_isSampled |= parting != m_steps.end();
    m_steps.erase(parting, m_steps.end());
}

// Outside the matrices, plain code also loads and stores its counters, pointers and small arrays.
// Those are no steps. What is kept are buffers of elements, and their padding.
void Recording::dropVariables() {
    constexpr Index pageBytes = 4096;
    const Index smallestBuffer = m_format.a.bytesOf(32);
    const auto isElsewhere = [&](const RecordedStep& step) {
        return step.accesses() && !isInMatrix(step.place);
    };
    const auto holdsElements = [&](const RecordedStep& step) {
        return hasAny(cellsIn(step, lab::Slot::Accessed));
    };

    std::map<const void*, std::pair<Index, Index>> reach; // of each place in the code
    for (const RecordedStep& step : m_steps) {
        if (isElsewhere(step) && holdsElements(step)) {
            auto& [low, high] = reach.try_emplace(step.line, step.place, step.place).first->second;
            low = std::min(low, step.place);
            high = std::max(high, step.place + step.event->bytes);
        }
    }
    const auto isOfBuffer = [&](const RecordedStep& step) {
        return holdsElements(step) &&
               (!step.isOnStack ||
                reach[step.line].second - reach[step.line].first >= smallestBuffer);
    };
    const auto areaOf = [&](const RecordedStep& step) {
        return step.place - step.place % (step.isOnStack ? cacheLineBytes : pageBytes);
    };
    std::set<Index> areasOfBuffers;
    for (const RecordedStep& step : m_steps) {
        if (isElsewhere(step) && isOfBuffer(step))
            areasOfBuffers.insert(areaOf(step));
    }

    std::size_t kept = 0;
    bool followsGap = false;
    for (const RecordedStep& step : m_steps) {
        followsGap |= step.followsGap;
        const bool isPadding =
            isZero(step, lab::Slot::Accessed) && areasOfBuffers.contains(areaOf(step));
        const bool isOdd = step.event->bytes < m_format.a.bytesOf(1);
        if (step.isPlain() && (isOdd || (isElsewhere(step) && !isPadding && !isOfBuffer(step))))
            continue;
        m_steps[kept] = step;
        m_steps[kept++].followsGap = std::exchange(followsGap, false);
    }
    m_steps.resize(kept);
}

std::span<const std::byte> Recording::bytesIn(const Run& run, const RecordedStep& step, int slot) {
    const int number = run.records[step.number].contents[std::size_t(slot)];
    return std::as_bytes(std::span(run.bytes[std::size_t(number)]));
}

std::size_t Recording::hashOf(const RecordedStep& step, int slot, Range bytes) const {
    auto hash = std::size_t(bytes.size);
    for (const Run& run : m_runs)
        hash =
            qHashBits(bytesIn(run, step, slot).data() + bytes.begin, std::size_t(bytes.size), hash);
    return hash;
}

bool Recording::isZero(const RecordedStep& step, int slot) const {
    return std::ranges::all_of(m_runs, [&](const Run& run) {
        return std::ranges::all_of(bytesIn(run, step, slot),
                                   [](std::byte each) { return each == std::byte{}; });
    });
}

Recording::Cells Recording::cellsIn(const RecordedStep& step, int slot) const {
    const auto size = std::size_t(m_format.a.bytesOf(1));
    Cells cells(shown(step, slot).size() / size);
    for (std::size_t lane = 0; lane < cells.size(); ++lane) {
        std::array<std::byte, sizeof(std::uint32_t)> word{};
        for (std::size_t run = 1; run < m_runs.size(); ++run)
            std::copy_n(&bytesIn(m_runs[run], step, slot)[lane * size], size,
                        &word[(run - 1) * size]);
        const std::optional<ElementName> name = ElementName::in(std::bit_cast<std::uint32_t>(word));
        if (!name)
            continue;
        const bool isA = name->matrix == MatrixName::A;
        const Index columns = isA ? m_shape.k : m_shape.n;
        if (name->index < columns * (isA ? m_shape.m : m_shape.k))
            cells[lane] = Cell{name->matrix, name->index / columns, name->index % columns};
    }
    return cells;
}

} // namespace gemmscope
