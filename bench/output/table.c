// Prints the ranking, and the notes below it.
#include "bench/output/output.h"

#include "bench/base/console.h"
#include "bench/base/machine.h"
#include "bench/model/wording.h"
#include "bench/output/counts.h"
#include "bench/output/terminal.h"
#include "impl/isa.h"

#include <inttypes.h>

enum { SPEEDUP_COLUMN = 5 + NAME_WIDTH + 36 };

static const char *speedup_of(const struct run *run, const struct row *row) {
  if (!row->base)
    return "";
  const char *base = clipped(row->base->contender->strategy->name, NAME_WIDTH);
  const char *cell = text("%s: %s", base, describe_speedup(row->speedup, margin_of(run)));
  const bool fits = SPEEDUP_COLUMN + width_of(cell) <= 100;
  return fits ? cell : text("\n%s", padded(cell, 100));
}

// Shown only where it tells something that the median does not.
static void print_uneven_inputs(const struct bench_case *at, const struct row *row) {
  const double far_above_median = 1.5, far_above_mean = 3;
  if (!row->input_ns)
    return;
  const double mean = mean_ns_of(at, row);
  const size_t slowest = slowest_input_of(at, row, NULL);
  if (mean > far_above_median * row->time.median && row->input_ns[slowest] > far_above_mean * mean)
    puts(
        styled(YELLOW, text("       ^ some inputs are slow: the mean is %s, and input %zu takes %s",
                            scaled(mean, NANOSECONDS), slowest,
                            scaled(row->input_ns[slowest], NANOSECONDS))));
}

static void print_row(const struct run *run, const struct bench_case *at, const struct row *row) {
  const enum status status = status_of(row);
  const char *name = row->contender->strategy->name;
  printf("%4s ", status == OK ? text("%s%zu", row->tied ? "=" : "", row->rank) : "-");
  if (width_of(name) > NAME_WIDTH)
    printf("%s\n%*s", clipped(name, LINE_WIDTH - 5), 5 + NAME_WIDTH, "");
  else
    fputs(styled(row->rank == 1 ? GREEN : PLAIN, padded(name, -NAME_WIDTH)), stdout);
  if (status != OK) {
    printf(" %s\n", styled(status == TOO_SLOW ? DIM : RED, padded(status_names[status], 8)));
    return;
  }
  const bool counted = !row->contender->uncounted;
  printf(" %s %s %s %s  %s\n", padded(scaled(row->time.median, NANOSECONDS), 8),
         padded(text("%s×", three_digits(row->ratio.median)), 7),
         padded(counted ? scaled((double)row->heap.allocations, ITEMS) : "?", 7),
         padded(counted ? scaled((double)row->heap.peak_bytes, BYTES) : "?", 8),
         speedup_of(run, row));
  print_marks(row, NULL);
  print_uneven_inputs(at, row);
}

static void print_case(const struct run *run, const struct bench_case *at) {
  printf("%s: size %" PRId64 ", steps %" PRId64 ", %zu input%s, %zu round%s\n",
         styled(BOLD, clipped(at->family.name, 32)), at->shape.size, at->shape.steps, at->pool,
         at->pool == 1 ? "" : "s", at->rounds_played, at->rounds_played == 1 ? "" : "s");
  for (size_t i = 0; i < at->lineup->own_count; i++)
    print_row(run, at, &at->rows[i]);
  if (count_ok(at->rows, at->lineup->own_count) == 0)
    return;
  if (at->pool == 1)
    puts("     With one input the branch predictor can learn it: expect slower times on unseen "
         "ones.");
  if (at->checker == BY_PEERS)
    puts("     The reference is too slow here, so the strategies checked each other.");
  if (at->checker == UNCHECKED)
    puts(styled(YELLOW,
                "     Unchecked: neither the reference nor a second strategy was fast enough."));
}

// `last` ends a sweep of the size or the steps.
static void print_growth(const struct bench_case *last) {
  printf("%s: growth with %s, up to %" PRId64 "\n", styled(BOLD, last->family.name),
         suite_names[last->suite], swept_value(last));
  for (size_t i = 0; i < last->lineup->own_count; i++) {
    const struct bench_case *reached = last;
    while (reached->previous_in_sweep && status_of(&reached->rows[i]) != OK)
      reached = reached->previous_in_sweep;
    const struct row *row = &reached->rows[i];
    const char *growth = describe_growth(row->exponent);
    printf("     %s ", padded(clipped(row->contender->strategy->name, 40), -NAME_WIDTH));
    if (status_of(row) != OK)
      fputs(status_names[status_of(row)], stdout);
    else if (growth)
      fputs(is_flat(row->exponent) ? growth : text("exponent %s", growth), stdout);
    if (status_of(row) == OK && reached != last)
      printf("  too-slow past %" PRId64, swept_value(reached));
    if (status_of(row) == OK && reached->checker == UNCHECKED)
      printf("  unchecked at %" PRId64, swept_value(reached));
    putchar('\n');
    print_marks(row, NULL);
  }
}

