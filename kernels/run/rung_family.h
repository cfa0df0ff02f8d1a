#pragma once

#include "kernels/ladder/edges.h"
#include "kernels/ladder/five_loops.h"
#include "kernels/ladder/pack.h"
#include "kernels/plan/microkernel.h"
#include "kernels/run/streaming.h"

#include <array>
#include <utility>

// Makes a Family of a file of kernels/ladder, which then needs no code but what it teaches.
// rung.cpp.in gathers the file's names into a Listing. docs/architecture.md lists what they may be.
namespace gemmscope {

// What a file gets for the names that it leaves out.
namespace rung_defaults {
inline constexpr long MR = 0, NR = 0, KR = 1, MC = fromCaches, KC = fromCaches, NC = fromCaches,
                      AHEAD = -1;
inline constexpr std::span<const TileShape> tiles;
void gemm();
void microkernel();
void packA();
void packB();
} // namespace rung_defaults

// Declares find_NAME<MR, NR, Parameters...>(): something that calls the listing's function or
// template of that name, or nullptr if it cannot be called with such parameters. A streaming
// function is told by its type, since clang refuses a call to it from here, even one that is not
// made.
#define GEMMSCOPE_FIND_IN_LISTING(name)                                                            \
    template <int Rows, int Columns, class... Parameters> static consteval auto find_##name() {    \
        if constexpr (requires(Parameters... all) { name<Rows, Columns>(all...); })                \
            return [](Parameters... all) STREAMING { name<Rows, Columns>(all...); };               \
        else if constexpr (requires(Parameters... all) { name(all...); } ||                        \
                           requires { static_cast<void (*)(Parameters...) STREAMING>(name); })     \
            return [](Parameters... all) STREAMING { name(all...); };                              \
        else                                                                                       \
            return nullptr;                                                                        \
    }

template <auto Function>
inline constexpr bool isDefined = !std::is_null_pointer_v<std::remove_const_t<decltype(Function)>>;

