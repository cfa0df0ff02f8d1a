// The job `record`: a user's kernel's steps, with every value that they take and make.
#include "core/lab/host/traced_call.h"

#include <csignal>
#include <utility>

namespace gemmscope::lab {
namespace {

void fillWithSmallValues(const TracedCall& call) {
    const Format& format = call.plan().format();
    const auto [m, n, k] = call.plan().shape;
    for (Index at = 0; at < m * k; ++at)
        format.a.setValue(call.dataOf(MatrixName::A), at,
                          smallValue(MatrixName::A, at / k, at % k, format.a));
    for (Index at = 0; at < k * n; ++at)
        format.b.setValue(call.dataOf(MatrixName::B), at,
                          smallValue(MatrixName::B, at % n, at / n, format.b));
}

// C gets names too, though nothing reads them back: they tell apart the sums that start from it.
void fillWithNames(const TracedCall& call, int part) {
    const Format& format = call.plan().format();
    const auto [m, n, k] = call.plan().shape;
    const auto fill = [&](MatrixName matrix, Index count, Index size, Index firstByte) {
        for (Index at = 0; at < count; ++at) {
            const std::uint32_t word = ElementName{matrix, at}.word() >> unsigned(8 * firstByte);
            std::memcpy(call.dataOf(matrix) + at * size, &word, std::size_t(size));
        }
    };
    fill(MatrixName::A, m * k, format.a.bytesOf(1), format.a.bytesOf(part));
    fill(MatrixName::B, k * n, format.b.bytesOf(1), format.b.bytesOf(part));
    fill(MatrixName::C, m * n, format.c.bytesOf(1), 0);
}

// Every run of a subject records the same steps, since which are kept depends on no value.
class RecordingObserver : public model::Observer {
public:
    RecordingObserver(TracedCall& call, bool isShown, TraceReport& report)
        : m_call(call)
        , m_isShown(isShown)
        , m_report(report) {}

    void saw(const model::Event& event, std::span<const std::byte> made) override {
        settleStore();
        if (event.bytes > 0 && event.address == 0)
            std::raise(SIGSEGV); // as the access would, had the compiler not left it out
        if (++m_events % eventsBetweenSends == 0)
            m_report.send();
        if (m_events > mostEventsCounted)
            finishEarly();

        if (event.caller == nullptr)
            addIntrinsic(event, made);
        else if (event.bytes != m_call.plan().format().a.bytesOf(1) && m_call.isOfLocal(event))
            return; // single elements are kept, since they may be the start of a packed block
        else if (m_steps < m_stretch.begin && std::has_single_bit(std::size_t(event.bytes)) &&
                 event.bytes <= cacheLineBytes)
            ++m_steps; // as addPlain() would, but this is most of a long run
        else if (event.stores())
            m_store = event;
        else
            addPlain(event);
    }

    // A plain store is reported before it is made, so what it wrote is read at the next event.
    void settleStore() {
        if (m_store)
            addPlain(*m_store);
        m_store.reset();
    }

private:
    static constexpr Index eventsBetweenSends = 1 << 15;
    static constexpr Index stepsBetweenCopiesOfZa = 256;

    [[noreturn]] void finishEarly() {
        m_report.add(Tag::Gap);
        m_report.end();
    }

    // Counts a step, and returns whether it is to be kept.
    bool takeStep() {
        if (m_steps >= m_stretch.end()) {
            if (m_stretch.begin >= startOfLastStretch)
                finishEarly();
            m_stretch = {.begin = 2 * std::max(m_stretch.begin, stepsRecordedWhole),
                         .size = stepsInStretch};
            m_report.add(Tag::Gap);
            m_stepOfZa.reset();
        }
        return m_stretch.contains(m_steps++);
    }

    int numberOf(std::span<const std::byte> bytes) {
        const std::string_view text(reinterpret_cast<const char*>(bytes.data()), bytes.size());
        const auto [entry, isNew] = m_numbers.try_emplace(std::string(text), m_numbers.size() + 1);
        if (isNew) {
            m_report.add(Tag::Bytes);
            m_report.addText(text);
        }
        return entry->second;
    }

