#include "core/explain/register_numbers.h"

namespace gemmscope {
namespace {

// SVE's multiplications by a lane can name only z0 to z7 for it, and NEON's of 16-bit lanes only v0
// to v15.
bool needsLowRegister(const Instruction& each) {
    return each.multiplies() && each.has('i') &&
           (each.typeOf('b').kind == ModelScalable || each.typeOf('b').laneBytes == 2);
}

int vectorRegistersOf(const Setting& setting) {
    // A user's file is compiled for all that its CPU has.
    const Features needs = setting.plan().kernel->needs();
    if (setting.subject().user != nullptr && setting.subject().board->features.has(Feature::Avx512))
        return 32;
    return !setting.isX86() || needs.has(Feature::Avx512) || needs.has(Feature::Vnni) ? 32 : 16;
}

} // namespace

RegisterNumbers::RegisterNumbers(const Trace& trace)
    : m_trace(trace)
    , m_vectorRegisters(vectorRegistersOf(trace.setting()))
    , m_firstForSums(std::ranges::any_of(trace.instructions(), needsLowRegister) ? 8 : 0)
    , m_keepsSums(std::ranges::count_if(trace.instructions(), &Instruction::startsVectorOfSums) <=
                  m_vectorRegisters)
    , m_numbers(trace.instructions().size(), -1)
    , m_groups(m_numbers.size())
    , m_firstOfGroup(m_numbers.size(), -1) {
    findGroups();
    for (int step = 0; step < trace.size(); ++step) {
        if (trace[step].has('r'))
            assign(step);
    }
}

RegisterNumbers::Bank RegisterNumbers::bankOf(const ModelType& type) {
    switch (type.kind) {
    case ModelGeneral: return General;
    case ModelPredicate: return Predicates;
    case ModelCounter: return Counters;
    default: return Vectors;
    }
}

// General registers from 8 on are free in both calling conventions, and have numbers on x86.
Range RegisterNumbers::rangeOf(Bank bank) const {
    return bank == Vectors      ? Range{0, m_vectorRegisters}
           : bank == Predicates ? Range{0, 8}
                                : Range{8, 8};
}

int RegisterNumbers::numberOf(model::Value value, const ModelType& type) const {
    return value ? m_numbers[std::size_t(value.event)] + value.member
                 : int(rangeOf(bankOf(type)).end()) - 1;
}

QString RegisterNumbers::nameOf(int number, const ModelType& type) const {
    const bool isX86 = m_trace.setting().isX86();
    const bool scales = m_trace.setting().plan().microkernel->scaling != Scaling::Fixed;
    const char* pattern = scales ? "z%1" : "v%1";
    if (type.kind == ModelGeneral)
        pattern = isX86 ? "r%1d" : type.bytes > 4 ? "x%1" : "w%1";
    else if (type.kind == ModelPredicate || type.kind == ModelCounter)
        pattern = type.kind == ModelCounter ? "pn%1" : "p%1";
    else if (!isX86 && type.kind == ModelNeon && type.bytes == 4)
        pattern = "s%1";
    else if (isX86)
        pattern = type.bytes > 32 ? "zmm%1" : type.bytes > 16 ? "ymm%1" : "xmm%1";
    return QString(pattern).arg(number);
}

void RegisterNumbers::findGroups() {
    for (int step = 0; step < m_trace.size(); ++step) {
        const Instruction& user = m_trace[step];
        const int members = user.typeOf('a').vectors;
        for (int member = 0; members > 1 && member < members; ++member) {
            const model::Value value = user.operand('a', member);
            if (value && m_trace[value].typeOf('r').vectors == 1)
                m_groups[std::size_t(value.event)] = {step, member};
        }
    }
}

// A group starts at a multiple of its size. With no room at all, the real code would keep something
// on the stack; here it takes the register whose value is needed the longest.
int RegisterNumbers::freeRun(Bank bank, int count, int step, int from) const {
    const auto [first, size] = rangeOf(bank);
    const auto& tenants = m_tenants[bank];
    for (const bool sparesSums : {true, false}) {
        for (int turn = 0; turn < size; turn += count) {
            const auto start = tenants.begin() + first + (from + turn) % size;
            if ((from + turn) % size + count > size)
                continue;
            if (std::all_of(start, start + count, [&](const Tenant& tenant) {
                return tenant.until < step && !(sparesSums && tenant.isSum);
            }))
                return int(start - tenants.begin());
        }
    }
    const auto longest = std::ranges::max_element(tenants, {}, &Tenant::until);
    return std::min(int(longest - tenants.begin()) / count * count, largestBank - count);
}

void RegisterNumbers::assign(int step) {
    const Instruction& each = m_trace[step];
    const ModelType& type = each.typeOf('r');
    const Bank bank = bankOf(type);
    int& number = m_numbers[std::size_t(step)];
    if (const InGroup group = m_groups[std::size_t(step)]; group.user >= 0) {
        int& first = m_firstOfGroup[std::size_t(group.user)];
        const int members = m_trace[group.user].typeOf('a').vectors;
        if (first < 0) {
            first = freeRun(bank, members, step, 0);
            std::fill_n(m_tenants[bank].begin() + first, members, Tenant{group.user});
        }
        number = first + group.member;
    } else if (each.continues) {
        number = numberOf(each.continues, type);
    } else {
        const bool isSum = bank == Vectors && each.holds == MatrixName::C;
        number = freeRun(bank, type.vectors, step, isSum ? m_firstForSums : 0);
    }
    const bool isSum =
        m_keepsSums && m_trace[each.firstInChain].gathersProducts && !each.isPlainScalar();
    for (int member = 0; member < type.vectors; ++member)
        m_tenants[bank][std::size_t(number + member)] = {each.lastUse[std::size_t(member)], isSum};
}

} // namespace gemmscope
