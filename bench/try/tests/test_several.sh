#!/bin/sh
# Several programs at once, and the judge's limits.
# shellcheck disable=SC2317 # run_tests calls them
. scripts/tests/lib.sh

# solution PATH SLIP [STATEMENT]   writes a dice solution. It does STATEMENT on the large
# inputs while it is timed, but not in the check, whose inputs are in the file trial.in.
solution() {
  mkdir -p "$(dirname "$1")"
  cp "$top/bench/try/tests/judge.h" "$(dirname "$1")"
  {
    echo "#define SLIP $2"
    echo '#include <sys/stat.h>'
    echo '#include <unistd.h>'
    cat "$top/bench/try/tests/dice.c"
    echo '__attribute__((constructor)) static void on_timed_inputs(void) {'
    echo '  struct stat input, trial;'
    echo '  if (fstat(0, &input) || stat("../trial.in", &trial) || input.st_ino == trial.st_ino) return;'
    echo "  if (input.st_size > 500) { ${3:-}; }"
    echo '}'
  } >"$1"
}

test_each_program_gets_its_own_verdict() {
  solution a/main.c QUEUE_TOO_SMALL
  solution b/main.c NONE
  solution late.c NONE 'exit(3)'
  echo 'int main() { return missing; }' >broken.c
  exits 2 gridbench try dice --rounds 2 --out run a/main.c broken.c absent.c b/main.c late.c
  has err 'broken.c does not compile'
  has err 'could not build broken.c, absent.c'
  has out 'a/main.c: wrong answer.'
  has out 'b/main.c: passed all'
  has out 'late.c: passed all'
  has out 'late.c: crash, with exit status 3'
  has out 'too few rounds'
  equal "$(column run/programs.csv name ,program,)" 'b/main.c a/main.c broken.c absent.c late.c'
  equal "$(column run/programs.csv status ,program,)" 'ok wrong not-built not-built crashed'
  equal "$(column run/programs.csv name ,strategy,)" 'bfs-per-move cycle-skip'
  equal "$(column run/summary.csv status ',random,.*[.]c,')" 'wrong ok crashed'
  equal "$(column run/samples.csv round ',random,.*b/main.c,')" '1 2'
  for name in a-main.c late.c; do
    equal "$(gridbench solve dice "run/$name.counterexample.in")" "$(cat "run/$name.counterexample.out")"
  done
  [ ! -e run/failures.txt ]
  lacks out noise
  has run/summary.md 'late.c crashed on late.c.counterexample.in'
  has run/summary.md '| **absent.c** | not built |'
  has run/summary.md 'too few rounds to measure its work'
}

test_no_counterexample_overwrites_another() {
  # These are wrong on the first input, which keeps the test quick.
  mkdir a b
  echo 'int main() { puts("1"); }' | tee a/x.c b/x.c >a-x.c
  exits 1 gridbench try dice --out run a/x.c b/x.c a-x.c a/x.c
  equal "$(cd run && printf '%s\n' *.in | sed 's/.counterexample.in//' | LC_ALL=C sort | xargs)" \
    'a-x.c a-x.c-2 a-x.c-2-2 b-x.c'
}

test_a_slow_start_does_not_count_as_work() {
  solution slow-start.c NONE
  # Only while it is timed, to keep the check quick.
  sed 's/if (input.st_size > 500) { ; }/usleep(60000);/' slow-start.c >edited
  mv edited slow-start.c
  solution slow-work.c NONE 'usleep(30000)'
  exits 0 gridbench try dice --rounds 9 --out run slow-work.c slow-start.c
  equal "$(column run/programs.csv name ,program,)" 'slow-start.c slow-work.c'
  [ "$(column run/programs.csv startup_ns slow-start)" -ge 55000000 ]
  [ "$(column run/programs.csv work_ns slow-work)" -ge 25000000 ]
  [ "$(column run/summary.csv work_ns ',random,.*slow-work' | cut -d. -f1)" -ge 25000000 ]
  [ "$(grep -c -- --rounds out)" -le 1 ]
  has run/dice-programs.svg 'slow-work.c'
}

test_memory_for_work_is_told_from_that_of_start_up() {
  solution lean.c NONE
  solution hungry.c NONE 'static volatile char big[32 << 20]; for (int i = 0; i < 32 << 20; i += 4096) big[i] = 1'
  exits 0 gridbench try dice --rounds 6 --out run hungry.c lean.c
  [ "$(column run/programs.csv peak_bytes lean)" -lt 8000000 ] ||
    skip 'this build of gridbench is so large that it hides the memory of the programs'
  [ "$(column run/programs.csv work_bytes lean)" -lt 1000000 ]
  lacks out '0.00 B'
  matches out 'hungry.c .*[^≤] 3[0-9.]+ MB +[23][0-9.]+ MB$'
  equal "$(column run/programs.csv peak_is_bound hungry)" 0
}

test_a_program_over_the_judges_limit_is_warned_of() {
  # It is slow in its first two runs, which are both on the first input.
  { echo '#include <unistd.h>' && cat "$top/bench/try/tests/blizzard.c"; } >slow.c
  cp "$top/bench/try/tests/judge.h" .
  cat >>slow.c <<'END'
__attribute__((constructor)) static void dawdle(void) {
  if (fopen("second", "r")) return;
  fopen(fopen("first", "r") ? "second" : "first", "w");
  usleep(1100000);
}
END
  exits 0 gridbench try blizzard --no-timing --out run slow.c
  has out 'slow.c: passed all'
  tr -s '\n ' ' ' <out >joined
  matches joined 'slow.c took [0-9.]+ s, and the judge allows 1 s. The input is in run/slowest.in'
  exits 0 gridbench solve blizzard run/slowest.in

  # Slow only once, which may be the machine's doing. The input of the earlier warning goes too.
  edit slow.c 's/fopen("first", "r") ? "second" : "first"/"second"/'
  exits 0 gridbench try blizzard --no-timing --out run slow.c
  lacks out Warning
  [ ! -e run/slowest.in ]
}

run_tests
