// `make calibrate`: measures how far the verdicts can be trusted on this machine, and prints the
// table of bench/manual/method.md. Run nothing else meanwhile.
// Usage: calibrate [TRIALS]
#include "bench/base/clock.h"
#include "bench/base/console.h"
#include "bench/base/files.h"
#include "bench/base/machine.h"
#include "bench/base/options.h"
#include "bench/base/progress.h"
#include "bench/base/system.h"
#include "bench/calibrate/experiments.h"
#include "impl/isa.h"
#include "inputs/memory.h"

#include <sys/mman.h>
#include <unistd.h>

enum { USUAL_TRIALS = 100, MOST_TRIALS = 1000 };

// The trials under one load, in memory that the processes which make them share.
struct trials {
  const char *name;
  experiments *make;
  _Atomic size_t taken, done;
  _Atomic bool has_failed;
  size_t count;
  struct result results[MOST_TRIALS][EXPERIMENT_COUNT];
};

static struct specimens specimens;

// Each has a new process, as a run has.
static void make_trial(struct trials *trials, size_t number) {
  const pid_t child = start_child();
  if (child == 0) {
    trials->make(specimens.items[number % specimens.count], number, trials->results[number]);
    _exit(ALL_WELL);
  }
  if (await_child(child) != 0)
    trials->has_failed = true;
  trials->done++;
  if (trials->done % 10 == 0)
    say("%s: %zu of %zu", trials->name, (size_t)trials->done, trials->count);
}

// A process that has no trial left keeps its core busy until the others have finished theirs.
static _Noreturn void take_trials(struct trials *trials) {
  while (trials->done < trials->count && !trials->has_failed) {
    const size_t number = trials->taken++;
    if (number < trials->count)
      make_trial(trials, number);
  }
  _exit(ALL_WELL);
}

