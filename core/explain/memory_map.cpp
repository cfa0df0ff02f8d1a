#include "core/explain/memory_map.h"

namespace gemmscope {
namespace {

// A tile that was only seen may be one that no packer could lay out.
Plan withoutBuffers(Plan plan) {
    plan.packsA = plan.packsB = false;
    return plan;
}

} // namespace

Block Block::of(MatrixName matrix, const Plan& plan, const Moment& moment) {
    const bool isA = matrix == MatrixName::A;
    const Box& box = isA ? moment.blockOfA : moment.blockOfB;
    return {matrix,
            isA ? plan.packsA : plan.packsB,
            isA ? plan.layoutOfA(box.shape()) : plan.layoutOfB(box.shape()),
            (isA ? box.rows() : box.columns()).begin,
            box.depth().begin,
            isA ? plan.format().packedA : plan.format().packedB};
}

Cell Block::cellAt(Index x, Index k) const {
    return matrix == MatrixName::A ? Cell{matrix, firstX + x, firstK + k}
                                   : Cell{matrix, firstK + k, firstX + x};
}

PanelLayout::Element Block::elementAt(Index offset) const {
    if (!seen)
        return layout.elementAt(offset);
    while (offset > 0 && !cellAtOffset(offset)) // padding goes with what comes before it
        --offset;
    const Cell cell = cellAtOffset(offset).value_or(cellAt(0, 0));
    return {.x = cell.x() - firstX, .k = cell.k() - firstK};
}

bool Block::startsPanel(Index offset) const {
    const std::optional<Cell> cell = cellAtOffset(offset);
    return cell && cell->k() == firstK && (cell->x() - firstX) % layout.width == 0;
}

std::optional<Cell> Block::cellAtOffset(Index offset) const {
    if (seen)
        return offset < size() ? (*seen)[std::size_t(offset)] : std::nullopt;
    const PanelLayout::Element element = layout.elementAt(offset);
    return layout.isPadding(element) ? std::nullopt : std::optional(cellAt(element.x, element.k));
}

std::optional<Index> Block::offsetOf(const Cell& cell) const {
    const Index x = cell.x() - firstX;
    const Index k = cell.k() - firstK;
    if (cell.matrix != matrix || x < 0 || k < 0 || layout.isPadding({x, k}))
        return std::nullopt;
    // Most buffers do follow the layout, which spares the search.
    if (const Index offset = layout.offset(x, k); !seen || cellAtOffset(offset) == cell)
        return offset;
    const auto found = std::ranges::find(*seen, cell);
    return found == seen->end() ? std::nullopt : std::optional(found - seen->begin());
}

bool takesPartIn(const Cell& cell, const Box& piece) {
    return (cell.matrix == MatrixName::B ? piece.depth() : piece.rows()).contains(cell.row) &&
           (cell.matrix == MatrixName::A ? piece.depth() : piece.columns()).contains(cell.column);
}

ModelType laneTypeOf(Number number) {
    return withHeld(number, []<class Lane>(Lane) {
        const ModelLanes lanes = std::is_floating_point_v<Lane> ? ModelFloat
                                 : std::is_signed_v<Lane>       ? ModelSigned
                                                                : ModelUnsigned;
        return ModelType{ModelScalar, lanes, sizeof(Lane), sizeof(Lane), 1};
    });
}

MemoryMap::MemoryMap(const Plan& plan, Form form)
    : m_plan(plan)
    , m_strides(productIn(plan.microkernel->ownLoops != nullptr ? Form::NN : form, plan.shape)) {
    const auto [m, n, k] = plan.shape;
    const Format& format = plan.format();
    const Index sizes[] = {format.a.bytesOf(m * k), format.b.bytesOf(k * n),
                           format.c.bytesOf(m * n), plan.packedBytesOfA(plan.largestBlock()),
                           plan.packedBytesOfB(plan.largestBlock())};
    for (std::size_t region = 0; region < Beyond; ++region)
        m_starts[region + 1] = roundUp(m_starts[region] + sizes[region], cacheLineBytes);
}

MemoryMap::MemoryMap(const Plan& plan, std::shared_ptr<const OwnMemory> own)
    : MemoryMap(withoutBuffers(plan), Form::NN) {
    m_own = std::move(own);
}

bool MemoryMap::isTransposed(MatrixName matrix) const {
    return matrix != MatrixName::C &&
           (matrix == MatrixName::A ? m_strides.a : m_strides.b).columnStride != 1;
}

Product MemoryMap::productAt(std::byte* base) const {
    Product product = m_strides;
    product.a.data = base + start(OfA);
    product.b.data = base + start(OfB);
    product.c = base + start(OfC);
    return product;
}

MemoryMap::Region MemoryMap::regionOf(Index address) const {
    if (isOwn(address))
        return std::array{OfPackedA, OfPackedB, Beyond}[std::size_t(m_own->matrixOf(address))];
    return address < 0 ? Beyond
                       : Region(std::ranges::upper_bound(m_starts, address) - m_starts.begin() - 1);
}

const Storage& MemoryMap::storageOf(Region region) const {
    constexpr std::array storages{&Format::a, &Format::b, &Format::c, &Format::packedA,
                                  &Format::packedB};
    return m_plan.format().*storages[region];
}

MatrixName MemoryMap::matrixReadAt(Index address, const Moment& moment) const {
    if (isOwn(address)) {
        const std::optional<Cell> cell = m_own->cellAt(address, moment);
        return cell ? cell->matrix : m_own->matrixOf(address);
    }
    const Region region = regionOf(address);
    const bool isBias = region == OfPackedB && m_plan.microkernel->biased &&
                        storageOf(region).valuesIn(address - start(region)) >=
                            m_plan.layoutOfB(moment.blockOfB.shape()).size();
    return region == Beyond || isBias ? MatrixName::C : matrixOf(address);
}

MatrixName MemoryMap::matrixOf(Index address) const {
    if (isOwn(address))
        return m_own->matrixOf(address);
    const Region region = regionOf(address);
    return region == OfC                          ? MatrixName::C
           : region == OfA || region == OfPackedA ? MatrixName::A
                                                  : MatrixName::B;
}

Index MemoryMap::addressOf(const Cell& cell) const {
    const auto region = Region(cell.matrix);
    const Operand strides =
        std::array{m_strides.a, m_strides.b, Operand{nullptr, m_strides.cStride}}[region];
    return start(region) + storageOf(region).bytesOf(cell.row * strides.rowStride +
                                                     cell.column * strides.columnStride);
}

std::optional<Index> MemoryMap::packedAddressOf(const Cell& cell, const Moment& moment) const {
    if (cell.matrix == MatrixName::C)
        return std::nullopt;
    if (m_own != nullptr)
        return m_own->addressOf(cell, moment);
    const Block block = Block::of(cell.matrix, m_plan, moment);
    const std::optional<Index> offset = block.offsetOf(cell);
    if (!block.packed || !offset)
        return std::nullopt;
    return start(cell.matrix == MatrixName::A ? OfPackedA : OfPackedB) +
           block.storage.bytesOf(*offset);
}

std::optional<Cell> MemoryMap::cellAt(Index address, const Moment& moment) const {
    if (isOwn(address))
        return m_own->cellAt(address, moment);
    const Region region = regionOf(address);
    if (region == Beyond)
        return std::nullopt;
    const MatrixName matrix = matrixOf(address);
    const Index index = storageOf(region).valuesIn(address - start(region));
    if (region >= OfPackedA)
        return Block::of(matrix, m_plan, moment).cellAtOffset(index);
    const auto [m, n, k] = m_plan.shape;
    const Index columns = region == OfA ? k : n;
    const Index rows = region == OfB ? k : m;
    if (index >= rows * columns)
        return std::nullopt;
    return isTransposed(matrix) ? Cell{matrix, index % rows, index / rows}
                                : Cell{matrix, index / columns, index % columns};
}

double MemoryMap::valueOf(const Cell& cell, Index depth) const {
    const auto ofA = [&](Index k) {
        return smallValue(MatrixName::A, cell.row, k, storageOf(OfA));
    };
    const auto ofB = [&](Index k) {
        return smallValue(MatrixName::B, cell.column, k, storageOf(OfB));
    };
    if (cell.matrix != MatrixName::C)
        return cell.matrix == MatrixName::A ? ofA(cell.column) : ofB(cell.row);
    Index sum = 0;
    for (Index k = 0; k < std::min(periodOfValues, depth); ++k)
        sum += ceilDiv(depth - k, periodOfValues) * ofA(k) * ofB(k);
    return double(sum);
}

} // namespace gemmscope