// The times at the points from `first` up to, but not including, `end`.
static void print_points(const struct bench_case *first, const struct bench_case *end) {
  const struct lineup *lineup = first->lineup;
  fputs(padded("", 5 + NAME_WIDTH), stdout);
  for (const struct bench_case *at = first; at != end; at = at->next)
    printf(" %s", styled(DIM, padded(text("%" PRId64, swept_value(at)), 8)));
  for (size_t i = 0; i < lineup->own_count; i++) {
    const char *name = lineup->contenders[i].strategy->name;
    printf("\n     %s", padded(clipped(name, NAME_WIDTH), -NAME_WIDTH));
    for (const struct bench_case *at = first; at != end; at = at->next) {
      const struct row *row = &at->rows[i];
      const enum status status = status_of(row);
      printf(
          " %s",
          padded(status == OK ? scaled(row->time.median, NANOSECONDS) : status_names[status], 8));
    }
  }
  putchar('\n');
}

static void print_sweep_times(const struct bench_case *last) {
  enum { POINTS_ON_A_LINE = 8 };
  const struct bench_case *first = last;
  while (first->previous_in_sweep)
    first = first->previous_in_sweep;
  printf("%s: time by %s\n", styled(BOLD, last->family.name),
         last->suite == SETTING_SWEEP ? last->family.setting->meaning : suite_names[last->suite]);
  while (first != last->next) {
    const struct bench_case *end = first;
    for (size_t n = 0; n < POINTS_ON_A_LINE && end != last->next; n++)
      end = end->next;
    print_points(first, end);
    first = end;
  }
}

static void print_sweep(const struct run *run, const struct bench_case *last) {
  if (last->suite == SETTING_SWEEP || run->options->sweeps.count)
    print_sweep_times(last);
  if (last->suite != SETTING_SWEEP && last->previous_in_sweep)
    print_growth(last);
}

static void print_problem(const struct run *run, const struct lineup *lineup) {
  printf("\n%s\n", styled(BOLD, lineup->problem->name));
  puts(styled(DIM, "rank strategy          solve vs best  allocs     peak  against its base (95% "
                   "interval)"));
  for (const struct bench_case *at = run->cases; at; at = at->next)
    if (at->lineup == lineup && at->suite == MAIN_SUITE)
      print_case(run, at);
    else if (at->lineup == lineup && ends_sweep(at))
      print_sweep(run, at);
  for (const struct bench_case *at = run->cases; at; at = at->next)
    if (at->lineup == lineup)
      print_counts(at);
  print_builds(run, lineup);
  if (run->options->against)
    print_changes(run, lineup);
}

static void print_each(enum style style, const char *prefix, struct words sentences) {
  for (size_t i = 0; i < sentences.count; i++)
    print_wrapped(style, text("%s%s", prefix, sentences.items[i]));
}

void print_run(const struct run *run) {
  for (size_t i = 0; i < run->lineup_count; i++)
    print_problem(run, &run->lineups[i]);
  printf("\n\"=\" marks a shared rank: the difference is under %g%%, or it is undecided.\n",
         100 * margin_of(run));
  printf("Seed %" PRIu64 ", %s on %s.\n", run->options->seed, isa_names[isa_in_use],
         clipped(cpu_name(), 56));
  if (run->counted_isa)
    printf("Counts are of the %s code. Branch and first-level cache misses are a model's, not this "
           "CPU's.\n",
           run->counted_isa);
  if (run->controls)
    print_wrapped(
        PLAIN, text("Noise floor: %.1f%%, the most that a copy of a strategy differed from it in "
                    "%zu case%s. That is about ratios within this run; times move by far more.",
                    100 * run->noise_floor, run->controls, run->controls == 1 ? "" : "s"));
  const struct slice_counts slices = count_slices(run);
  if (slices.disturbed)
    printf("%zu of %zu slices were set aside, since a probe showed that the core was disturbed.\n",
           slices.disturbed, slices.all);
  if (run->not_counted)
    say("%s", run->not_counted);
  print_each(PLAIN, "", run->comparisons);
  print_each(YELLOW, "Warning: ", run->warnings);
  // Each on one line, so that its command can be copied.
  const struct words regressions = regressions_in(run);
  for (size_t i = 0; i < regressions.count; i++)
    puts(styled(RED, text("Slowdown: %s", regressions.items[i])));
}
