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

# ranks LOAD
ranks() {
  for number in $(seq $(((comparisons + 9) / 10))); do
    run "$1" ranks "$number" --family $families \
      --strategy slow,slow-copy,slow-five,middle,fast,fast-copy,fast-five
  done
}

# gates LOAD FIRST   makes every second run of the gate. Run 0 is of the copies.
gates() {
  for number in $(seq "$2" 2 $(((comparisons + 19) / 20))); do
    if [ "$number" = 0 ]; then name=copy; else name=two; fi
    # shellcheck disable=SC2086 # it is several words
    run "$1" gate "$number" $gate --strategy "slow-$name,fast-$name"
  done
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

ranks idle
gates idle 0
gates idle 1

# Each busy run has twice as many rivals as there are cores. To save time, two of them are other
# runs. The pipes carry nothing: they start the three together, within reach of Ctrl-C.
while [ "$(echo "$neighbours" | wc -w)" -lt $((2 * cores - 2)) ]; do
  sh -c 'while :; do :; done' &
  neighbours="$neighbours $!"
done
ranks busy | gates busy 0 | gates busy 1
if [ -e "$work/failed" ]; then exit 2; fi

awk -v wanted="$comparisons" -f "$top/bench/tests/calibrate.awk" "$work"/*.figures
echo "That took $(($(date +%s) - started)) s."
