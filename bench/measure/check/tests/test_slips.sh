#!/bin/sh
# Typical mistakes in a first strategy, each made in a copy of cached-groups. One command takes
# several of them, since compiling and checking are most of a test's time.
# shellcheck disable=SC2317 # run_tests calls them
. scripts/tests/lib.sh

added=
# slip NAME SED_SCRIPT [HEADER]...   writes NAME.c, which `run` and `check` below then add.
slip() {
  name=$1 script=$2
  shift 2
  sed "$script" "$top/impl/dice/cached-groups.c" >slipped
  if cmp -s slipped "$top/impl/dice/cached-groups.c"; then complain "nothing matches $script"; fi
  { printf '#include <%s>\n' stdio.h "$@" && cat slipped; } >"$name.c"
  added="$added --add $name.c"
}
at_the_start() {
  name=$1 code=$2
  shift 2
  slip "$name" "s/^static int64_t solve.*/& $code/" "$@"
}
# shellcheck disable=SC2086 # $added is several words
check() { gridbench check $added --strategy cached-groups "$@"; }
# shellcheck disable=SC2086
run() { gridbench run $added --strategy cached-groups --rounds 2 --family random --pool 4 --no-scaling --out run "$@"; }
cell() { column run/summary.csv "$1" ",$2,"; }

# repeats NAME STATUS CAUSE   the run names the fault, and so does the command that it gives.
repeats() {
  equal "$(cell status "$1")" "$2"
  matches run/failures.txt "^dice $1: $2. It .*$3"
  exits 1 eval "$(grep -e "--strategy $1 " run/failures.txt | sed 1q)"
  matches out "^dice $1: $2. It .*$3"
}

test_a_misused_heap_is_named() {
  slip twice 's/heap_free(queue)/&; &/'
  at_the_start wraps 'heap_free(heap_alloc((SIZE_MAX >> 1) + 1 + game->rows, 2));'
  slip frees 's/heap_free(queue)/free(queue)/'
  slip rubbish 's/score_of\[groups\] = /score_of[groups] += /'
  exits 1 run
  matches run/failures.txt '^dice twice: crashed. It .*after printing .*free'
  matches run/failures.txt '^dice wraps: crashed. It .*asked for -[0-9]+ items of 2 bytes'
  repeats rubbish wrong 'before writing it'
  equal "$(cell status frees) $(cell status cached-groups)" 'ok ok'
}

test_a_changed_input_is_wrong_unless_restored() {
  slip changes 's/heap_free(queue)/&; ((struct dice *)game)->cells[0] ^= 1/'
  at_the_start restores 'volatile uint8_t *cell = ((struct dice *)game)->cells; *cell ^= 1; *cell ^= 1;'
  exits 1 run
  equal "$(cell status restores)" ok
  equal "$(xargs <run/failed-dice-changes.in)" '2 2 1 1 1 1 1'
  repeats changes wrong 'left its input changed'
}

test_state_is_marked() {
  skip_unless_linux 'watching static data'
  at_the_start table 'static int table[9]; if (!table[8]) table[8] = (int)strtol("1", NULL, 10);'
  slip memo 's/^  return score;/  static volatile int64_t last; return last = score;/'
  slip by-thread 's/^  return score;/  static _Thread_local volatile int64_t last; return last = score;/'
  at_the_start mapped 'static void *volatile memo; if (!memo) memo = mmap(NULL, 64, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);' sys/mman.h
  slip total 's/^  int64_t score = 0;/  static int64_t score;/'
  exits 1 run
  equal "$(cell marks table)/$(cell leaked_bytes table)" /0
  equal "$(cell marks memo)/$(cell marks by-thread)/$(cell marks mapped)" 'keeps-state/keeps-state/keeps-state uncounted'
  has out 'keeps state'
  repeats total wrong 'not when given that input alone. It keeps state'
}

