#pragma once

#include "kernels/isa/chunks.h"
#include "kernels/isa/element.h"

#ifdef GEMMSCOPE_MODEL
#include "kernels/model/scalable.h"
#define STREAMING
#else

#include <arm_sme.h>

#define STREAMING __arm_streaming __arm_inout("za")

using StreamingFunction = void (*)(const void*) STREAMING;
extern "C" void gemmscope_call_streaming(StreamingFunction body, const void* argument);

namespace gemmscope::native {
namespace {

// Vectors and predicates count bytes here, so that fp32 and 8-bit code can be the same.
template <class Of> struct Sme2 : IsaFacts<Of, 4> {
    using Vector = svuint8_t;
    using Pair = svuint8x2_t;
    using Quad = svuint8x4_t;
    using Predicate = svbool_t;
    using Count = svcount_t; // a predicate for a pair or a quad
    using Chunks = ByteChunks<16>;
    using WideChunks = Chunks;

    static void callStreaming(StreamingFunction body, const void* argument) {
        gemmscope_call_streaming(body, argument);
    }

    static Index lanesOutsideStreaming() { return Index(svcntsw()); }

    INLINE static Index vectorBytes() STREAMING { return Index(svcntb()); }
    INLINE static Predicate firstBytes(Index count) STREAMING {
        return svwhilelt_b8(Index{0}, count);
    }
    template <int Vectors> INLINE static Count firstBytesOf(Index count) STREAMING {
        return svwhilelt_c8(Index{0}, count, Vectors);
    }

    // `bytes` if that byte of `choice` is active, and otherwise none.
    INLINE static Count onlyIf(Count bytes, Predicate choice, Index byte) STREAMING {
        return svpsel_lane_c8(bytes, choice, std::uint32_t(byte));
    }

    INLINE static Vector zero() STREAMING { return svdup_u8(0); }
    INLINE static Vector load(const std::uint8_t* at, Predicate bytes) STREAMING {
        return svld1(bytes, at);
    }
    INLINE static Vector load(const std::uint8_t* at) STREAMING { return svld1(svptrue_b8(), at); }
    INLINE static Pair loadPair(const std::uint8_t* at, Count bytes) STREAMING {
        return svld1_x2(bytes, at);
    }
    INLINE static Pair loadPair(const std::uint8_t* at) STREAMING {
        return svld1_x2(svptrue_c8(), at);
    }
    INLINE static Quad loadQuad(const std::uint8_t* at, Count bytes) STREAMING {
        return svld1_x4(bytes, at);
    }
    INLINE static Quad loadQuad(const std::uint8_t* at) STREAMING {
        return svld1_x4(svptrue_c8(), at);
    }
    INLINE static void store(std::uint8_t* at, Pair pair, Count bytes) STREAMING {
        svst1(bytes, at, pair);
    }
    INLINE static void store(std::uint8_t* at, Quad quad, Count bytes) STREAMING {
        svst1(bytes, at, quad);
    }

    template <int I> INLINE static Vector get(Pair pair) STREAMING { return svget2(pair, I); }
    template <int I> INLINE static Vector get(Quad quad) STREAMING { return svget4(quad, I); }
    template <int I> INLINE static Pair half(Quad quad) STREAMING {
        return svcreate2(svget4(quad, 2 * I), svget4(quad, 2 * I + 1));
    }

    // a0 b0 c0 d0 a1 b1 c1 d1 ...
    INLINE static Quad zip(Vector a, Vector b, Vector c, Vector d) STREAMING {
        return svzip(svcreate4(a, b, c, d));
    }

    INLINE static void zeroZa() STREAMING { svzero_za(); }

    template <int Tile>
    INLINE static void addOuterProduct(Predicate rows, Predicate columns, Vector a, Vector b)
        STREAMING {
        if constexpr (Sme2::isFloat)
            svmopa_za32_f32_m(Tile, rows, columns, svreinterpret_f32(a), svreinterpret_f32(b));
        else if constexpr (Sme2::isSigned)
            svmopa_za32_s8_m(Tile, rows, columns, svreinterpret_s8(a), svreinterpret_s8(b));
        else
            svmopa_za32_u8_m(Tile, rows, columns, a, b);
    }

    // Row r of tile t is slice 4r + t of ZA seen as bytes, so one move reaches a row of all four.
    INLINE static void writeRow(Index row, Quad quad) STREAMING {
        svwrite_hor_za8_u8_vg4(0, std::uint32_t(4 * row), quad);
    }
    INLINE static Quad readRow(Index row) STREAMING {
        return svread_hor_za8_u8_vg4(0, std::uint32_t(4 * row));
    }

    // Four neighbouring columns of one tile.
    template <int Tile> INLINE static Quad readColumns(Index first) STREAMING {
        return svreinterpret_u8(svread_ver_za32_u32_vg4(Tile, std::uint32_t(first)));
    }

    INLINE static Pair scaled(Pair sums, float alpha) STREAMING {
        return svcreate2(scaled(get<0>(sums), alpha), scaled(get<1>(sums), alpha));
    }
    INLINE static Pair plusScaled(Pair sums, Pair c, float beta) STREAMING {
        return svcreate2(plusScaled(get<0>(sums), get<0>(c), beta),
                         plusScaled(get<1>(sums), get<1>(c), beta));
    }

private:
    INLINE static Vector scaled(Vector sum, float alpha) STREAMING {
        return svreinterpret_u8(svmul_x(svptrue_b8(), svreinterpret_f32(sum), alpha));
    }
    INLINE static Vector plusScaled(Vector sum, Vector c, float beta) STREAMING {
        if constexpr (Sme2::isFloat)
            return svreinterpret_u8(
                svmla_x(svptrue_b8(), svreinterpret_f32(sum), svreinterpret_f32(c), beta));
        else
            return svreinterpret_u8(
                svadd_x(svptrue_b8(), svreinterpret_u32(sum), svreinterpret_u32(c)));
    }
};

} // namespace
} // namespace gemmscope::native

#endif
