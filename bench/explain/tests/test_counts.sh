#!/bin/sh
# --explain: what is counted, where it is charged, and what happens when it cannot be.
# shellcheck disable=SC2317 # run_tests calls them
. scripts/tests/copy.sh

small() { gridbench run --quick --problem dice --family checker --size 4 --pool 4 --out run "$@"; }
copy() { sed "${2:-}" "$top/impl/dice/cached-groups.c" >"$1"; }

test_counts_add_up_and_repeat() {
  skip_unless_it_can_count
  copy mine.c 's/^  return score;/  for (int i = 0; i < 5000; i++) heap_free(heap_alloc(1, 8)); return score;/'
  set -- small --add mine.c --strategy cached-groups --explain
  exits 0 "$@" --report
  matches out 'mine .*\(allocator\) [6-9][0-9]%'
  counted=$(column run/summary.csv instructions mine)
  sum=$(column run/profile.csv instructions ,mine, | awk '{ for (i = 1; i <= NF; i++) sum += $i; printf "%.0f", sum }')
  [ $(((sum - counted) * (sum - counted))) -le 4 ] || complain "the lines add up to $sum, and not $counted"
  line=$(grep -n 5000 mine.c | cut -d: -f1)
  matches run/profile.csv "mine,\(allocator\),mine.c,$line,[0-9]{6}"
  matches run/profile.csv 'cached-groups,search,impl/dice/cached-groups.c,'
  matches run/profile.csv 'cached-groups,die_roll,inputs/dice/die.h,'
  matches run/sources.csv "^mine.c,$line,.*5000"
  has run/index.html 'i &lt; 5000'
  exits 0 "$@"
  again=$(column run/summary.csv instructions mine)
  [ $(((again - counted) * 200 / counted)) = 0 ] || complain "$counted instructions, and then $again"
}

test_only_explain_itself_needs_valgrind() {
  mkdir bin
  set -- env PATH="$PWD/bin" "$BUILD/gridbench" run --problem dice --family checker --size 4 --pool 2 --rounds 1 --out run
  refuses 'valgrind is not installed' "$@" --explain
  exits 0 "$@" --auto-explain
  has err 'Nothing was counted, since valgrind'
  exits 0 "$@" --auto-explain --quick
  lacks err valgrind

  printf '#!/bin/sh\necho "valgrind: no such tool" >&2; exit 1\n' >bin/valgrind
  chmod +x bin/valgrind
  shift 2
  exits 0 env PATH="$PWD/bin:$PATH" "$@" --auto-explain
  matches err 'cannot run this build .*no such tool'
  refuses 'cannot run this build' env PATH="$PWD/bin:$PATH" "$@" --explain
  equal "$(column run/summary.csv instructions | xargs)/$(column run/summary.csv status cycle)" /ok
}

test_a_failure_under_valgrind_is_named_by_its_cause() {
  skip_unless_it_can_count
  printf '#include <stdlib.h>\n#include <string.h>\n' >mine.c
  copy rest.c 's/^  return score;/  const char *preload = getenv("LD_PRELOAD");\
  int *volatile nowhere = NULL;\
  return preload \&\& strstr(preload, "vgpreload") ? *nowhere : score;/'
  cat rest.c >>mine.c
  exits 2 small --add mine.c --strategy mine --explain
  matches err 'cannot run this build of mine: Process terminating .*SIGSEGV'
}

test_the_heap_is_charged_to_the_line_that_calls_it() {
  skip_unless_it_can_count
  exits 0 small --strategy cached-groups --explain
  line=$(grep -n 'queue = heap_alloc' "$top/impl/dice/cached-groups.c" | cut -d: -f1)
  matches run/profile.csv "\(allocator\),impl/dice/cached-groups.c,$line,[0-9]{2}"
  lacks run/profile.csv impl/heap.
  lacks run/profile.csv ',,0,'
}

