#include "core/explain/meaning.h"

#include "core/text/text.h"
#include "kernels/model/wiring.h"

namespace gemmscope {
namespace {

// Scratch tiles, shifted bytes and the like are known to be so only in our own kernels.
bool isOurs(const Trace& trace) {
    return trace.setting().plan().kernel->role() != Role::User;
}

bool isInC(const Trace& trace, const Instruction& instruction) {
    return trace.setting().memory().regionOf(instruction.place) == MemoryMap::OfC;
}

QChar letterOf(std::optional<MatrixName> matrix) {
    return QChar('A' + int(matrix.value_or(MatrixName::C)));
}

int sumsOn(const model::ActiveLanes& lanes, const Instruction& instruction) {
    const int size = instruction.typeOf('a').laneBytes;
    int sums = 0;
    for (int byte = 0; byte < instruction.scalableBytes; byte += 4)
        sums += lanes.has(byte / size, size) ? 1 : 0;
    return sums;
}

QString meaningOfProductByLane(const Trace& trace, const Instruction& instruction) {
    const int sums = model::sumsOf(instruction);
    const QChar ofLane = letterOf(trace[instruction.b].holds);
    const QChar ofVector = letterOf(trace[instruction.a[0]].holds);
    return (sums > 4 ? Text::tr("In each 128 bits, lane %1 of %3's register multiplies the 4 lanes "
                                "of %4's: %2 multiply-adds.")
                     : Text::tr("Lane %1 of %3's register multiplies %2 lanes of %4's, with no "
                                "broadcast needed."))
        .arg(instruction.i)
        .arg(sums)
        .arg(ofLane, ofVector);
}

QString meaningOfProduct(const Trace& trace, const Instruction& instruction) {
    const int sums = model::sumsOf(instruction);
    const int group = model::termsOf(instruction, 0).count;
    if (instruction.is(ModelNegatesProduct))
        return Text::tr("The products are taken off the sums.");
    if (instruction.op == ModelOuterProduct) {
        const int rows = sumsOn(instruction.p, instruction);
        const int columns = sumsOn(instruction.q, instruction);
        return Text::tr("One instruction adds a %1×%2 outer product: %3 multiply-adds.")
            .arg(rows)
            .arg(columns)
            .arg(rows * columns * group);
    }
    if (instruction.isPlain() && trace.setting().isNaive() && sums == 1)
        return Text::tr("One multiplication, added to one sum.");
    if (instruction.isPlain() && sums == 1)
        return Text::tr(
            "One multiplication, as it is written; the compiler may do several at once.");
    if (instruction.is(ModelLowestLane))
        return Text::tr("Only the first lane is multiplied, and the others are idle.");
    if (instruction.op == ModelDotProduct)
        return Text::tr("In each 128 bits, the lanes are multiplied and their products added up.");
    if (instruction.op == ModelMatrixMultiplyAdd)
        return Text::tr(
                   "Two rows of A meet two columns of B, eight values of k deep: %1 multiply-adds.")
            .arg(sums * group);
    if (group > 1)
        return Text::tr("Each of %1 lanes adds up %2 products in 32 bits: %3 multiply-adds.")
            .arg(sums)
            .arg(group)
            .arg(sums * group);
    if (instruction.has('i'))
        return meaningOfProductByLane(trace, instruction);
    int working = 0;
    for (int sum = 0; sum < sums; ++sum)
        working += model::worksOn(instruction, sum) ? 1 : 0;
    const bool adds = instruction.has('s') || instruction.op == ModelMultiplyAddInZa;
    return (adds ? Text::tr("%1 lanes are multiplied and added at once.")
                 : Text::tr("%1 lanes are multiplied at once."))
        .arg(working);
}

// What is special about the instruction, whatever it loads. Empty if nothing is.
QString meaningOfKindOfLoad(const Instruction& instruction) {
    if (instruction.typeOf('r').kind == ModelGeneral && !instruction.isPlain())
        return Text::tr("Half a vector comes through a general register, which an in-order core "
                        "can do beside an FMLA.");
    if (instruction.bytes == 0)
        return Text::tr("Every lane is switched off, so nothing is loaded.");
    if (instruction.op == ModelLoadRepeated)
        return Text::tr("Loads %1 bytes, and repeats them across the register.")
            .arg(instruction.bytes);
    if (instruction.intrinsic->op == ModelGather)
        return Text::tr("A gather loads each lane by itself. This is lane %1.").arg(instruction.i);
    if (instruction.is(ModelInterleaved))
        return Text::tr("Loads %1 bytes, and deals their values out to %2 registers in turn.")
            .arg(instruction.bytes)
            .arg(instruction.typeOf('r').vectors);
    if (instruction.op == ModelLoadZaRow || instruction.op == ModelLoadZaColumn)
        return (instruction.op == ModelLoadZaRow ? Text::tr("Loads %1 bytes into a row of ZA.")
                                                 : Text::tr("Loads %1 bytes into a column of ZA."))
            .arg(instruction.bytes);
    return {};
}

QString meaningOfLoad(const Trace& trace, const Instruction& instruction) {
    if (QString special = meaningOfKindOfLoad(instruction); !special.isEmpty())
        return special;
    if (isOurs(trace) && instruction.place < 0)
        return Text::tr(
            "This tile hangs over the edge of C, so a scratch tile of zeros stands in for it.");
    if (isOurs(trace) && instruction.gathersProducts && !instruction.isPlain())
        return Text::tr("The sums start from values that will cancel the shift of A's bytes.");
    if (instruction.holds == MatrixName::C && (isOurs(trace) || isInC(trace, instruction)))
        return Text::tr("Loads %1 bytes of C, to add to them.").arg(instruction.bytes);
    if (instruction.lanesOf('r') == 1)
        return Text::tr("Loads one value.");
    if (instruction.holds.value_or(MatrixName::C) == MatrixName::C)
        return Text::tr("Loads %1 bytes from the kernel's own memory.").arg(instruction.bytes);
    return Text::tr("Loads %1 bytes of %2 that lie side by side.")
        .arg(instruction.bytes)
        .arg(letterOf(instruction.holds));
}

QString meaningOfStore(const Trace& trace, const Instruction& instruction) {
    if (instruction.intrinsic->op == ModelScatter)
        return Text::tr("A scatter stores each lane by itself. This is lane %1.")
            .arg(instruction.i);
    if (isOurs(trace) && instruction.place < 0)
        return Text::tr("Stores %1 bytes into the scratch tile, from which the part that C has is "
                        "copied on.")
            .arg(instruction.bytes);
    if (!isOurs(trace) && instruction.bytes == 0)
        return Text::tr("Every lane is switched off, so nothing is stored.");
    if (!isOurs(trace) && !isInC(trace, instruction))
        return Text::tr("Stores %1 bytes into the kernel's own memory.").arg(instruction.bytes);
    if (instruction.has('p') && instruction.bytes < instruction.bytesOf('a'))
        return (isOurs(trace)
                    ? Text::tr("Stores %1 of %2 bytes: the lanes beyond the edge of C "
                               "are switched off.")
                    : Text::tr("Stores %1 of %2 bytes: the other lanes are switched off."))
            .arg(instruction.bytes)
            .arg(instruction.bytesOf('a'));
    return Text::tr("Stores %1 bytes of sums into C.").arg(instruction.bytes);
}

QString meaningOfAddition(const Trace& trace, const Instruction& instruction) {
    bool addsMemory = false;
    bool addsProducts = false;
    instruction.forEachOperand([&](model::Value operand) {
        addsMemory |= trace[operand].loads() && !trace[operand].gathersProducts;
        addsProducts |= trace[operand].isProduct && !trace[operand].has('s');
    });
    if (isOurs(trace) && instruction.isPlain() && !instruction.b)
        return Text::tr("A sum from the scratch tile is added to C's value.");
    if (!isOurs(trace) && addsProducts)
        return Text::tr("The products are added to the sums.");
    if (!isOurs(trace) && instruction.holds != MatrixName::C)
        return Text::tr("Two values are added in each lane.");
    return addsMemory     ? Text::tr("The sums are added to what was there before.")
           : addsProducts ? Text::tr("The products are added to the sums.")
                          : Text::tr("Parts of the same sums are added together.");
}

// Why our kernels have an instruction that says little by itself. Empty for any other.
QString purposeInOurs(const Trace& trace, const Instruction& instruction) {
    switch (instruction.op) {
    case ModelMultiplyAdd:
        if (instruction.typeOf('a').lanes == ModelFloat)
            return meaningOfAddition(trace, instruction);
        return Text::tr("A row of zeros, shifted as A is, shows by how much the sums will be off.");
    case ModelSubtract:
        return Text::tr("What the shift of A's bytes added to the sums is taken off.");
    case ModelXor:
        return Text::tr("Flipping their top bits shifts A's bytes by 128, into the range that the "
                        "instruction takes.");
    case ModelOr:
        return Text::tr("The lanes beyond the edge are filled with a value that does no harm.");
    case ModelShiftLeft:
    case ModelShiftRight:
    case ModelWiden:
        return Text::tr("Bytes are widened to 16 bits, so that their products cannot overflow.");
    case ModelInsert: return Text::tr("The second half of the vector joins the first.");
    case ModelAddPairs:
        return Text::tr("Neighbouring lanes hold parts of one sum, and are added together.");
    default: return {};
    }
}

QString meaningOfArithmetic(const Trace& trace, const Instruction& instruction) {
    switch (instruction.op) {
    case ModelAdd: return meaningOfAddition(trace, instruction);
    case ModelSubtract: return Text::tr("In each lane, one value is taken off another.");
    case ModelDivide: return Text::tr("In each lane, one value is divided by another.");
    case ModelMaximum: return Text::tr("Each lane takes the larger of two values.");
    case ModelMinimum: return Text::tr("Each lane takes the smaller of two values.");
    case ModelNegate: return Text::tr("Each lane changes its sign.");
    case ModelAbsolute: return Text::tr("Each lane loses its sign.");
    case ModelShiftLeft:
    case ModelShiftRight:
        return Text::tr("The bits of each lane are shifted by %1.").arg(instruction.i);
    case ModelWiden: return Text::tr("Each lane is widened, and keeps its value.");
    case ModelAddAcross:
        return Text::tr("The lanes of one register are added up, which takes several steps.");
    case ModelAddPairs: return Text::tr("Neighbouring lanes are added together.");
    default: return Text::tr("Two registers are combined, bit by bit.");
    }
}

QString meaningOfPredicate(const Instruction& instruction) {
    switch (instruction.op) {
    case ModelWhileLess:
        return Text::
            tr("A predicate switches on the first %1 bytes, so the edge needs no code of its own.")
                .arg(std::min(instruction.p.bytes,
                              instruction.scalableBytes * std::max(instruction.tile, 1)));
    case ModelLess: return Text::tr("A predicate switches on the lanes that pass a comparison.");
    case ModelSelectPredicate:
        if (!instruction.has('q'))
            return Text::tr("Takes the predicate of one vector out of that of a group.");
        return Text::tr("Lane %1 of one predicate decides whether another is passed on, or "
                        "switched off.")
            .arg(instruction.i);
    case ModelCountLanes: return Text::tr("Counts the lanes that a predicate switches on.");
    default: return Text::tr("Tests a predicate, for a branch.");
    }
}

QString meaningOfMoveWithZa(const Instruction& instruction) {
    const int vectors = std::max(instruction.typeOf('r').vectors, instruction.typeOf('a').vectors);
    const bool isOneRow = vectors == 1 && instruction.op == ModelReadZaRows;
    if (isOneRow)
        return Text::tr("Row %1 of tile %2 moves out of ZA.")
            .arg(instruction.i)
            .arg(instruction.tile);
    if (instruction.op == ModelReadZaRows && vectors == 4 && model::laneBytesOf(instruction) == 1)
        return Text::tr("Row %1 of all four tiles moves out of ZA.").arg(instruction.i / 4);
    switch (instruction.op) {
    case ModelReadZaRows: return Text::tr("Rows of ZA move into registers.");
    case ModelReadZaColumns: return Text::tr("ZA is read by columns, which transposes its rows.");
    case ModelWriteZaRows: return Text::tr("ZA is written by rows.");
    default: return Text::tr("ZA is written by columns.");
    }
}

QString meaningOfMove(const Instruction& instruction) {
    switch (instruction.op) {
    case ModelRepeat:
        if (instruction.typeOf('a').kind != ModelScalar)
            break;
        return instruction.a[0] ? Text::tr("One value is copied to every lane.")
                                : Text::tr("Every lane gets the same constant.");
    case ModelRepeatLane: return Text::tr("Lane %1 is copied to every lane.").arg(instruction.i);
    case ModelPart: return Text::tr("A part of the register is taken out.");
    case ModelInsert: return Text::tr("A part of the register is replaced.");
    case ModelBlend:
    case ModelSelect: return Text::tr("Each lane is chosen from one of two values.");
    default: break;
    }
    return Text::tr("Lanes are rearranged for the instruction that needs them next.");
}

} // namespace

bool makesZeros(const Instruction& instruction) {
    if (instruction.op != ModelRepeat && !instruction.isUnseen())
        return instruction.op == ModelZero || instruction.op == ModelZeroZa;
    // Our own kernels fill their sums with nothing else.
    if (instruction.recorded.bytes.empty())
        return instruction.holds == MatrixName::C && !instruction.a[0];
    return std::ranges::all_of(instruction.recorded.bytes,
                               [](std::byte each) { return each == std::byte{0}; });
}

QString meaningOf(const Trace& trace, int step) {
    const Instruction& instruction = trace[step];
    if (instruction.isProduct || instruction.op == ModelOuterProduct)
        return meaningOfProduct(trace, instruction);
    if (instruction.loads())
        return meaningOfLoad(trace, instruction);
    if (instruction.stores())
        return meaningOfStore(trace, instruction);
    if (instruction.op == ModelPrefetch)
        return Text::tr("Asks for a cache line now, so that it is there when it is needed.");
    if (makesZeros(instruction) && instruction.holds == MatrixName::C &&
        (isOurs(trace) || instruction.gathersProducts))
        return Text::tr("The sums start at zero, and stay in registers until the K loop ends.");
    if (makesZeros(instruction))
        return instruction.op == ModelZeroZa ? Text::tr("Sums in ZA are set to zero.")
                                             : Text::tr("Every lane is set to zero.");
    if (instruction.isUnseen())
        return Text::tr("This line needs a value that no step before it has made: plain C has "
                        "worked it out, or it is left from earlier.");
    if (QString purpose = isOurs(trace) ? purposeInOurs(trace, instruction) : QString();
        !purpose.isEmpty())
        return purpose;
    if (instruction.multiplies())
        return Text::tr("Multiplies values that are not known to be one of A and one of B.");
    if (instruction.op <= ModelAddPairs)
        return meaningOfArithmetic(trace, instruction);
    if (instruction.op <= ModelSelect)
        return meaningOfMove(instruction);
    return instruction.op < ModelZeroZa ? meaningOfPredicate(instruction)
                                        : meaningOfMoveWithZa(instruction);
}

} // namespace gemmscope
