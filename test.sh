#!/usr/bin/env bash
# Installs what is missing, and runs every test and linter. With arguments, only those stages:
#   native  arm64  sanitize  package  lint
set -euo pipefail
cd "$(dirname "$(realpath "$0")")"
source resources/setup.sh
export PATH=$PATH:$PWD/build/tools/bin
jobs=$(job_count)

is_x86() { [ "$(uname -m)" = x86_64 ]; }

# For what Debian 12 lacks: conda_tool PROGRAM PACKAGE PURPOSE. Returns whether it is there.
conda_tool() {
    if ! command -v "$1" >/dev/null && command -v micromamba >/dev/null; then
        local verb=create
        [ ! -d build/tools/conda-meta ] || verb=install
        micromamba "$verb" -q -y -p "$PWD/build/tools" -c conda-forge "$2" >&2
    fi
    command -v "$1" >/dev/null && return
    echo "Skipping $3: install micromamba, or conda-forge's $2." >&2
    [ -z "${CI:-}" ] || exit 1
    return 1
}

unpack_arm64_root() {
    local packages=("${libraries[@]}" libstdc++-12-dev libgtest-dev) mode=root link release
    [ "$(cat build/sysroot/.packages 2>/dev/null)" != "${packages[*]}" ] || return 0
    # The host's release, so that its moc and rcc match.
    release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
    [ "$(id -u)" = 0 ] || mode=chrootless
    rm -rf build/sysroot
    mkdir -p build
    mmdebstrap --quiet --mode="$mode" --variant=extract --architectures=arm64 \
        --include="$(IFS=, && echo "${packages[*]}")" "$release" build/sysroot
    # Left pointing at the host, libm.so dangles, and the linker silently takes libm.a.
    while read -r link; do
        ln -sfnr "build/sysroot$(readlink "$link")" "$link"
    done < <(find build/sysroot -type l -lname '/*')
    [ -e build/sysroot/lib ] || ln -s usr/lib build/sysroot/lib
    echo "${packages[*]}" >build/sysroot/.packages
}

build() {
    cmake --preset "$1" -DGEMMSCOPE_APP=ON -DGEMMSCOPE_TESTS=ON -DCMAKE_COMPILE_WARNING_AS_ERROR=ON >/dev/null
    cmake --build --preset "$1" --parallel "$jobs"
}

build_and_test() {
    build "$1"
    ctest --preset "$1" --parallel "$jobs"
}

stage_native() {
    build_and_test native
}

stage_arm64() {
    is_x86 || return 0
    install_packages mmdebstrap lld-19
    unpack_arm64_root
    conda_tool qemu-execve-aarch64 qemu-execve-aarch64=10.2.2 "the SME2 tests" || true
    build_and_test arm64
}

stage_sanitize() {
    install_packages libclang-rt-19-dev
    build_and_test sanitize
    build_and_test threads
}

stage_package() {
    install_packages lintian file
    tests/scripts/package.sh build/native
    ! is_x86 || tests/scripts/package.sh build/arm64
}

# tidy PRESET [OPTION...] FILES
tidy() {
    run-clang-tidy-19 -quiet -j "$jobs" -p "build/$1" "${@:2}"
}

stage_lint() {
    install_packages clang-format-19 clang-tidy-19 shellcheck
    find app core kernels tests \( -name '*.cpp' -o -name '*.h' -o -name '*.c' \) -exec clang-format-19 --dry-run --Werror {} +
    shellcheck --external-sources --source-path=SCRIPTDIR ./*.sh .ci/run kernels/{model,listing}/compile resources/setup.sh tests/scripts/*.sh translations/update
    if conda_tool ruff ruff "the Python linter"; then
        ruff check --no-cache --select E4,E7,E9,F,UP,SIM tests/tools/{compare-trial,count-sme2,race/race,arm-model/arm-model}
    fi
    # Each kernel is linted as it is built for its own CPU, and not again for the model. Nor is
    # what the helpers share with core.
    tidy native '^(?!.*/(\.?(qt/)?rcc/|\w+_autogen/|native/kernels/model/|native/ladder_|gemmscope_(lab|rival)\.dir/Unity/unity_(?!host)))'
    ! is_x86 || tidy arm64 'kernels/native/(?!ladder_|scalar)|cpu/features|os/arm_features|kernel_tests.*unity'
    # The ladder's loops have indices, for readers who know only C.
    tidy native -checks=-modernize-loop-convert 'native/ladder_'
    ! is_x86 || tidy arm64 -checks=-modernize-loop-convert 'native/ladder_(?!scalar)'
    clang-tidy-19 --quiet tests/library/host.c -- -fopenmp
}

install_packages "${build_packages[@]}" libgtest-dev g++ libomp-19-dev llvm-19 libblas3 libblas-test libdnnl2 pkg-config qemu-user valgrind
[ $# -gt 0 ] || set -- native arm64 sanitize package lint
for stage; do
    echo "== $stage (after $SECONDS s)"
    "stage_$stage"
done
echo "== all passed in $SECONDS s"
