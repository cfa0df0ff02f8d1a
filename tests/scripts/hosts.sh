#!/usr/bin/env bash
# hosts.sh LIBRARY: the library inside programs of many kinds, each on two CPUs.
source "$(dirname "$0")/common.sh"
library=$1
unset "${!OMP_@}"

! llvm-readelf-19 --needed-libs "$library" | grep omp || fail "the library brings an OpenMP runtime"
[ "$(nproc)" -ge 2 ] || exit 77
two_cpus=$(taskset -cp $$ | sed 's/.*: //' | tr , '\n' | while IFS=- read -r first last; do
    seq "$first" "${last:-$first}"
done | sed -n 1,2p | paste -sd,)

build() {
    "${@:2}" -O1 -Wall -Wextra -Werror "$library" -Wl,-rpath,"$(dirname "$library")" -lm -o "$work/$1"
}
source=$root/tests/library/host.c
build none gcc "$source"
build stubs gcc -DSTUBS "$source"
build gomp gcc -fopenmp "$source"
build static-gomp gcc -fopenmp "$source" "$(gcc -print-file-name=libgomp.a)"
build llvm clang-19 -fopenmp "$source"

# expect HOST MODE THREADS [VARIABLE=VALUE...]
expect() {
    env "${@:4}" taskset -c "$two_cpus" timeout 120 "$work/$1" "$2" ${3:+"$3"} || fail "$*"
}

for host in none stubs gomp static-gomp llvm; do
    expect $host plain 2
    expect $host plain 1 OMP_NUM_THREADS=1
    expect $host plain 1 OMP_THREAD_LIMIT=1
    expect $host plain 2 OMP_NUM_THREADS=2,1
    expect $host plain 2 OMP_NUM_THREADS=100000
    expect $host plain 2 OMP_PROC_BIND=true
    for nonsense in '' ' ' 0 -1 many; do
        expect $host plain 2 OMP_NUM_THREADS="$nonsense"
    done
    expect $host pinned-first 2
    expect $host memory 1
    expect $host trap 2
done

for host in gomp static-gomp llvm; do
    expect $host limit 1
    expect $host nested 2
    expect $host pinned-beside 1
    expect $host started 2 OMP_PROC_BIND=true
done

expect none small 1
expect none fork ''
expect none rest ''
expect none pthread-exit ''
expect none signal 2
