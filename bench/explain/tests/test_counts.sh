#!/bin/sh
# --explain: what is counted, where it is charged, and what happens when it cannot be.
# shellcheck disable=SC2317,SC2016 # run_tests calls them; the mocks expand their own variables
. scripts/tests/lib.sh

small() { gridbench run --quick --problem dice --family checker --size 4 --pool 2 --rounds 1 --out run "$@"; }
copy() { sed "${2:-}" "$top/impl/dice/cached-groups.c" >"$1"; }
line_of() { grep -n "$2" "$1" | cut -d: -f1; }

# mock_valgrind SCRIPT
mock_valgrind() {
  mkdir -p bin
  printf '#!/bin/sh\n%s\n' "$1" >bin/valgrind
  chmod +x bin/valgrind
  PATH=$PWD/bin:$PATH
}

test_smoke_costs_go_to_their_lines_and_files() {
  skip_unless_it_can_count
  mkdir parts
  printf 'static void churn(void) {\n  for (int i = 0; i < 5000; i++)\n    heap_free(heap_alloc(1, 8));\n  for (volatile int i = 0; i < 9;)\n    i++;\n}\n' >parts/churn.inl
  copy mine.c 's|^static int64_t solve|#include "parts/churn.inl"\
&|; s/^  return score;/  churn(); &/'
  exits 0 small --add mine.c --strategy cached-groups --explain
  matches run/profile.csv 'mine,\(allocator\),parts/churn.inl,3,[0-9]{6}'
  matches run/profile.csv 'cached-groups,search,impl/dice/cached-groups.c,'
  matches run/profile.csv 'cached-groups,die_roll,inputs/dice/die.h,'
  lacks run/profile.csv impl/heap.
  lacks run/profile.csv ',,0,'
  for file in $(column run/profile.csv file | tr ' ' '\n' | sort -u); do has run/sources.csv "$file,1,"; done
}

test_no_cost_is_lost_or_taken_twice() {
  skip_unless_it_can_count
  # The real valgrind, which leaves its own total behind.
  mock_valgrind "$(command -v valgrind)"' "$@"; for flag; do case $flag in --callgrind-out-file=*) sed -n "s/^totals: \([0-9]*\).*/\1/p" "${flag#*=}" >total ;; esac; done'
  for name in simd-regroup linked-queue; do
    exits 0 gridbench run --quick --problem blizzard --strategy "$name" --family random --size 9 \
      --pool 1 --rounds 1 --out run --explain
    outside=$(($(cat total) - $(column run/summary.csv instructions)))
    # Only the few instructions that call the strategy lie outside it.
    if [ "$outside" -lt 0 ] || [ "$outside" -gt 30 ]; then complain "$name: the sum is off by $outside"; fi
    lacks run/profile.csv ',,0,'
  done
  # This call comes first in its function, and that function first in its file, unless it is inlined.
  sed 's/^static void push/__attribute__((noinline)) &/' "$top/impl/blizzard/linked-queue.c" >mine.c
  exits 0 gridbench run --quick --problem blizzard --add mine.c --strategy mine --family random --size 9 \
    --pool 1 --rounds 1 --out run --explain
  matches run/profile.csv "\(allocator\),mine.c,$(line_of mine.c 'node = heap_alloc'),"
  lacks run/profile.csv "(allocator),mine.c,$(line_of mine.c 'void push'),"
}

test_valgrind_is_kept_off_the_network() {
  skip_unless_it_can_count
  mock_valgrind 'echo "[${DEBUGINFOD_URLS:-}]" >'"'$PWD/urls'; unset DEBUGINFOD_URLS; exec $(command -v valgrind)"' "$@"'
  exits 0 env DEBUGINFOD_URLS="file://$PWD/none" gridbench run --quick --problem dice --family checker --size 4 --pool 2 \
    --rounds 1 --out run --strategy cached-groups --explain
  equal "$(cat urls)" '[]'
}

test_a_failure_is_named_and_costs_nothing_else() {
  skip_unless_it_can_count
  printf '#include <stdlib.h>\n#include <string.h>\n' >mine.c
  copy rest 's/^  return score;/  const char *preload = getenv("LD_PRELOAD");\
  int *volatile nowhere = NULL;\
  return preload \&\& strstr(preload, "vgpreload") ? *nowhere : score;/'
  cat rest >>mine.c
  exits 2 small --add mine.c --strategy lap-count --explain
  matches run/run.csv 'cannot run this build of mine: Process terminating .*SIGSEGV'
  equal "$(column run/summary.csv status)/$(column run/summary.csv instructions mine)" 'ok ok/'
  has run/profile.csv lap-count
}

test_what_keeps_callgrind_from_counting_is_named() {
  skip_without addr2line
  set -- small --strategy lap-count --explain
  mock_valgrind 'echo "valgrind: no such tool" >&2; exit 1'
  exits 2 "$@"
  matches run/run.csv 'cannot run this build .*no such tool'
  mock_valgrind 'exit 0'
  exits 2 "$@"
  has run/run.csv 'callgrind wrote no complete counts for lap-count'
  mock_valgrind 'rm -rf "$TMPDIR"; exit 1'
  mkdir tmp
  export TMPDIR="$PWD/tmp"
  exits 2 "$@"
  matches run/run.csv 'tmp cannot be written to .*set TMPDIR'
  equal "$(column run/summary.csv status)" ok
  mkdir only-cc
  ln -s "$(command -v cc)" only-cc
  refuses 'valgrind is not installed' env PATH="$PWD/only-cc" "$BUILD/gridbench" run --explain --out run
}

test_sigterm_ends_callgrind() {
  skip_without addr2line
  mock_valgrind 'trap "" TERM; echo $$ >pid; exec sleep 600'
  gridbench run --quick --problem dice --strategy lap-count --family checker --size 4 --pool 2 --out run --explain 2>err &
  await test -s pid
  kill $!
  wait $! || :
  await has_ended "$(cat pid)"
  equal "$(column run/summary.csv status)" ok
}

run_tests
