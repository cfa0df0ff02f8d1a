#include "core/explain/registers_scene.h"

#include "core/explain/assembly.h"
#include "core/explain/meaning.h"
#include "core/text/text.h"
#include "kernels/model/arithmetic.h"
#include "kernels/model/wiring.h"

#include <QSet>

namespace gemmscope {
namespace {

using model::Value;

class RegistersBuilder {
public:
    RegistersBuilder(const LaneReader& reader, int step, std::optional<Cell> followed)
        : m_reader(reader)
        , m_trace(reader.trace())
        , m_step(step)
        , m_now(m_trace[step])
        , m_followed(followed)
        , m_numbers(reader.numbers())
        , m_origins(reader.origins())
        , m_values(reader.values()) {}

    RegistersScene build() {
        addRegisters();
        m_scene.sumsPerRow = m_reader.sumLayout().perRow;
        m_scene.sumRows = m_reader.sumLayout().rows;
        if (m_trace.setting().plan().microkernel->scaling == Scaling::Sme)
            addZa();
        m_scene.flow = LaneFlow::of(m_reader, m_step);
        m_scene.depth = depthReached();
        m_scene.mix = m_reader.mix();
        m_scene.assembly = assemblyOf(m_trace, m_numbers, m_step);
        m_scene.meaning = meaningOf(m_trace, m_step);
        m_scene.source = m_now.source();
        if (m_now.isProduct)
            addFormula();
        return m_scene;
    }

private:
    // What each register was last given.
    QList<Value> contents() const {
        std::array<std::array<Value, RegisterNumbers::largestBank>, 2> banks{};
        for (int step = 0; step <= m_step; ++step) {
            const ModelType& type = m_trace[step].typeOf('r');
            const RegisterNumbers::Bank bank = RegisterNumbers::bankOf(type);
            for (int member = 0; bank < banks.size() && member < type.vectors; ++member)
                banks[bank][std::size_t(m_numbers.numberOf({step, member}, type))] = {step, member};
        }
        QList<Value> values;
        for (const auto& bank : banks)
            std::ranges::copy_if(bank, std::back_inserter(values),
                                 [](Value each) { return bool(each); });
        return values;
    }

    // An operand stays in its register after its last use, until another takes its place.
    void addRegisters() {
        QList<Value> sums;
        for (const Value value : contents()) {
            const Instruction& maker = m_trace[value];
            const bool isLive = maker.lastUse[std::size_t(value.member)] >= m_step;
            m_scene.inUse += isLive ? 1 : 0;
            if (maker.holds == MatrixName::A || maker.holds == MatrixName::B)
                (maker.holds == MatrixName::A ? m_scene.a : m_scene.b) << viewOf(value);
            else if (maker.holds &&
                     (isLive || (m_reader.gathersProducts(value) && !maker.isPlainScalar())))
                sums << value;
        }
        std::ranges::sort(sums, {}, [&](Value each) {
            return std::pair(!m_reader.gathersProducts(each), m_trace[each].firstInChain);
        });
        for (const Value value : sums)
            m_scene.sums << viewOf(value);
        m_scene.available = m_numbers.vectorRegisters();
    }

    // In bytes.
    QSet<int> involvedIn(Value value) const {
        QSet<int> bytes;
        const Instruction& maker = m_trace[value];
        const int size = maker.vectorBytes(maker.typeOf('r'));
        for (const char role : {'a', 'b'}) {
            for (int sum = 0;
                 m_now.isProduct && m_now.operand(role) == value && sum < model::sumsOf(m_now);
                 ++sum) {
                const model::Terms terms = model::termsOf(m_now, sum);
                for (int term = 0; term < terms.count; ++term)
                    bytes << ((role == 'a' ? terms.a : terms.b) + term) *
                                 m_now.typeOf(role).laneBytes;
            }
        }
        for (int byte = 0; value.event == m_step && byte < size; ++byte)
            bytes << byte;
        for (int byte = 0; m_now.op == ModelStore && byte < m_now.bytes; ++byte) {
            const std::optional<model::Wire> wire = model::wireTo(m_now, byte);
            if (wire &&
                m_now.operand('a', wire->byte / m_now.vectorBytes(m_now.typeOf('a'))) == value)
                bytes << wire->byte % size;
        }
        return bytes;
    }

    RegisterView viewOf(Value value) const {
        RegisterView view = m_reader.viewOf(value);
        const int laneBytes = m_reader.laneTypeIn(value).laneBytes;
        const QSet<int> involved = involvedIn(value);
        for (int lane = 0; lane < view.lanes.size(); ++lane)
            view.lanes[lane].involved = involved.contains(lane * laneBytes);
        return view;
    }

    double inZa(int byte) const {
        return model::laneOf(&m_za[std::size_t(byte)], m_reader.sumType(), 0);
    }

