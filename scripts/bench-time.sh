#!/bin/sh
# Usage: bench-time.sh WARMUPS RUNS COMMAND
# Times one command with hyperfine, into times.csv in the current folder.
set -eu

warmups=$1 runs=$2
set -- "$3"
# Without -N (before 1.13) hyperfine starts a shell and subtracts it, which blurs fast programs.
case $(hyperfine --help) in
*--shell=none*) set -- -N "$@" ;;
esac
exec hyperfine --style none --warmup "$warmups" --runs "$runs" --export-csv times.csv "$@"
