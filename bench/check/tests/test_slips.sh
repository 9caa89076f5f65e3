#!/bin/sh
# Typical mistakes in a first strategy, each made in a copy of cached-groups. `check` and `run` must agree.
# shellcheck disable=SC2317 # run_tests calls them
. scripts/tests/lib.sh

slip() {
  sed "$1" "$top/impl/dice/cached-groups.c" >mine.c
  if cmp -s mine.c "$top/impl/dice/cached-groups.c"; then complain "nothing matches $1"; fi
}
at_the_start() { slip "s/^static int64_t solve.*/& $1/"; }
check() { gridbench check --add mine.c --strategy mine "$@"; }
run() { gridbench run --quick --problem dice --add mine.c --strategy mine --family random --pool 8 --no-scaling --out run "$@"; }
command_after() { sed -n "/$1:\$/{n;p;}" "$2"; }

# fails STATUS CAUSE   from both commands, and again from the commands that they give.
fails() {
  for command in check run; do
    exits 1 "$command"
    matches out "^dice mine: $1. It .*$2"
    cp out said
    exits 1 eval "$(command_after 'To repeat it' said)"
    matches out "^dice mine: $1. It .*$2"
  done
  equal "$(column run/summary.csv status)" "$1"
}

marked() {
  for command in check run; do
    exits 0 "$command"
    matches out "$1"
  done
}

test_the_original_has_no_marks() {
  at_the_start 'static int table[9]; if (!table[8]) table[8] = (int)strtol("1", NULL, 10);'
  marked 'mine +[o0-9]'
  lacks out '^ '
  equal "$(column run/summary.csv marks)/$(column run/summary.csv leaked_bytes)" /0
}

test_the_wrong_free_is_named() {
  slip 's/heap_free(queue)/free(queue)/'
  fails crashed 'called free on a block from heap.h'
  slip 's/heap_free(queue)/void *volatile moved = realloc(queue, 9); free(moved)/'
  fails crashed 'called realloc on'
  slip 's/heap_free(queue)/&; &/'
  fails crashed 'freed already'
}

test_a_changed_input_is_wrong_unless_restored() {
  slip 's/heap_free(queue)/&; ((struct dice *)game)->cells[0] ^= 1/'
  fails wrong 'left its input changed'
  equal "$(xargs <run/failed-dice-mine.in)" '2 2 1 1 1 1 1'
  at_the_start 'volatile uint8_t *cell = ((struct dice *)game)->cells; *cell ^= 1; *cell ^= 1;'
  exits 0 check
}

test_a_total_in_a_static_is_repeated_by_check() {
  skip_unless_linux 'watching static data'
  slip 's/^  int64_t score = 0;/  static int64_t score;/'
  fails wrong 'not when given that input alone. It keeps state'
}

test_a_memo_is_marked() {
  skip_unless_linux 'watching static data'
  for storage in static 'static _Thread_local'; do
    slip "s/^  return score;/  $storage volatile int64_t last; return last = score;/"
    marked 'keeps state'
    equal "$(column run/summary.csv marks)" keeps-state
  done
}

test_uncounted_memory_is_never_zero() {
  for allocation in 'malloc(4 * cells)' 'realloc(NULL, 4 * cells)'; do
    slip "s/heap_alloc(cells, sizeof .queue)/$allocation/; s/heap_free(queue)/free(queue)/"
    marked 'not counted'
    equal "$(column run/summary.csv marks)/$(column run/summary.csv allocations)/$(column run/summary.csv peak_bytes)" uncounted//
  done
}

include() { printf '#include <%s>\n' "$@" | cat - mine.c >edited && mv edited mine.c; }

test_memory_kept_from_any_allocator_is_marked() {
  skip_unless_linux 'watching static data'
  at_the_start 'static void *volatile memo; if (!memo) memo = ALLOCATION;'
  include malloc.h string.h sys/mman.h
  mv mine.c template
  set --
  for allocation in 'malloc(64)' 'calloc(8, 8)' 'aligned_alloc(64, 64)' 'memalign(64, 64)' 'valloc(64)' \
    'reallocarray(NULL, 8, 8)' 'strdup("memo")' 'strndup("memo", 2)' \
    '({ void *block; posix_memalign(\&block, 64, 64) ? NULL : block; })' \
    'mmap(NULL, 64, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0)'; do
    sed "s/ALLOCATION/$allocation/" template >"memo-$#.c"
    set -- "$@" --add "memo-$#.c"
  done
  exits 0 gridbench run --quick --rounds 1 --problem dice --strategy cached-groups --family checker \
    --size 4 --pool 2 --out run "$@"
  equal "$(grep -c ',memo-.*,keeps-state uncounted,' run/summary.csv)" 10
}