    // The four tiles as two above two.
    void addZa() {
        const int length = m_now.scalableBytes;
        const int side = length / 4;
        QSet<int> rowsRead;
        for (int vector = 0; m_now.op == ModelReadZaRows && vector < m_now.typeOf('r').vectors;
             ++vector)
            rowsRead << model::placeInZa(m_now, vector * length) / length;
        m_za = m_values.zaAfter(m_step);
        m_scene.inZa = true;
        m_scene.zaTile = m_now.op == ModelOuterProduct ? m_now.tile : -1;
        m_scene.sumsPerRow = 1;
        m_scene.sums.clear();
        for (int row = 0; row < 2 * side; ++row) {
            RegisterView view{row % side == 0
                                  ? QString("za%1 za%2").arg(row / side * 2).arg(row / side * 2 + 1)
                                  : QString(),
                              {},
                              {}};
            for (int column = 0; column < 2 * side; ++column) {
                const int tile = row / side * 2 + column / side;
                const int byte = model::zaByteOf(tile, row % side, column % side, length);
                const std::optional<Cell> cell = m_origins.inZa(byte).cell();
                view.lanes << Lane{cell, cell ? inZa(byte) : 0, cell.has_value(),
                                   tile == m_scene.zaTile || rowsRead.contains(byte / length)};
            }
            m_scene.sums << view;
        }
    }

    // That of the latest instruction that loads or multiplies an element of A or B.
    Index depthReached() const {
        for (int step = m_step; step >= 0; --step) {
            const Instruction& each = m_trace[step];
            std::optional<Cell> cell;
            if (each.isProduct)
                cell = m_origins.of(each.b, model::termsOf(each, 0).b * each.typeOf('b').laneBytes)
                           .cell();
            else if (each.loads() && each.holds != MatrixName::C && each.bytes > 0)
                cell = m_trace.cellAt(each);
            if (cell)
                return cell->k();
        }
        return m_trace.moment().piece.depth().begin;
    }

    // For the followed element if this instruction reaches it, or else for the first.
    void addFormula() {
        const bool aIsFirst = m_trace[m_now.a[0]].holds == MatrixName::A;
        const int side = m_now.scalableBytes / 4;
        for (int sum = 0; sum < model::sumsOf(m_now); ++sum) {
            const std::optional<Cell> cell = m_origins.ofSum(m_now, sum).cell();
            if (!cell || (!m_scene.formula.isEmpty() && cell != m_followed))
                continue;
            double before =
                m_now.op == ModelOuterProduct
                    ? inZa(model::zaByteOf(m_now.tile, sum / side, sum % side, m_now.scalableBytes))
                    : m_values.laneOf({m_step}, m_reader.sumType(), sum);
            const model::Terms terms = model::termsOf(m_now, sum);
            QString products;
            for (int term = 0; term < terms.count; ++term) {
                const double a = m_values.laneOf(m_now.a[0], m_now.typeOf('a'), terms.a + term);
                const double b = m_values.laneOf(m_now.b, m_now.typeOf('b'), terms.b + term);
                before -= a * b;
                products += QString(" + %1×%2").arg(aIsFirst ? a : b).arg(aIsFirst ? b : a);
            }
            // Without a sum to add to, the products are only a part of the element.
            m_scene.formula =
                m_now.has('s') || m_now.op == ModelOuterProduct
                    ? QString("%1 = %2%3")
                          .arg(cell->text(), QString::number(before, 'f', 0), products)
                    : QString("%1 += %2").arg(cell->text(), products.mid(3));
        }
    }

    const LaneReader& m_reader;
    const Trace& m_trace;
    int m_step;
    const Instruction& m_now;
    std::optional<Cell> m_followed;
    const RegisterNumbers& m_numbers;
    const Origins& m_origins;
    const Values& m_values;
    std::vector<std::byte> m_za;
    RegistersScene m_scene;
};

// The few steps of a micropanel around `depth`, with the elements lit that the registers have lit.
QList<RegisterView> panelAround(MatrixName matrix, const MemoryMap& memory, const Box& tile,
                                Index depth, const QList<RegisterView>& registers) {
    constexpr Index stepsShown = 4;
    constexpr Index widest = 16;
    const Range x = matrix == MatrixName::A ? tile.rows() : tile.columns();
    const auto isUsed = [&](const Cell& cell) {
        return std::ranges::any_of(registers, [&](const RegisterView& view) {
            return std::ranges::any_of(
                view.lanes, [&](const Lane& lane) { return lane.involved && lane.cell == cell; });
        });
    };
    QList<RegisterView> rows;
    const Index first = depth - (depth - tile.depth().begin) % stepsShown;
    for (Index k = first; x.size <= widest && k < std::min(first + stepsShown, tile.depth().end());
         ++k) {
        rows << RegisterView{QString("k=%1").arg(k), {}, {}};
        for (Index at = x.begin; at < x.end(); ++at) {
            const Cell cell = matrix == MatrixName::A ? Cell{matrix, at, k} : Cell{matrix, k, at};
            rows.back().lanes << Lane{cell, memory.valueOf(cell), true, isUsed(cell)};
        }
    }
    return rows;
}

} // namespace

RegistersScene RegistersScene::of(const LaneReader& reader, const Moment& moment,
                                  std::optional<Cell> followed) {
    const int step = moment.phase == Phase::Multiply ? int(moment.offset()) : 0;
    RegistersScene scene = RegistersBuilder(reader, step, followed).build();
    if (moment.piece != moment.tile)
        scene.meaning = sentences(
            {scene.meaning, Text::tr("(This call is so long that it is shown as several.)")});
    const MemoryMap& memory = reader.trace().setting().memory();
    scene.panelOfA = panelAround(MatrixName::A, memory, moment.tile, scene.depth, scene.a);
    scene.panelOfB = panelAround(MatrixName::B, memory, moment.tile, scene.depth, scene.b);
    return scene;
}

} // namespace gemmscope