    int siteOf(const model::Event& event) {
        const bool isPlain = event.caller != nullptr;
        const auto [entry, isNew] =
            m_sites.try_emplace(isPlain ? event.caller : event.intrinsic, m_sites.size());
        if (isNew) {
            const ModelIntrinsic row = isPlain ? ModelIntrinsic{} : *event.intrinsic;
            const model::SourceLine source = event.source();
            m_report.add(Tag::Site, SiteRecord{source.line, isPlain, row});
            m_report.addText(source.file);
            for (const char* text : {row.name, row.spelling, row.assembly, row.roles})
                m_report.addText(isPlain ? "" : text);
        }
        return entry->second;
    }

    StepRecord recordOf(const model::Event& event) {
        StepRecord step{.site = siteOf(event), .isOnStack = m_call.isOnStack(event)};
        if (event.address != 0)
            step.place = m_call.placeOf(event.address).address;
        // NOLINTNEXTLINE(performance-no-int-to-ptr)
        const auto* const memory = reinterpret_cast<const std::byte*>(event.address);
        if (event.bytes > 0)
            step.contents[Slot::Accessed] = numberOf({memory, std::size_t(event.bytes)});
        return step;
    }

    // Without its address, an event is much the same each time.
    void send(StepRecord step, model::Event event) {
        event.address = 0;
        if (m_isShown)
            step.contents[Slot::Event] = numberOf(std::as_bytes(std::span(&event, 1)));
        m_report.add(Tag::Step, step);
    }

    // A memcpy or a memset is taken in pieces that a register could hold.
    void addPlain(model::Event event) {
        for (auto left = std::size_t(event.bytes); left > 0; left -= std::size_t(event.bytes)) {
            event.bytes = std::min(Index(std::bit_floor(left)), cacheLineBytes);
            if (takeStep()) {
                StepRecord step = recordOf(event);
                step.contents[event.stores() ? Slot::FirstOfA : Slot::Made] =
                    step.contents[Slot::Accessed];
                send(step, event);
            }
            event.address += std::uintptr_t(event.bytes);
        }
    }

    void addIntrinsic(const model::Event& event, std::span<const std::byte> made) {
        const model::Processor& processor = *model::Processor::current();
        if (!takeStep())
            return;
        StepRecord step = recordOf(event);
        for (const auto& [role, slot] : {std::pair<char, int>('s', Slot::Sum),
                                         {'a', Slot::FirstOfA},
                                         {'b', Slot::B},
                                         {'p', Slot::P},
                                         {'q', Slot::Q}}) {
            // Only a has a slot for each vector of a group.
            const int members = std::min(event.typeOf(role).vectors, role == 'a' ? 4 : 1);
            for (int member = 0; member < members; ++member)
                step.contents[std::size_t(slot + member)] =
                    numberOf(processor.argument(event, role, member));
        }
        if (!made.empty())
            step.contents[Slot::Made] = numberOf(made);

        // The parent works out the outer products between the copies.
        const bool isDue = !m_stepOfZa || m_steps - *m_stepOfZa >= stepsBetweenCopiesOfZa;
        if (m_call.plan().microkernel->scaling == Scaling::Sme &&
            (isDue || event.op >= ModelZeroZa || event.op == ModelMultiplyAddInZa)) {
            step.contents[Slot::Za] = m_isShown ? numberOf(processor.za()) : 0;
            // At the longest lengths a copy is as large as many steps, and counts as those.
            m_steps += event.op >= ModelZeroZa ? std::ssize(processor.za()) / 4096 : 0;
            m_stepOfZa = m_steps;
        }
        send(step, event);
    }

    TracedCall& m_call;
    bool m_isShown;
    TraceReport& m_report;
    std::optional<model::Event> m_store;
    Index m_events = 0;
    Index m_steps = 0;
    Range m_stretch{.begin = 0, .size = stepsRecordedWhole};
    std::optional<Index> m_stepOfZa;
    std::unordered_map<std::string, int> m_numbers;
    std::unordered_map<const void*, int> m_sites;
};

} // namespace

void recordSteps(const Errand& errand) {
    const std::optional<TraceOrder> order = errand.parent.nextQuestion<TraceOrder>();
    if (!order)
        return;
    TracedCall call(errand, *order);
    if (order->run == 0)
        fillWithSmallValues(call);
    else
        fillWithNames(call, order->run - 1);

    TraceReport report(errand.parent);
    RecordingObserver observer(call, order->run == 0, report);
    call.run(observer);
    observer.settleStore();
    report.end();
}

} // namespace gemmscope::lab
