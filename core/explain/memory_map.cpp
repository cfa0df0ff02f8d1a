#include "core/explain/memory_map.h"

#include <bit>
#include <cstring>

namespace gemmscope {
namespace {

// Values repeat along k, so that a partial sum of any length is quick to work out.
constexpr Index period = 29;

int smallValue(MatrixName matrix, Index x, Index k, ElementType type) {
    auto bits = std::uint32_t((x * period + k % period) * 2 + int(matrix) + 1) * 0x9e3779b1U;
    bits = (bits ^ bits >> 15U) * 0x85ebca6bU;
    const int value = int((bits >> 16U) % 4) + 1; // never 0, which is for padding
    return type == ElementType::S8 && bits >> 30U == 0 ? -value : value;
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
            bytesOf(plan.type())};
}

Cell Block::cellAt(Index x, Index k) const {
    return matrix == MatrixName::A ? Cell{matrix, firstX + x, firstK + k}
                                   : Cell{matrix, firstK + k, firstX + x};
}

std::optional<Cell> Block::cellAtOffset(Index offset) const {
    const PanelLayout::Element element = layout.elementAt(offset);
    return layout.isPadding(element) ? std::nullopt : std::optional(cellAt(element.x, element.k));
}

std::optional<Index> Block::offsetOf(const Cell& cell) const {
    const Index x = (matrix == MatrixName::A ? cell.row : cell.column) - firstX;
    const Index k = (matrix == MatrixName::A ? cell.column : cell.row) - firstK;
    if (cell.matrix != matrix || x < 0 || k < 0 || layout.isPadding({x, k}))
        return std::nullopt;
    return layout.offset(x, k);
}

MemoryMap::MemoryMap(const Plan& plan) : m_plan(plan) {
    const auto [m, n, k] = plan.shape;
    const Index bytes = bytesOf(plan.type());
    const Index sizes[] = {m * k * bytes, k * n * bytes, m * n * sumBytes,
                           plan.packedBytesOfA(plan.largestBlock()),
                           plan.packedBytesOfB(plan.largestBlock())};
    for (std::size_t region = 0; region < Beyond; ++region)
        m_starts[region + 1] = roundUp(m_starts[region] + sizes[region], cacheLineBytes);
}

MemoryMap::Region MemoryMap::regionOf(Index address) const {
    return Region(std::ranges::upper_bound(m_starts, address) - m_starts.begin() - 1);
}

MatrixName MemoryMap::matrixOf(Index address) const {
    const Region region = regionOf(address);
    return region == OfC                          ? MatrixName::C
           : region == OfA || region == OfPackedA ? MatrixName::A
                                                  : MatrixName::B;
}

Index MemoryMap::addressOf(const Cell& cell) const {
    const Index columns = cell.matrix == MatrixName::A ? m_plan.shape.k : m_plan.shape.n;
    return start(Region(cell.matrix)) +
           (cell.row * columns + cell.column) *
               (cell.matrix == MatrixName::C ? sumBytes : bytesOf(m_plan.type()));
}

std::optional<Index> MemoryMap::packedAddressOf(const Cell& cell, const Moment& moment) const {
    if (cell.matrix == MatrixName::C)
        return std::nullopt;
    const Block block = Block::of(cell.matrix, m_plan, moment);
    const std::optional<Index> offset = block.offsetOf(cell);
    if (!block.packed || !offset)
        return std::nullopt;
    return start(cell.matrix == MatrixName::A ? OfPackedA : OfPackedB) +
           *offset * block.elementBytes;
}

std::optional<Cell> MemoryMap::cellAt(Index address, const Moment& moment) const {
    const Region region = regionOf(address);
    const MatrixName matrix = matrixOf(address);
    const Index index =
        (address - start(region)) / (region == OfC ? sumBytes : bytesOf(m_plan.type()));
    if (region >= OfPackedA)
        return Block::of(matrix, m_plan, moment).cellAtOffset(index);
    const auto [m, n, k] = m_plan.shape;
    const Index columns = region == OfA ? k : n;
    return index / columns < (region == OfB ? k : m)
               ? std::optional(Cell{matrix, index / columns, index % columns})
               : std::nullopt;
}

double MemoryMap::valueOf(const Cell& cell, Index depth) const {
    const auto ofA = [&](Index k) { return smallValue(MatrixName::A, cell.row, k, m_plan.type()); };
    const auto ofB = [&](Index k) {
        return smallValue(MatrixName::B, cell.column, k, m_plan.type());
    };
    if (cell.matrix != MatrixName::C)
        return cell.matrix == MatrixName::A ? ofA(cell.column) : ofB(cell.row);
    Index sum = 0;
    for (Index k = 0; k < std::min(period, depth); ++k)
        sum += ceilDiv(depth - k, period) * ofA(k) * ofB(k);
    return double(sum);
}

// The element, sum or bias at an address.
std::uint32_t MemoryMap::bitsAt(Index address, const Moment& moment) const {
    const Region region = regionOf(address);
    const Range depth = moment.piece.depth();
    const bool biased = m_plan.microkernel->biased;
    if (biased && region == OfPackedB) {
        const Block block = Block::of(MatrixName::B, m_plan, moment);
        if (const Index beyond = address - start(region) - block.layout.size(); beyond >= 0) {
            const Index x = beyond / sumBytes;
            Index sum = 0;
            for (Index k = 0; x < block.layout.extent && k < std::min(period, depth.size); ++k)
                sum += ceilDiv(depth.size - k, period) *
                       smallValue(MatrixName::B, block.firstX + x, depth.begin + k, m_plan.type());
            return std::uint32_t(sum * (m_plan.type() == ElementType::U8 ? 128 : -128)) >>
                   8 * (beyond % sumBytes);
        }
    }
    const std::optional<Cell> cell = cellAt(address, moment);
    const double value = cell ? valueOf(*cell, depth.begin) : 0;
    if (m_plan.type() == ElementType::F32)
        return std::bit_cast<std::uint32_t>(float(value));
    return std::uint32_t(int(value)) ^ (biased && region == OfPackedA ? 0x80U : 0U);
}

void MemoryMap::read(Index address, std::span<std::uint8_t> into, const Moment& moment) const {
    const auto each = std::size_t(regionOf(address) == OfC ? sumBytes : bytesOf(m_plan.type()));
    for (std::size_t done = 0; done < into.size(); done += each) {
        const std::uint32_t bits = bitsAt(address + Index(done), moment);
        std::memcpy(&into[done], &bits, each);
    }
}

} // namespace gemmscope