// One register tile of a listing, as five_loops.h and the timeline need it.
template <class Listing, TileShape Tile> class Rung {
    static constexpr const Format& format = formatOf(Listing::type);

public:
    using A = Held<format.a.number>;
    using B = Held<format.b.number>;
    using C = Held<format.c.number>;
    using PackedA = Held<format.packedA.number>;
    using PackedB = Held<format.packedB.number>;
    static constexpr int kr = Listing::kr;

private:
    template <class... Parameters>
    static constexpr auto microkernelWith =
        Listing::template find_microkernel<Tile.mr, Tile.nr, Parameters...>();

    // A microkernel may take the distance to prefetch, and may see to its own edges.
    template <class... Ahead>
    static constexpr auto forWholeTiles =
        microkernelWith<long, const PackedA*, const PackedB*, C*, long, Ahead...>;
    template <class... Ahead>
    static constexpr auto forAnyTile =
        microkernelWith<long, long, long, const PackedA*, const PackedB*, C*, long, Ahead...>;

    static constexpr auto ownGemm =
        Listing::template find_gemm<Tile.mr, Tile.nr, long, long, long, Matrix<const A>,
                                    Matrix<const B>, Matrix<C>, Job>();
    static constexpr auto ownPackA =
        Listing::template find_packA<Tile.mr, Tile.nr, long, long, Matrix<const A>, PackedA*>();
    static constexpr auto ownPackB =
        Listing::template find_packB<Tile.mr, Tile.nr, long, long, Matrix<const B>, PackedB*>();

    static constexpr bool isFixed = Listing::scaling == Scaling::Fixed;
    static constexpr bool seesToEdges = isDefined<forAnyTile<>> || isDefined<forAnyTile<long>>;

public:
    static constexpr bool packs = !isDefined<ownGemm>;

    static_assert(!packs || seesToEdges || isDefined<forWholeTiles<>> ||
                      isDefined<forWholeTiles<long>>,
                  "a rung defines microkernel(long k, const float* a, const float* b, float* c, "
                  "long ldc), or gemm as naive.cpp does, "
                  "for the type that its file's name ends in");
    static_assert(!packs || Tile.mr * Tile.nr > 0, "a microkernel needs MR and NR, or tiles");
    static_assert(!packs || (isDefined<forWholeTiles<long>> || isDefined<forAnyTile<long>>) ==
                                (Listing::ahead >= 0),
                  "a microkernel that takes `ahead` needs AHEAD, and no other does");
    static_assert(isFixed || !packs || seesToEdges,
                  "a microkernel whose tile grows with the vectors must take m and n");
    static_assert(std::has_single_bit(unsigned{kr}), "KR must be a power of two");

    // A width that is known lets the compiler unroll the packer. Out of line, it has all the
    // registers. A matrix without data is in its buffer already.
    [[gnu::noinline]] static void packA(long mr, long m, long k, Matrix<const A> a, PackedA* to) {
        if (a.first == nullptr)
            return;
        if constexpr (isDefined<ownPackA>)
            call<ownPackA>(m, k, a, to);
        else if constexpr (Listing::scaling == Scaling::Sme)
            ladder::packRows<kr>(mr / 2, m, k, a, to);
        else
            ladder::packRows<kr>(Tile.mr, m, k, a, to);
    }

    [[gnu::noinline]] static void packB(long nr, long k, long n, Matrix<const B> b, PackedB* to) {
        if (b.first == nullptr)
            return;
        if constexpr (isDefined<ownPackB>)
            call<ownPackB>(k, n, b, to);
        else
            ladder::packColumns<kr>(isFixed ? Tile.nr : nr, k, n, b, to);
    }

    static void multiplyTile(long m, long n, long k, const PackedA* a, const PackedB* b,
                             Matrix<C> c, long ahead) {
        if constexpr (isDefined<forAnyTile<long>>) {
            call<forAnyTile<long>>(m, n, k, a, b, c.first, c.stride, ahead);
        } else if constexpr (isDefined<forAnyTile<>>) {
            call<forAnyTile<>>(m, n, k, a, b, c.first, c.stride);
        } else {
            constexpr int mr = Tile.mr, nr = Tile.nr;
            ladder::throughScratchTile<mr * nr>(mr, nr, m, n, c, [&](Matrix<C> whole) {
                if constexpr (isDefined<forWholeTiles<long>>)
                    call<forWholeTiles<long>>(k, a, b, whole.first, whole.stride, ahead);
                else
                    call<forWholeTiles<>>(k, a, b, whole.first, whole.stride);
            });
        }
    }

    static constexpr Microkernel describe() {
        Microkernel result{.tile = {std::max(Tile.mr, 1), std::max(Tile.nr, 1)},
                           .group = kr,
                           .readsA = packs ? Reads::Packed : Reads::Rows,
                           .readsB = packs ? Reads::Packed : Reads::Rows,
                           .scaling = Listing::scaling,
                           .ownLoops = everything};
#ifdef GEMMSCOPE_MODEL
        result.multiply = oneTile;
#endif
        if constexpr (packs) {
            result.packA = oneBlockOfA;
            result.packB = oneBlockOfB;
        }
        return result;
    }

private:
    template <class Body> static void enter(const void* body) STREAMING {
        (*static_cast<const Body*>(body))();
    }

    template <auto Own> static void call(auto... arguments) {
        if constexpr (Listing::scaling == Scaling::Sme) {
            const auto body = [=]() STREAMING { Own(arguments...); };
            callStreaming(enter<decltype(body)>, &body);
        } else {
            Own(arguments...);
        }
    }

    static void everything(const Product& product, const Job& job) {
        const auto [m, n, k] = product.shape;
        const Matrix<const A> a{static_cast<const A*>(product.a.data), product.a.rowStride};
        const Matrix<const B> b{static_cast<const B*>(product.b.data), product.b.rowStride};
        const Matrix<C> c{static_cast<C*>(product.c), product.cStride};
        if constexpr (packs)
            ladder::fiveLoops<Rung>(m, n, k, a, b, c, job);
        else
            call<ownGemm>(m, n, k, a, b, c, job);
    }

    // The timeline reaches any moment of a large problem by running only the part around it.

    static void oneTile(const Product& tile) {
        const auto [m, n, k] = tile.shape;
        if constexpr (packs)
            multiplyTile(m, n, roundUp(k, kr), static_cast<const PackedA*>(tile.a.data),
                         static_cast<const PackedB*>(tile.b.data),
                         {static_cast<C*>(tile.c), tile.cStride}, tile.prefetch);
        else
            everything(tile, {.mr = m, .nr = n, .mc = m, .kc = k, .nc = n, .ahead = tile.prefetch});
    }

    static void oneBlockOfA(const PackJob& job) {
        const PanelLayout& layout = job.layout;
        packA(Listing::scaling == Scaling::Sme ? 2 * layout.width : layout.width, layout.extent,
              layout.depth, {static_cast<const A*>(job.source), job.xStride},
              static_cast<PackedA*>(job.packed));
    }

    static void oneBlockOfB(const PackJob& job) {
        packB(job.layout.width, job.layout.depth, job.layout.extent,
              {static_cast<const B*>(job.source), job.kStride}, static_cast<PackedB*>(job.packed));
    }
};

template <class Listing> class RungFamily {
    static constexpr std::span<const TileShape> tiles =
        Listing::choiceOfTiles.empty() ? std::span(&Listing::tile, 1) : Listing::choiceOfTiles;

    static constexpr auto microkernels = []<std::size_t... Each>(std::index_sequence<Each...>) {
        return std::array{Rung<Listing, tiles[Each]>::describe()...};
    }(std::make_index_sequence<tiles.size()>());

    static constexpr bool packs = Rung<Listing, tiles[0]>::packs;
    static constexpr bool hasBlocks = packs || Listing::blocking != Blocking{};

public:
    static constexpr Family family{
        .microkernels = microkernels,
        .order = packs ? TileOrder::ColumnsFirst : TileOrder::RowsFirst,
        .blocking = hasBlocks ? Listing::blocking : Blocking{unblocked, unblocked, unblocked},
        .prefetch = Listing::ahead < 0 ? std::nullopt : std::optional(Listing::ahead)};
};

} // namespace gemmscope