test_memory_is_counted_or_marked_and_never_zero_smoke() {
  slip elsewhere 's/heap_alloc(cells, sizeof .queue)/malloc(4 * cells)/; s/heap_free(queue)/free(queue)/'
  at_the_start mapped 'munmap(mmap(NULL, 64, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0), 64);' sys/mman.h
  slip leaks '/heap_free(queue)/d'
  exits 0 run
  equal "$(cell marks elsewhere)/$(cell allocations elsewhere)/$(cell peak_bytes elsewhere)" /3/4804
  equal "$(cell marks mapped)/$(cell allocations mapped)/$(cell peak_bytes mapped)" uncounted//
  equal "$(cell leaked_bytes leaks)/$(cell leaked_bytes cached-groups)" 1600/0
  matches out 'leaks .*1.6'
}

test_printing_is_marked_and_cut_short() {
  at_the_start chatty 'printf("rows %zu\\n", game->rows);'
  at_the_start rarely 'if (game->moves == 777) fputs("here\\n", stderr);'
  exits 0 run --steps 777
  equal "$(cell marks chatty) $(cell marks rarely) $(cell marks cached-groups)" 'prints prints '
  equal "$(grep -c 'rows [0-9]' err)" 3
  lacks out 'rows 2'
  has out 'printing'
}

test_a_loop_past_the_limits_is_too_slow_and_no_failure() {
  at_the_start loops 'for (volatile size_t rows = game->rows; rows > 20;) {}'
  export GRIDBENCH_PATIENCE=0.1
  exits 0 check --family random --size 21 --pool 1
  matches out 'loops +ok .*too-slow at board side 21 '
  exits 0 run
  matches err '^loops did not finish [0-9]+ inputs beyond'
  lacks err 'right answers'
}

test_an_overrun_gets_the_sanitizers() {
  # A sanitizer stops this slip itself, with its own words.
  skip_if_sanitized 'the sanitizers come first'
  slip overruns 's/heap_alloc(cells + 1, sizeof .score_of)/heap_alloc(cells \/ 2, 4)/'
  exits 1 run
  repeats overruns crashed 'wrote past the end of a block'
  exits 1 eval "$(grep -e --sanitize run/failures.txt)"
  has err heap-buffer-overflow
  has err overruns.c:
}

test_a_wrong_answer_is_shrunk_and_shown_before_the_timing_smoke() {
  slip wrong 's/^  return score;/  return score + (game->rows > 6);/'
  exits 1 run
  equal "$(sed 1q run/failed-dice-wrong.in)" '7 2 1'
  right=$(cat run/failed-dice-wrong.out)
  for said in err out; do
    has "$said" "answered $((right + 1)), but the answer is $right"
    has "$said" '    7 2 1'
  done
  exits 0 eval "$(grep -e '--strategy wrong ' run/failures.txt)"
  equal "$(cat out)" $((right + 1))
}

test_counts_that_overflow_16_bits_are_caught() {
  slip narrow 's/^  return size;/  return (uint16_t)size;/'
  exits 1 run
  equal "$(cell status narrow)" wrong
}

# Each of these takes 2 ms at the least, so this asserts the clock and not a speed.
test_sleep_threads_and_children_count() {
  burn='static void *burn(void *no) { struct timespec a, b; clock_gettime(CLOCK_THREAD_CPUTIME_ID, \&a); do clock_gettime(CLOCK_THREAD_CPUTIME_ID, \&b); while ((b.tv_sec - a.tv_sec) * 1000000000 + b.tv_nsec - a.tv_nsec < 2000000); return no; }'
  elsewhere() { slip "$1" "s/^static int64_t solve.*/$burn & if (game->moves == 777) { $2 }/" pthread.h sys/wait.h time.h unistd.h; }
  elsewhere sleeps 'usleep(2000);'
  elsewhere thread 'pthread_t t; pthread_create(\&t, NULL, burn, NULL); pthread_join(t, NULL);'
  elsewhere child 'if (!fork()) _exit(!!burn(NULL)); wait(NULL);'
  exits 0 run --steps 777 --rounds 7
  for name in sleeps thread child; do
    [ "$(cell median_ns "$name" | cut -d. -f1)" -ge 1900000 ] || complain "$name looks fast"
  done
  has run/run.csv 'threads in thread, the times are wall times'
}

run_tests
