#!/bin/sh
# Measures how far the ranking can be trusted on this machine. Run nothing else meanwhile.
# Usage: calibrate.sh GRIDBENCH_EXTRAS
set -eu

gridbench=$1 runs=40
work=$(mktemp -d) neighbour=
trap 'rm -rf "$work"; [ -z "$neighbour" ] || kill "$neighbour"' EXIT
trap 'exit 2' HUP INT TERM

# figures COLUMN ARGUMENTS...   makes a run, and prints each strategy with that column.
figures() {
  name=$1
  shift
  "$gridbench" run --no-scaling --out "$work/run" "$@" >"$work/log" 2>&1 || { cat "$work/log" >&2; exit 2; }
  awk -F, -v name="$name" '{ sub(/\r$/, "") }
    NR == 1 { for (i = 1; i <= NF; i++) at[$i] = i; next }
    { print $at["strategy"], $at[name] }' "$work/run/summary.csv"
}

count_verdicts() {
  seed=0
  while [ $((seed += 1)) -le $runs ]; do
    figures verdict --strategy spiral-table,twin,tenth-more --family random --seed "${seed}000"
  done >"$work/verdicts"
  awk -v when="$1" -v runs=$runs '$1 == "twin" && $2 != "tie" { alarms++ }
    $1 == "tenth-more" && $2 == "slower" { found++ }
    END { printf "%s: one function entered twice differed in %d of %d runs; 10%% more work was ranked behind in %d\n", when, alarms, runs, found }' "$work/verdicts"
}

# The machine drifts between runs, so this takes the median over 15 pairs of neighbouring runs.
compare_pools() {
  problem=$1 pair=0
  set -- --strategy "$2" --family random
  pool=$(figures pool "$@" --rounds 1 | awk 'NR == 1 { print $2 }')
  while [ $((pair += 1)) -le 15 ]; do
    figures ratio "$@" --pool "$pool" >"$work/default"
    figures ratio "$@" --pool $((4 * pool)) >"$work/larger"
    paste "$work/default" "$work/larger" | awk '{ print $1, $4 / $2 }'
  done >"$work/moves"
  LC_ALL=C sort -k1,1 -k2n "$work/moves" | awk -v problem="$problem" -v pool="$pool" '
    NR % 15 == 8 { moved = $2 > 1 ? $2 : 1 / $2; if (moved > most) most = moved }
    END { printf "%s: four times the pool of %d moved a ratio by %.1f%% at most\n", problem, pool, 100 * (most - 1) }'
}

time_run() {
  start=$(date +%s)
  "${gridbench%-extras}" run --out "$work/run" "$@" >/dev/null 2>&1
  echo "gridbench run${*:+ $*}: $(($(date +%s) - start)) s"
}

time_run --quick
time_run --no-scaling
time_run
compare_pools blizzard linked-queue,flat-array,spiral-table,local-waves,simd-regroup
compare_pools dice bfs-per-move,cached-groups,eager-groups,cycle-skip
count_verdicts "idle"
sh -c 'while :; do :; done' &
neighbour=$!
count_verdicts "another core busy"
