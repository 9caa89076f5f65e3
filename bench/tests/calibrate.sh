#!/bin/sh
# Measures how far the verdicts can be trusted on this machine. Run nothing else meanwhile.
#
# A scratch checkout gets a slow and a fast strategy of each problem, several times over: as they
# are, as a copy, with 5% more work, and with 2% more work than at its one commit.
# Usage: calibrate.sh [COMPARISONS]   from the top folder
set -eu
unset MAKEFLAGS MFLAGS MAKELEVEL

comparisons=${1:-100} top=$PWD
work=$(mktemp -d) neighbours=
# shellcheck disable=SC2086 # it is several words
trap '[ -z "$neighbours" ] || kill $neighbours || :; rm -rf "$work"' EXIT
trap 'exit 2' HUP INT TERM

# enter PROBLEM NAME ORIGINAL BASE PERCENT   adds a strategy that does that much more work.
enter() {
  cat >"impl/$1/$2.c" <<EOF
$(sed '/^STRATEGY/,$d' "impl/$1/$3.c")
#define EXTRA_PERCENT $5
$(case $2 in slow*) echo '#define SLOW' ;; esac)
$(cat "bench/tests/$1/more-work.h")
STRATEGY(solve_with_more_work, .builds_on = $4, .idea = "$version");
EOF
}

# enter_both NAME PERCENT   adds slow-NAME and fast-NAME to each problem.
enter_both() {
  enter blizzard "slow-$1" spiral-table '"slow"' "$2"
  enter blizzard "fast-$1" simd-regroup '"fast"' "$2"
  enter dice "slow-$1" cached-groups '"slow"' "$2"
  enter dice "fast-$1" cycle-skip '"fast"' "$2"
}

# run LOAD KIND NUMBER FLAG...   adds the run's summary to the figures.
run() {
  load=$1 kind=$2 number=$3
  shift 3
  echo "$load: $kind, run $number" >&2
  out=$work/$load-$kind-$number status=0
  build/gridbench run --no-scaling --seed "${number}0000" --out "$out" "$@" >"$out.log" 2>&1 ||
    status=$?
  if [ "$status" -gt 1 ]; then
    tee "$work/failed" <"$out.log" >&2
    exit 2
  fi
  sed "s/^/$load,$kind,/" "$out/summary.csv" >"$out.figures"
}

# Each case has two comparisons of each kind. These make five cases, and then ten.
families=random,uniform,regions,checker
gate="--against HEAD --fail-slower 1 --family $families,blocks:25,blocks:50,blocks:100,blocks:200,blocks:400"

ranks="--family $families --strategy slow,slow-copy,slow-five,middle,fast,fast-copy,fast-five"
parts=$(((comparisons + 19) / 20))

# part LOAD NUMBER   makes 20 comparisons of each kind. Part 0 puts the copies through the gate.
# shellcheck disable=SC2086 # $gate and $ranks are several words
part() {
  if [ "$2" = 0 ]; then
    run "$1" gate 0 $gate --strategy slow-copy,fast-copy
  else
    run "$1" ranks $((2 * $2 - 1)) $ranks
    run "$1" gate "$2" $gate --strategy slow-two,fast-two
    run "$1" ranks $((2 * $2)) $ranks
  fi
}

# busy_parts LAST   runs them all at once. Unlike `&`, a pipe leaves them within reach of Ctrl-C.
busy_parts() {
  if [ "$1" = 0 ]; then part busy 0; else part busy "$1" | busy_parts $(($1 - 1)); fi
}

started=$(date +%s)
mkdir "$work/copy"
cp -R Makefile inputs impl bench scripts "$work/copy"
cd "$work/copy"
# Most of the time would otherwise go to timing every input of the slow strategies by itself.
sed 's/[.]pool = 128/.pool = 32/' "$top/impl/blizzard/problem.c" >impl/blizzard/problem.c
version=1
enter blizzard slow spiral-table NULL 0
enter blizzard middle cut-waves '"slow"' 0
enter blizzard fast simd-regroup '"slow"' 0
enter dice slow cached-groups NULL 0
enter dice middle lap-count '"slow"' 0
enter dice fast cycle-skip '"slow"' 0
enter_both five 5
enter_both two 0
enter_both copy 0
git init -q .
git add .
git -c user.name=calibrate -c user.email= -c commit.gpgsign=false commit -qnm 'Enter the strategies'

# The copies change only in their description, so that their files differ and they are timed.
version=2
enter_both two 2
enter_both copy 0
cores=$(getconf _NPROCESSORS_ONLN)
make -j"$cores" BUILD=build >"$work/log" 2>&1 || { cat "$work/log" >&2; exit 2; }

for each in $(seq 0 "$parts"); do
  part idle "$each"
done

# Each busy run has at least twice as many rivals as there are cores. To save time, the other
# parts are among them.
while [ $(($(echo "$neighbours" | wc -w) + parts - 1)) -lt $((2 * cores)) ]; do
  sh -c 'while :; do :; done' &
  neighbours="$neighbours $!"
done
busy_parts "$parts"
if [ -e "$work/failed" ]; then exit 2; fi

awk -v wanted="$comparisons" -f "$top/bench/tests/calibrate.awk" "$work"/*.figures
echo "That took $(($(date +%s) - started)) s."