test_no_cost_is_lost_or_taken_twice() {
  skip_unless_it_can_count
  # The real valgrind, which leaves its own total behind.
  # shellcheck disable=SC2016 # the mock expands them
  mock_valgrind "$(command -v valgrind)"' "$@"; for flag; do case $flag in --callgrind-out-file=*) sed -n "s/^totals: \([0-9]*\).*/\1/p" "${flag#*=}" >total ;; esac; done'
  for pair in blizzard:linked-queue blizzard:simd-regroup dice:cycle-skip; do
    exits 0 gridbench run --quick --problem "${pair%:*}" --strategy "${pair#*:}" --family random --size 9 \
      --pool 1 --rounds 1 --out run --explain
    outside=$(($(cat total) - $(column run/summary.csv instructions)))
    # Only the few instructions that call the strategy lie outside it.
    if [ "$outside" -lt 0 ] || [ "$outside" -gt 30 ]; then complain "$pair: the sum is off by $outside"; fi
    lacks run/profile.csv ',,0,'
  done
}

test_every_run_has_its_sources() {
  copy mine.c
  exits 0 small --add mine.c --strategy bfs-per-move
  equal "$(cut -d, -f1 run/sources.csv | uniq | xargs)" 'file impl/dice/bfs-per-move.c mine.c'
  equal "$(grep -c ^mine.c, run/sources.csv)" "$(wc -l <mine.c | xargs)"
  [ ! -e run/profile.csv ]
}

test_both_sides_of_a_revision_are_counted() {
  skip_without valgrind
  skip_without git
  unpack_a_copy
  git init -q .
  git add -A
  git -c user.name=test -c user.email= -c commit.gpgsign=false commit -qnm first
  edit impl/dice/cached-groups.c 's/^static size_t search/static void dawdle(void) { for (int i = 0; i < 100000; i++) {} } &/
    s/^  return score;/  dawdle(); &/'
  exits 0 make -j2
  PATH=$PWD/build:$PATH
  exits 0 small --strategy cached-groups,cycle-skip --against HEAD --explain
  tr -s ' \n' ' ' <out >said
  matches said 'cached-groups, since HEAD: It runs [0-9.]+× as many instructions .* changes in dawdle \+[0-9]{3} k'
  lacks said 'cycle-skip, since'
  equal "$(column run/summary.csv instructions | wc -w | xargs)" 4
  equal "$(column run/profile.csv build dawdle | xargs)" ''
  matches run/profile.csv 'cached-groups,search,.*,HEAD'
  # At -O0 heap_alloc is a function of its own, which is still the allocator.
  lacks run/profile.csv heap_alloc
}

# mock_valgrind SCRIPT
mock_valgrind() {
  mkdir -p bin
  printf '#!/bin/sh\n%s\n' "$1" >bin/valgrind
  chmod +x bin/valgrind
  PATH=$PWD/bin:$PATH
}
briefly() { gridbench run --problem dice --strategy cycle-skip --family checker --size 4 --pool 2 --rounds 1 --out run "$@"; }

test_counting_never_costs_the_measurement() {
  skip_without addr2line
  mock_valgrind 'exit 0'
  exits 0 briefly --auto-explain
  has err 'callgrind wrote no complete counts for cycle-skip'
  # shellcheck disable=SC2016 # the mock expands it
  mock_valgrind 'rm -rf "$TMPDIR"; exit 1'
  mkdir tmp
  export TMPDIR="$PWD/tmp"
  for _ in 'removed while counting' 'missing from the start'; do
    exits 0 briefly --auto-explain
    matches run/run.csv '^not_counted,.*tmp cannot be written to .*set TMPDIR'
    equal "$(column run/summary.csv status)" ok
  done
}

test_sigterm_ends_callgrind() {
  skip_without addr2line
  mock_valgrind 'trap "" TERM; echo $$ >pid; exec sleep 600'
  gridbench run --problem dice --strategy cycle-skip --family checker --size 4 --pool 2 --rounds 1 --out run --explain 2>err &
  await test -s pid
  kill $!
  wait $! || :
  await has_ended "$(cat pid)"
  equal "$(column run/summary.csv status)" ok
}

run_tests
