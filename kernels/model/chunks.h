#pragma once

#include "kernels/model/processor.h"

namespace gemmscope::model {

// The model of isa/chunks.h. Packers are the same on every CPU, and are spelled as NEON.
template <int Bytes, std::uint8_t Flip = 0> struct ByteChunks {
    static constexpr int bytes = Bytes;
    static constexpr Form form{Dialect::Neon, ElementType::U8, Bytes};
    using Chunk = Register;

    static Chunk filled(std::uint8_t byte) { return Processor::current().constant(form, byte); }
    static Chunk load(const void* from, Index count = Bytes, std::uint8_t fill = 0) {
        return Processor::current().load(form, from, count, fill);
    }
    static void store(void* to, const Chunk& chunk, Index count = Bytes) {
        Processor::current().store(form, to, {&chunk, 1}, count, Flip);
    }

    template <int Unit, int Half> static Chunk zip(const Chunk& a, const Chunk& b) {
        Chunk result;
        Processor::current().zip(form, {&result, 1}, Registers<2>{a, b}, Unit, Half);
        return result;
    }
};

} // namespace gemmscope::model
