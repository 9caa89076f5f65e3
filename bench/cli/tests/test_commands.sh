#!/bin/sh
# list, gen, solve and check, as a user's script sees them.
# shellcheck disable=SC2317 # run_tests calls them
. scripts/tests/lib.sh

test_help_and_version() {
  exits 0 gridbench --version
  matches out '^gridbench [0-9]+\.[0-9]+\.[0-9]+$'
  exits 0 gridbench --help
  has out 'gridbench try PROBLEM'
  exits 0 gridbench run --help
  has out '--pool N  '
  lacks out '--cases'
  refuses 'gridbench list' gridbench
}

test_list_keeps_the_published_order() {
  exits 0 gridbench list
  published='linked-queue flat-array pooled-queue spiral-table cut-waves local-waves simd-regroup bfs-per-move cached-groups eager-groups lap-count cycle-skip'
  equal "$(awk -v names=" $published " 'index(names, " " $1 " ") { print $1 }' out | xargs)" "$published"
  matches out 'cascade +One chain reaction'
}

test_mistakes_get_the_valid_names() {
  refuses 'choose from: new, bench, list, gen' gridbench lst
  refuses 'choose from: blizzard, dice' gridbench gen die random
  refuses 'choose from: random, uniform' gridbench gen dice cascade
  refuses 'bfs-per-move, cached-groups' gridbench solve dice --strategy cached
  refuses 'spiral-table' gridbench run --strategy spiral
  refuses 'long-tour' gridbench run --family random,
  refuses 'portable, avx2, avx512' gridbench run --isa sse
}

test_a_level_that_the_cpu_lacks_falls_back() {
  case $(uname -m) in x86_64) foreign=neon ;; *) foreign=avx2 ;; esac
  exits 0 gridbench run --quick --problem dice --size 3 --pool 2 --family random --strategy cycle-skip --isa "$foreign" --out run
  has err "this CPU has no $foreign, so portable is used"
  has run/run.csv isa,portable
}

test_bad_usage_is_refused() {
  refuses 'odd number' gridbench gen blizzard random --size 4
  refuses 'from 2 to 1000' gridbench gen dice random --size 1001
  refuses 'not "-1"' gridbench gen dice random --seed -1
  refuses 'not "1e3"' gridbench gen dice random --steps 1e3
  refuses '--seed needs a value' gridbench gen dice random --seed
  refuses '--out needs a value' gridbench run --out ''
  refuses 'no option --quick' gridbench gen dice random --quick
  refuses 'did not expect "more"' gridbench list dice more
  refuses 'for one problem' gridbench run --size 9
  refuses 'no problem has both' gridbench run --strategy cycle-skip --family cascade
  [ ! -e results ]
  refuses 'inputs of size 1000 from the family random need more memory' gridbench run --problem dice --size 1000 --pool 1000000
}

test_gen_feeds_solve_smoke() {
  gridbench gen dice uniform --size 3 --steps 10 --seed 4 >board
  equal "$(sed 1q board)" '3 3 10'
  answer=$(($(sed -n '2s/ .*//p' board) * 9 * 10))
  equal "$(gridbench solve dice <board)" "$answer"
  equal "$(gridbench solve dice - --strategy bfs-per-move <board)" "$answer"
  equal "$(gridbench solve --isa portable dice board)" "$answer"
  equal "$(echo 3 2 1000000000000 1 6 2 6 2 3 | gridbench solve dice)" 7195652173897
}

test_solve_names_a_bad_file() {
  printf '2 2 1\n1 1\n1 x\n' >'my board'
  refuses 'my board:3: found "x", expected 1 to 9' gridbench solve dice 'my board'
  refuses 'nowhere: cannot read it' gridbench solve dice nowhere
  refuses '.: cannot read it' gridbench solve dice .
  refuses 'has not ended after' gridbench solve dice /dev/zero
}

test_a_failed_write_is_an_error() {
  [ -w /dev/full ] || skip 'there is no /dev/full'
  refuses 'cannot write' sh -c 'gridbench gen dice random >/dev/full'
}

test_trace_tells_the_game() {
  echo 3 1 0 0 2 3 0 3 2 2 2 4 1 | exits 0 gridbench solve blizzard --trace
  equal "$(tr -s ' \n' ' ' <out)" ' start score 0 line 3 2 2 2 3 2 spell 1: right 1 strike score 0 line 3 2 2 2 . 2 wave score 8 line 3 regroup score 8 line 1 3 8 '
  echo 2 3 1 1 2 3 6 5 4 | exits 0 gridbench solve dice --trace
  has out 'move 1: east to row 1, column 2; top 4, east 1, south 5, bottom 3; +2 x 1 = 2; heads south'
}

test_check_takes_a_folder_of_cases() {
  mkdir -p cases/dice
  echo 2 2 3 9 9 9 9 >cases/dice/a.in
  printf '108\r\n' >cases/dice/a.out
  exits 0 gridbench check dice --cases cases --strategy cycle-skip
  has out '1 examples of your own'
  lacks err 'not checked'
  mkdir cases/more
  touch cases/b.in cases/dice/c.out cases/dice/d.IN cases/more/e.in
  exits 0 gridbench check --cases cases --strategy cycle-skip
  has err 'were not checked: b.in, more/, dice/c.out, dice/d.IN.'
  cp cases/dice/a.in cases/b.in
  cp cases/dice/a.out cases/b.out
  exits 0 gridbench check dice --cases cases --strategy cycle-skip
  has out '2 examples of your own'
  rm cases/b.*
  echo 109 >cases/dice/a.out
  exits 1 gridbench check dice --cases cases/dice --strategy cycle-skip
  matches out 'reference: wrong. It answered 108, but the answer is 109 on .*a.in'
  rm cases/dice/a.out
  refuses 'a.out: cannot read it' gridbench check --cases cases
  refuses 'no NAME.in files' gridbench check blizzard --cases cases
}

test_check_catches_wrong_strategies() {
  exits 1 gridbench check --strategy simd-regroup --add "$top/bench/tests/blizzard/drops-a-spell.c" \
    --add "$top/bench/tests/dice/square-only.c"
  lacks out cycle-skip
  matches out 'drops-a-spell +wrong'
  matches out 'square-only +wrong'
  matches out 'simd-regroup +ok'
  repeat=$(grep 'solve dice .* --strategy square-only' out)
  claim=$(sed -n 's/^dice square-only: wrong. It answered \([0-9]*\), but the answer is \([0-9]*\).*/\1 \2/p' out)
  exits 0 eval "$repeat"
  equal "$(cat out) $(cat results/runs/*/failed-dice-square-only.out)" "$claim"
}

run_tests
