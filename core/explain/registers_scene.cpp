#include "core/explain/registers_scene.h"

#include "core/explain/assembly.h"

#include <unordered_map>

namespace gemmscope {
namespace {

using model::Instruction;
using model::Op;
using model::Processor;

// Where a register's contents came from.
struct Origin {
    Index address = -1; // -1: it holds sums
    Index bytes = 0;
    Index period = 0;
    Index rowBytes = 0; // above 0: four rows this far apart have been zipped
    std::vector<std::optional<Cell>> cells = {}; // of sums, once they are known
};

// Follows the microkernel up to one instruction, and takes the picture there.
class Tracer : public MappedHost {
public:
    struct Arrived {};

    Tracer(const Timeline& timeline, const Moment& moment, std::optional<Cell> followed)
        : m_timeline(timeline)
        , m_memory(timeline.memory())
        , m_moment(moment)
        , m_followed(followed)
        , m_left(moment.phase == Phase::Multiply ? moment.offset() : 0) {
        scene.depth = moment.piece.depth().begin;
    }

    RegistersScene scene;

    // Only autovec reads back what it wrote.
    void read(std::uintptr_t address, std::span<std::uint8_t> into) override {
        if (const auto written = m_written.find(address);
            written != m_written.end() && into.size() == sumBytes)
            std::ranges::copy(written->second, into.begin());
        else
            m_memory.read(mapped(address), into, m_moment);
    }

    void write(std::uintptr_t address, std::span<const std::uint8_t> from) override {
        if (from.size() == sumBytes)
            std::ranges::copy(from, m_written[address].begin());
    }

    void executed(const Instruction& instruction, const Processor& after) override {
        trackOrigins(instruction);
        if (m_left-- > 0)
            return;
        takePicture(instruction, after);
        throw Arrived(); // a kernel body has no other way out
    }

private:
    Origin& originOf(int number) { return m_origins[std::size_t(number)]; }

    std::optional<Cell> cellOfElement(int number, int element) {
        const Origin& origin = originOf(number);
        if (origin.rowBytes > 0)
            return element / 4 * sumBytes < origin.bytes
                       ? m_memory.cellAt(origin.address + element % 4 * origin.rowBytes +
                                             element / 4 * sumBytes,
                                         m_moment)
                       : std::nullopt;
        const Index byte = element * bytesOf(m_timeline.plan().type()) % origin.period;
        return byte < origin.bytes ? m_memory.cellAt(origin.address + byte, m_moment)
                                   : std::nullopt;
    }

    std::optional<Cell> cellOfSum(int number, int lane) {
        const Origin& origin = originOf(number);
        if (origin.address >= 0 && m_memory.matrixOf(origin.address) == MatrixName::C)
            return lane * sumBytes < origin.bytes
                       ? m_memory.cellAt(origin.address + lane * sumBytes, m_moment)
                       : std::nullopt;
        return std::size_t(lane) < origin.cells.size() ? origin.cells[std::size_t(lane)]
                                                       : std::nullopt;
    }

    std::optional<Cell> cellInZa(Index row, Index column) const {
        const Box& tile = m_moment.tile;
        if (row >= tile.rows().size || column >= tile.columns().size)
            return std::nullopt;
        return Cell{MatrixName::C, tile.rows().begin + row, tile.columns().begin + column};
    }

    void setSums(int number, int lanes, auto cellOfLane) {
        Origin sums;
        for (int lane = 0; lane < lanes; ++lane)
            sums.cells.push_back(cellOfLane(lane));
        originOf(number) = std::move(sums);
    }

    void trackOrigins(const Instruction& in) {
        const int lanes = in.form.lanes();
        const Index size = in.form.vectorBytes;
        switch (in.op) {
        case Op::Load:
            for (int each = 0; each < in.count; ++each)
                originOf(in.target + each) = {mapped(in.address) + each * size,
                                              in.bytes - each * size, size};
            break;
        case Op::Broadcast: originOf(in.target) = {mapped(in.address), in.bytes, in.lane}; break;
        case Op::InsertHigh: originOf(in.target).bytes = size; break;
        case Op::Constant: originOf(in.target) = {}; break;
        case Op::Move: originOf(in.target) = originOf(in.a); break;
        case Op::AddPairs:
            setSums(in.target, lanes, [&](int lane) {
                return cellOfSum(lane < lanes / 2 ? in.a : in.b, 2 * lane % lanes);
            });
            break;
        case Op::Rotate:
            setSums(in.target, lanes,
                    [&](int lane) { return cellOfSum(in.a, (lane + in.lane) % lanes); });
            break;
        case Op::Zip:
            if (const Origin first = originOf(in.a); first.address >= 0) {
                originOf(in.target) = {first.address, first.bytes, size,
                                       (originOf(in.b).address - first.address) / 3};
                break;
            }
            setSums(in.target, lanes, [&](int lane) {
                return cellOfSum(lane < 2 ? in.a : in.b, 2 * in.half + lane % 2);
            });
            break;
        case Op::ReadZaRow:
            for (int tile = 0; tile < in.count; ++tile)
                originOf(in.target + tile) = {};
            break;
        default: break;
        }
        if (!model::isMultiply(in.op))
            return;
        m_lastOfB = originOf(in.b).address;
        if (in.op != Op::OuterProduct && originOf(in.target).cells.empty())
            setSums(in.target, lanes, [&](int lane) -> std::optional<Cell> {
                const std::optional<Cell> a = cellOfElement(in.a, in.termsOf(lane).a);
                const std::optional<Cell> b = cellOfElement(in.b, in.termsOf(lane).b);
                return a && b ? std::optional(Cell{MatrixName::C, a->row, b->column})
                              : std::nullopt;
            });
    }

