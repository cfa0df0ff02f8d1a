#!/usr/bin/env bash
# The arm64 assembly must not cost a library that is built with -mbranch-protection its marking.
source "$(dirname "$0")/common.sh"
compile=(clang-19 --target=aarch64-linux-gnu -mbranch-protection=standard -fPIC)
features() { llvm-readelf-19 --notes "$1" | grep -o 'aarch64 feature: .*' || true; }

echo 'void compiled(void) {}' | "${compile[@]}" -c -x c - -o "$work/compiled.o"
[[ $(features "$work/compiled.o") == *BTI* ]] || fail "the compiler does not mark its own code"

"${compile[@]}" -c "$root/kernels/run/streaming.S" -o "$work/streaming.o"
# Without the start files, which Debian 12 does not mark.
"${compile[@]}" -fuse-ld=lld -shared -nostdlib "$work"/{compiled,streaming}.o -o "$work/library.so"
[ "$(features "$work/library.so")" = "$(features "$work/compiled.o")" ] || fail "streaming.S loses the marking"

llvm-objdump-19 --disassemble --no-show-raw-insn --mattr=+all "$work/streaming.o" >"$work/listing"
grep -A1 '<gemmscope_call_streaming>:' "$work/listing" | grep -q 'bti.c' || fail "there is no landing pad"
grep -B1 -w ret "$work/listing" | grep -q autiasp || fail "the return address is not checked"
