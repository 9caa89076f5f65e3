#!/bin/sh
# Measures how far the verdicts can be trusted on this machine. Run nothing else meanwhile.
#
# In a scratch checkout, a slow and a fast strategy of each problem are each entered twice, and
# committed. Then the second of each is given 5% more work. One run with --against HEAD so holds a
# copy and a slowdown, both within a build and between two.
# Usage: calibrate.sh [COMPARISONS]   from the top folder
set -eu
unset MAKEFLAGS MFLAGS MAKELEVEL

comparisons=${1:-100} top=$PWD
work=$(mktemp -d) neighbours=
# shellcheck disable=SC2086 # it is several words
trap '[ -z "$neighbours" ] || kill $neighbours || :; rm -rf "$work"' EXIT
trap 'exit 2' HUP INT TERM

# enter PROBLEM NAME ORIGINAL BASE [MORE_WORK]
enter() {
  {
    echo '#include <string.h>'
    sed '/^STRATEGY/,$d' "impl/$1/$3.c"
    echo "static int64_t entered(const struct $1 *game) {
      static __typeof__(solve) *volatile call = solve; // so that it is compiled alike in all
      static unsigned calls __attribute__((unused));
      ${5:-}
      return call(game);
    }
STRATEGY(entered, .builds_on = $4);"
  } >"impl/$1/$2.c"
}

# enter_all [MORE_FOR_SLOW_BLIZZARD MORE_FOR_FAST_BLIZZARD MORE_FOR_DICE]
enter_all() {
  enter blizzard slow spiral-table NULL
  enter blizzard fast simd-regroup '"slow"'
  enter dice slow cached-groups NULL
  enter dice fast cycle-skip '"slow"'
  enter blizzard slow-again spiral-table '"slow"' "${1:-}"
  enter blizzard fast-again simd-regroup '"fast"' "${2:-}"
  enter dice slow-again cached-groups '"slow"' "${3:-}"
  enter dice fast-again cycle-skip '"fast"' "${3:-}"
}

# Every twentieth solve is repeated, on a variant of its input. On the input itself the branch
# predictor would know the way, and 5% more solves would take less than 4% more time.
every_twentieth='if (++calls % 20 == 0)'
spells_backwards='if (game->spell_count == 100) {
  struct spell spells[100];
  for (size_t i = 0; i < 100; i++) spells[i] = game->spells[99 - i];
  call(&(struct blizzard){game->side, 100, game->cells, spells});
}'
rows_backwards='if (game->rows == 20 && game->columns == 20) {
  union { struct dice game; char room[sizeof *game + 400]; } variant = {*game};
  for (size_t i = 0; i < 20; i++) memcpy(variant.game.cells + 20 * i, game->cells + 380 - 20 * i, 20);
  call(&variant.game);
}'
# A slice of the slow one has only a few solves, so each adds about a twentieth of a game instead:
# three spells on a new, full board.
a_twentieth='if (game->spell_count == 100 && game->side == 49) {
  uint8_t cells[49 * 49];
  struct rng rng = {++calls};
  for (size_t i = 0; i < sizeof cells; i++) cells[i] = i == 1200 ? 0 : (uint8_t)rng_between(&rng, 1, 3);
  call(&(struct blizzard){49, 3, cells, game->spells});
}'

# Two families of each problem make eight comparisons of each kind in a run.
measure() {
  run=0
  while [ $((8 * run)) -lt "$comparisons" ]; do
    printf '%s: run %d of %d\n' "$1" $((run += 1)) $(((comparisons + 7) / 8)) >&2
    build/gridbench run --against HEAD --strategy slow,slow-again,fast,fast-again --seed "${run}0000" \
      --family random,sparse,checker --out "$work/run" >"$work/log" 2>&1 || { cat "$work/log" >&2; exit 2; }
    sed "s/^/$1,/" "$work/run/summary.csv" >>"$work/figures"
  done
}

started=$(date +%s)
mkdir "$work/copy"
cp -R Makefile inputs impl bench scripts "$work/copy"
cd "$work/copy"
enter_all
git init -q .
git add impl inputs
git -c user.name=calibrate -c user.email= -c commit.gpgsign=false commit -qnm 'Enter each twice'
enter_all "$a_twentieth" "$every_twentieth $spells_backwards" "$every_twentieth $rows_backwards"
cores=$(getconf _NPROCESSORS_ONLN)
make -j"$cores" BUILD=build >"$work/log" 2>&1 || { cat "$work/log" >&2; exit 2; }

measure idle
for _ in $(seq $((2 * cores))); do
  sh -c 'while :; do :; done' &
  neighbours="$neighbours $!"
done
measure busy
awk -v wanted="$comparisons" -f "$top/bench/tests/calibrate.awk" "$work/figures"
echo "That took $(($(date +%s) - started)) s."
