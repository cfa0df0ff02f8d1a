#include "core/rivals/host/library_bench.h"

#include "core/machine/clocks.h"
#include "core/rivals/host/seating.h"

#include <utility>

namespace gemmscope::rival {

LibraryBench::LibraryBench(WayMaker makeWays, const Setup& setup)
    : m_makeWays(std::move(makeWays))
    , m_setup(setup)
    , m_cpus(setup.cpus.list())
    , m_coldCopies(setup.bytesBeyondCaches) {
    std::ranges::rotate(m_cpus, std::ranges::find(m_cpus, setup.firstCpu));
}

void LibraryBench::serve(const ParentLink& parent) {
    while (const std::optional<Order> order = parent.nextQuestion<Order>())
        parent.answer(carryOut(*order));
}

Answer LibraryBench::carryOut(const Order& order) try {
    seatThreadsOn(m_cpus);
    Workload& workload = workloadFor(order);
    switch (order.kind) {
    case Order::Kind::TimeRows: return timeRows(workload, order);
    case Order::Kind::ListWays: return listWays(workload, order);
    case Order::Kind::CheckPrecision:
        return answerWith(m_ways.at(order.way).sampler->checkPrecision());
    case Order::Kind::Probe:
        return {
            .sample = {.onThread = m_ways.at(order.way).way->secondsOf(order.part, order.seconds)}};
    case Order::Kind::TakeSample: break;
    }
    return answerWith(m_ways.at(order.way).sampler->takeSample(order.seconds, order.check));
} catch (const std::bad_alloc&) {
    return {.lacksMemory = true};
}

Answer LibraryBench::answerWith(const Sample& sample) const {
    const bool isChecked = sample.status != Sample::Status::Unchecked;
    return {.sample = sample, .harm = isChecked && m_tripwires ? m_tripwires->harm() : Harm::None};
}

Workload& LibraryBench::workloadFor(const Order& order) {
    if (m_workload == nullptr || m_workload->product().shape != order.shape ||
        m_workload->form() != order.form) {
        m_ways.clear();
        m_tripwires.reset();
        m_workload.reset(); // before the next is allocated
        const Index margin = m_setup.looksForHarm ? Tripwires::marginFor(order.shape) : 0;
        m_workload =
            std::make_unique<Workload>(m_setup.type, order.shape, m_watch, order.form, margin);
        if (m_setup.looksForHarm)
            m_tripwires.emplace(*m_workload);
    }
    return *m_workload;
}

Answer LibraryBench::timeRows(Workload& workload, const Order& order) {
    workload.use(Workload::Values::Real);
    if (m_tripwires)
        m_tripwires->noteValues();
    Product part = workload.product();
    part.shape.m = order.rows;
    const std::unique_ptr<Way> way = std::move(m_makeWays({order, part, m_cpus, m_watch}).front());
    const Bytes weights = way->takeWeights(workload.bytesOfB());
    if (way->mayAddToC())
        workload.clearC();
    const double threadStart = threadSeconds();
    const double wallStart = wallSeconds();
    way->multiply(weights.data());
    const Sample sample{.onThread = threadSeconds() - threadStart,
                        .onWall = wallSeconds() - wallStart};

    const Storage& c = formatOf(m_setup.type).c;
    const Bytes lastRow(part.cAt(c, order.rows - 1, 0), std::size_t(c.bytesOf(part.shape.n)));
    return {.sample = sample,
            .leftRowsOut = way->mayAddToC() &&
                           std::ranges::count(lastRow, std::byte{0}) == std::ssize(lastRow)};
}

Answer LibraryBench::listWays(Workload& workload, const Order& order) {
    m_ways.resize(order.way);
    Answer answer;
    for (auto& way : m_makeWays({order, workload.product(), m_cpus, m_watch})) {
        answer.packsOnce.set(answer.ways++, way->packsOnce());
        addWay(std::move(way), workload);
    }
    return answer;
}

void LibraryBench::addWay(std::unique_ptr<Way> way, Workload& workload) {
    Way* const own = way.get();
    TimedWay& timed = m_ways.emplace_back(TimedWay{std::move(way)});
    Entrant entrant{.multiply = [own, &timed] { own->multiply(timed.weights.data()); },
                    .workload = &workload,
                    .threads = own->threads().value_or(m_setup.threads),
                    .isForeign = !own->threads(),
                    .mayAddToC = own->mayAddToC(),
                    .takeWeights = [this, &timed, &workload] { takeWeights(timed, workload); }};
    if (m_setup.weights.cold)
        entrant.multiply = [own, this] { own->multiply(m_coldCopies.next()); };
    timed.sampler = std::make_unique<Sampler>(entrant, m_cpus, m_watch);
}

void LibraryBench::takeWeights(TimedWay& timed, const Workload& workload) {
    if (m_tripwires)
        m_tripwires->noteValues();
    if (std::exchange(timed.values, workload.values()) != workload.values()) {
        timed.weights = timed.way->takeWeights(workload.bytesOfB());
        m_coldCopies.forget();
    }
    if (m_setup.weights.cold)
        m_coldCopies.hold(timed.weights);
}

} // namespace gemmscope::rival
