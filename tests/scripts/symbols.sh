#!/usr/bin/env bash
# symbols.sh LIBRARY OBJECTS...: what the library exports, and what the ISAs' objects contain.
source "$(dirname "$0")/common.sh"
library=$1
shift

exported=$(llvm-nm-19 --dynamic --defined-only --demangle --just-symbol-name "$library")
grep -q '^cblas_sgemm$' <<<"$exported" || fail "cblas_sgemm is not exported"
! grep -Ev '^(cblas_sgemm$|sgemm_$|gemmscope::gemm\(|gemmscope::PackedB<)' <<<"$exported" ||
    fail "these should not be exported"

llvm-strip-19 -o "$work/stripped" "$library"
[ "$(stat -c %s "$work/stripped")" -lt 1000000 ] || fail "the stripped library is over 1 MB"

for object; do
    # The linker could keep this copy, with its newer instructions, for every caller.
    ! llvm-nm-19 --defined-only --demangle "$object" | grep -E ' [Ww] ' || fail "weak code in $object"

    # An Apple M4 has SME2, but no SVE outside streaming mode.
    [[ $object == */sme2.cpp.o ]] || continue
    llvm-objdump-19 --disassemble --demangle --no-show-raw-insn "$object" >"$work/listing"
    grep -q 'fmopa.*za3' "$work/listing" || fail "the listing has no outer product into za3"
    ! awk '/>:$/ { streaming = /<gemmscope::(OuterProductTile|StreamingPack)</; next }
           !streaming && /[ \t{](z[0-9]+\.|z[0-9]+,|pn?[0-9]+[.\/,])|\t(cnt[bhwd]|inc[bhwd]|dec[bhwd]|rdvl|add[vp]l)/' \
        "$work/listing" | grep . || fail "SVE outside streaming mode"
done
