#!/bin/sh
# --add, --build and --sanitize. test_checkout.sh has what needs a checkout of its own.
# shellcheck disable=SC2317 # run_tests calls them
. scripts/tests/lib.sh

small() { gridbench run --quick --problem dice --family checker --size 4 --pool 4 --rounds 1 --out run "$@"; }
# The right answer is 23.
solve() { echo 2 3 7 1 2 3 6 5 4 | gridbench solve dice "$@"; }
copy() { sed "${2:-}" "$top/impl/dice/cached-groups.c" >"$1"; }

# with_helper FILE   writes a right strategy that calls same(), of helper.c beside it.
with_helper() {
  copy "$1" 's/^#include "impl.strategy.h"/&\
#include "helper.h"/; s/^  return score;/  return same(score);/'
  echo 'long same(long);' >"$(dirname "$1")/helper.h"
  echo 'long same(long score) { return score; }' >"$(dirname "$1")/helper.c"
}

test_only_the_source_beside_an_included_header_is_linked() {
  with_helper mine.c
  cp helper.c helper-old.c
  echo 'not C' >notes.c
  echo 'long labs(long n) { return -n; }' >neighbour.c
  printf '#include "deep.h"\nlong (*volatile size)(long) = labs;\n' >helper.c
  echo 'long same(long score) { return size(deep(score)); }' >>helper.c
  printf '#include <stdlib.h>\nlong deep(long);\n' >deep.h
  echo 'long deep(long score) { return score + 1; }' >deep.c
  equal "$(solve --add mine.c)" 24
  equal "$(find "$XDG_CACHE_HOME" -name 'neighbour*' -o -name '*old*')" ''
  echo 'not C' >helper.c
  refuses 'cannot build mine' solve --add mine.c
  rm helper.c
  refuses '// gridbench: helper.c' solve --add mine.c
}

test_a_line_adds_flags_sources_and_libraries_from_the_files_folder() {
  mkdir perf include src
  with_helper perf/rest
  mv perf/helper.h include
  rm perf/helper.c
  echo 'long more(void); long same(long score) { return score + STEP + more(); }' >src/other.c
  { printf '// gridbench: -I ../include ../src/other.c\r\n//gridbench: -DSTEP=100 -L../src -lmore\n' && cat perf/rest; } >perf/mine.c
  for more in 1000 2000; do
    echo "long more(void) { return $more; }" | cc -fPIC -c -x c - -o more.o
    ar rcs src/libmore.a more.o
    equal "$(solve --add perf/mine.c)" $((more + 123))
  done
  equal "$(solve --add perf/mine.c --build 'cc -USTEP -DSTEP=500')" 2523
  equal "$(echo perf/*)" 'perf/mine.c perf/rest'
  echo 'long same(long score) { return score; }' >>perf/mine.c
  refuses 'cannot link mine' solve --add perf/mine.c
  echo '// gridbench: ; touch x' >>perf/mine.c
  refuses 'names ";", which is no flag' solve --add perf/mine.c
}

test_a_new_header_that_hides_another_is_used() {
  mkdir -p first/deep second/deep
  copy rest 's/^  return score;/  return score + STEP;/'
  printf '// gridbench: -Ifirst -Isecond\n#include <deep/step.h>\n' | cat - rest >mine.c
  echo '#define STEP 1' >second/deep/step.h
  equal "$(solve --add mine.c) $(TMPDIR=/nowhere solve --add mine.c)" '24 24'
  echo '#define STEP 2' >first/deep/step.h
  equal "$(solve --add mine.c)" 25
}

test_a_file_gets_the_headers_of_its_own_checkout() {
  mkdir other loose
  cp -R "$top/impl" "$top/inputs" other
  echo '#define small_walk(...) (small_walk(__VA_ARGS__) + 1)' >>other/impl/dice/small-walk.h
  equal "$(solve --add other/impl/dice/cycle-skip.c)" 24
  cp other/impl/dice/cycle-skip.c other/impl/dice/small-walk.h loose
  refuses 'and not the other small-walk.h that lies beside it' solve --add loose/cycle-skip.c
}

test_whatever_cc_is_now_compiles_everything_and_is_named() {
  grep -q 'build_command.*{"cc"' "$BUILD/stamp.c" || skip 'the compiler is not cc'
  printf '#!/bin/sh\ncase $* in *-v) echo "newer version 99"; echo "Found CUDA, version 13" ;; *) exec %s -DSTEP=1 "$@" ;; esac\n' "$(command -v cc)" >cc
  chmod +x cc
  copy rest 's/^  return score;/  return score + STEP;/'
  printf '#ifndef STEP\n#define STEP 0\n#endif\n' | cat - rest >mine.c
  equal "$(solve --add mine.c)" 23
  PATH=$PWD:$PATH
  exits 1 small --add mine.c --strategy lap-count
  equal "$(column run/run.csv value ^compiler,)" 'newer version 99'
  ls "$XDG_CACHE_HOME"/gridbench/modules/lap-count_c-*.o
}

test_a_damaged_module_is_made_again() {
  copy mine.c
  exits 0 solve --add mine.c
  for file in "$XDG_CACHE_HOME"/gridbench/modules/*o; do echo damaged >"$file"; done
  equal "$(solve --add mine.c)" 23
}

test_smoke_an_added_file_may_have_any_name_and_a_helper() {
  mkdir 'my #code'
  # shellcheck disable=SC2016 # it must never be expanded
  name='=$(touch x) "1"'
  with_helper "my #code/$name.c"
  exits 0 small --add "my #code/$name.c" --strategy bfs-per-move
  has run/summary.csv "\"'=\$(touch x) \"\"1\"\"\",ok,"
  [ ! -e x ]
}

test_a_strategy_may_call_into_inputs() {
  copy rest 's/^  return score;/  return score + (nth_trial(\&dice_format, 1, 0, false) != NULL);/'
  echo '#include "inputs/trials.h"' | cat - rest >mine.c
  equal "$(solve --add mine.c)" 24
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
  awk 'BEGIN { for (i = 0; i < 3100; i++) print "old-" i }' | (cd "$cache" && xargs touch -t 200001010000)
  copy kept.c
  exits 0 solve --add kept.c
  nm "$cache"/dice-kept-*.so >symbols
  has symbols solve_untyped
  equal "$(find "$cache" -type f | wc -l | xargs)" 3000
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
  printf '#!/bin/sh\ncc "$@" || exit\ncase $* in */mine.c*) cd "%s"; %s ;; esac\n' "$PWD" "$1" >mock-cc
  chmod +x mock-cc
  copy mine.c
}

test_an_edit_while_compiling_is_noticed() {
  mock_compiler 'echo "// More." >>mine.c'
  refuses 'mine.c changed while it was being compiled' solve --add mine.c --build ./mock-cc
  # This edit comes between two builds, which would then be of different texts.
  # shellcheck disable=SC2016 # the mock expands it
  printf '#!/bin/sh\n[ "$1" != -v ] || echo "// More." >>"%s/mine.c"\nexec cc "$@"\n' "$PWD" >mock-cc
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
