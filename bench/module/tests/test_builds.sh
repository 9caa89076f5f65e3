#!/bin/sh
# --add, --build and --sanitize. test_checkout.sh has what needs a checkout of its own.
# shellcheck disable=SC2317 # run_tests calls them
. scripts/tests/lib.sh

small() { gridbench run --quick --problem dice --family checker --size 4 --pool 4 --out run "$@"; }
copy() { sed "${2:-}" "$top/impl/dice/cached-groups.c" >"$1"; }

test_an_added_file_may_have_any_name_and_a_helper() {
  mkdir 'my code'
  # shellcheck disable=SC2016 # it must never be expanded
  name='=$(touch x) "1"'
  copy "my code/$name.c" 's/^  return score;/  int64_t same(int64_t); free(allocate(1, 1)); return same(score);/'
  echo 'long same(long score) { return score; }' >'my code/helper.c'
  echo 'not C' >'my code/notes.c'
  exits 0 small --add "my code/$name.c" --strategy bfs-per-move
  has run/summary.csv "\"'=\$(touch x) \"\"1\"\"\",ok,"
  matches out ' bfs-per-move: '
  equal "$(echo 2 3 7 1 2 3 6 5 4 | gridbench solve dice --add "my code/$name.c")" 23
  [ ! -e x ]
}

test_what_cannot_be_entered_is_refused_before_any_timing() {
  copy cached-groups.c
  refuses 'already has a strategy named cached-groups' small --add cached-groups.c
  copy mine.c
  refuses 'need --problem' gridbench run --add mine.c
  refuses 'is for dice, not for blizzard' gridbench check blizzard --add mine.c
  refuses 'already has a strategy named mine' small --add mine.c --add ./mine.c
  refuses 'run --problem dice --add mine.c' gridbench try dice mine.c
  refuses 'nowhere.c: cannot read it' small --add nowhere.c
  copy mine.c '/^STRATEGY/,/;/d'
  refuses 'no line starts with STRATEGY' small --add mine.c
  copy mine.c 's/groups++/groups+++/'
  refuses 'mine.c does not compile' small --add mine.c
  matches err 'mine.c:[0-9]+'
  copy mine.c 's/^  return score;/  int64_t absent(void); return absent();/'
  refuses 'mine cannot be loaded' small --add mine.c
  has err absent
  copy mine.c 's/"bfs-per-move"/"nothing"/'
  refuses 'builds on "nothing"' small --add mine.c
  refuses 'there is no compiler "no-cc"' small --build 'no-cc -O2'
  refuses 'cannot build cycle-skip built by cc -O2; touch x' small --strategy cycle-skip --build 'cc -O2; touch x'
  refuses 'two builds are named' small --build cc --build cc
  refuses '--fail-slower needs --against' small --fail-slower 5
  refuses 'not "-5"' small --against HEAD --fail-slower -5
  [ ! -e run ]
  [ ! -e x ]
}

test_builds_have_their_own_rows_and_faults() {
  copy mine.c 's/^  return score;/  return score + SLIP;/'
  printf '#ifndef SLIP\n#define SLIP 0\n#endif\n' | cat - mine.c >edited && mv edited mine.c
  exits 1 small --add mine.c --strategy bfs-per-move --build 'cc -O1' --build 'cc -DSLIP=1' --report
  equal "$(column run/summary.csv status)" 'ok ok ok ok ok wrong'
  equal "$(column run/summary.csv build mine)" ' cc -O1 cc -DSLIP=1'
  equal "$(column run/summary.csv versus | wc -w | xargs)" 3
  equal "$(column run/summary.csv ratio 'bfs.*SLIP')" 1.0000
  equal "$(column run/samples.csv round 'mine.*-O1')" '1 2 3 4 5 6 7 8 9'
  matches out 'order changes'
  has run/index.html 'cc -DSLIP=1'
  exits 0 eval "echo 2 3 7 1 2 3 6 5 4 | $(sed -n 's/ run.failed[^ ]*//p' run/failures.txt)"
  equal "$(cat out)" 24
}

