#!/usr/bin/env bash
# netlib.sh LIBRARY: Netlib's testers, with our library in front of the reference one.
source "$(dirname "$0")/common.sh"
blas=/usr/lib/$(uname -m)-linux-gnu/blas
cd "$work"

export LD_LIBRARY_PATH=$blas LD_PRELOAD=$1 LD_DEBUG=bindings LD_DEBUG_OUTPUT=bindings
"$blas/xscblat3" <"$blas/sin3" >cblas.out
"$blas/xblat3s" <"$blas/sblat3.in"
unset LD_PRELOAD LD_DEBUG

# Their exit status says nothing.
for symbol in cblas_sgemm sgemm_; do
    grep -q "libgemmscope.*symbol .$symbol'" bindings.* || fail "$symbol was not ours"
done
[ "$(grep -c 'cblas_sgemm *PASSED' cblas.out)" = 3 ] || fail "$(cat cblas.out)"
[ "$(grep -c 'SGEMM *PASSED' sblat3.out)" = 2 ] || fail "$(cat sblat3.out)"
