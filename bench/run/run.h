// The one model of a run, which is filled in by measuring or by loading. A run has problems, a
// problem has cases, and a case has rows, their samples, and the comparisons between them.
// A figure that the run lacks is NAN, and a text that it lacks is NULL. Times are nanoseconds for
// one solve. bench/manual/results.md explains the figures, under the names of their columns.
#pragma once

#include "bench/run/catalog.h"
#include "bench/run/code.h"
#include "bench/run/stats.h"

// Only a program that is given to `try` can be NOT_BUILT.
enum status { OK, WRONG, CRASHED, HUNG, TOO_SLOW, NOT_BUILT, STATUS_COUNT };

// What the check saw a strategy do that may distort its figures.
struct marks {
  bool keeps_state, uncounted, prints;
  bool near_call_cost; // of one row alone: its time is near the cost of the call itself
};

// Whose answers the timed answers were held against.
enum checker { BY_REFERENCE, BY_PEERS, UNCHECKED, CHECKER_COUNT };

enum stage {
  PILOT_STAGE,   // only chooses how many rounds follow
  MAIN_STAGE,    // gives the figures
  CONFIRM_STAGE, // looks afresh at what has not passed the gate
  STAGE_COUNT
};

// One timed slice: a batch of solves by one row.
struct sample {
  struct row *row;
  enum stage stage;
  bool is_pass;       // it is the sum of the slices of one pass over the whole pool
  size_t round;       // from 0; a case numbers its rounds and passes on through all stages
  size_t first_input; // of the pool; it is not saved
  size_t iterations;  // the number of solves
  double ns, wall_ns; // `ns` leaves out waiting for a core
  double probe_ns;    // the slower of the probes just before and after it
  bool disturbed;     // so it is set aside, except between builds or versions of one strategy
};
struct samples {
  LIST_OF(struct sample *);
};

// One strategy, as one build made it, in one case. Only a row that is OK has figures.
struct row {
  struct bench_case *at;
  const struct strategy_entry *strategy;
  const struct build *build;
  enum status status;
  double bound_ns; // if TOO_SLOW: a solve was stopped after this long, here or at a smaller point
  enum checker checker;
  struct marks marks;
  struct samples samples;
  // While it is measured; see measure/plan/plan.h.
  struct contender *contender;
  struct pace *pace;

  struct estimate time;
  double rounds;         // how many samples `time` is from
  struct estimate ratio; // its time over that of the fastest in its build
  double rank;
  double mean_ns, worst_ns, worst_input, timed_inputs;
  struct estimate work; // for a whole process: its time less its start-up

  // The same in every case of a sweep: the growth exponent, as a figure and as it is shown, and the
  // first and last swept value of the points that it was fitted to.
  double exponent, exponent_from, exponent_to;
  const char *growth;

  double allocations, peak_bytes, leaked_bytes; // on the heap; a process has its resident size
  struct counts counts;
  double allocator_instructions, counted_inputs;
  struct line_costs costs;
};
struct rows {
  LIST_OF(struct row *);
};

// What a speed-up shows. UNDECIDED to SLIGHTLY_SLOWER are the kinds of tie.
enum verdict {
  NOT_COMPARED,
  UNDECIDED,       // the difference may be nothing, and may be more than the margin
  THE_SAME,        // the whole interval is within the margin
  SLIGHTLY_FASTER, // the difference is real, but less than the margin
  SLIGHTLY_SLOWER,
  FASTER, // the interval excludes 1, and the median differs from 1 by the margin or more
  SLOWER,
  SAME_CODE, // two builds have the same bytes, so their times are not asked
  VERDICT_COUNT
};

// A paired speed-up: the baseline's time over the subject's.
struct finding {
  struct estimate speedup;
  enum verdict verdict;
  enum stage stage; // whose rounds it is from
  double rounds;    // how many of those count
  double risk;      // that the interval misses: 0.05, or less where several comparisons share that
};

enum comparison_kind {
  RIVALS,   // two strategies in one build; the subject is the later in the catalog
  STEP,     // the same, where the subject builds on the baseline
  BUILDS,   // the subject is from --build, and the baseline is the run's own build of it
  VERSIONS, // the subject is today's code, and the baseline is the revision's
  CONTROL,  // the subject is a copy of the baseline
  COMPARISON_KIND_COUNT
};

enum gate { NO_GATE, GATE_PASSED, GATE_FAILED, GATE_UNDECIDED, GATE_COUNT };

struct comparison {
  enum comparison_kind kind;
  struct row *subject, *baseline;
  // SLOWER if the subject is slower on the usual input, or in the mean, or is unfinished.
  // Otherwise it is the verdict on the usual input. Every sentence, table and plot goes by this.
  enum verdict verdict;
  struct finding usual; // by the median over the rounds

  // The rest is for VERSIONS, and for the rivals of `compare`.

  struct finding mean; // over the whole pool; NOT_COMPARED if that was too slow to measure
  // The mean's speed-up over the usual input's, where single inputs show that this is near 1. It
  // gives the mean unless there are passes, and is not saved.
  struct estimate mean_factor;
  // The input of the pool that lost the most time, and the two times on it.
  double worst_input, worst_subject_ns, worst_baseline_ns;
  // The subject was too slow on an input that the baseline finished; its shape, where known.
  bool unfinished;
  double unfinished_size, unfinished_steps;
  bool other_inputs; // the two sides' families and answers both differ, so it is NOT_COMPARED
  enum gate gate;
};
struct comparisons {
  LIST_OF(struct comparison *);
};

enum suite { MAIN_SUITE, SIZE_SWEEP, STEPS_SWEEP, SETTING_SWEEP, SMALL_SUITE, SUITE_COUNT };

