#!/usr/bin/env bash
# What ./run.sh builds is enough for `cmake --install`, in a fresh copy of the checkout.
source "$(dirname "$0")/common.sh"
mkdir "$work/checkout"
cp -r "$root"/{CMakeLists.txt,CMakePresets.json,LICENSE,run.sh,app,core,kernels,resources,translations} "$work/checkout"
cd "$work/checkout"
echo 'install_packages() { :; }' >>resources/setup.sh

# Only the list of files matters, so an empty script stands in for each object and program.
cat >"$work/pretend" <<'END'
#!/bin/sh
case "$PWD" in */CMakeScratch/*) exec "$@" ;; esac
while [ "$1" != -o ]; do shift; done
echo '#!/bin/sh' >"$2"
chmod +x "$2"
END
chmod +x "$work/pretend"
cp "$work/pretend" kernels/model/compile
# shellcheck disable=SC2016 # the script's own argument
printf '#!/bin/sh\n: >"$1"\n' >kernels/listing/compile
cmake --preset native -DGEMMSCOPE_TESTS=OFF -DCMAKE_SKIP_RPATH=ON \
    -DCMAKE_CXX_{COMPILER,LINKER}_LAUNCHER="$work/pretend" >/dev/null

./run.sh 2>"$work/log" || fail "$(cat "$work/log")"
cmake --install build/native --prefix "$work/prefix" >/dev/null
zcat "$work/prefix/share/man/man1/gemmscope.1.gz" | cmp - resources/packaging/gemmscope.1 || fail "the man page is wrong"
