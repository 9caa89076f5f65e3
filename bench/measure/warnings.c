// Words the warnings of a summarised run. Each names what is in doubt, and says what to do.
#include "bench/measure/warnings.h"

#include "bench/measure/check/pools.h"
#include "bench/run/find.h"

static const char *brief_list(struct words items) {
  enum { MOST_NAMED = 3 };
  const char *list = NULL;
  for (size_t i = 0; i < items.count && i < MOST_NAMED; i++)
    list = listed(list, items.items[i]);
  return items.count > MOST_NAMED ? text("%s, and %zu more", list, items.count - MOST_NAMED) : list;
}

static const char *step_name(const struct comparison *step) {
  return text("%s over %s on %s", step->subject->strategy->name, step->baseline->strategy->name,
              step->subject->at->family->name);
}

static double size_of(double ratio) {
  return fmax(ratio, 1 / ratio);
}

// The largest difference that the case's control showed, if it was wrongly called one; or else 1.
static double false_difference_in(const struct bench_case *at) {
  FOR_EACH (comparison, at->comparisons)
    if (comparison->kind == CONTROL && is_clear(comparison->verdict))
      return size_of(comparison->usual.speedup.median);
  return 1;
}

static void warn_of_doubtful_steps(const struct plan *plan) {
  const double wide = 1.1; // an undecided interval that reaches this may hide a large difference
  struct words undecided = {0};
  struct words within_noise = {0};
  FOR_EACH (at, plan->main_suite)
    FOR_EACH (step, at->comparisons) {
      const struct estimate speedup = step->usual.speedup;
      if (!at->workload->is_headline || step->kind != STEP)
        continue;
      if (step->verdict == UNDECIDED && (speedup.high >= wide || speedup.low <= 1 / wide))
        add_word(&undecided, step_name(step));
      if (is_clear(step->verdict) && size_of(speedup.median) <= false_difference_in(at))
        add_word(&within_noise, step_name(step));
    }
  if (undecided.count)
    add_word(&plan->run->warnings, text("There was too much noise to decide %s. Raise --rounds, or "
                                        "run it again when the machine is calmer.",
                                        brief_list(undecided)));
  if (within_noise.count)
    add_word(&plan->run->warnings, text("Two copies of one strategy differed by as much as %s. Run "
                                        "it again before you rely on that.",
                                        brief_list(within_noise)));
}

// Names each contender once, if that holds for one of its timed rows.
static struct words labels_where(const struct plan *plan, bool (*holds)(const struct row *row)) {
  struct words labels = {0};
  FOR_EACH (at, plan->main_suite)
    FOR_EACH (row, at->rows) {
      const char *label = contender_label(row->contender);
      if (row->status == OK && holds(row) && !words_contain(labels, label))
        add_word(&labels, label);
    }
  return labels;
}

static bool is_slowed_by_page_faults(const struct row *row) {
  return 2 * row->pace->slices_of_page_faults > row->samples.count;
}

static void warn_of_page_faults(const struct plan *plan) {
  const struct words slowed = labels_where(plan, is_slowed_by_page_faults);
  if (slowed.count)
    add_word(&plan->run->warnings,
             text("Page faults take much of the time of %s. Look for a leak or an mmap there. If "
                  "there is none, this system's allocator returns freed memory to the kernel, as "
                  "musl's does, and the ranking may differ with another.",
                  brief_list(slowed)));
}

static bool has_threads(const struct row *row) {
  return row->pace->has_threads;
}

static void warn_of_threads(const struct plan *plan) {
  const struct words threaded = labels_where(plan, has_threads);
  if (threaded.count)
    add_word(
        &plan->run->warnings,
        text("Since there are threads in %s, the times are wall times on all cores, which other "
             "processes can lengthen. Run nothing else meanwhile.",
             brief_list(threaded)));
}

static void warn_of_small_files(const struct plan *plan) {
  struct words small = {0};
  FOR_EACH (at, plan->main_suite)
    if (at->workload->own_input.path && at->workload->own_input.length < POOL_BYTES)
      add_word(&small, at->family->name);
  if (small.count)
    add_word(&plan->run->warnings,
             text("The branch predictor can learn an input as small as %s, which flatters code "
                  "with hard branches. The ranking holds for repeating that very input; for fresh "
                  "ones, time a family or a file of a megabyte.",
                  brief_list(small)));
}

static void warn_of_conditions(const struct plan *plan) {
  struct words *warnings = &plan->run->warnings;
  if (plan->options->rounds && plan->options->rounds < FEWEST_FOR_INTERVAL)
    add_word(warnings, text("With fewer than %d rounds there are no intervals, so everything is "
                            "undecided. Raise --rounds.",
                            FEWEST_FOR_INTERVAL));
  if (plan->clock == WALL_CLOCK)
    add_word(warnings,
             "This system's CPU clocks are too coarse, so the times are wall times, which "
             "other processes can lengthen. Run nothing else meanwhile.");
  if (strstr(plan->run->flags, "-fsanitize="))
    add_word(warnings, "This build has sanitizers, so its times say little about an ordinary one. "
                       "Build without them to measure.");
  if (getenv("LD_PRELOAD"))
    add_word(warnings,
             "LD_PRELOAD is set. If it replaces the allocator, that is what was measured; "
             "unset it to measure the system's.");
}

static void warn_of_skipped_checks(const struct plan *plan) {
  FOR_EACH (contender, plan->contenders)
    if (contender->fault.status == OK && contender->unreached_inputs)
      add_word(&plan->run->warnings,
               text("%s is slow, so its check left out %zu generated inputs. `gridbench check %s` "
                    "allows more time.",
                    contender_label(contender), contender->unreached_inputs,
                    shell_word(typed_name(contender->problem->descriptor))));
}

void add_warnings(const struct plan *plan) {
  warn_of_doubtful_steps(plan);
  warn_of_skipped_checks(plan);
  warn_of_page_faults(plan);
  warn_of_threads(plan);
  warn_of_small_files(plan);
  warn_of_conditions(plan);
}
