#!/usr/bin/env bash
# Adds a rung to a copy of the project as docs/architecture.md says, and makes each mistake on the way.
source "$(dirname "$0")/common.sh"
cp -r "$root/CMakeLists.txt" "$root/kernels" "$work"
cd "$work"
cmake -B build -G Ninja -DCMAKE_CXX_COMPILER=clang++-19 -DGEMMSCOPE_APP=OFF -DGEMMSCOPE_TESTS=OFF >/dev/null

catalogue=kernels/CMakeFiles/gemmscope_model.dir/plan/catalogue.cpp.o
modelled=kernels/CMakeFiles/gemmscope_modelled.dir/model/ladder_neon_mine.cpp.o
rows=kernels/plan/catalogue.cpp
mine=kernels/ladder/neon/mine.cpp

# refused OBJECT MESSAGE
refused() {
    ! ninja -C build "$1" >log 2>&1 || fail "this should not build, for: $2"
    grep -qF -- "$2" log || fail "the message lacks: $2"$'\n'"$(cat log)"
}

# row_before KERNEL ROW
row_before() {
    awk -v next_row="{\"$1\"," -v row="$2" '$1 == next_row && !done++ { print row } 1' "$root/$rows" >"$rows"
}

cp kernels/ladder/neon/packed.cpp "$mine"
refused "$catalogue" "$mine needs one row in this catalogue, with ladder_neon_mine"

row_before blas '{"neon-mine", ladder_neon_mine, "Mine"},'
refused "$catalogue" "belongs above the tuned kernels"
row_before sve-packed '{"neon-4x4", ladder_neon_mine, "Mine"},'
refused "$catalogue" "have the same name"
row_before sve-packed '{"neon-mine", ladder_neon_mine, "Mine"},'
ninja -C build "$catalogue" "$modelled" >log || fail "one file and one row do not build: $(cat log)"

sed 's/vaddq_f32/vpaddq_u16/' kernels/ladder/neon/packed.cpp >"$mine"
refused "$modelled" "undeclared identifier 'vpaddq_u16'"
cp kernels/ladder/neon/widening_u8.cpp "$mine"
refused "$modelled" "for the type that its file's name ends in"

cp kernels/ladder/avx2/packed.cpp "$mine"
refused "$modelled" "includes intrinsics that"

mv "$mine" kernels/ladder
refused "$catalogue" "a rung is ladder/FOLDER/NAME.cpp"
rm kernels/ladder/mine.cpp
refused "$catalogue" "undeclared identifier 'ladder_neon_mine'"