test_memory_that_is_given_back_is_not_state() {
  at_the_start 'static volatile int table; void *volatile block = aligned_alloc(64, 64); table = 1; free(block);'
  exits 0 run
  equal "$(column run/summary.csv marks)" uncounted
}

test_a_timed_solve_calls_malloc_itself() {
  skip_unless_linux 'comparing the addresses of functions'
  at_the_start 'static int told; if (game->moves == 777 \&\& !told++) puts((void *)malloc == dlsym(dlopen(NULL, RTLD_NOW), "malloc") ? "direct" : "wrapped");'
  include dlfcn.h
  exits 0 run --steps 777 --rounds 7
  # Each round has the strategy and its control. The process that counts the memory is not timed.
  [ "$(grep -c '^direct' err)" -ge 14 ] || complain 'a timed solve went through a wrapper' "$(cat err)"
  equal "$(grep -c '^wrapped' err)" 1
}

test_a_leak_is_measured() {
  slip '/heap_free(queue)/d'
  marked 'leaks [0-9]+ bytes'
  equal "$(column run/summary.csv leaked_bytes)" 1600
}

test_a_loop_past_the_limits_is_too_slow() {
  at_the_start 'for (volatile size_t rows = game->rows; rows > 20;) {}'
  marked 'mine +(is )?too-slow at size [2-8][0-9],'
}

test_an_overrun_gets_the_sanitizers() {
  # A sanitizer stops this slip itself, with its own words.
  skip_if_sanitized 'the sanitizers come first'
  slip 's/heap_alloc(cells + 1, sizeof .score_of)/heap_alloc(cells \/ 2, 4)/'
  fails crashed 'wrote past the end of a block'
  exits 1 eval "$(command_after 'under the sanitizers' said)"
  has err heap-buffer-overflow
  has err mine.c:
}

test_memory_that_was_never_written_is_rubbish() {
  slip 's/score_of\[groups\] = /score_of[groups] += /'
  fails wrong 'before writing it'
}

test_a_size_cannot_wrap() {
  at_the_start 'heap_free(heap_alloc((SIZE_MAX >> 1) + 1 + game->rows, 2));'
  fails crashed 'asked for -[0-9]+ items of 2 bytes'
}

test_a_wrong_answer_is_shrunk() {
  slip 's/^  return score;/  return score + (game->rows > 6);/'
  exits 1 check
  equal "$(sed 1q results/runs/*/failed-dice-mine.in)" '7 2 1'
  right=$(cat results/runs/*/failed-dice-mine.out)
  exits 0 eval "$(command_after 'To repeat it' out)"
  equal "$(cat out)" $((right + 1))
}

# Each of these takes 2 ms at the least, so this asserts the clock and not a speed.
test_sleep_threads_and_children_count() {
  burn='static void *burn(void *no) { struct timespec a, b; clock_gettime(CLOCK_THREAD_CPUTIME_ID, \&a); do clock_gettime(CLOCK_THREAD_CPUTIME_ID, \&b); while ((b.tv_sec - a.tv_sec) * 1000000000 + b.tv_nsec - a.tv_nsec < 2000000); return no; }'
  for elsewhere in 'usleep(2000);' 'pthread_t t; pthread_create(\&t, NULL, burn, NULL); pthread_join(t, NULL);' \
    'if (!fork()) _exit(!!burn(NULL)); wait(NULL);'; do
    slip "s/^static int64_t solve.*/$burn & if (game->moves == 777) { $elsewhere }/"
    include pthread.h sys/wait.h time.h unistd.h
    exits 0 run --steps 777
    [ "$(column run/summary.csv median_ns | cut -d. -f1)" -ge 1900000 ] || complain "$elsewhere looks fast"
  done
}

test_every_slice_has_a_new_process() {
  at_the_start 'if (game->moves == 777) { static int told; if (!told++) printf("process %d\\n", (int)getpid()); }'
  include unistd.h
  exits 0 run --steps 777 --rounds 7
  # Besides the slices, two processes prepare the case, and some time each input by itself.
  slices=$(($(cat run/samples.csv run/controls.csv | wc -l) - 2))
  processes=$(grep '^process' err | sort -u | wc -l)
  [ "$slices" -ge 14 ]
  [ "$processes" -gt $((slices + 2)) ] || complain "$slices slices, and $processes processes in all"
}

test_a_pool_that_cannot_fit_is_refused() {
  refuses 'pool of 1000000 inputs of size 1000 for dice on random' gridbench run --problem dice --size 1000 --pool 1000000
}

run_tests
