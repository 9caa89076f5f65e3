// Puts a run together.
#include "bench/run/run.h"

const char *const status_names[STATUS_COUNT] = {
    [OK] = "ok",     [WRONG] = "wrong",       [CRASHED] = "crashed",
    [HUNG] = "hung", [TOO_SLOW] = "too-slow", [NOT_BUILT] = "not-built"};
const char *const suite_names[SUITE_COUNT] = {[MAIN_SUITE] = "main",
                                              [SIZE_SWEEP] = "size",
                                              [STEPS_SWEEP] = "steps",
                                              [SETTING_SWEEP] = "setting",
                                              [SMALL_SUITE] = "small"};

struct run *new_run(void) {
  struct run *run =
      NEW(struct run, .margin = NO_FIGURE, .checked_inputs = NO_FIGURE, .noise_floor = NO_FIGURE,
          .controls = NO_FIGURE, .false_alarms = NO_FIGURE, .slices = NO_FIGURE,
          .disturbed_slices = NO_FIGURE, .calm_probe_ns = NO_FIGURE, .compared = NO_FIGURE,
          .not_compared = NO_FIGURE, .gate_threshold = NO_FIGURE);
  APPEND(run->builds, NEW(struct build, .kind = OWN_BUILD));
  return run;
}

struct problem_entry *add_problem(struct run *run, const char *name) {
  struct problem_entry *problem =
      NEW(struct problem_entry, .run = run, .name = name, .judge_size = NO_FIGURE,
          .judge_steps = NO_FIGURE, .judge_seconds = NO_FIGURE, .judge_megabytes = NO_FIGURE);
  APPEND(run->problems, problem);
  return problem;
}

static struct cases *series_for(const struct bench_case *at) {
  struct problem_entry *problem = at->problem;
  if (at->suite == MAIN_SUITE)
    return &problem->main_suite;
  if (at->suite == SMALL_SUITE)
    return &problem->small_suite;
  FOR_EACH (sweep, problem->sweeps)
    if (sweep->items[0]->suite == at->suite && sweep->items[0]->family == at->family)
      return sweep;
  struct cases *sweep = NEW(struct cases, .count = 0);
  APPEND(problem->sweeps, sweep);
  return sweep;
}

struct bench_case *new_case(struct problem_entry *problem, const struct family_entry *family,
                            enum suite suite, struct shape shape, int64_t setting) {
  return NEW(struct bench_case, .problem = problem, .family = family, .suite = suite,
             .shape = shape, .setting = setting, .pool = NO_FIGURE);
}

void enter_case(struct bench_case *at) {
  struct cases *series = series_for(at);
  APPEND(*series, at);
}

struct bench_case *add_case(struct problem_entry *problem, const struct family_entry *family,
                            enum suite suite, struct shape shape, int64_t setting) {
  struct bench_case *at = new_case(problem, family, suite, shape, setting);
  enter_case(at);
  return at;
}

static struct row blank_row(struct bench_case *at, const struct strategy_entry *strategy,
                            const struct build *build) {
  return (struct row){
      .at = at,
      .strategy = strategy,
      .build = build,
      .bound_ns = NO_FIGURE,
      .time = no_estimate,
      .rounds = NO_FIGURE,
      .ratio = no_estimate,
      .rank = NO_FIGURE,
      .mean_ns = NO_FIGURE,
      .worst_ns = NO_FIGURE,
      .worst_input = NO_FIGURE,
      .timed_inputs = NO_FIGURE,
      .work = no_estimate,
      .exponent = NO_FIGURE,
      .exponent_from = NO_FIGURE,
      .exponent_to = NO_FIGURE,
      .allocations = NO_FIGURE,
      .peak_bytes = NO_FIGURE,
      .leaked_bytes = NO_FIGURE,
      .counts = {.instructions = NO_FIGURE, .branch_misses = NO_FIGURE, .cache_misses = NO_FIGURE},
      .allocator_instructions = NO_FIGURE,
      .counted_inputs = NO_FIGURE};
}

struct row *add_row(struct bench_case *at, const struct strategy_entry *strategy,
                    const struct build *build) {
  struct row *row = allocate_forever(1, sizeof *row);
  *row = blank_row(at, strategy, build);
  APPEND(at->rows, row);
  return row;
}

struct row *add_control(const struct row *original) {
  struct row *control = allocate_forever(1, sizeof *control);
  *control = blank_row(original->at, original->strategy, original->build);
  original->at->control = control;
  return control;
}

struct comparison blank_comparison(enum comparison_kind kind, struct row *subject,
                                   struct row *baseline) {
  const struct finding none = {
      .speedup = no_estimate, .stage = MAIN_STAGE, .rounds = NO_FIGURE, .risk = usual_risk};
  return (struct comparison){.kind = kind,
                             .subject = subject,
                             .baseline = baseline,
                             .usual = none,
                             .mean = none,
                             .mean_factor = no_estimate,
                             .worst_input = NO_FIGURE,
                             .worst_subject_ns = NO_FIGURE,
                             .worst_baseline_ns = NO_FIGURE,
                             .unfinished_size = NO_FIGURE,
                             .unfinished_steps = NO_FIGURE};
}

struct comparison *add_comparison(enum comparison_kind kind, struct row *subject,
                                  struct row *baseline) {
  struct comparison *comparison = allocate_forever(1, sizeof *comparison);
  *comparison = blank_comparison(kind, subject, baseline);
  APPEND(subject->at->comparisons, comparison);
  return comparison;
}

struct sample *add_sample(struct sample sample) {
  struct sample *added = allocate_forever(1, sizeof sample);
  *added = sample;
  struct bench_case *at = sample.row->at;
  APPEND(sample.row->samples, added);
  APPEND(at->samples, added);
  if (sample.round >= at->rounds)
    at->rounds = sample.round + 1;
  return added;
}

void attach(struct run *run, const char *name, const char *content) {
  FOR_EACH (attachment, run->attachments)
    if (strcmp(attachment->name, name) == 0) {
      attachment->content = content;
      return;
    }
  APPEND(run->attachments, NEW(struct attachment, .name = name, .content = content));
}

bool is_main_slice(const struct sample *sample) {
  return sample->stage == MAIN_STAGE && !sample->is_pass;
}

bool sample_counts(const struct sample *sample) {
  return is_main_slice(sample) && !sample->disturbed;
}

void drop_samples(struct row *row) {
  struct samples others = {0};
  FOR_EACH (sample, row->at->samples)
    if (sample->row != row)
      APPEND(others, sample);
  row->at->samples = others;
  row->samples.count = 0;
}

void withdraw_row(struct row *row, enum status status) {
  drop_samples(row);
  const struct row before = *row;
  *row = blank_row(row->at, row->strategy, row->build);
  row->contender = before.contender;
  row->pace = before.pace;
  row->status = status;
}
