#!/bin/sh
# Runs bench/modules/alone under callgrind. OUT gets the vector level that was counted, and then the
# lines of profile.awk. On failure OUT.why gets the reason.
# Usage: profile.sh OUT CACHE SOURCE ALONE PROBLEM MODULE ISA INPUT...
set -eu
unset CDPATH VALGRIND_OPTS

here=$(cd "$(dirname "$0")" && pwd)
ROOT=${here%/*/*} BESIDE=$(cd "$(dirname -- "$3")" && pwd)
export LC_ALL=C OUT="$1" MODULE="$6" ROOT BESIDE
cache=$2
shift 3

# Left alone, glibc fills and copies with one repeated instruction, which counts once for each byte.
GLIBC_TUNABLES=glibc.cpu.x86_rep_stosb_threshold=2000000000:glibc.cpu.x86_rep_movsb_threshold=2000000000 \
  valgrind --command-line-only=yes --tool=callgrind --vgdb=no --toggle-collect=counted_solve \
  --branch-sim=yes --cache-sim=yes --I1="$cache" --D1="$cache" --LL=8388608,16,64 \
  --dump-instr=yes --dump-line=no --compress-strings=no --compress-pos=no \
  --callgrind-out-file='%q{OUT}.raw' "$@" >/dev/null 2>"$OUT.log" || {
  if grep -q -e 'Unrecognised instruction' -e SIGILL "$OUT.log"; then
    echo 'it has instructions that valgrind lacks, as -march=native can give.'
  else
    grep -Ev '^(==|--)[0-9]+(==|--) |^vector instructions|^$' "$OUT.log" || tail -n 1 "$OUT.log"
  fi >"$OUT.why"
  exit 2
} 2>/dev/null

sed -n 's/^vector instructions: //p' "$OUT.log" >"$OUT"
awk -f "$here/profile.awk" <"$OUT.raw" >>"$OUT"
