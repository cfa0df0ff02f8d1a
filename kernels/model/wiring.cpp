#include "kernels/model/wiring.h"

#include <algorithm>

namespace gemmscope::model {
namespace {

constexpr int segmentBytes = 16;
constexpr int sumBytes = 4;
constexpr int mostInGroup = 4;

// A byte of a, or beyond its end, of b.
Wire inBoth(const Event& event, int byte) {
    const int size = event.bytesOf('a');
    return byte < size ? Wire{'a', byte} : Wire{'b', byte - size};
}

std::optional<Wire> kept(const Event& event, int byte) {
    return event.has('s') ? std::optional(Wire{'s', byte}) : std::nullopt;
}

// A byte of a result, as a place in one vector of its group.
struct Spot {
    int vector;
    int lane;
    int within;
    int size;  // of a lane
    int lanes; // in a vector

    int byteOf(int otherLane) const { return otherLane * size + within; }
};

Spot spotOf(const Event& event, int byte) {
    const int size = laneBytesOf(event);
    const int length = event.vectorBytes(event.typeOf('r'));
    return {byte / length, byte % length / size, byte % size, size, length / size};
}

int bitsOfI(const Event& event, int field, int width) {
    return int(event.i >> (field * width) & ((1 << width) - 1));
}

std::optional<Wire> wireOfLoad(const Event& event, int byte) {
    if (event.i >= 0) {
        const int part = event.typeOf('m').bytes;
        return byte / part == event.i ? Wire{'m', byte % part} : Wire{'s', byte};
    }
    const int size = laneBytesOf(event);
    if (!event.is(ModelInterleaved))
        return byte < event.bytes && event.p.has(byte / size, size) ? Wire{'m', byte}
                                                                    : kept(event, byte);
    const Spot spot = spotOf(event, byte);
    if (!event.p.has(spot.lane, size))
        return std::nullopt;
    return Wire{'m', spot.byteOf(spot.lane * event.typeOf('r').vectors + spot.vector)};
}

std::optional<Wire> wireOfRepeatedLoad(const Event& event, int byte) {
    const int size = laneBytesOf(event);
    const int from = byte % (event.has('m') ? event.typeOf('m').bytes : int(event.bytes));
    if (from >= event.bytes || !event.p.has(from / size, size))
        return std::nullopt;
    return Wire{'m', from};
}

std::optional<Wire> wireOfStore(const Event& event, int byte) {
    if (event.i >= 0)
        return Wire{'a', int(event.i) * event.typeOf('m').bytes + byte};
    const ModelType& type = event.typeOf('a');
    const int size = type.laneBytes;
    const int turns = event.is(ModelInterleaved) ? type.vectors : 1;
    const int lane = byte / size / turns;
    if (!event.p.has(lane, size))
        return std::nullopt;
    return Wire{'a', byte / size % turns * event.vectorBytes(type) + lane * size + byte % size};
}

// Zips, unzips and transposes.
Wire wireOfPair(const Event& event, const Spot& spot) {
    const bool isSecond = spot.vector == 1 || event.op == ModelZipHigh ||
                          event.op == ModelUnzipOdd || event.op == ModelTransposeOdd;
    const int second = isSecond ? 1 : 0;
    const char inTurn = spot.lane % 2 == 0 ? 'a' : 'b';
    if (event.op == ModelUnzipEven || event.op == ModelUnzipOdd)
        return inBoth(event, spot.byteOf(2 * spot.lane + second));
    if (event.op == ModelTransposeEven || event.op == ModelTransposeOdd)
        return {inTurn, spot.byteOf(spot.lane / 2 * 2 + second)};
    const int span = event.is(ModelInSegments) ? segmentBytes / spot.size : spot.lanes;
    return {inTurn, spot.byteOf(spot.lane / span * span + (second * span + spot.lane % span) / 2)};
}

std::optional<Wire> wireOfPermute(const Event& event, const Spot& spot) {
    if (!event.has('x'))
        return Wire{'a', spot.byteOf(bitsOfI(event, spot.lane, 2))};
    const int pick = event.picks[std::size_t(spot.lane)];
    if (event.is(ModelInSegments))
        return Wire{'a', spot.byteOf(spot.lane / 4 * 4 + pick % 4)};
    const int choices = event.lanesOf('a') + event.lanesOf('b');
    if (pick >= choices && event.typeOf('a').kind == ModelScalable)
        return std::nullopt;
    return inBoth(event, spot.byteOf(pick % choices));
}

std::optional<Wire> wireOfSegments(const Event& event, int byte) {
    const int segment = byte / segmentBytes;
    const int within = byte % segmentBytes;
    if (event.op == ModelShuffleSegments) {
        const int half = event.bytesOf('r') / segmentBytes / 2; // 1 or 2, and so are the bits
        return Wire{segment < half ? 'a' : 'b',
                    bitsOfI(event, segment, half) * segmentBytes + within};
    }
    constexpr int givesZero = 8;
    const int pick = bitsOfI(event, segment, 4);
    if (pick >= givesZero)
        return std::nullopt;
    return inBoth(event, pick % 4 * segmentBytes + within);
}

std::optional<Wire> wireBetweenRegisters(const Event& event, int byte) {
    const Spot spot = spotOf(event, byte);
    const int sizeOfA = event.bytesOf('a');
    const int vectors = event.typeOf('a').vectors;
    // Only SVE can name a lane that is not there.
    const bool laneExists = std::uint64_t(event.i) < std::uint64_t(sizeOfA / spot.size);
    switch (event.op) {
    case ModelRepeat: return Wire{'a', byte % sizeOfA};
    case ModelRepeatLane:
        return laneExists ? std::optional(Wire{'a', spot.byteOf(int(event.i))}) : std::nullopt;
    case ModelPart: return Wire{'a', int(event.i) * event.bytesOf('r') + byte};
    case ModelInsert:
        return byte / sizeOfA == event.i ? Wire{'a', byte % sizeOfA} : Wire{'s', byte};
    case ModelJoin: return inBoth(event, byte);
    case ModelExtract: return inBoth(event, byte + (laneExists ? int(event.i) * spot.size : 0));
    case ModelReverse: return Wire{'a', spot.byteOf(spot.lanes - 1 - spot.lane)};
    case ModelZipGroup: {
        const int lane = byte / spot.size;
        return Wire{'a', spot.byteOf(lane % vectors * spot.lanes + lane / vectors)};
    }
    case ModelUnzipGroup: return Wire{'a', spot.byteOf(spot.lane * vectors + spot.vector)};
    case ModelShuffle:
        return Wire{spot.lane % 4 >= 2 && event.has('b') ? 'b' : 'a',
                    spot.byteOf(spot.lane / 4 * 4 + bitsOfI(event, spot.lane % 4, 2))};
    case ModelShuffleSegments:
    case ModelPickSegments: return wireOfSegments(event, byte);
    case ModelPermute: return wireOfPermute(event, spot);
    case ModelBlend: return Wire{bitsOfI(event, spot.lane, 1) == 0 ? 'a' : 'b', byte};
    case ModelSelect:
        if (event.p.has(spot.lane, spot.size))
            return Wire{'a', byte};
        return event.has('b') ? std::optional(Wire{'b', byte}) : std::nullopt;
    default: return wireOfPair(event, spot);
    }
}

std::optional<Wire> wireWithZa(const Event& event, int byte) {
    const int size = laneBytesOf(event);
    const bool isOn = event.p.has(byte / size, size);
    const Wire inZa{'z', placeInZa(event, byte)};
    if (event.op == ModelWriteZaRows || event.op == ModelWriteZaColumns)
        return isOn ? Wire{'a', byte} : inZa;
    if (!isOn)
        return kept(event, byte);
    return event.loads() ? Wire{'m', byte} : inZa;
}

// The operand, or the result, that is spread over slices of ZA.
int slicesOf(const Event& event) {
    return std::max({event.typeOf('r').vectors, event.typeOf('a').vectors, 1});
}

} // namespace

int laneBytesOf(const Event& event) {
    return event.has('r')   ? event.typeOf('r').laneBytes
           : event.has('a') ? event.typeOf('a').laneBytes
                            : sumBytes;
}

bool onlyMoves(const Event& event) {
    return event.loads() || event.stores() ||
           (event.op >= ModelRepeat && event.op <= ModelSelect) || event.op > ModelZeroZa;
}

int bytesMoved(const Event& event) {
    if (event.stores())
        return int(event.bytes);
    return event.has('r') ? event.bytesOf('r') : std::max(event.bytesOf('a'), event.scalableBytes);
}

bool movesIntoZa(const Event& event) {
    return event.op > ModelZeroZa && event.op <= ModelWriteZaRows && !event.stores();
}

// With lanes of n bytes, ZA has n tiles, whose rows take turns.
int placeInZa(const Event& event, int byte) {
    const int length = event.scalableBytes;
    const int slices = slicesOf(event);
    if (event.tile < 0) {
        const int apart = length / slices;
        const auto first = int((event.op == ModelMultiplyAddInZa ? event.j : event.i) % apart);
        return (first + byte / length * apart) * length + byte % length;
    }
    const int size = laneBytesOf(event);
    const int slice = int(event.i) / slices * slices + byte / length;
    const int along = byte % length / size;
    const bool isColumn = event.op == ModelLoadZaColumn || event.op == ModelStoreZaColumn ||
                          event.op == ModelWriteZaColumns || event.op == ModelReadZaColumns;
    const int row = isColumn ? along : slice;
    const int column = isColumn ? slice : along;
    return (row * size + event.tile) * length + column * size + byte % size;
}

Index bytesAccessed(const Event& event) {
    if (event.op == ModelPrefetch)
        return 0;
    const char data = event.has('r') ? 'r' : 'a';
    const int size = laneBytesOf(event);
    const int stated = event.typeOf('m').bytes;
    const int whole = stated > 0        ? stated
                      : event.has(data) ? event.bytesOf(data)
                                        : event.scalableBytes;
    const int turns = event.is(ModelInterleaved) ? event.typeOf(data).vectors : 1;
    int lanes = (std::min(whole / turns, event.p.bytes) + size - 1) / size;
    while (lanes > 0 && !event.p.has(lanes - 1, size))
        --lanes;
    return lanes * size * turns;
}

int choicesOfI(const Event& event) {
    switch (event.op) {
    case ModelLoad: return event.bytesOf('r') / event.typeOf('m').bytes;
    case ModelStore: return event.bytesOf('a') / event.typeOf('m').bytes;
    case ModelMultiplyAdd:
    case ModelMultiplyAddInZa: return std::min(event.bytesOf('b'), segmentBytes) / sumBytes;
    case ModelMultiplyAddLow:
    case ModelMultiplyAddHigh: return event.lanesOf('b');
    case ModelRepeatLane:
    case ModelExtract: return event.typeOf('a').kind == ModelScalable ? 0 : event.lanesOf('a');
    case ModelPart: return event.bytesOf('a') / event.bytesOf('r');
    case ModelInsert: return event.bytesOf('s') / event.bytesOf('a');
    case ModelSelectPredicate: return event.has('q') ? event.lanesOf('q') : mostInGroup;
    default: break;
    }
    if (event.op <= ModelZeroZa)
        return 0;
    return event.scalableBytes / (event.has('t') ? laneBytesOf(event) : slicesOf(event));
}

std::optional<Wire> wireTo(const Event& event, int byte) {
    switch (event.op) {
    case ModelLoad: return wireOfLoad(event, byte);
    case ModelLoadRepeated: return wireOfRepeatedLoad(event, byte);
    case ModelStore: return wireOfStore(event, byte);
    default: break;
    }
    if (!onlyMoves(event))
        return std::nullopt;
    return event.op > ModelZeroZa ? wireWithZa(event, byte) : wireBetweenRegisters(event, byte);
}

bool worksOn(const Event& event, int lane) {
    if (event.op == ModelDotProduct)
        return bitsOfI(event, lane % 4, 1) != 0;
    if (event.is(ModelLowestLane))
        return lane == 0;
    const bool heedsP = event.is(ModelKeepsS) || event.is(ModelKeepsA) || event.is(ModelZeroes);
    return !heedsP || event.p.has(lane, event.intrinsic->result.laneBytes);
}

std::optional<Wire> wireToIdleLane(const Event& event, int lane) {
    if (event.is(ModelZeroes) || event.op == ModelDotProduct)
        return std::nullopt;
    return Wire{event.is(ModelKeepsS) ? 's' : 'a', lane * event.intrinsic->result.laneBytes};
}

int sumsOf(const Event& event) {
    const int side = event.scalableBytes / sumBytes;
    if (event.op == ModelOuterProduct)
        return side * side;
    if (event.is(ModelLowestLane))
        return 1;
    return event.lanesOf(event.op == ModelMultiplyAddInZa ? 'a' : 'r');
}

Terms termsOf(const Event& event, int sum) {
    constexpr int perSegment = segmentBytes / sumBytes;
    const int group = std::max(sumBytes / event.typeOf('a').laneBytes, 1);
    const int firstInSegment = sum / perSegment * perSegment;
    switch (event.op) {
    case ModelMultiplyAddLow: return {sum, int(event.i), 1};
    case ModelMultiplyAddHigh: return {sum + sumsOf(event), int(event.i), 1};
    case ModelMatrixMultiplyAdd: return {sum / 2 * 2 * group, sum % 2 * 2 * group, 2 * group};
    case ModelDotProduct: return {firstInSegment, firstInSegment, perSegment};
    case ModelOuterProduct: {
        const int side = event.scalableBytes / sumBytes;
        return {sum / side * group, sum % side * group, group};
    }
    default: break;
    }
    // A scalar serves every lane, and one vector every vector of a group.
    const int ofB = (event.i >= 0 ? firstInSegment + int(event.i) : sum) * group;
    return {sum * group, ofB % event.lanesOf('b'), group};
}

Wire pairOf(const Event& event, int lane) {
    const int size = laneBytesOf(event);
    const int span = std::min(segmentBytes, event.bytesOf('a'));
    const int inSpan = lane * size % span;
    return {inSpan < span / 2 ? 'a' : 'b', lane * size - inSpan + 2 * inSpan % span};
}

} // namespace gemmscope::model
