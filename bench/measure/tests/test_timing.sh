#!/bin/sh
# Whether the figures and the method are what the docs say. The strategies here burn a known amount
# of CPU time, or tell what is done with them, so no test asserts a speed.
# shellcheck disable=SC2317 # run_tests calls them
. scripts/tests/lib.sh

burns=$top/bench/tests/dice/burns.c
# The pool of seeds 1 and 2 has no board that starts with a 9.
burning() { gridbench run --problem dice --family random --size 19 --pool 2 --add "$burns" --strategy burns --out run "$@"; }
# within LOW HIGH VALUE...
within() {
  low=$1 high=$2
  shift 2
  [ $# -gt 0 ] || complain 'there is no value'
  for value; do
    awk "BEGIN { exit !($low <= $value && $value <= $high) }" || complain "$value is not from $low to $high"
  done
}
cell() { column run/summary.csv "$@"; }
distinct() { sort -u | wc -l | xargs; }

test_times_ratios_and_intervals_are_true() {
  sed 's/MOVE = 2000/MOVE = 1000/; s/NULL/"burns"/' "$burns" >half.c
  exits 0 burning --add half.c --rounds 9
  within 2000000 2400000 "$(cell median_ns ,burns,ok)" "$(cell mean_ns ,burns,ok)" "$(cell worst_ns ,burns,ok)"
  within 1.7 2.1 "$(cell speedup ,half,)" "$(cell ratio ,burns,ok)"
  within "$(cell speedup_low ,half,)" "$(cell speedup_high ,half,)" "$(cell speedup ,half,)"
  equal "$(cell rank)/$(cell verdict ,half,)" '2 1/faster'
  column run/samples.csv ns_per_solve ,burns, | tr ' ' '\n' | sort -n >sorted
  equal "$(cell low_ns ,burns,ok) $(cell median_ns ,burns,ok) $(cell high_ns ,burns,ok)" "$(sed -n '2p; 5p; 8p' sorted | xargs)"
}

test_an_exponent_is_the_slope_of_a_sweep() {
  exits 0 burning --rounds 6 --sweep steps=2000,500,1000
  equal "$(cell steps ^steps)" '500 1000 2000'
  # shellcheck disable=SC2046 # one for each point
  within 0.85 1.05 $(cell exponent ^steps)
}

test_the_mean_and_the_slowest_input_see_a_rare_cost() {
  slow=$(for seed in $(seq 20 31); do
    gridbench gen dice random --size 19 --seed "$seed" | sed -n "2s/^9.*/$((seed - 20))/p"
  done | xargs)
  count=$(echo "$slow" | wc -w)
  within 1 3 "$count"
  exits 0 burning --seed 20 --pool 12 --rounds 6
  within 9900000 11500000 "$(cell worst_ns)"
  within "2e6 + $count * 8e6 / 12" "2.4e6 + $count * 9e6 / 12" "$(cell mean_ns)"
  echo " $slow " >slow
  has slow " $(cell worst_input) "
}

test_one_stalled_solve_does_not_shorten_the_slices() {
  sed '/^STRATEGY/,$d' "$top/impl/dice/cached-groups.c" >stalls.c
  cat >>stalls.c <<'END'
#include <time.h>
static int64_t stall_at_first(const struct dice *game) {
  static bool has_stalled;
  const clock_t start = has_stalled ? 0 : clock();
  while (!has_stalled && clock() - start < CLOCKS_PER_SEC / 500) {}
  has_stalled = true;
  return solve(game);
}
STRATEGY(stall_at_first, .idea = "Takes 2 ms longer once.");
END
  exits 0 gridbench run --family random --size 3 --steps 1 --pool 2 --add stalls.c --strategy stalls --rounds 1 --out run
  within 10 1e9 "$(column run/samples.csv iterations ,stalls,)"
}

test_a_slow_strategy_is_timed_on_a_sample_of_its_pool() {
  exits 0 burning --pool 400 --quick
  within 5 100 "$(cell timed_inputs)"
  within "$(cell median_ns)" 1e9 "$(cell worst_ns)"
}

# On a uniform board all inputs cost about the same, and this one takes well under a microsecond.
test_the_figures_hold_under_a_clock_that_ticks_in_microseconds() {
  skip_unless_linux 'replacing the clock'
  skip_if_sanitized 'a sanitizer must be loaded first'
  cc -shared -fPIC "$top/bench/tests/coarse_clock.c" -o coarse.so -ldl
  exits 0 env LD_PRELOAD="$PWD/coarse.so" gridbench run --problem dice --family uniform --size 3 --steps 10 --pool 64 \
    --strategy cached-groups --rounds 15 --out run
  median=$(cell median_ns)
  within "0.85 * $median" "1.15 * $median" "$(cell mean_ns)"
  within "$median" "10 * $median" "$(cell worst_ns)"
}

test_waiting_for_a_core_is_no_part_of_a_time() {
  skip_without taskset
  core=$(taskset -cp $$ | sed 's/.*[ ,-]//')
  taskset -c "$core" timeout 60 sh -c 'while :; do :; done' &
  trap 'kill $!' EXIT
  exits 0 taskset -c "$core" gridbench run --problem dice --family random --size 19 --steps 15000 \
    --pool 2 --add "$burns" --strategy burns --rounds 3 --out run
  within 30000000 36000000 "$(cell median_ns)" "$(cell mean_ns)"
  within 40000000 1e12 "$(column run/samples.csv wall_ns | tr ' ' '\n' | sort -n | tail -n 1)"
}

test_a_cpu_limit_does_not_coarsen_the_clock() {
  # shellcheck disable=SC3045 # dash and bash have it
  ulimit -t 3600
  # A strategy that read a CPU clock itself would bring the process's clock up to date.
  exits 0 gridbench run --problem dice --family checker --pool 4 --strategy cached-groups --rounds 21 --no-scaling --out run
  column run/samples.csv ns_per_solve | tr ' ' '\n' >cpu
  column run/samples.csv wall_ns | tr ' ' '\n' >wall
  # A coarse clock gives most slices no time at all, and the others far too much.
  within 0.05 1.1 "$(paste cpu wall | awk '{ print $1 / $2 }' | sort -n | sed -n 11p)"
  matches run/run.csv '^clock,(cpu|thread)'
}

# Writes a line for each timed slice to `slices`: the name, the file, the heap's offset, the number
# of solves, and the answer to the last input.
play_eight_rounds() {
  sed 's/"tells"/"other"/' "$top/bench/tests/dice/tells.c" >other.c
  exits 0 gridbench run --problem dice --family random --steps 777 --pool 50 --rounds 8 --out run \
    --add other.c --add "$top/bench/tests/dice/tells.c" --strategy other
  # Two processes prepare each strategy, and a round has both and the control.
  awk '!($1 in number) { number[$1] = ++count; offset[count] = $4 }
       { i = number[$1]; who[i] = $2 " " $3; solves[i]++; last[i] = $5 }
       END { for (i = 5; i < 5 + 8 * 3; i++) print who[i], offset[i], solves[i], last[i] }' told.txt >slices
}

test_the_rounds_are_played_as_the_method_says() {
  play_eight_rounds
  # The control is a copy of the last strategy. The order of play varies.
  equal "$(awk '{ slices[$1]++ } END { print slices["other"], slices["tells"] }' slices)" '8 16'
  equal "$(awk '$1 == "other" { print (NR - 1) % 3 }' slices | distinct)" 3

  equal "$(awk '$1 == "other" { slices[$2]++ } END { for (file in slices) print slices[file] }' slices | xargs)" '2 2 2 2'

  # A slice is a process of its own that warms up first. Each round starts at another input.
  iterations=$(column run/samples.csv iterations ,other, | cut -d ' ' -f 1)
  equal "$(awk '$1 == "other" { print $4 }' slices | sort -u)" $((iterations + (iterations + 2) / 3))
  within 4 8 "$(awk '$1 == "other" { print $5 }' slices | distinct)"
  equal "$(awk '$1 == "tells" { print int((NR - 1) / 3), $5 }' slices | distinct)" 8
  within 1000 1e9 "$(column run/samples.csv probe_ns | cut -d ' ' -f 1)"
}

test_each_round_has_its_own_heap_layout() {
  getconf GNU_LIBC_VERSION >/dev/null 2>&1 || skip 'only glibc can be told where to start'
  skip_if_sanitized 'a sanitizer has its own allocator'
  play_eight_rounds
  equal "$(awk '{ print $3 }' slices | distinct)" 8
  equal "$(awk '{ print int((NR - 1) / 3), $3 }' slices | distinct)" 8
}

test_the_summary_follows_from_the_slices_that_count() {
  exits 0 gridbench run --problem dice --family checker --size 4 --pool 8 --rounds 40 --strategy cached-groups --out run
  equal "$(column run/samples.csv round | wc -w | xargs)" 40
  column run/samples.csv ns_per_solve | tr ' ' '\n' >all
  column run/samples.csv disturbed | tr ' ' '\n' | paste - all | awk '$1 == 0 { print $2 }' | sort -n >kept
  equal "$(cell rounds)" "$(wc -l <kept | xargs)"
  median=$(awk '{ at[NR] = $1 } END { print (at[int((NR + 1) / 2)] + at[int(NR / 2) + 1]) / 2 }' OFMT=%.3f kept)
  within "$median - 0.02" "$median + 0.02" "$(cell median_ns)"
}

test_time_in_page_faults_is_a_warning() {
  skip_if_sanitized 'a sanitizer takes page faults of its own'
  set -- gridbench run --quick --problem dice --family checker --size 4 --pool 4 --out run
  # As musl's allocator does, it maps and unmaps memory in every solve.
  maps='char *pages = mmap(NULL, 1 << 18, PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0); for (int i = 0; i < 1 << 18; i += 4096) pages[i] = 1; munmap(pages, 1 << 18);'
  { echo '#include <sys/mman.h>' && sed "s/^static int64_t solve.*/& $maps/" "$top/impl/dice/cached-groups.c"; } >maps.c
  exits 0 "$@" --add maps.c --strategy cached-groups
  matches run/run.csv 'Page faults take much of the time of maps[.]'
}

run_tests
