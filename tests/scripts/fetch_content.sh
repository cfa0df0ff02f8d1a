#!/usr/bin/env bash
# The library as part of another project, with Qt out of reach.
source "$(dirname "$0")/common.sh"
cmake -S "$root/tests/library/example" -B "$work" -G Ninja -DGEMMSCOPE_CHECKOUT="$root" \
    -DCMAKE_CXX_COMPILER=clang++-19 -DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON >/dev/null
cmake --build "$work" >/dev/null
[ "$("$work/example")" = "116 128 278 308" ] || fail "the example's result is wrong"
