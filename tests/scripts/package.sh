#!/usr/bin/env bash
# package.sh BUILD: makes the Debian package, and checks it away from the checkout.
source "$(dirname "$0")/common.sh"
umask 022
rm -f "$1"/*.deb
cpack --config "$1/CPackConfig.cmake" >/dev/null
package=$(realpath "$1"/*.deb)
lintian --fail-on error --display-level '>=error' "$package"

dpkg-deb --extract "$package" "$work"
for file in bin/gemmscope libexec/gemmscope/gemmscope-{rival,lab} lib/libgemmscope.so include/gemmscope/gemm.h \
    share/man/man1/gemmscope.1.gz share/applications/gemmscope.desktop share/icons/hicolor/scalable/apps/gemmscope.svg; do
    [ -e "$work/usr/$file" ] || fail "$file is missing"
done
find "$work" -name gemmscope-kiosk.service | grep -q . || fail "the unit is missing"

# The host's packages have the same names on either architecture.
depends=$(dpkg-deb --field "$package" Depends)
for library in $(llvm-readelf-19 --needed-libs "$work/usr/bin/gemmscope" "$work/usr/lib/libgemmscope.so" | grep -E '^ +lib'); do
    owner=$(dpkg-query --search "*/$(uname -m)-linux-gnu/$library" | cut -d: -f1 | head -1)
    grep -qF "${owner%t64}" <<<"$depends" || fail "$library needs $owner, which is not in Depends"
done

[ "$(dpkg-deb --field "$package" Architecture)" = "$(dpkg --print-architecture)" ] || exit 0
cd "$work"
usr/bin/gemmscope bench --kernel naive,best,blas --size 16,32 --lang zh_CN -o chart.svg >table
grep -q 每次调用 table || fail "the table is not in Chinese"
grep -q 峰值 chart.svg || fail "the chart is not in Chinese"