// To save time, the trials are each other's load.
static const struct trials *make_trials(const char *name, experiments *make, size_t count,
                                        size_t busy_neighbours) {
  struct trials *trials =
      mmap(NULL, sizeof *trials, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (trials == MAP_FAILED)
    out_of_memory();
  trials->name = name;
  trials->make = make;
  trials->count = count;
  LIST(pid_t) processes = {0};
  for (size_t i = 0; i <= busy_neighbours; i++) {
    const pid_t process = start_child();
    if (process == 0)
      take_trials(trials);
    APPEND(processes, process);
  }
  for (size_t i = 0; i < processes.count; i++)
    await_child(processes.items[i]);
  heed_interrupt();
  if (trials->has_failed)
    fail("a trial could not be made, so there are no figures");
  return trials;
}

// Over the trials from `first` on, in steps of `stride`.
static double median_speedup(const struct trials *trials, enum experiment experiment, size_t first,
                             size_t stride) {
  LIST(double) speedups = {0};
  for (size_t number = first; number < trials->count; number += stride)
    APPEND(speedups, trials->results[number][experiment].speedup.median);
  return estimate_median(speedups.items, speedups.count, usual_risk).median;
}

static double usual_speedup(const struct trials *trials, size_t number) {
  return median_speedup(trials, INTERVAL_HOLDS, number % specimens.count, specimens.count);
}

static const char *count_cell(const struct trials *trials, enum experiment experiment) {
  size_t happened = 0;
  for (size_t number = 0; number < trials->count; number++) {
    struct result result = trials->results[number][experiment];
    if (experiment == INTERVAL_HOLDS)
      result.happened = result.speedup.low <= usual_speedup(trials, number) &&
                        usual_speedup(trials, number) <= result.speedup.high;
    happened += result.happened;
  }
  return text("%zu of %zu", happened, trials->count);
}

static const char *extra_time_cell(const struct trials *trials) {
  const enum experiment slowed[] = {TWO_FAILS_GATE, FIVE_IS_BEHIND, EIGHT_PASSES_GATE};
  const char *cell = NULL;
  for (size_t i = 0; i < sizeof slowed / sizeof *slowed; i++)
    cell = listed(cell, text("%.1f%%", 100 / median_speedup(trials, slowed[i], 0, 1) - 100));
  return cell;
}

static const char *move_cell(const struct trials *trials, const struct trials *idle) {
  double most = 1;
  for (size_t number = 0; number < trials->count; number++) {
    const double move =
        trials->results[number][INTERVAL_HOLDS].speedup.median / usual_speedup(idle, number);
    most = fmax(most, fmax(move, 1 / move));
  }
  return text("%.2f×", most);
}

static double largest_clear_change(const struct trials *trials) {
  double most = 1;
  for (size_t number = 0; number < trials->count; number++) {
    const struct result result = trials->results[number][COMPARE_NAMES_NO_OPS];
    if (result.happened)
      most = fmax(most, fmax(result.speedup.median, 1 / result.speedup.median));
  }
  return most - 1;
}

static void print_table(const struct trials *idle, const struct trials *busy,
                        const struct trials *compared, const struct trials *padded) {
  static const char *const titles[EXPERIMENT_COUNT] = {
      [COPY_DIFFERS] = "A copy was called different, even slightly",
      [FIVE_IS_BEHIND] = "5% more work was ranked behind",
      [INTERVAL_HOLDS] = "A speed-up's interval held the median of repeated runs",
      [TWO_FAILS_GATE] = "2% more work failed `--fail-slower 1`",
      [EIGHT_PASSES_GATE] = "8% more work passed `--fail-slower 5`",
      [EDIT_PASSES_GATE] = "A harmless edit passed `--fail-slower 5`",
      [COMPARE_NAMES_TWO] = "`compare` called 2% more work slower",
      [COMPARE_NAMES_EDIT] = "`compare` called a copy different, even slightly",
      [COMPARE_NAMES_NO_OPS] = "`compare` called no-ops that move the code faster or slower",
      [NO_OPS_FAIL_GATE] = "Such no-ops failed `--fail-slower 5`"};
  puts("| | Idle | Busy |\n|---|--:|--:|");
  for (enum experiment each = COPY_DIFFERS; each < COMPARE_NAMES_TWO; each++)
    printf("| %s | %s | %s |\n", titles[each], count_cell(idle, each), count_cell(busy, each));
  for (enum experiment each = COMPARE_NAMES_TWO; each < EXPERIMENT_COUNT; each++)
    printf("| %s | %s | |\n", titles[each],
           count_cell(each < COMPARE_NAMES_NO_OPS ? compared : padded, each));
  printf("| The largest change that such no-ops were called | %.1f%% | |\n",
         100 * largest_clear_change(padded));
  printf("| The median extra time of 2%%, 5%% and 8%% more work | %s | %s |\n",
         extra_time_cell(idle), extra_time_cell(busy));
  printf("| The furthest that one run's speed-up lay from the idle median | %s | %s |\n",
         move_cell(idle, idle), move_cell(busy, idle));
}

int main(int argc, char **argv) {
  remember_self(argv[0]);
  restart_in_clean_environment(argv);
  progress_hide();
  isa_choose(ISA_COUNT);
  const size_t count = argc > 1 ? parse_number("calibrate", argv[1], 1, MOST_TRIALS) : USUAL_TRIALS;
  const double started = seconds_now();
  specimens = compile_specimens();
  const struct trials *idle = make_trials("idle", experiment_with_run, count, 0);
  const struct trials *busy = make_trials("busy", experiment_with_run, count, 2 * usable_cores());
  const double halfway = seconds_now();
  const struct trials *compared = make_trials("compare", experiment_with_compare, count, 0);
  const struct trials *padded = make_trials("no-ops", experiment_with_no_ops, (count + 1) / 2, 0);
  print_table(idle, busy, compared, padded);
  printf("\nThat took %.0f s, and %.0f s more for `compare` and the no-ops, on %s.\n",
         halfway - started, seconds_now() - halfway, cpu_name());
  return ALL_WELL;
}