    MatrixName matrixIn(int number) {
        const Origin& origin = originOf(number);
        const bool isBias =
            origin.address >= 0 && m_timeline.plan().microkernel->biased &&
            origin.address >=
                m_memory.start(MemoryMap::OfPackedB) +
                    Block::of(MatrixName::B, m_timeline.plan(), m_moment).layout.size();
        return origin.address < 0 || isBias ? MatrixName::C : m_memory.matrixOf(origin.address);
    }

    double elementIn(const Processor& cpu, int number, int element) {
        ElementType type = m_timeline.plan().type();
        if (m_timeline.plan().microkernel->biased && matrixIn(number) == MatrixName::A)
            type = type == ElementType::U8 ? ElementType::S8 : ElementType::U8;
        return model::elementIn(cpu.contents(number), type, element);
    }

    bool isInvolved(const Instruction& in, int number, int element) const {
        if (!model::isMultiply(in.op))
            return in.op != Op::ZeroZa && number >= in.target && number < in.target + in.count &&
                   in.target >= 0;
        if (number == in.a && in.op == Op::MultiplyAddLane)
            return element / in.form.group %
                       (in.form.group == 1 && in.form.type != ElementType::F32 ? 8 : 4) ==
                   in.lane;
        return number == in.a || number == in.b ||
               (number == in.target && in.op != Op::OuterProduct);
    }

    RegisterView viewOf(int number, const Instruction& in, const Processor& cpu) {
        const model::Form& form = in.form;
        RegisterView view{registerName(form, number), {}};
        if (matrixIn(number) == MatrixName::C) {
            for (int lane = 0; lane < form.lanes(); ++lane) {
                const std::optional<Cell> cell = cellOfSum(number, lane);
                view.lanes << Lane{cell, model::sumIn(cpu.contents(number), form.type, lane),
                                   cell || originOf(number).cells.empty(),
                                   isInvolved(in, number, lane)};
            }
            return view;
        }
        // A widened register holds eight bytes, and a scalar one.
        const bool narrow = form.type != ElementType::F32 && form.group == 1;
        for (int element = 0;
             element < (narrow ? originOf(number).bytes : form.vectorBytes / bytesOf(form.type));
             ++element) {
            const std::optional<Cell> cell = cellOfElement(number, element);
            view.lanes << Lane{cell, elementIn(cpu, number, element), cell.has_value(),
                               isInvolved(in, number, element)};
        }
        return view;
    }

    void addZa(const Instruction& in, const Processor& cpu) {
        const int side = in.form.lanes();
        scene.inZa = true;
        scene.zaTile = in.op == Op::OuterProduct ? in.target : -1;
        scene.sums.clear();
        for (int row = 0; row < 2 * side; ++row) {
            RegisterView view{row % side == 0
                                  ? QString("za%1 za%2").arg(row / side * 2).arg(row / side * 2 + 1)
                                  : QString(),
                              {}};
            for (int column = 0; column < 2 * side; ++column) {
                const int tile = row / side * 2 + column / side;
                const std::optional<Cell> cell = cellInZa(row, column);
                const bool involved = (in.op == Op::OuterProduct && in.target == tile) ||
                                      (in.op == Op::ReadZaRow && in.lane == row % side);
                view.lanes << Lane{
                    cell, model::sumIn(cpu.zaRow(tile, row % side), in.form.type, column % side),
                    cell.has_value(), involved};
            }
            scene.sums << view;
        }
    }

    // For the followed element if this instruction reaches it, or else for the first.
    void addFormula(const Instruction& in, const Processor& cpu) {
        const int lanes = in.form.lanes();
        const bool outer = in.op == Op::OuterProduct;
        for (int sum = 0; sum < (outer ? lanes * lanes : lanes); ++sum) {
            const auto cell = outer ? cellInZa(in.target / 2 * lanes + sum / lanes,
                                               in.target % 2 * lanes + sum % lanes)
                                    : cellOfSum(in.target, sum);
            if (!cell || (!scene.formula.isEmpty() && cell != m_followed))
                continue;
            const Instruction::Terms terms =
                outer ? Instruction::Terms{sum / lanes * in.form.group, sum % lanes * in.form.group}
                      : in.termsOf(sum);
            const double after =
                model::sumIn(outer ? cpu.zaRow(in.target, sum / lanes) : cpu.contents(in.target),
                             in.form.type, sum % lanes);
            double before = after;
            QString products;
            for (int k = 0; k < in.form.group; ++k) {
                const double a = elementIn(cpu, in.a, terms.a + k);
                const double b = elementIn(cpu, in.b, terms.b + k);
                before -= a * b;
                products += QString(" + %1×%2").arg(a).arg(b);
            }
            scene.formula =
                QString("%1 = %2%3").arg(cell->text(), QString::number(before, 'f', 0), products);
        }
    }

