#!/usr/bin/env bash
# intrinsics.sh HOLD_INTRINSICS [SYSROOT QEMU...]: holds each of the model's intrinsics to the real one,
# where this CPU or the emulated arm64 has it, and to itself in C and C++ under both compilers.
source "$(dirname "$0")/common.sh"
hold=$1 sysroot=${2:-} emulator=("${@:3}")
include=$root/kernels/model/include cases=$root/tests/intrinsics
flags=(-Wall -Wextra -Werror -Wno-psabi -fno-strict-aliasing -fPIC -shared)
[ -z "$sysroot" ] || flags+=(--target=aarch64-linux-gnu "--sysroot=$sysroot" -fuse-ld=lld)
model=(-isystem "$include" -D__ARM_FEATURE_DOTPROD -D__ARM_FEATURE_MATMUL_INT8)

# library SET NAME COMPILER...
library() {
    "${@:3}" "${flags[@]}" "-DFOR_$1" "-DCASES=\"$1.h\"" "$cases/cases.c" -o "$work/$1-$2.so"
}

has() {
    grep -qw "$1" /proc/cpuinfo
}

if [ -n "$sysroot" ]; then
    for set in neon:armv8.2-a+dotprod+i8mm sve:armv8.2-a+sve sme2:armv8-a+sme2; do
        name=${set%:*} lengths=(128 512 2048)
        [[ $name != sme2 || ${emulator[0]} == *execve* ]] || continue # Debian 12's QEMU lacks it
        [ "$name" != neon ] || lengths=(128)
        library "$name" real clang-19 -O1 "-march=${set#*:}"
        library "$name" model clang-19 "${model[@]}"
        for bits in "${lengths[@]}"; do
            cpu=max,sve-default-vector-length=$((bits / 8)),sme-default-vector-length=$((bits / 8))
            "${emulator[@]}" -cpu "$cpu" "$hold" "$bits" "$work/$name"-{real,model}.so >/dev/null
        done
    done
    exit
fi

untested=$(comm -23 \
    <(grep -rhoP '^#define \K(?!MODEL|__arm_(new|in|out|inout|preserves)\()\w+(?=\()' "$include" | sort -u) \
    <(grep -ohP '\w+(?=\()' "$cases"/*.h | sort -u))
[ -z "$untested" ] || fail "these need a line in tests/intrinsics: $untested"

# hold SET COMPILER COMPILER...: the first compiles it as C, and the second as C++.
hold() {
    local name=$1 macros=()
    [ "$name" != avx512 ] || macros=(-D__AVX512F__ -D__AVX512VNNI__)
    library "$name" as-c "$2" -std=gnu17 "${model[@]}" "${macros[@]}"
    library "$name" as-c++ "$3" -x c++ -std=gnu++20 "${model[@]}" "${macros[@]}"
    # A length that no real CPU has.
    "$hold" 384 "$work/$name"-*.so >"$work/$name.s"
}

if has avx2 && has fma && has bmi2; then
    library avx2 0-real clang-19 -O1 -march=haswell
    library avx2 beside clang-19 -march=haswell -isystem "$include" -DMODEL_BESIDE_REAL
fi
! has avx512_vnni || library avx512 0-real clang-19 -O1 -march=cascadelake
! has i8mm || library neon 0-real clang-19 -O1 -march=armv8.2-a+dotprod+i8mm
hold avx2 gcc clang-19
hold avx512 clang-19 gcc
hold neon gcc clang-19
hold sve clang-19 clang-19
hold sme2 gcc gcc
cat "$work"/avx*.s | llvm-mc-19 --filetype=null --triple=x86_64 --x86-asm-syntax=intel
cat "$work"/{neon,sve,sme2}.s | llvm-mc-19 --filetype=null --triple=aarch64 --mattr=+dotprod,+i8mm,+sve,+sme2

for compiler in clang-19 gcc; do
    compile=("$compiler" -fsyntax-only -Wall -Werror -Wno-psabi -isystem "$include")
    "${compile[@]}" "$cases/places.c"
    "${compile[@]}" -std=gnu++20 -D__SSE3__ "$cases/places.cpp"
    [ "$(uname -m)" != x86_64 ] || "${compile[@]}" -std=gnu++20 -march=haswell -DMODEL_BESIDE_REAL "$cases/places.cpp"
done

# refused HEADER STATEMENT MESSAGE
refused() {
    printf '#include <%s>\nvoid f(float* m, int n) { %s; }\n' "$1" "$2" >"$work/bad"
    for compiler in "clang-19 -x c" "clang-19 -x c++" "gcc -x c" "gcc -x c++"; do
        ! LC_ALL=C $compiler -fsyntax-only "${model[@]}" "$work/bad" 2>"$work/log" || fail "$compiler takes $2"
        grep -qE "$3" "$work/log" || fail "$compiler says of $2: $(cat "$work/log")"
    done
}
refused arm_neon.h 'vgetq_lane_f32(vld1q_f32(m), 4)' 'out of range'
refused arm_neon.h 'vfmaq_f32(vld1q_f32(m), vld1q_f32(m))' 'ModelEnd'
refused arm_sme.h 'svst1_hor_za32(4, n, svptrue_b32(), m)' 'out of range'
refused arm_sve.h 'svget2(svld2(svptrue_b32(), m), 2)' 'out of range'
