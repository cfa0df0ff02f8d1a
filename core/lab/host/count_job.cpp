// The job `count`: a user's kernel's misses, in the caches that it is told of.
#include "core/lab/host/traced_call.h"
#include "kernels/model/wiring.h"

#include <unordered_set>

namespace gemmscope::lab {
namespace {

class CountingObserver : public model::Observer {
public:
    CountingObserver(TracedCall& call, const Caches& caches, TraceReport& report)
        : m_call(call)
        , m_counter(caches)
        , m_report(report) {}

    void saw(const model::Event& event, std::span<const std::byte> /*made*/) override {
        if (event.bytes > 0 && !m_call.isOfLocal(event)) {
            const auto [address, owner] = m_call.placeOf(event.address);
            if (m_counter.count(event, address, owner) && owner == L1Tally::ownBuffers)
                noteOwnLines({address, event.bytes});
        }
        m_work += event.op == ModelOuterProduct ? model::sumsOf(event) / 16 : 1;
        if (m_work >= m_nextSignOfLife)
            pause();
    }

    [[noreturn]] void finish(bool isCutShort) {
        for (const auto& [source, tally] : m_counter.byFileAndLine()) {
            m_report.add(Tag::Line, source.second, tally);
            m_report.addText(source.first);
        }
        m_report.add(Tag::Totals, TotalsRecord{.totals = m_counter.totals(),
                                               .ownLines = double(m_ownLines.size()),
                                               .shareDone = isCutShort ? shareDone() : 1,
                                               .isCutShort = isCutShort});
        m_report.end();
    }

private:
    void noteOwnLines(Range bytes) {
        for (Index line = bytes.begin / cacheLineBytes; line * cacheLineBytes < bytes.end(); ++line)
            m_ownLines.insert(line);
    }

    void pause() {
        if (m_work >= mostEventsCounted)
            finish(true);
        m_nextSignOfLife = m_work + 1'000'000;
        m_report.send();
    }

    // A and B hold ones, so C adds up to the multiply-adds that have reached it.
    double shareDone() const {
        const auto [m, n, k] = m_call.plan().shape;
        double sum = 0;
        for (Index at = 0; at < m * n; ++at)
            sum += m_call.plan().format().c.valueAt(m_call.dataOf(MatrixName::C), at);
        return sum / double(m * n * k);
    }

    TracedCall& m_call;
    MissCounter m_counter;
    TraceReport& m_report;
    std::unordered_set<Index> m_ownLines;
    Index m_work = 0;
    Index m_nextSignOfLife = 0;
};

} // namespace

void countMisses(const Errand& errand) {
    const std::optional<TraceOrder> order = errand.parent.nextQuestion<TraceOrder>();
    if (!order)
        return;
    TracedCall call(errand, *order);
    const Format& format = call.plan().format();
    const auto [m, n, k] = call.plan().shape;
    for (Index at = 0; at < m * k; ++at)
        format.a.setValue(call.dataOf(MatrixName::A), at, 1);
    for (Index at = 0; at < k * n; ++at)
        format.b.setValue(call.dataOf(MatrixName::B), at, 1);

    TraceReport report(errand.parent);
    CountingObserver observer(call, order->caches, report);
    call.run(observer);
    observer.finish(false);
}

} // namespace gemmscope::lab
