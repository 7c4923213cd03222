#!/bin/sh
# Usage: make-bench.sh WALLBREAK [OPTION...]
# Turns the variables of `make bench` into the arguments of `wallbreak bench`.
set -euf

wallbreak=$1
shift
[ -z "${BENCH_SOLVERS:-}" ] || set -- "$@" --solvers "$BENCH_SOLVERS"
[ -z "${BENCH_CASES:-}" ] || set -- "$@" --cases "$BENCH_CASES"
[ -z "${BENCH_BASELINE:-}" ] || set -- "$@" --baseline "$BENCH_BASELINE"
[ "${QUICK:-0}" = 0 ] || set -- "$@" --quick
set -- "$@" --

# WITH is split at spaces, but words that name a file only together stay together.
name=
for word in ${BENCH_WITH:-}; do
    name=${name:+$name }$word
    if [ -f "$name" ]; then
        set -- "$@" "$name"
        name=
    fi
done
[ -z "$name" ] || set -- "$@" "$name"
exec "$wallbreak" bench "$@"
