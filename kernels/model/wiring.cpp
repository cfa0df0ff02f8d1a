#include "kernels/model/wiring.h"

#include <algorithm>

namespace gemmscope::model {
namespace {

constexpr int segmentBytes = 16;
constexpr int sumBytes = 4;

// A byte of a, or beyond its end, of b.
Wire inBoth(const Event& event, int byte) {
    const int size = event.bytesOf('a');
    return byte < size ? Wire{'a', byte} : Wire{'b', byte - size};
}

std::optional<Wire> kept(const Event& event, int byte) {
    return event.has('s') ? std::optional(Wire{'s', byte}) : std::nullopt;
}

int pickedLane(const Event& event, int lane) {
    if (!event.has('x'))
        return int(event.i >> (2 * lane) & 3);
    return event.picks[std::size_t(lane)] % (event.lanesOf('a') + event.lanesOf('b'));
}

int zaColumnByte(const Event& event, int byte) {
    const int size = laneBytesOf(event);
    const int row = byte % event.scalableBytes / size;
    const int column = int(event.i) + byte / event.scalableBytes;
    return (row * size + event.tile) * event.scalableBytes + column * size + byte % size;
}

} // namespace

int laneBytesOf(const Event& event) {
    return event.has('r')   ? event.typeOf('r').laneBytes
           : event.has('a') ? event.typeOf('a').laneBytes
                            : sumBytes;
}

bool onlyMoves(const Event& event) {
    return event.loads() || event.stores() ||
           (event.op >= ModelRepeat && event.op <= ModelSelect) || event.op >= ModelWriteZaRows;
}

int bytesMoved(const Event& event) {
    if (event.stores())
        return int(event.bytes);
    return event.has('r') ? event.bytesOf('r') : std::max(event.bytesOf('a'), event.scalableBytes);
}

// With lanes of n bytes, ZA has n tiles, whose rows take turns.
int placeInZa(const Event& event, int byte) {
    const int row = int(event.i) + byte / event.scalableBytes;
    return (row * laneBytesOf(event) + event.tile) * event.scalableBytes +
           byte % event.scalableBytes;
}

std::optional<Wire> wireTo(const Event& event, int byte) {
    const int size = laneBytesOf(event);
    const int lane = byte / size;
    const int within = byte % size;
    const bool isOn = event.p.has(lane, size);
    const auto ifOn = [&](Wire wire) { return isOn ? std::optional(wire) : kept(event, byte); };
    switch (event.op) {
    case ModelLoad:
        if (event.has('i'))
            return lane == event.i ? Wire{'m', within} : Wire{'s', byte};
        return byte < event.bytes ? ifOn({'m', byte}) : kept(event, byte);
    case ModelLoadRepeated: {
        const int period = event.has('m') ? event.typeOf('m').bytes : int(event.bytes);
        return byte % period < event.bytes ? std::optional(Wire{'m', byte % period}) : std::nullopt;
    }
    case ModelStore: return ifOn({'a', byte + int(std::max<Index>(event.i, 0)) * size});
    case ModelRepeat: return Wire{'a', byte % event.bytesOf('a')};
    case ModelInsert: return lane == event.i ? Wire{'a', within} : Wire{'s', byte};
    case ModelJoin: return inBoth(event, byte);
    case ModelExtract: return inBoth(event, byte + int(event.i) * size);
    case ModelZipLow:
    case ModelZipHigh: {
        const int first = event.op == ModelZipHigh ? event.lanesOf('a') / 2 : 0;
        return Wire{lane % 2 == 0 ? 'a' : 'b', (first + lane / 2) * size + within};
    }
    case ModelZipGroup: {
        const int vectors = event.typeOf('a').vectors;
        return Wire{'a', lane % vectors * event.scalableBytes + lane / vectors * size + within};
    }
    case ModelPermute: return inBoth(event, pickedLane(event, lane) * size + within);
    case ModelSelect: return Wire{isOn ? 'a' : 'b', byte};
    case ModelLoadZaRow: return ifOn({'m', byte});
    case ModelWriteZaRows: return isOn ? Wire{'a', byte} : Wire{'z', placeInZa(event, byte)};
    case ModelReadZaRows: return ifOn({'z', placeInZa(event, byte)});
    case ModelStoreZaColumn:
    case ModelReadZaColumns: return ifOn({'z', zaColumnByte(event, byte)});
    default: return std::nullopt;
    }
}

int sumsOf(const Event& event) {
    const int side = event.scalableBytes / sumBytes;
    return event.op == ModelOuterProduct ? side * side : event.lanesOf('r');
}

Terms termsOf(const Event& event, int sum) {
    const int group = sumBytes / event.typeOf('a').laneBytes;
    switch (event.op) {
    case ModelMultiplyAddLow: return {sum, int(event.i), 1};
    case ModelMultiplyAddHigh: return {sum + sumsOf(event), int(event.i), 1};
    case ModelMatrixMultiplyAdd: return {sum / 2 * 2 * group, sum % 2 * 2 * group, 2 * group};
    case ModelOuterProduct: {
        const int side = event.scalableBytes / sumBytes;
        return {sum / side * group, sum % side * group, group};
    }
    default: break;
    }
    constexpr int perSegment = segmentBytes / sumBytes;
    const int ofB = event.typeOf('b').kind == ModelScalar ? 0
                    : event.i >= 0 ? sum / perSegment * perSegment + int(event.i)
                                   : sum;
    return {sum * group, ofB * group, group};
}

Wire pairOf(const Event& event, int lane) {
    const int size = laneBytesOf(event);
    const int inSegment = lane * size % segmentBytes;
    return {inSegment < segmentBytes / 2 ? 'a' : 'b',
            lane * size - inSegment + 2 * inSegment % segmentBytes};
}

} // namespace gemmscope::model