// One problem, family, size and steps.
struct bench_case {
  struct problem_entry *problem;
  const struct family_entry *family;
  enum suite suite;
  struct shape shape;
  int64_t setting;           // the family's N, or 0
  double pool;               // the number of inputs
  struct workload *workload; // while it is measured

  struct rows rows;       // by build and then by strategy; another build may lack a strategy
  struct row *control;    // a second copy of one of them, or NULL
  struct samples samples; // of the rows and the control; as they were timed, unless loaded
  size_t rounds;          // one more than the highest round of any sample
  // Every pair of strategies within each build, every row of another build with the run's own, and
  // the control. A comparison with a row that is not OK is NOT_COMPARED, unless it is unfinished.
  struct comparisons comparisons;
};

// The cases of the main suite by family, or those of one sweep by rising value.
struct cases {
  LIST_OF(struct bench_case *);
};

struct problem_entry {
  struct run *run;
  const struct problem *descriptor; // while it is measured
  const char *name, *description;
  const char *file; // the problem's own file, as it was typed; NULL for one in impl/
  const char *size_means, *steps_means;
  bool has_no_steps; // every case then has 1 step, and nothing mentions it
  bool shows_rate;   // units of size in a second stand beside a time
  double judge_size, judge_steps, judge_seconds, judge_megabytes;
  // `rules` and `input_format` are paragraphs, and the examples are lines for a fixed-width font.
  // Each paragraph or line ends with a newline.
  const char *rules, *input_format, *example, *whole_example, *link, *caption;
  LIST(struct picture *) pictures;

  LIST(struct strategy_entry *) strategies;
  struct words removed; // strategies and families that the revision has, and today's code not
  LIST(struct family_entry *) families;
  struct cases main_suite;  // the headline is about the first; for `try` that is start-up
  struct cases small_suite; // with a revision: what has changed, at smaller shapes
  LIST(struct cases *) sweeps;
};

enum legality { NO_JUDGE, JUDGE_LEGAL, NOT_JUDGE_LEGAL, LEGALITY_COUNT };

// Why a strategy, in one build, has no time anywhere in the run.
struct failure {
  const char *problem; // NULL if the label says it
  const char *label;   // the strategy with its build, as label_of() gives it
  enum status status;
  const char *what;    // follows "It": "answered 3, but the answer is 4"
  bool keeps_state;    // its static data changed between solves
  bool is_in_revision; // so it does not affect the exit status

  // The input that shows it. It need not be of any family that was timed.
  struct shape shape; // zeros if it is not known
  enum legality legality;
  const char *input, *answer; // the attachments that have it and its right answer, or NULL
  const char *recipe;         // in place of those: "shuffled, size 17, seed 3"

  const char *repeat, *sanitize; // the commands that repeat it, and do so under the sanitizers
};
struct failures {
  LIST_OF(struct failure *);
};

// A file that is saved with the run as it is, such as a failing input.
struct attachment {
  const char *name, *content;
};

struct programs {
  LIST_OF(struct program *);
};

struct run {
  // Who measured it, where and how; see the keys of run.csv.
  const char *version, *date, *commit, *command, *repeat;
  uint64_t seed;
  const char *cpu, *system, *isa, *compiler, *flags, *benchmark_version, *clock;
  bool whole_process; // `try` times processes, where `run` times calls
  bool partial;       // it was interrupted after the main suite
  double margin;      // the smallest difference that changes a rank, as a fraction
  double checked_inputs;
  double noise_floor, controls, false_alarms;
  double slices, disturbed_slices, calm_probe_ns;
  const char *counted_isa, *counted_caches, *not_counted;

  // With --against.
  double compared, not_compared;
  double gate_threshold; // --fail-slower, as a fraction
  enum gate gate;
  const char *merge_base; // where the revision is no ancestor of HEAD

  // Sentences, which are saved as warning_N and comparison_N.
  struct words warnings, notes;
  struct failures failures; // see failures.h
  struct words damage; // sentences on saved files that disagree with the rest; they are not saved

  LIST(struct build *) builds; // the run's own, those of --build, and then the revision
  LIST(struct problem_entry *) problems;
  struct programs programs; // from `try`; see programs.h
  struct source_files sources;
  LIST(struct attachment *) attachments;
};

// The words of the CSV files.
extern const char *const status_names[STATUS_COUNT];
extern const char *const suite_names[SUITE_COUNT];

// These make a part that has no figures yet, and add it to its parent.

struct run *new_run(void); // with its own build
struct problem_entry *add_problem(struct run *run, const char *name);
struct bench_case *add_case(struct problem_entry *problem, const struct family_entry *family,
                            enum suite suite, struct shape shape, int64_t setting);
// The two halves of that. A case of a sweep joins the sweep of that suite and family, or starts it.
struct bench_case *new_case(struct problem_entry *problem, const struct family_entry *family,
                            enum suite suite, struct shape shape, int64_t setting);
void enter_case(struct bench_case *at);
struct row *add_row(struct bench_case *at, const struct strategy_entry *strategy,
                    const struct build *build);
struct row *add_control(const struct row *original);
struct comparison *add_comparison(enum comparison_kind kind, struct row *subject,
                                  struct row *baseline);
struct sample *add_sample(struct sample sample);
void attach(struct run *run, const char *name, const char *content); // replaces one of that name

// One that is NOT_COMPARED, and no part of any case.
struct comparison blank_comparison(enum comparison_kind kind, struct row *subject,
                                   struct row *baseline);

// Whether it is a slice of the rounds that give the figures; and whether it is also not set aside.
bool is_main_slice(const struct sample *sample);
bool sample_counts(const struct sample *sample);

void drop_samples(struct row *row);
// A row that has failed or was too slow keeps no samples and no figures.
void withdraw_row(struct row *row, enum status status);