    QList<RegisterView> panelAround(MatrixName matrix, const QList<RegisterView>& registers) const {
        constexpr Index stepsShown = 4;
        constexpr Index widest = 16;
        const Range x = matrix == MatrixName::A ? m_moment.tile.rows() : m_moment.tile.columns();
        const Range depth = m_moment.tile.depth();
        const auto isUsed = [&](const Cell& cell) {
            return std::ranges::any_of(registers, [&](const RegisterView& view) {
                return std::ranges::any_of(view.lanes, [&](const Lane& lane) {
                    return lane.involved && lane.cell == cell;
                });
            });
        };
        QList<RegisterView> rows;
        const Index first = depth.begin + (scene.depth - depth.begin) / stepsShown * stepsShown;
        for (Index k = first; x.size <= widest && k < std::min(first + stepsShown, depth.end());
             ++k) {
            rows << RegisterView{QString("k=%1").arg(k), {}};
            for (Index at = x.begin; at < x.end(); ++at) {
                const Cell cell =
                    matrix == MatrixName::A ? Cell{matrix, at, k} : Cell{matrix, k, at};
                rows.back().lanes << Lane{cell, m_memory.valueOf(cell), true, isUsed(cell)};
            }
        }
        return rows;
    }

    void takePicture(const Instruction& in, const Processor& cpu) {
        for (int number = 0; number < Processor::registerCount; ++number) {
            // An operand stays in its register after its last use, until another takes its place.
            const MatrixName matrix = matrixIn(number);
            if (!cpu.inUse(number) && matrix == MatrixName::C)
                continue;
            (matrix == MatrixName::A   ? scene.a
             : matrix == MatrixName::B ? scene.b
                                       : scene.sums)
                << viewOf(number, in, cpu);
        }
        const Plan& plan = m_timeline.plan();
        const Index columns = m_moment.tile.columns().size;
        const bool dots = plan.reason == Reason::FewColumns;
        const Index lanesInRow = dots ? Index{plan.tile.nr} * plan.microkernel->group
                                 : plan.microkernel->scaling == Scaling::Sve ? plan.tile.nr
                                                                             : columns;
        scene.sumsPerRow = in.form.dialect == model::Dialect::Scalar
                               ? 1
                               : int(ceilDiv(lanesInRow, in.form.lanes()));
        if (in.form.dialect == model::Dialect::Sme) {
            addZa(in, cpu);
            scene.sumsPerRow = 1;
        }
        scene.operandLanes = in.form.vectorBytes / bytesOf(in.form.type);
        scene.sumRows = m_moment.tile.rows().size;
        scene.inUse = cpu.registersInUse();
        scene.available = plan.kernel->needs.has(Feature::Avx512) ? 32 : registersOf(in.form);
        if (const std::optional<Cell> reached =
                m_lastOfB >= 0 ? m_memory.cellAt(m_lastOfB, m_moment) : std::nullopt)
            scene.depth = reached->row;

        scene.panelOfA = panelAround(MatrixName::A, scene.a);
        scene.panelOfB = panelAround(MatrixName::B, scene.b);

        const bool inMemory =
            in.address >= base && mapped(in.address) < m_memory.start(MemoryMap::Beyond);
        const std::optional<Cell> cell =
            inMemory ? m_memory.cellAt(mapped(in.address), m_moment) : std::nullopt;
        scene.assembly = assemblyOf(in, cell ? cell->text() : "…");
        scene.meaning = meaningOf(in);
        if (model::isMultiply(in.op))
            addFormula(in, cpu);
    }

    const Timeline& m_timeline;
    const MemoryMap& m_memory;
    const Moment& m_moment;
    std::optional<Cell> m_followed;
    Index m_left;
    Index m_lastOfB = -1;
    std::array<Origin, Processor::registerCount> m_origins;
    std::unordered_map<std::uintptr_t, std::array<std::uint8_t, sumBytes>> m_written;
};

} // namespace

RegistersScene RegistersScene::of(const Timeline& timeline, const Moment& moment,
                                  std::optional<Cell> followed) {
    Tracer tracer(timeline, moment, followed);
    tracer.scene.mix = timeline.mixOf(moment.piece);
    try {
        const Processor processor(tracer, timeline.options(true));
        timeline.multiply(moment);
    } catch (const Tracer::Arrived&) {
        return tracer.scene;
    }
    throw std::logic_error("the microkernel ended before the step that was counted in it");
}

} // namespace gemmscope
