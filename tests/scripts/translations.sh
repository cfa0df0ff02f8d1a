#!/usr/bin/env bash
# Every text in the source has a finished Chinese translation, and no other has one.
source "$(dirname "$0")/common.sh"
cp "$root/translations/gemmscope_zh_CN.ts" "$work/"
"$root/translations/update" "$work/gemmscope_zh_CN.ts"
diff "$root/translations/gemmscope_zh_CN.ts" "$work/gemmscope_zh_CN.ts" || fail "run translations/update"
! grep -B1 -E 'unfinished|<translation></' "$work/gemmscope_zh_CN.ts" || fail "these are untranslated"
