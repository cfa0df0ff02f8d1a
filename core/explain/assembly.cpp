#include "core/explain/assembly.h"

#include "core/text/text.h"

namespace gemmscope {
namespace {

using model::Dialect;
using model::Instruction;
using model::Op;

// In a pattern, $t, $a and $b are registers, $T is all of a group, $l the lane, $p the predicate
// and $m the address. $s is the u or s of an 8-bit instruction.
struct Spelling {
    Op op;
    const char* neon;
    const char* scalable;
    const char* avx;
    const char* scalar = "";
};

// clang-format off
constexpr Spelling spellings[] = {
    {Op::Load,            "ld1 {$t}, [$m]",             "ld1 {$T}, p/z, [$m]",           "vmovups $t, [$m]",        "$t = $m"},
    {Op::Broadcast,       "ld1r {$t.4s}, [$m]",         "ld1rq {$t}, p/z, [$m]",         "vbroadcast $t, [$m]"},
    {Op::Store,           "st1 {$t}, [$m]",             "st1 {$T}, p, [$m]",             "vmovups [$m], $t",        "$m = $t"},
    {Op::Prefetch,        "prfm pldl1keep, [$m]",       "prfm pldl1keep, [$m]",          "prefetcht0 [$m]"},
    {Op::LoadHigh,        "ldr x12, [$m]",              "",                              ""},
    {Op::InsertHigh,      "ins $t.d[1], x12",           "",                              ""},
    {Op::MultiplyAdd,     "fmla $t.4s, $b.4s, $a.4s",   "",                              "vfmadd231ps $t, $b, $a",  "$t += $a * $b"},
    {Op::MultiplyAddLane, "fmla $t.4s, $b.4s, $a.s[$l]","fmla $t.s, $b.s, $a.s[$l]",     ""},
    {Op::OuterProduct,    "",                           "fmopa $z.s, $p, $a.s, $b.s",    ""},
    {Op::Constant,        "movi $t.4s, #0",             "mov $t.s, #0",                  "vxorps $t, $t, $t",       "$t = 0"},
    {Op::Move,            "mov $t.16b, $a.16b",         "mov $t.d, $a.d",                "vmovaps $t, $a",          "$t = $a"},
    {Op::AddScaled,       "fmla $t.4s, $a.4s, beta",    "fmla $t.s, p/m, $a.s, beta",    "vfmadd231ps $t, $a, beta","$t += $a"},
    {Op::AddPairs,        "faddp $t.4s, $a.4s, $b.4s",  "",                              "vpermps, vaddps $t, $a, $b"},
    {Op::Zip,             "zip $t.2d, $a.2d, $b.2d",    "",                              "vinsertf128, vpermps $t, $a … $b"},
    {Op::Rotate,          "ext $t, $a, $a, lane $l",    "",                              "vpermps $t, $a, lane $l"},
    {Op::SetPredicate,    "",                           "whilelt $p, index, end",        ""},
    {Op::ZeroZa,          "",                           "zero {za}",                     ""},
    {Op::ReadZaRow,       "",                           "mova {$T}, za0h.b[4*$l]",       ""},
};

// Where 8-bit code differs.
constexpr Spelling byteSpellings[] = {
    {Op::MultiplyAdd,       "",                                 "",                            "vpmaddwd ×2, vpaddd ×2 $t, $b, $a", "$t += $a * $b"},
    {Op::MultiplyAddLane,   "$sdot $t.4s, $b.16b, $a.4b[$l]",   "$sdot $t.s, $b.b, $a.b[$l]",  ""},
    {Op::MixedDot,          "",                                 "",                            "vpdpbusd $t, $b, $a"},
    {Op::MatrixMultiplyAdd, "$smmla $t.4s, $a.16b, $b.16b",     "",                            ""},
    {Op::OuterProduct,      "",                                 "$smopa $z.s, $p, $a.b, $b.b", ""},
    {Op::Widen,             "$sxtl $t.8h, $t.8b",               "",                            ""},
    {Op::AddScaled,         "add $t.4s, $t.4s, $a.4s",          "add $t.s, $t.s, $a.s",        "vpaddd $t, $t, $a", "$t += $a"},
};
// clang-format on

QString patternOf(const Instruction& instruction) {
    const model::Form& form = instruction.form;
    if (form.type != ElementType::F32 && form.group == 1 && instruction.op == Op::MultiplyAddLane)
        return instruction.half == 0 ? "smlal $t.4s, $b.4h, $a.h[$l]"
                                     : "smlal2 $t.4s, $b.8h, $a.h[$l]";
    for (const std::span<const Spelling> table :
         {std::span<const Spelling>(byteSpellings)
              .first(form.type == ElementType::F32 ? 0 : std::size(byteSpellings)),
          std::span<const Spelling>(spellings)}) {
        if (const auto row = std::ranges::find(table, instruction.op, &Spelling::op);
            row != table.end())
            return form.dialect == Dialect::Neon     ? row->neon
                   : form.dialect == Dialect::Avx    ? row->avx
                   : form.dialect == Dialect::Scalar ? row->scalar
                                                     : row->scalable;
    }
    return {};
}

QString meaningOfMultiply(const Instruction& instruction) {
    const model::Form& form = instruction.form;
    const int products = form.lanes() * form.group;
    if (instruction.op == Op::OuterProduct) {
        const Index rows = instruction.rows.bytes / sumBytes;
        const Index columns = instruction.columns.bytes / sumBytes;
        return Text::tr("One instruction multiplies %1 rows by %2 columns: %3 multiply-adds.")
            .arg(rows)
            .arg(columns)
            .arg(rows * columns * form.group);
    }
    if (form.dialect == Dialect::Scalar)
        return Text::tr("One multiplication, added to one sum.");
    if (instruction.op == Op::MatrixMultiplyAdd)
        return Text::tr(
                   "Two rows of A meet two columns of B, eight values of k deep: %1 multiply-adds.")
            .arg(products);
    if (form.group > 1)
        return Text::tr("Each of %1 lanes adds %2 byte products to a 32-bit sum: %3 multiply-adds.")
            .arg(form.lanes())
            .arg(form.group)
            .arg(products);
    if (instruction.op == Op::MultiplyAddLane)
        return Text::
            tr("Lane %1 of A's register multiplies all %2 lanes of B's, with no broadcast needed.")
                .arg(instruction.lane)
                .arg(products);
    return Text::tr("%1 lanes are multiplied and added at once.").arg(products);
}

} // namespace

QString registerName(const model::Form& form, int number) {
    switch (form.dialect) {
    case Dialect::Scalar: return QString("r%1").arg(number);
    case Dialect::Neon: return QString("v%1").arg(number);
    case Dialect::Avx:
        return QString("%1mm%2")
            .arg(form.lanes() == 16  ? 'z'
                 : form.lanes() == 8 ? 'y'
                                     : 'x')
            .arg(number);
    case Dialect::Sve:
    case Dialect::Sme: break;
    }
    return QString("z%1").arg(number);
}

int registersOf(const model::Form& form) {
    return form.dialect == Dialect::Avx && form.lanes() < 16 ? 16 : 32;
}

QString assemblyOf(const Instruction& instruction, const QString& place) {
    const model::Form& form = instruction.form;
    const auto name = [&](int number) { return registerName(form, number); };
    const QString group =
        name(instruction.target) + (instruction.count > 1
                                        ? '-' + name(instruction.target + instruction.count - 1)
                                        : QString());
    const QString predicates =
        instruction.op == Op::OuterProduct
            ? QString("p%1/m, p%2/m").arg(instruction.rows.number).arg(instruction.columns.number)
            : QString(instruction.count > 1 ? "pn%1" : "p%1").arg(instruction.columns.number);
    return patternOf(instruction)
        .replace("$s", form.type == ElementType::S8 ? "s" : "u")
        .replace("$T", group)
        .replace("$t", name(instruction.target))
        .replace("$a", name(instruction.a))
        .replace("$b", name(instruction.b))
        .replace("$z", QString("za%1").arg(instruction.target))
        .replace("$l", QString::number(instruction.lane))
        .replace("$p", predicates)
        .replace("$m", place);
}

QString meaningOf(const Instruction& instruction) {
    const Index whole = Index{instruction.form.vectorBytes} * instruction.count;
    if (model::isMultiply(instruction.op))
        return meaningOfMultiply(instruction);
    switch (instruction.op) {
    case Op::Load: return Text::tr("Loads %1 bytes that lie side by side.").arg(instruction.bytes);
    case Op::Broadcast:
        return Text::tr("Loads %1 bytes, and repeats them across the register.")
            .arg(instruction.bytes);
    case Op::Store:
        return instruction.bytes < whole
                   ? Text::tr(
                         "Stores %1 of %2 bytes: the lanes beyond the edge of C are switched off.")
                         .arg(instruction.bytes)
                         .arg(whole)
                   : Text::tr("Stores %1 bytes of finished sums into C.").arg(instruction.bytes);
    case Op::Prefetch:
        return Text::tr("Asks for a cache line now, so that it is there when it is needed.");
    case Op::LoadHigh:
    case Op::InsertHigh:
        return Text::tr("Half a vector comes through a general register, which an in-order core "
                        "can do beside an FMLA.");
    case Op::Constant:
    case Op::ZeroZa:
        return Text::tr("The sums start at zero, and stay in registers until the K loop ends.");
    case Op::Widen:
        return Text::tr("Bytes are widened to 16 bits, so that their products cannot overflow.");
    case Op::AddScaled: return Text::tr("What earlier blocks of K left in C is added to the sums.");
    case Op::AddPairs:
        return Text::tr("Neighbouring lanes hold parts of one sum, and are added together.");
    case Op::SetPredicate:
        return Text::tr(
                   "A predicate switches on %1 of %2 lanes, so the edge needs no code of its own.")
            .arg(instruction.columns.bytes / sumBytes)
            .arg(whole / sumBytes);
    case Op::ReadZaRow:
        return Text::tr("Row %1 of all four tiles moves out of ZA.").arg(instruction.lane);
    default: return Text::tr("Lanes are rearranged for the instruction that needs them next.");
    }
}

} // namespace gemmscope
