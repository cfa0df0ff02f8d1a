#pragma once

#include "kernels/run/streaming.h"
#include "kernels/tuned/isa/chunks.h"
#include "kernels/tuned/isa/element.h"

#include <arm_sme.h>

namespace gemmscope {
namespace {

// Vectors and predicates count bytes here, so that fp32 and 8-bit code can be the same.
template <class Of> struct Sme2 : IsaFacts<Of, 4> {
    using Single = svuint8_t;
    using Pair = svuint8x2_t;
    using Quad = svuint8x4_t;
    using Vector = Pair; // in which sums reach C
    using Predicate = svbool_t;
    using Count = svcount_t; // a predicate for a pair or a quad
    using Chunks = ByteChunks<16>;
    using WideChunks = Chunks;

    static Index lanesOutsideStreaming() { return Index(svcntsw()); }

    INLINE static Index vectorBytes() STREAMING { return Index(svcntb()); }
    INLINE static Predicate firstBytes(Index count) STREAMING {
        return svwhilelt_b8_s64(Index{0}, count);
    }
    template <int Vectors> INLINE static Count firstBytesOf(Index count) STREAMING {
        return svwhilelt_c8_s64(Index{0}, count, Vectors);
    }

    // `bytes` if that byte of `choice` is active, and otherwise none.
    INLINE static Count onlyIf(Count bytes, Predicate choice, Index byte) STREAMING {
        return svpsel_lane_c8(bytes, choice, std::uint32_t(byte));
    }

    INLINE static Single zero() STREAMING { return svdup_n_u8(0); }
    INLINE static Single load(const std::uint8_t* at, Predicate bytes) STREAMING {
        return svld1_u8(bytes, at);
    }
    INLINE static Single load(const std::uint8_t* at) STREAMING {
        return svld1_u8(svptrue_b8(), at);
    }
    INLINE static Pair load(const std::uint8_t* at, Count bytes) STREAMING {
        return svld1_u8_x2(bytes, at);
    }
    INLINE static Pair loadPair(const std::uint8_t* at) STREAMING {
        return svld1_u8_x2(svptrue_c8(), at);
    }
    INLINE static Quad loadQuad(const std::uint8_t* at, Count bytes) STREAMING {
        return svld1_u8_x4(bytes, at);
    }
    INLINE static Quad loadQuad(const std::uint8_t* at) STREAMING {
        return svld1_u8_x4(svptrue_c8(), at);
    }
    INLINE static void store(std::uint8_t* at, Pair pair, Count bytes) STREAMING {
        svst1_u8_x2(bytes, at, pair);
    }
    INLINE static void store(std::uint8_t* at, Quad quad, Count bytes) STREAMING {
        svst1_u8_x4(bytes, at, quad);
    }

    template <int I> INLINE static Single get(Pair pair) STREAMING { return svget2_u8(pair, I); }
    template <int I> INLINE static Single get(Quad quad) STREAMING { return svget4_u8(quad, I); }
    template <int I> INLINE static Pair half(Quad quad) STREAMING {
        return svcreate2_u8(svget4_u8(quad, 2 * I), svget4_u8(quad, 2 * I + 1));
    }

    // a0 b0 c0 d0 a1 b1 c1 d1 ...
    INLINE static Quad zip(Single a, Single b, Single c, Single d) STREAMING {
        return svzip_u8_x4(svcreate4_u8(a, b, c, d));
    }

    INLINE static void zeroZa() STREAMING { svzero_za(); }

    template <int Tile>
    INLINE static void addOuterProduct(Predicate rows, Predicate columns, Single a, Single b)
        STREAMING {
        if constexpr (Sme2::isFloat)
            svmopa_za32_f32_m(Tile, rows, columns, svreinterpret_f32_u8(a),
                              svreinterpret_f32_u8(b));
        else if constexpr (Sme2::isSigned)
            svmopa_za32_s8_m(Tile, rows, columns, svreinterpret_s8_u8(a), svreinterpret_s8_u8(b));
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
        return svreinterpret_u8_u32_x4(svread_ver_za32_u32_vg4(Tile, std::uint32_t(first)));
    }

    INLINE static void scale(Pair& sums, float alpha) STREAMING {
        sums = svcreate2_u8(scaled(get<0>(sums), alpha), scaled(get<1>(sums), alpha));
    }
    INLINE static void addScaled(Pair& sums, Pair c, float beta) STREAMING {
        sums = svcreate2_u8(plusScaled(get<0>(sums), get<0>(c), beta),
                            plusScaled(get<1>(sums), get<1>(c), beta));
    }
    INLINE static void add(Pair& sums, Pair c) STREAMING {
        sums = svcreate2_u8(plus(get<0>(sums), get<0>(c)), plus(get<1>(sums), get<1>(c)));
    }

private:
    INLINE static Single scaled(Single sum, float alpha) STREAMING {
        return svreinterpret_u8_f32(svmul_n_f32_x(svptrue_b8(), svreinterpret_f32_u8(sum), alpha));
    }
    INLINE static Single plusScaled(Single sum, Single c, float beta) STREAMING {
        return svreinterpret_u8_f32(
            svmla_n_f32_x(svptrue_b8(), svreinterpret_f32_u8(sum), svreinterpret_f32_u8(c), beta));
    }
    INLINE static Single plus(Single sum, Single c) STREAMING {
        return svreinterpret_u8_u32(
            svadd_u32_x(svptrue_b8(), svreinterpret_u32_u8(sum), svreinterpret_u32_u8(c)));
    }
};

} // namespace
} // namespace gemmscope
