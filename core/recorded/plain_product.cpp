#include "core/recorded/plain_product.h"

#include <set>

namespace gemmscope {
namespace {

// One element of C.
struct SumHistory {
    double loaded = 0; // before any store
    std::optional<double> stored;
};

// By row and column. Returns whether all that the step reaches is in C.
bool noteAccessToC(std::map<std::pair<Index, Index>, SumHistory>& histories,
                   const RecordedStep& step, std::span<const std::byte> bytes,
                   const Setting& setting) {
    const Storage& storage = setting.plan().format().c;
    for (Index at = 0; at < storage.valuesIn(std::ssize(bytes)); ++at) {
        const std::optional<Cell> cell =
            setting.memory().cellAt(step.place + storage.bytesOf(at), {});
        if (!cell)
            return false;
        SumHistory& history = histories[{cell->row, cell->column}];
        if (step.event->stores())
            history.stored = storage.valueAt(bytes.data(), at);
        else if (!history.stored)
            history.loaded = storage.valueAt(bytes.data(), at);
    }
    return true;
}

// A product is shown as soon as both of its factors have been loaded, which holds only if they wait
// in registers. Code that first converts its matrices, say to doubles, multiplies somewhere else.
bool factorsFitInRegisters(const Recording& recording, std::span<const RecordedStep> steps) {
    constexpr Index registers = 32;
    std::array<std::map<Index, Index>, 2> waiting; // loads from A and B, by their first k
    std::array<std::set<Index>, 2> reached;
    Index count = 0;
    for (const RecordedStep& step : steps) {
        if (!step.event->loads() || recording.isInC(step.place))
            continue;
        bool isFirst = true;
        for (const std::optional<Cell>& cell : recording.cellsIn(step, lab::Slot::Accessed)) {
            if (!cell)
                continue;
            const auto side = std::size_t(cell->matrix);
            reached[side].insert(cell->k());
            if (const auto met = waiting[1 - side].extract(cell->k()))
                count -= met.mapped();
            if (std::exchange(isFirst, false) && !reached[1 - side].contains(cell->k())) {
                ++waiting[side][cell->k()];
                ++count;
            }
        }
        if (count > registers)
            return false;
    }
    return true;
}

} // namespace

// It goes by the run with names, since small values could agree by chance.
bool isPlainProduct(const Recording& recording, std::span<const RecordedStep> steps,
                    const Setting& setting) {
    if (std::ranges::any_of(steps,
                            [](const RecordedStep& step) { return step.event->multiplies(); }) ||
        !factorsFitInRegisters(recording, steps))
        return false;

    std::map<std::pair<Index, Index>, SumHistory> histories;
    std::array<std::map<Index, std::set<Index>>, 2> depths; // of each row of A and column of B
    for (const RecordedStep& step : steps) {
        if (recording.isInC(step.place)) {
            if (!noteAccessToC(histories, step, recording.named(step, lab::Slot::Accessed),
                               setting))
                return false;
        } else if (step.event->loads()) {
            for (const std::optional<Cell>& cell : recording.cellsIn(step, lab::Slot::Accessed)) {
                if (cell)
                    depths[std::size_t(cell->matrix)][cell->x()].insert(cell->k());
            }
        }
    }

    const Format& format = setting.plan().format();
    const Shape shape = setting.plan().shape;
    const auto valueOf = [&](MatrixName matrix, Index index) {
        const std::uint32_t word = ElementName{matrix, index}.word();
        return format.a.valueAt(&word, 0);
    };
    return std::ranges::all_of(histories, [&](const auto& entry) {
        const auto [row, column] = entry.first;
        const SumHistory& history = entry.second;
        if (depths[0][row].empty() || depths[1][column].empty()) // it is only copied here
            return true;
        double sum = 0;
        for (const Index k : depths[0][row]) {
            if (depths[1][column].contains(k))
                sum += valueOf(MatrixName::A, row * shape.k + k) *
                       valueOf(MatrixName::B, k * shape.n + column);
        }
        const auto isStored = [&](double expected) {
            const double rounding = format.isExact ? 0 : 1e-4 * expected;
            return std::abs(history.stored.value_or(expected) - expected) <= rounding;
        };
        return isStored(sum) || isStored(history.loaded + sum);
    });
}

} // namespace gemmscope
