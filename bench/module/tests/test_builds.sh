#!/bin/sh
# --add, --build and --sanitize. test_checkout.sh has what needs a checkout of its own.
# shellcheck disable=SC2317 # run_tests calls them
. scripts/tests/lib.sh

small() { gridbench run --quick --problem dice --family checker --size 4 --pool 4 --rounds 1 --out run "$@"; }
# The right answer is 23.
solve() { echo 2 3 7 1 2 3 6 5 4 | gridbench solve dice "$@"; }
copy() { sed "${2:-}" "$top/impl/dice/cached-groups.c" >"$1"; }

test_smoke_an_added_file_may_have_any_name_and_a_helper() {
  mkdir 'my #code'
  # shellcheck disable=SC2016 # it must never be expanded
  name='=$(touch x) "1"'
  copy "my #code/$name.c" 's/^  return score;/  int64_t same(int64_t); return same(score);/'
  echo 'long same(long score) { return score; }' >'my #code/helper.c'
  echo 'not C' >'my #code/notes.c'
  exits 0 small --add "my #code/$name.c" --strategy bfs-per-move
  has run/summary.csv "\"'=\$(touch x) \"\"1\"\"\",ok,"
  [ ! -e x ]
}

test_a_strategy_may_call_into_inputs() {
  copy rest 's/^  return score;/  return parse_answer("88", "", \&score, NULL) ? score : 0;/'
  echo '#include "inputs/reader.h"' | cat - rest >mine.c
  equal "$(solve --add mine.c)" 88
}

test_what_cannot_be_entered_is_refused() {
  copy cached-groups.c
  refuses 'already has a strategy named cached-groups' gridbench check --add cached-groups.c
  copy mine.c
  refuses 'is for dice, not for blizzard' gridbench check blizzard --add mine.c
  refuses 'nowhere.c: cannot read it' solve --add nowhere.c
  refuses 'named NAME.c' solve --add a,b.c
  copy mine.c '/^STRATEGY/,/;/d'
  refuses 'no line starts with STRATEGY' solve --add mine.c
  copy mine.c 's/groups++/groups+++/'
  refuses 'cannot build mine' solve --add mine.c
  matches err 'mine.c:[0-9]+'
  copy mine.c 's/^  return score;/  int64_t absent(void); return absent();/'
  refuses absent solve --add mine.c
  copy mine.c 's/^STRATEGY/__attribute__((constructor)) static void start(void) { abort(); }\
&/'
  refuses 'mine cannot be loaded: it ended the process with signal' solve --add mine.c
  copy mine.c 's/"bfs-per-move"/"nothing"/'
  refuses 'builds on "nothing"' small --add mine.c
  refuses 'there is no compiler "no-cc"' solve --build 'no-cc -O2'
  refuses 'cannot build lap-count (cc -O2; touch x)' solve --strategy lap-count --build 'cc -O2; touch x'
  [ ! -e run ]
  [ ! -e "$top/x" ]
}

test_smoke_builds_have_their_own_rows_and_faults() {
  copy rest 's/^  return score;/  return score + SLIP;/'
  printf '#ifndef SLIP\n#define SLIP 0\n#endif\n' | cat - rest >mine.c
  exits 1 small --add mine.c --strategy bfs-per-move --build 'cc -DSLIP=1 -DTWICE=1 -DTWICE=2'
  equal "$(column run/summary.csv status 0,bfs-per-move,)/$(column run/summary.csv status mine)" 'ok ok/ok wrong'
  equal "$(grep -c 'warning: .*TWICE' err)" 1
}

test_the_sanitizers_name_the_line() {
  copy mine.c 's/^  heap_free(queue);/& if (game->moves == 7) score += queue->row;/'
  exits 1 solve --add mine.c --sanitize
  has err heap-use-after-free
  has err "mine.c:$(grep -n 'moves == 7' mine.c | cut -d: -f1)"
}

test_the_isa_cap_reaches_a_module() {
  copy rest 's/^  return score;/  return isa_in_use == ISA_PORTABLE ? score : -1;/'
  echo '#include "impl/isa.h"' | cat - rest >mine.c
  equal "$(solve --add mine.c --isa portable)" 23
  exits 0 small --strategy lap-count
  [ "$(column run/run.csv value ^isa,)" != portable ] || skip 'this CPU has no vector level'
  equal "$(solve --add mine.c)" -1
}

test_a_module_outlives_its_run_in_a_cache_that_stays_small() {
  cache=$XDG_CACHE_HOME/gridbench/modules
  mkdir -p "$cache"
  awk 'BEGIN { for (i = 0; i < 500; i++) print "old-" i }' | (cd "$cache" && xargs touch -t 200001010000)
  copy kept.c
  exits 0 solve --add kept.c
  nm "$cache"/dice-kept-*.so >symbols
  has symbols solve_untyped
  equal "$(find "$cache" -type f | wc -l | xargs)" 400
  # Without a cache it still works.
  : >file
  equal "$(XDG_CACHE_HOME=$PWD/file solve --add kept.c)" 23
}

test_a_bad_temporary_folder_is_named_and_a_plain_run_needs_none() {
  copy mine.c
  refuses 'missing cannot be written to (No such file or directory); set TMPDIR' \
    env TMPDIR="$PWD/missing" gridbench check --add mine.c
  if grep -qs '^[^ ]* /dev/shm .*noexec' /proc/mounts; then
    refuses 'it is mounted noexec); set TMPDIR' env TMPDIR=/dev/shm gridbench check --add mine.c
  fi
  export TMPDIR="$PWD/missing"
  exits 0 small --strategy lap-count
}

# mock_compiler COMMAND   writes ./mock-cc, which does that after it has compiled mine.c.
mock_compiler() {
  printf '#!/bin/sh\ncc "$@" || exit\ncase $* in *mine.c*) cd "%s"; %s ;; esac\n' "$PWD" "$1" >mock-cc
  chmod +x mock-cc
  copy mine.c
}

test_an_edit_while_compiling_is_noticed() {
  mock_compiler 'echo "// More." >>mine.c'
  refuses 'mine.c changed while it was being compiled' solve --add mine.c --build ./mock-cc
  # This edit comes between two builds, which would then be of different texts.
  # shellcheck disable=SC2016 # the mock expands it
  printf '#!/bin/sh\n[ "$1" != --version ] || echo "// More." >>mine.c\nexec cc "$@"\n' >mock-cc
  refuses 'mine.c changed while it was being compiled' gridbench check --add mine.c --strategy mine --build ./mock-cc
}

test_sigterm_ends_the_compiler() {
  # shellcheck disable=SC2016 # the mock expands it
  mock_compiler 'trap "" TERM; echo $$ >pid; exec sleep 600'
  mkdir tmp
  TMPDIR=$PWD/tmp gridbench check dice --add mine.c --strategy mine --build ./mock-cc 2>err &
  await test -s pid
  kill $!
  wait $! || :
  await has_ended "$(cat pid)"
  equal "$(ls tmp)" ''
}

run_tests
