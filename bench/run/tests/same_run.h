// Asserts that two runs are the same, field by field.
#pragma once

#include "bench/run/tests/saved_runs.h"

// The fields are compared by name, and not through the tables, which may have left one out.
#define SAME(field) assert_int_equal(a->field, b->field)
#define SAME_TEXT(field) same_text(a->field, b->field)
#define SAME_FIGURES(first, last) same_figures(&a->first, &a->last, &b->first)

static inline void same_text(const char *a, const char *b) {
  assert_string_equal(a ? a : "(none)", b ? b : "(none)");
}

// A run of doubles in a struct, to the digits that are saved.
static inline void same_figures(const void *first, const void *last, const void *other) {
  const double *b = other;
  for (const double *a = first; a <= (const double *)last; a++, b++)
    if (isnan(*a) != isnan(*b) || fabs(*a - *b) > 0.00005)
      fail_msg("%f was read back as %f", *a, *b);
}

static inline void same_words(struct words a, struct words b) {
  same_text(joined_by(a, "|"), joined_by(b, "|"));
}

#define SAME_ITEMS(list, same)                                                                     \
  do {                                                                                             \
    assert_int_equal(a->list.count, b->list.count);                                                \
    for (size_t item = 0; item < a->list.count; item++)                                            \
      same(a->list.items[item], b->list.items[item]);                                              \
  } while (0)

static inline void same_sample(const struct sample *a, const struct sample *b) {
  SAME(stage);
  SAME(is_pass);
  SAME(round);
  SAME(iterations);
  SAME_FIGURES(ns, probe_ns);
  SAME(disturbed);
}

static inline void same_row(const struct row *a, const struct row *b) {
  SAME_TEXT(strategy->name);
  SAME_TEXT(build->name);
  SAME(status);
  SAME(checker);
  assert_memory_equal(&a->marks, &b->marks, sizeof a->marks);
  SAME_ITEMS(samples, same_sample);
  SAME_FIGURES(time, exponent_to);
  SAME_TEXT(growth);
  SAME_FIGURES(bound_ns, bound_ns);
  SAME_FIGURES(allocations, counts.cache_misses);
  SAME_FIGURES(allocator_instructions, counted_inputs);
  SAME(costs.count);
  for (size_t i = 0; i < a->costs.count; i++) {
    SAME_TEXT(costs.items[i]->function);
    SAME_TEXT(costs.items[i]->file);
    SAME(costs.items[i]->line);
    SAME_FIGURES(costs.items[i]->counts, costs.items[i]->counts.cache_misses);
  }
}

static inline void same_finding(const struct finding *a, const struct finding *b) {
  SAME_FIGURES(speedup, speedup.high);
  SAME(verdict);
  SAME(stage);
  SAME_FIGURES(rounds, risk);
}

static inline void same_comparison(const struct comparison *a, const struct comparison *b) {
  SAME(kind);
  same_row(a->subject, b->subject);
  same_row(a->baseline, b->baseline);
  SAME(verdict);
  same_finding(&a->usual, &b->usual);
  same_finding(&a->mean, &b->mean);
  SAME_FIGURES(worst_input, worst_baseline_ns);
  SAME(unfinished);
  SAME(other_inputs);
  SAME_FIGURES(unfinished_size, unfinished_steps);
  SAME(gate);
}

static inline void same_case(const struct bench_case *a, const struct bench_case *b) {
  SAME_TEXT(family->name);
  SAME_TEXT(family->description);
  SAME_TEXT(family->setting_means);
  SAME_TEXT(family->checksum);
  SAME(suite);
  SAME(shape.size);
  SAME(shape.steps);
  SAME(setting);
  SAME(rounds);
  SAME_FIGURES(pool, pool);
  SAME_ITEMS(rows, same_row);
  SAME(samples.count);
  SAME_ITEMS(comparisons, same_comparison);
}

static inline void same_sweep(const struct cases *a, const struct cases *b) {
  SAME(count);
  for (size_t i = 0; i < a->count; i++)
    same_case(a->items[i], b->items[i]);
}

static inline void same_strategy(const struct strategy_entry *a, const struct strategy_entry *b) {
  SAME_TEXT(description);
  SAME_TEXT(source);
  SAME(order);
  SAME(tuned);
  SAME_TEXT(remark);
  SAME_TEXT(builds_on);
  SAME_TEXT(plain_version);
}

static inline void same_picture(const struct picture *a, const struct picture *b) {
  SAME_TEXT(family);
  SAME(setting);
  SAME(points.count);
  SAME(points.items[0].layer);
  SAME(points.items[0].column);
  SAME(points.items[0].row);
  SAME(points.items[0].value);
}

// A run of texts in a struct.
static inline void same_texts(const char *const *a, const char *const *last, const char *const *b) {
  for (; a <= last; a++, b++)
    same_text(*a, *b);
}

static inline void same_problem(const struct problem_entry *a, const struct problem_entry *b) {
  same_texts(&a->name, &a->steps_means, &b->name);
  SAME_FIGURES(judge_size, judge_megabytes);
  same_texts(&a->rules, &a->caption, &b->rules);
  SAME_TEXT(file);
  SAME(has_no_steps);
  SAME(shows_rate);
  same_words(a->removed, b->removed);
  SAME_ITEMS(pictures, same_picture);
  SAME_ITEMS(strategies, same_strategy);
  SAME_ITEMS(main_suite, same_case);
  SAME_ITEMS(small_suite, same_case);
  SAME_ITEMS(sweeps, same_sweep);
}

static inline void same_build(const struct build *a, const struct build *b) {
  SAME(kind);
  SAME_TEXT(name);
  SAME_TEXT(description);
  SAME(unoptimised);
}

static inline void same_failure(const struct failure *a, const struct failure *b) {
  same_texts(&a->problem, &a->label, &b->problem);
  SAME(status);
  SAME_TEXT(what);
  SAME(keeps_state);
  SAME(is_in_revision);
  SAME(shape.size);
  SAME(shape.steps);
  SAME(legality);
  same_texts(&a->input, &a->sanitize, &b->input);
}

static inline void same_run(const struct run *a, const struct run *b) {
  same_texts(&a->version, &a->repeat, &b->version);
  SAME(seed);
  same_texts(&a->cpu, &a->clock, &b->cpu);
  SAME(whole_process);
  SAME(partial);
  SAME_FIGURES(margin, calm_probe_ns);
  same_texts(&a->counted_isa, &a->not_counted, &b->counted_isa);
  SAME_FIGURES(compared, gate_threshold);
  SAME(gate);
  SAME_TEXT(merge_base);
  same_words(a->warnings, b->warnings);
  SAME_ITEMS(failures, same_failure);
  same_words(a->notes, b->notes);
  same_words(a->damage, b->damage);
  SAME_ITEMS(builds, same_build);
  SAME_ITEMS(problems, same_problem);
  same_words(source_named(a, "plain.c")->lines, source_named(b, "plain.c")->lines);
  same_text(attachment_named(a, "it.in"), attachment_named(b, "it.in"));
}
