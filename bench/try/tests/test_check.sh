#!/bin/sh
# The search for a counterexample, and what is said of each kind of failure.
# shellcheck disable=SC2317,SC2016 # run_tests calls them; inner shells expand their own words
. bench/try/tests/lib.sh

# Even the shortest search must catch each slip, with an input that shows it.
catches_every_slip() {
  build_solution "$1"
  number=0
  slips=$(sed -n '/^enum slip/,/}/s/^  \([A-Z_]*\),$/\1/p' "$here/$1.c" | grep -v NONE)
  for slip in $slips; do
    echo "$slip"
    number=$((number + 1))
    exits 1 try_briefly "$1" --no-timing --out "$slip" -- "./$1" "$number"
    equal "$("./$1" <"$slip/counterexample.in")" "$(cat "$slip/counterexample.out")"
    wrong=$("./$1" "$number" <"$slip/counterexample.in")
    [ "$wrong" != "$(cat "$slip/counterexample.out")" ]
    has out "It printed: $wrong"
    lacks out 'did not repeat'
  done
  [ "$number" -ge 8 ]
}

test_every_blizzard_slip_is_caught() {
  catches_every_slip blizzard
  equal "$(sed 1q ROWS_TOO_SHORT/counterexample.in | cut -d' ' -f1)" 49
  equal "$(eval "$(tail -n 1 out)" | tail -n 1)" "$(cat "$slip/counterexample.out")"
}

test_every_dice_slip_is_caught() {
  catches_every_slip dice
}

test_a_counterexample_is_shrunk() {
  build_solution dice
  exits 1 gridbench try dice --search 60 --out found -- ./dice 4 # its queue is too small
  equal "$(sed 1q found/counterexample.in)" '20 20 1'
  equal "$(./dice 4 <found/counterexample.in)" "$(cat found/stdout.txt)"
  build_solution blizzard
  exits 1 gridbench try blizzard --search 60 --out found -- ./blizzard 5 # it leaves a stale tail
  equal "$(sed 1q found/counterexample.in) $(cat found/counterexample.out)" '3 2 0'
}

test_a_solution_that_relies_on_the_guarantees_passes() {
  mkdir tmp
  exits 0 env TMPDIR="$PWD/tmp" gridbench try blizzard --no-timing --search 0.3 "$here/blizzard.c"
  matches out '^Passed: blizzard.c \([0-9,]+ inputs\)'
  has out "Within the judge's 1 s and 1024 MB: blizzard.c."
  equal "$(find . | sort | xargs)" '. ./err ./out ./tmp'
}

test_smoke_failures_are_told_apart() {
  build_solution dice
  fails_with 'crashed, with signal 11' -- sh -c 'kill -s SEGV $$'
  fails_with 'crashed, with exit status 3' -- sh -c 'echo oops >&2; exit 3'
  has out oops
  equal "$(cat found/stderr.txt)" oops
  fails_with 'printed without end' -- yes
  [ ! -e found/stderr.txt ]
  fails_with 'It printed: nothing' -- true
  fails_with 'remove the debugging lines' -- sh -c 'echo n = 5; ./dice'
  lacks out 'wrong answer'
  fails_with 'remove the debugging lines' -- sh -c './dice; echo done'
  fails_with 'remove the debugging lines' -- sh -c 'printf ans=; ./dice'
  fails_with 'wrong answer' -- echo 23 1 123
}

test_a_command_that_cannot_run_is_refused() {
  refuses 'cannot run ./nothing' gridbench try dice -- ./nothing
  refuses 'drop the quotes' gridbench try dice -- 'python3 a.py'
  refuses 'drop the quotes' gridbench try dice 'python3 a.py'
  refuses 'either a source file' gridbench try dice
  refuses --search gridbench try dice --search 0 -- true
  refuses 'is a strategy' gridbench try dice "$top/impl/dice/cached-groups.c"
  printf '#!/bin/sh\necho 5\n' >'my program'
  chmod +x 'my program'
  fails_with 'It printed: 5' -- './my program'
}

test_a_failure_that_does_not_repeat_is_called_so() {
  build_solution dice
  for slip in 'exit 3' 'echo -1; exit'; do
    rm -f runs
    exits 1 gridbench try dice --out found -- \
      sh -c 'echo >>runs; if [ $(wc -l <runs) -eq 40 ]; then '"$slip"'; fi; ./dice'
    says out 'did not repeat'
    lacks out --trace
    [ "$(wc -l <runs)" -lt 45 ] # nothing was shrunk
  done
  # It fails for long enough to be believed, and then leads the shrinking astray.
  rm runs
  exits 1 gridbench try dice --out found -- sh -c 'echo >>runs; [ $(wc -l <runs) -gt 5 ] && ./dice'
  says out 'did not repeat'
}

test_a_hung_program_is_stopped_with_its_children() {
  detach=$(command -v setsid || :)
  fails_with 'had not ended after 0.3 s' --timeout 0.3 -- \
    sh -c "$detach sleep 600 & echo \$! >>children; echo \$\$ >>children; sleep 600"
  [ "$(wc -l <children)" -ge 4 ]
  while read -r child; do
    if kill -0 "$child"; then complain 'a process survived'; fi
  done <children
}

test_a_time_out_must_happen_twice() {
  build_solution dice
  # The first time it is slow, and the third time gridbench is stopped, as by Ctrl-Z. The sixth ends the test.
  fails_with 'exit status 7' --timeout 0.4 -- sh -c 'echo >>runs
    case $(($(wc -l <runs))) in
      1) sleep 5 ;;
      3) kill -s STOP $PPID; sleep 0.5; kill -s CONT $PPID ;;
      2 | 4 | 5) ;;
      *) exit 7 ;;
    esac
    ./dice'
}

test_waiting_for_a_core_is_no_time_out() {
  skip_unless_linux 'the time spent waiting'
  skip_without taskset
  [ -r /proc/self/schedstat ] || skip 'this kernel does not count the time spent waiting'
  # It needs 0.1 s of a core, which it shares with three children that spin. Then it answers wrongly.
  cat >crowded.c <<'END'
#include <stdio.h>
#include <time.h>
#include <unistd.h>
int main(void) {
  if (access("ran", F_OK) == 0) return 3;
  for (int i = 0; i < 3; i++)
    if (fork() == 0) for (;;) {}
  while (clock() < CLOCKS_PER_SEC * 0.1) {}
  symlink(".", "ran");
  puts("-1");
}
END
  cc -o crowded crowded.c
  core=$(taskset -cp $$ | sed 's/.*: *//; s/[^0-9].*//')
  exits 1 taskset -c "$core" gridbench try dice --timeout 0.3 --search 0.01 --out found -- ./crowded
  has out 'wrong answer'
}

test_no_counterexample_overwrites_another() {
  mkdir a b
  echo 'int main() { puts("1"); }' | tee a/x.c b/x.c >a-x.c
  exits 1 try_briefly dice --out run a/x.c b/x.c a-x.c a/x.c
  equal "$(cd run && printf '%s\n' *.in | sed 's/.counterexample.in//' | LC_ALL=C sort | xargs)" \
    'a-x.c a-x.c-2 a-x.c-2-2 b-x.c'
}

run_tests