test_solve_runs_the_added_file() {
  copy wrong.c 's/^  return score;/  return score + 1;/'
  copy right.c
  echo 2 3 7 1 2 3 6 5 4 >board
  equal "$(gridbench solve dice board --add wrong.c)" 24
  equal "$(gridbench solve dice board --add wrong.c --build 'cc -O1')" 24
  equal "$(gridbench solve dice board --add wrong.c --sanitize)" 24
  refuses 'choose one with --strategy' gridbench solve dice board --add wrong.c --add right.c
  equal "$(gridbench solve dice board --add right.c --add wrong.c --strategy right)" 23
  equal "$(gridbench solve dice board --add wrong.c --strategy cycle-skip)" 23
}

test_an_added_file_may_name_its_plain_version() {
  copy mine.c 's/^STRATEGY(solve,/& .tuned = true, .plain_version = "eager-groups",/'
  exits 0 small --add mine.c --strategy eager-groups
  matches run/catalog.csv '^strategy,dice,mine,.*,eager-groups'
}

test_a_warning_is_shown_once() {
  exits 0 small --strategy cached-groups,bfs-per-move --build 'cc -O0 -DTWICE=1 -DTWICE=2'
  equal "$(grep -c 'warning: .*TWICE' err)" 1
}

test_the_isa_cap_reaches_a_module() {
  copy mine.c 's/^  return score;/  return isa_in_use == ISA_PORTABLE ? score : -1;/'
  echo '#include "impl/isa.h"' | cat - mine.c >edited && mv edited mine.c
  echo 2 3 7 1 2 3 6 5 4 >board
  equal "$(gridbench solve dice board --add mine.c --isa portable)" 23
  exits 0 small --strategy cycle-skip
  [ "$(column run/run.csv value ^isa,)" != portable ] || skip 'this CPU has no vector level'
  equal "$(gridbench solve dice board --add mine.c)" -1
}

test_a_bad_temporary_folder_is_named() {
  copy mine.c
  echo 2 3 7 1 2 3 6 5 4 >board
  set -- env TMPDIR="$PWD/missing" gridbench
  refuses 'missing cannot be written to (No such file or directory); set TMPDIR' "$@" check --add mine.c
  refuses 'set TMPDIR' "$@" solve dice board --sanitize
  # A limit on the size of files stands in for a full disk.
  refuses 'cannot be written to (File too large); set TMPDIR' sh -c 'ulimit -f 40; gridbench solve dice board --sanitize'
  exits 0 "$@" run --quick --problem dice --family checker --size 4 --pool 2 --out run
}

test_a_noexec_temporary_folder_is_named() {
  skip_unless_linux 'the list of mounts'
  grep -q '^[^ ]* /dev/shm .*noexec' /proc/mounts || skip '/dev/shm is not mounted noexec'
  copy mine.c
  refuses 'it is mounted noexec); set TMPDIR' env TMPDIR=/dev/shm gridbench check --add mine.c
}

test_sigterm_ends_the_compiler() {
  # shellcheck disable=SC2016 # the mock expands them
  printf '#!/bin/sh\ncase $* in *" -c "*) trap "" TERM; echo $$ >pid; exec sleep 600 ;; esac\n' >slow-cc
  chmod +x slow-cc
  mkdir tmp
  TMPDIR=$PWD/tmp gridbench check dice --strategy cycle-skip --build ./slow-cc 2>err &
  await test -s pid
  kill $!
  wait $! || :
  await has_ended "$(cat pid)"
  equal "$(ls tmp)" ''
}

test_builds_of_one_strategy_do_not_confirm_each_other() {
  set -- gridbench run --quick --problem dice --family random --steps 1000000000000 --pool 2 --out run
  exits 0 "$@" --strategy cycle-skip --build 'cc -O1'
  equal "$(column run/summary.csv checked)" 'unchecked unchecked'
  # Three builds that agree do not outvote one strategy that is right.
  sed 's/^  return score;/  return game->rows > 3 ? (uint32_t)score : score;/' "$top/impl/dice/lap-count.c" >mine.c
  exits 1 "$@" --strategy mine,lap-count --add mine.c --build 'cc -O1' --build 'cc -O2'
  equal "$(column run/summary.csv status mine)/$(column run/summary.csv status lap-count)" 'wrong wrong wrong/ok ok ok'
}

run_tests
