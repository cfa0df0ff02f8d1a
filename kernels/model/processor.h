#pragma once

#include "kernels/model/instruction.h"

#include <array>
#include <bit>
#include <span>
#include <vector>

// A portable stand-in for the vector hardware. The kernel bodies are compiled against it as well,
// so any machine can run any of them and watch each instruction. It says nothing about speed.
namespace gemmscope::model {

class Processor;

// The world around a Processor. As it stands it is real memory, with nobody watching.
class Host {
public:
    virtual ~Host() = default;
    virtual void read(std::uintptr_t address, std::span<std::uint8_t> into);
    virtual void write(std::uintptr_t address, std::span<const std::uint8_t> from);
    virtual void executed(const Instruction& /*instruction*/, const Processor& /*after*/) {}
};

// A variable in a kernel body. Its register is in use for as long as any copy of it lives.
class Register {
public:
    Register() = default;
    Register(const Register& other);
    Register& operator=(const Register& other);
    ~Register();

    int number() const { return m_number; }

private:
    friend class Processor;
    int m_number = -1;
};

template <std::size_t Count> using Registers = std::array<Register, Count>;

// While one exists, it executes the model's kernels on the thread that made it.
class Processor {
public:
    static constexpr int maxVectorBytes = 256;
    static constexpr int registerCount = 64; // more than any CPU's, so that nothing ever spills
    using Bytes = std::array<std::uint8_t, maxVectorBytes>;

    struct Options {
        int scalableBits = 128;    // the vector length of SVE and SME
        bool fusesScalars = false; // plain C++ compiles to FMA on Arm, but not on baseline x86
        bool computes = true;      // off when only the addresses matter
    };

    Processor(Host& host, Options options);
    ~Processor();
    Processor(const Processor&) = delete;
    Processor& operator=(const Processor&) = delete;

    static Processor& current();

    int scalableBytes() const { return m_options.scalableBits / 8; }
    bool inUse(int number) const { return m_users[std::size_t(number)] > 0; }
    int registersInUse() const { return std::popcount(m_busy); }
    const Bytes& contents(int number) const { return m_registers[std::size_t(number)]; }
    const Bytes& zaRow(int tile, int row) const { return m_za[std::size_t(4 * row + tile)]; }

    Register constant(Form form, std::uint8_t everyByte);
    // `fill` goes into the bytes that are not loaded.
    void load(Form form, std::span<Register> into, const void* at, Index bytes,
              std::uint8_t fill = 0);
    Register load(Form form, const void* at, Index bytes, std::uint8_t fill = 0);
    Register broadcast(Form form, const void* at, Index bytes, Index period);
    void store(Form form, void* at, std::span<const Register> from, Index bytes,
               std::uint8_t flip = 0);
    void prefetch(Form form, const void* at);
    std::uint64_t loadHigh(Form form, const void* at);
    void insertHigh(Form form, Register& into, std::uint64_t high);
    void widen(Form form, const Register& value);

    void multiply(Op op, Form form, Register& sum, const Register& b, const Register& a,
                  int lane = 0, int half = 0);
    void scale(Form form, Register& sum, float alpha);
    void addScaled(Form form, Register& sum, const Register& c, float beta);
    Register negate(Form form, const Register& sum);
    Register addPairs(Form form, const Register& a, const Register& b);
    Register rotate(Form form, const Register& value, int firstLane);
    // Deals out the `unit`-byte pieces of `sources` in turn, and keeps vectors from `first` on.
    void zip(Form form, std::span<Register> into, std::span<const Register> sources, int unit,
             int first);

    Predicate predicate(Form form, Index bytes, int vectors = 1);
    void zeroZa(Form form);
    void addOuterProduct(Form form, int tile, Predicate rows, Predicate columns, const Register& a,
                         const Register& b);
    void writeZaRow(Form form, Index row, const Registers<4>& from);
    Registers<4> readZaRow(Form form, Index row);
    Registers<4> readZaColumns(Form form, int tile, Index first);

private:
    friend class Register;

    void allocate(std::span<Register> group);
    Register allocate();
    void makeWritable(Form form, Register& value);
    Bytes& bytesIn(const Register& value) { return m_registers[std::size_t(value.m_number)]; }
    void addProducts(const Instruction& instruction, Bytes& sums, int lane,
                     Instruction::Terms terms) const;
    void retire(const Instruction& instruction) { m_host.executed(instruction, *this); }

    Host& m_host;
    Options m_options;
    Processor* m_outer;
    std::array<int, registerCount> m_users{};
    std::uint64_t m_busy = 0; // a bit for each register with users
    std::vector<Bytes> m_registers;
    std::vector<Bytes> m_za; // row r of tile t is slice 4r + t
    int m_nextPredicate = 0;
};

// One 8-bit or 32-bit element of a register, as a number.
double elementIn(const Processor::Bytes& bytes, ElementType type, int index);
double sumIn(const Processor::Bytes& bytes, ElementType type, int lane);

} // namespace gemmscope::model
