#!/bin/sh
# Builds and runs the reader's fuzz target. The corpus and any crash are kept in BUILD/fuzz.
# Usage: fuzz.sh BUILD SECONDS FLAGS_AND_SOURCES...
set -eu

folder=$1/fuzz seconds=$2
shift 2
mkdir -p "$folder/corpus"
clang -g -O1 -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all "$@" \
  inputs/tests/fuzz_reader.c -o "$folder/reader"
printf '3 2\n0 0 2\n3 0 3\n2 2 2\n4 1\n1 1\n' >"$folder/corpus/blizzard"
printf '\357\273\2772 3 7\r\n1\302\2402 3\r\n6 5 4' >"$folder/corpus/dice"
"$folder/reader" -max_total_time="$seconds" -timeout=10 -verbosity=0 -print_final_stats=1 \
  -artifact_prefix="$folder/" "$folder/corpus"
