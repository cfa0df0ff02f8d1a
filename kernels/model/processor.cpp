#include "kernels/model/processor.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <stdexcept>
#include <utility>

namespace gemmscope::model {
namespace {

// Instructions have no argument that says which CPU runs them. Nor do the model's.
thread_local Processor* running = nullptr;

template <class Lane> Lane get(const Processor::Bytes& bytes, int lane) {
    Lane value;
    std::memcpy(&value, &bytes[std::size_t(lane) * sizeof value], sizeof value);
    return value;
}

template <class Lane> void set(Processor::Bytes& bytes, int lane, Lane value) {
    std::memcpy(&bytes[std::size_t(lane) * sizeof value], &value, sizeof value);
}

std::uintptr_t addressOf(const void* at) {
    return reinterpret_cast<std::uintptr_t>(at);
}

} // namespace

// NOLINTBEGIN(performance-no-int-to-ptr): other hosts have addresses that are not pointers.
void Host::read(std::uintptr_t address, std::span<std::uint8_t> into) {
    std::memcpy(into.data(), reinterpret_cast<const void*>(address), into.size());
}

void Host::write(std::uintptr_t address, std::span<const std::uint8_t> from) {
    std::memcpy(reinterpret_cast<void*>(address), from.data(), from.size());
}
// NOLINTEND(performance-no-int-to-ptr)

Register::Register(const Register& other) : m_number(other.m_number) {
    if (m_number >= 0)
        ++running->m_users[std::size_t(m_number)];
}

Register& Register::operator=(const Register& other) {
    Register copy(other);
    std::swap(m_number, copy.m_number);
    return *this;
}

Register::~Register() {
    if (m_number >= 0 && --running->m_users[std::size_t(m_number)] == 0)
        running->m_busy &= ~(std::uint64_t{1} << m_number);
}

double elementIn(const Processor::Bytes& bytes, ElementType type, int index) {
    if (type == ElementType::F32)
        return get<float>(bytes, index);
    return type == ElementType::S8 ? double(get<std::int8_t>(bytes, index))
                                   : double(get<std::uint8_t>(bytes, index));
}

double sumIn(const Processor::Bytes& bytes, ElementType type, int lane) {
    if (type == ElementType::F32)
        return get<float>(bytes, lane);
    return type == ElementType::S8 ? double(get<std::int32_t>(bytes, lane))
                                   : double(get<std::uint32_t>(bytes, lane));
}

Processor::Processor(Host& host, Options options)
    : m_host(host)
    , m_options(options)
    , m_outer(std::exchange(running, this))
    , m_registers(registerCount)
    , m_za(std::size_t(scalableBytes())) {}

Processor::~Processor() {
    running = m_outer;
}

Processor& Processor::current() {
    return *running;
}

// The lowest free registers. A pair or a quad must start at a multiple of its size.
void Processor::allocate(std::span<Register> group) {
    const std::uint64_t wanted = (std::uint64_t{1} << group.size()) - 1;
    for (auto first = std::size_t(std::countr_one(m_busy)) & -group.size(); first < registerCount;
         first += group.size()) {
        if ((m_busy >> first & wanted) != 0)
            continue;
        m_busy |= wanted << first;
        for (Register& each : group) {
            m_users[first] = 1;
            each.m_number = int(first++);
        }
        return;
    }
    throw std::logic_error("a kernel body holds more vectors than the model has registers");
}

Register Processor::allocate() {
    Register result;
    allocate({&result, 1});
    return result;
}

void Processor::makeWritable(Form form, Register& value) {
    if (m_users[std::size_t(value.m_number)] == 1)
        return;
    const Register shared = value;
    value = allocate();
    bytesIn(value) = bytesIn(shared);
    retire({.op = Op::Move, .form = form, .target = value.m_number, .a = shared.m_number});
}

Register Processor::constant(Form form, std::uint8_t everyByte) {
    Register result = allocate();
    if (m_options.computes)
        bytesIn(result).fill(everyByte);
    retire({.op = Op::Constant, .form = form, .target = result.m_number, .lane = everyByte});
    return result;
}

void Processor::load(Form form, std::span<Register> into, const void* at, Index bytes,
                     std::uint8_t fill) {
    allocate(into);
    for (Index done = 0; const Register& each : m_options.computes ? into : into.first(0)) {
        const Index count = std::clamp<Index>(bytes - done, 0, form.vectorBytes);
        std::fill_n(bytesIn(each).begin(), form.vectorBytes, fill);
        m_host.read(addressOf(at) + std::size_t(done), {bytesIn(each).data(), std::size_t(count)});
        done += form.vectorBytes;
    }
    retire({.op = Op::Load,
            .form = form,
            .target = into[0].m_number,
            .count = int(into.size()),
            .address = addressOf(at),
            .bytes = bytes});
}

Register Processor::load(Form form, const void* at, Index bytes, std::uint8_t fill) {
    Register result;
    load(form, {&result, 1}, at, bytes, fill);
    return result;
}

Register Processor::broadcast(Form form, const void* at, Index bytes, Index period) {
    Register result = allocate();
    if (m_options.computes) {
        Bytes& contents = bytesIn(result);
        std::fill_n(contents.begin(), period, 0);
        m_host.read(addressOf(at), {contents.data(), std::size_t(bytes)});
        for (Index copy = period; copy < form.vectorBytes; copy += period)
            std::copy_n(contents.begin(), period, contents.begin() + copy);
    }
    retire({.op = Op::Broadcast,
            .form = form,
            .target = result.m_number,
            .lane = int(period),
            .address = addressOf(at),
            .bytes = bytes});
    return result;
}

void Processor::store(Form form, void* at, std::span<const Register> from, Index bytes,
                      std::uint8_t flip) {
    for (Index done = 0; const Register& each : m_options.computes ? from : from.first(0)) {
        Bytes contents = bytesIn(each);
        const std::span stored(contents.data(),
                               std::size_t(std::clamp<Index>(bytes - done, 0, form.vectorBytes)));
        for (std::uint8_t& byte : stored)
            byte ^= flip;
        m_host.write(addressOf(at) + std::size_t(done), stored);
        done += form.vectorBytes;
    }
    retire({.op = Op::Store,
            .form = form,
            .target = from[0].m_number,
            .count = int(from.size()),
            .address = addressOf(at),
            .bytes = bytes});
}

void Processor::prefetch(Form form, const void* at) {
    retire({.op = Op::Prefetch, .form = form, .address = addressOf(at), .bytes = 1});
}

std::uint64_t Processor::loadHigh(Form form, const void* at) {
    Bytes high{};
    if (m_options.computes)
        m_host.read(addressOf(at), {high.data(), sizeof(std::uint64_t)});
    retire({.op = Op::LoadHigh,
            .form = form,
            .address = addressOf(at),
            .bytes = sizeof(std::uint64_t)});
    return get<std::uint64_t>(high, 0);
}

void Processor::insertHigh(Form form, Register& into, std::uint64_t high) {
    set(bytesIn(into), 1, high);
    retire({.op = Op::InsertHigh, .form = form, .target = into.m_number});
}

// Widening changes no value, so the model leaves the bytes where they are.
void Processor::widen(Form form, const Register& value) {
    retire({.op = Op::Widen, .form = form, .target = value.m_number});
}

void Processor::addProducts(const Instruction& instruction, Bytes& sums, int lane,
                            Instruction::Terms terms) const {
    const Form form = instruction.form;
    const Bytes& a = contents(instruction.a);
    const Bytes& b = contents(instruction.b);
    if (form.type == ElementType::F32) {
        const auto x = get<float>(a, terms.a);
        const auto y = get<float>(b, terms.b);
        const bool fused = form.dialect != Dialect::Scalar || m_options.fusesScalars;
        set(sums, lane,
            fused ? std::fma(x, y, get<float>(sums, lane)) : get<float>(sums, lane) + x * y);
        return;
    }
    ElementType typeOfA = form.type;
    if (instruction.op == Op::MixedDot)
        typeOfA = form.type == ElementType::U8 ? ElementType::S8 : ElementType::U8;
    auto sum = get<std::uint32_t>(sums, lane);
    for (int k = 0; k < form.group; ++k)
        sum += std::uint32_t(
            int(elementIn(a, typeOfA, terms.a + k) * elementIn(b, form.type, terms.b + k)));
    set(sums, lane, sum);
}

void Processor::multiply(Op op, Form form, Register& sum, const Register& b, const Register& a,
                         int lane, int half) {
    makeWritable(form, sum);
    const Instruction instruction{.op = op,
                                  .form = form,
                                  .target = sum.m_number,
                                  .a = a.m_number,
                                  .b = b.m_number,
                                  .lane = lane,
                                  .half = half};
    for (int each = 0; m_options.computes && each < form.lanes(); ++each)
        addProducts(instruction, bytesIn(sum), each, instruction.termsOf(each));
    retire(instruction);
}

void Processor::scale(Form form, Register& sum, float alpha) {
    makeWritable(form, sum);
    for (int lane = 0; lane < form.lanes(); ++lane)
        set(bytesIn(sum), lane, get<float>(bytesIn(sum), lane) * alpha);
    retire({.op = Op::Scale, .form = form, .target = sum.m_number});
}

void Processor::addScaled(Form form, Register& sum, const Register& c, float beta) {
    makeWritable(form, sum);
    Bytes& sums = bytesIn(sum);
    for (int lane = 0; m_options.computes && lane < form.lanes(); ++lane) {
        const auto old = get<float>(bytesIn(c), lane);
        if (form.type != ElementType::F32)
            set(sums, lane, get<std::uint32_t>(sums, lane) + get<std::uint32_t>(bytesIn(c), lane));
        else if (form.dialect != Dialect::Scalar || m_options.fusesScalars)
            set(sums, lane, std::fma(old, beta, get<float>(sums, lane)));
        else
            set(sums, lane, get<float>(sums, lane) + old * beta);
    }
    retire({.op = Op::AddScaled, .form = form, .target = sum.m_number, .a = c.m_number});
}

Register Processor::negate(Form form, const Register& sum) {
    Register result = allocate();
    for (int lane = 0; lane < form.lanes(); ++lane)
        set(bytesIn(result), lane, 0U - get<std::uint32_t>(bytesIn(sum), lane));
    retire({.op = Op::Negate, .form = form, .target = result.m_number, .a = sum.m_number});
    return result;
}

Register Processor::addPairs(Form form, const Register& a, const Register& b) {
    Register result = allocate();
    for (int lane = 0; lane < form.lanes(); ++lane) {
        const Bytes& from = bytesIn(lane < form.lanes() / 2 ? a : b);
        const int first = 2 * lane % form.lanes();
        set(bytesIn(result), lane, get<float>(from, first) + get<float>(from, first + 1));
    }
    retire({.op = Op::AddPairs,
            .form = form,
            .target = result.m_number,
            .a = a.m_number,
            .b = b.m_number});
    return result;
}

Register Processor::rotate(Form form, const Register& value, int firstLane) {
    if (firstLane == 0)
        return value;
    Register result = allocate();
    for (int lane = 0; lane < form.lanes(); ++lane)
        set(bytesIn(result), lane,
            get<std::uint32_t>(bytesIn(value), (firstLane + lane) % form.lanes()));
    retire({.op = Op::Rotate,
            .form = form,
            .target = result.m_number,
            .a = value.m_number,
            .lane = firstLane});
    return result;
}

void Processor::zip(Form form, std::span<Register> into, std::span<const Register> sources,
                    int unit, int first) {
    allocate(into);
    const auto size = std::size_t(form.vectorBytes);
    const auto piece = std::size_t(unit);
    for (std::size_t byte = 0; m_options.computes && byte < into.size() * size; ++byte) {
        const std::size_t dealt = (std::size_t(first) * size + byte) / piece;
        bytesIn(into[byte / size])[byte % size] =
            bytesIn(sources[dealt % sources.size()])[dealt / sources.size() * piece + byte % piece];
    }
    retire({.op = Op::Zip,
            .form = form,
            .target = into[0].m_number,
            .count = int(into.size()),
            .a = sources.front().m_number,
            .b = sources.back().m_number,
            .lane = unit,
            .half = first});
}

Predicate Processor::predicate(Form form, Index bytes, int vectors) {
    // Predicates for several vectors are pn8 to pn15.
    const int number = vectors > 1 ? 8 : m_nextPredicate++ % 4;
    const Predicate result{std::clamp<Index>(bytes, 0, Index{vectors} * form.vectorBytes), number};
    retire({.op = Op::SetPredicate, .form = form, .count = vectors, .columns = result});
    return result;
}

void Processor::zeroZa(Form form) {
    if (m_options.computes)
        std::ranges::fill(m_za, Bytes{});
    m_nextPredicate = 0;
    retire({.op = Op::ZeroZa, .form = form});
}

void Processor::addOuterProduct(Form form, int tile, Predicate rows, Predicate columns,
                                const Register& a, const Register& b) {
    const Instruction instruction{.op = Op::OuterProduct,
                                  .form = form,
                                  .target = tile,
                                  .a = a.m_number,
                                  .b = b.m_number,
                                  .rows = rows,
                                  .columns = columns};
    for (int row = 0; m_options.computes && row < rows.bytes / sumBytes; ++row) {
        for (int column = 0; column < columns.bytes / sumBytes; ++column)
            addProducts(instruction, m_za[std::size_t(4 * row + tile)], column,
                        {row * form.group, column * form.group});
    }
    retire(instruction);
}

void Processor::writeZaRow(Form form, Index row, const Registers<4>& from) {
    for (std::size_t tile = 0; tile < from.size(); ++tile)
        m_za[std::size_t(4 * row) + tile] = bytesIn(from[tile]);
    retire(
        {.op = Op::WriteZaRow, .form = form, .count = 4, .a = from[0].m_number, .lane = int(row)});
}

Registers<4> Processor::readZaRow(Form form, Index row) {
    Registers<4> result;
    allocate(result);
    for (int tile = 0; const Register& each : result)
        bytesIn(each) = zaRow(tile++, int(row));
    retire({.op = Op::ReadZaRow,
            .form = form,
            .target = result[0].m_number,
            .count = 4,
            .lane = int(row)});
    return result;
}

Registers<4> Processor::readZaColumns(Form form, int tile, Index first) {
    Registers<4> result;
    allocate(result);
    for (auto column = int(first); const Register& each : result) {
        for (int row = 0; row < form.lanes(); ++row)
            set(bytesIn(each), row, get<std::uint32_t>(zaRow(tile, row), column));
        ++column;
    }
    retire({.op = Op::ReadZaColumns,
            .form = form,
            .target = result[0].m_number,
            .count = 4,
            .lane = int(first),
            .half = tile});
    return result;
}

} // namespace gemmscope::model
