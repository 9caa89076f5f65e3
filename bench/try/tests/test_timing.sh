#!/bin/sh
# Programs are timed as whole processes, and saved as a run.
# shellcheck disable=SC2317 # run_tests calls them
. bench/try/tests/lib.sh

# solution PATH [STATEMENT]   writes a dice solution. It does STATEMENT on the large inputs while
# it is timed, but not in the check, whose inputs are in the file trial.in.
solution() {
  mkdir -p "$(dirname "$1")"
  cp "$here/judge.h" "$(dirname "$1")"
  cat "$here/dice.c" - >"$1" <<END
#include <sys/stat.h>
#include <unistd.h>
__attribute__((constructor)) static void on_timed_inputs(void) {
  struct stat input, trial;
  if (fstat(0, &input) || stat("../trial.in", &trial) || input.st_ino == trial.st_ino) return;
  if (input.st_size > 500) { ${2:-}; }
}
END
}

test_smoke_a_right_solution_is_timed_as_a_process() {
  solution 'my <dice>.c'
  exits 0 try_briefly dice --rounds 2 'my <dice>.c'
  equal "$(column results/latest/summary.csv family 'my <dice>' | cut -d' ' -f1-3)" 'start-up random uniform'
  equal "$(column results/latest/summary.csv status | tr ' ' '\n' | sort -u)" ok
  column results/latest/summary.csv peak_bytes 'start-up.*my <dice>' >peak
  matches peak '^[0-9]{6,9}$'
  has results/latest/run.csv timed,process
  has results/latest/index.html 'my &lt;dice&gt;.c'
}

test_each_program_gets_its_own_verdict() {
  solution b/main.c
  solution late.c 'exit(3)'
  mkdir a
  echo 'int main() { puts("-7"); }' >a/main.c
  echo 'int main() { return missing; }' >broken.c
  exits 2 try_briefly dice --rounds 2 --out run a/main.c broken.c absent.c b/main.c late.c
  has err 'broken.c does not compile'
  equal "$(column run/programs.csv name ,program,)" 'b/main.c a/main.c broken.c absent.c late.c'
  equal "$(column run/programs.csv status ,program,)" 'ok wrong not-built not-built crashed'
  equal "$(column run/programs.csv name ,strategy,)" 'bfs-per-move cycle-skip'
  equal "$(column run/summary.csv status ',random,.*[.]c,')" 'wrong ok crashed'
  equal "$(column run/samples.csv round ',random,.*b/main.c,')" '1 2'
  for name in a-main.c late.c; do
    equal "$(gridbench solve dice "run/$name.counterexample.in")" "$(cat "run/$name.counterexample.out")"
  done
  sed 1q out >first
  has first 'Failed: a/main.c'
  for shown in out run/summary.md; do
    says "$shown" 'Failed: absent.c (not built)'
    says "$shown" 'Failed: late.c (crashed, but not every time)'
    matches "$shown" 'b/main.c.*too few rounds'
    matches "$shown" 'broken.c:1:.*missing'
    matches "$shown" "$(sed 1q run/a-main.c.counterexample.in)\$"
    matches "$shown" "Right answer: .?$(cat run/a-main.c.counterexample.out)"
    matches "$shown" 'It printed: .?-7'
  done
}

test_work_and_its_memory_are_told_from_start_up() {
  solution lean.c
  solution hungry.c 'static volatile char big[16 << 20]; for (int i = 0; i < 16 << 20; i += 4096) big[i] = 1; usleep(10000)'
  exits 0 try_briefly dice --out run hungry.c lean.c
  equal "$(column run/programs.csv name ,program,)" 'lean.c hungry.c'
  equal "$(column run/programs.csv rounds)" '7 7 7 7'
  [ "$(column run/programs.csv work_ns hungry | cut -d. -f1)" -ge 8000000 ]
  [ "$(column run/summary.csv work_ns ',random,.*hungry' | cut -d. -f1)" -ge 8000000 ]
  has run/dice-programs.svg hungry.c
  [ "$(column run/programs.csv peak_bytes lean)" -lt 6000000 ] ||
    skip 'this build of gridbench is so large that it hides the memory of the programs'
  [ "$(column run/programs.csv work_bytes lean | cut -d. -f1)" -lt 1000000 ]
  [ "$(column run/programs.csv work_bytes hungry | cut -d. -f1)" -gt 10000000 ]
  equal "$(column run/programs.csv peak_is_bound hungry)" 0
}

test_without_gnuplot_there_is_no_page_and_no_error() {
  build_solution dice
  mkdir bin
  for tool in sh cc sed grep uname; do ln -s "$(command -v "$tool")" bin; done
  exits 0 env PATH="$PWD/bin" "$BUILD/gridbench" try dice --search 0.01 --rounds 1 --out run -- ./dice
  says err 'no page'
  has err gnuplot
  [ ! -e run/index.html ]

  # A failure leaves that run alone, and a pass then removes the counterexample.
  cp -R run found
  fails_with 'wrong answer' -- echo 5
  for file in run/*; do cmp "$file" "found/${file#*/}"; done
  [ -s found/counterexample.in ]
  exits 0 try_briefly dice --no-timing --out found -- ./dice
  equal "$(ls found)" "$(ls run)"
}

run_tests
