// The bars that set a strategy against another, or against its older version, on every family.
#include "bench/plots/kinds.h"

#include "bench/run/find.h"
#include "bench/run/phrases.h"

// Without its interval, which is drawn: "7.0×", "1.3× slower" or "a tie: 1.02× faster".
static const char *finding_label(const struct finding *finding) {
  return finding->verdict == FASTER ? ratio_phrase(finding->speedup) : verdict_phrase(finding);
}

// A bar from 1× to a speed-up. Without a speed-up there is only the label.
struct bar {
  const struct strategy_entry *strategy;
  const char *baseline, *family;
  struct estimate speedup;
  enum verdict verdict;
  const char *label;
};

static struct figure bar_chart(const struct problem_entry *problem, const char *kind) {
  return (struct figure){.problem = problem,
                         .kind = kind,
                         .drawing = "speedups",
                         .x = {.unit = RATIO_AXIS, .low = 1, .high = 1},
                         .row_height = 26,
                         .room_right = 8};
}

static void add_heading(struct figure *figure, const struct strategy_entry *strategy,
                        const char *title) {
  add_caption(&figure->rows,
              (struct caption){.name = title, .strategy = strategy, .is_heading = true});
}

// It goes in the figure's last row.
static void put_bar(struct figure *figure, struct bar bar) {
  const char *unclear = bar.verdict == NOT_COMPARED ? NULL : "tie";
  const char *clear = bar.verdict == FASTER ? "faster" : "slower";
  put_strategy(figure, bar.strategy);
  put_value(figure, "speedup", bar.speedup,
            (struct end_label){.words = bar.label, .scale = small_scale, .x = 1});
  put_text(figure, "verdict", is_clear(bar.verdict) ? clear : unclear);
  put_text(figure, "baseline", bar.baseline);
  put_text(figure, "family", bar.family);
  end_record(figure);
}

// ---- Against another strategy ----

static bool were_compared(const struct problem_entry *problem, const struct strategy_entry *subject,
                          const struct strategy_entry *baseline) {
  FOR_EACH (at, problem->main_suite)
    if (comparison_of(own_row_of(at, subject), own_row_of(at, baseline)).verdict != NOT_COMPARED)
      return true;
  return false;
}

static void add_step(struct figure *figure, const struct strategy_entry *strategy,
                     const struct strategy_entry *baseline) {
  const char *name = name_in(figure, strategy);
  add_heading(figure, strategy, text("%s over %s", name, name_in(figure, baseline)));
  FOR_EACH (at, figure->problem->main_suite) {
    struct row *row = own_row_of(at, strategy);
    const struct comparison step = comparison_of(row, own_row_of(at, baseline));
    const char *label = row && row->status == OK ? finding_label(&step.usual) : time_phrase(row);
    add_caption(&figure->rows, (struct caption){.name = at->family->name});
    put_bar(figure, (struct bar){.strategy = strategy,
                                 .baseline = baseline->name,
                                 .family = at->family->name,
                                 .speedup = step.usual.speedup,
                                 .verdict = step.verdict,
                                 .label = label});
  }
}

void plot_steps(struct gallery *gallery, const struct problem_entry *problem) {
  if (problem->main_suite.count < 2) // they would repeat the ladder
    return;
  struct figure ideas = bar_chart(problem, "ideas");
  ideas.title = "what each idea buys";
  ideas.subtitle = "Speed-up by family, with 95% intervals; log scale";
  struct figure tuned = bar_chart(problem, "tuned");
  tuned.title = "what tuning adds";
  tuned.subtitle = "Speed-up over the plain strategy with the same idea, with 95% intervals; log "
                   "scale";
  FOR_EACH (strategy, problem->strategies) {
    const struct strategy_entry *baseline = strategy->tuned
                                                ? untuned_version_of(problem, strategy)
                                                : strategy_named(problem, strategy->builds_on);
    if (!were_compared(problem, strategy, baseline))
      continue;
    add_step(strategy->tuned ? &tuned : &ideas, strategy, baseline);
    // A gain can be put down to tuning only against a plain strategy with the same idea.
    if (strategy->tuned && !strategy_named(problem, strategy->plain_version)) {
      tuned.title = "the tuned strategies";
      tuned.subtitle = "Speed-up by family, with 95% intervals; log scale. A gain here may come "
                       "from a new idea as well as from tuning.";
    }
  }
  finish_figure(gallery, &ideas);
  finish_figure(gallery, &tuned);
}

// ---- Against the revision ----

static struct comparison versions_in(const struct bench_case *at,
                                     const struct strategy_entry *strategy) {
  const struct build *revision = revision_of(at->problem->run);
  return comparison_of(own_row_of(at, strategy), row_of(at, strategy, revision));
}

static bool is_unchanged(const struct problem_entry *problem,
                         const struct strategy_entry *strategy) {
  FOR_EACH (at, problem->main_suite)
    if (versions_in(at, strategy).verdict == SAME_CODE)
      return true;
  return false;
}

static void add_change(struct figure *figure, const struct bench_case *at,
                       const struct strategy_entry *strategy) {
  static const char *const gate_notes[GATE_COUNT] = {
      [GATE_FAILED] = "fails the gate", [GATE_UNDECIDED] = "gate undecided"};
  const struct comparison versions = versions_in(at, strategy);
  const struct finding *finding = leading_finding(&versions);
  struct bar bar = {.strategy = strategy,
                    .baseline = revision_of(at->problem->run)->name,
                    .family = case_name(at),
                    .speedup = finding->speedup,
                    .verdict = versions.verdict,
                    .label = verdict_phrase(finding)};
  // An older run may have saved the verdict without the figure that it came from.
  if (versions.unfinished || (versions.verdict == SLOWER && finding->verdict != SLOWER)) {
    bar.speedup = no_estimate;
    bar.label = versions.unfinished ? "slower: did not finish" : "slower";
  } else if (versions.verdict == NOT_COMPARED) {
    bar.speedup = no_estimate;
    bar.label = text("not compared: %s", why_not_compared(&versions));
  } else if (finding == &versions.mean) {
    bar.label = text("%s in the mean", bar.label);
  }
  add_caption(&figure->rows,
              (struct caption){.name = case_name(at), .note = gate_notes[versions.gate]});
  put_bar(figure, bar);
}

// They share one line, so that they do not bury what has changed.
static void add_unchanged(struct figure *figure, struct words names) {
  const char *who = names.count == 1 ? names.items[0] : text("%zu strategies", names.count);
  add_heading(figure, NULL, text("The same machine code: %s", who));
  const struct strategy_entry all = {.name = joined_by(names, " ")};
  put_bar(figure, (struct bar){.strategy = &all, .speedup = no_estimate});
}

static void add_gate(struct figure *figure, double threshold) {
  const double gate = 1 / (1 + threshold);
  set_number(figure, "gate", gate);
  cover_value(&figure->x, gate);
  add_footnote(figure, text("The dashed line is the gate: %g%% slower.", 100 * threshold));
}

void plot_revision(struct gallery *gallery, const struct problem_entry *problem) {
  const struct build *revision = revision_of(problem->run);
  if (!revision)
    return;
  struct figure figure = bar_chart(problem, "builds");
  figure.title = text("now, against %s", build_phrase(problem->run, revision));
  figure.subtitle = "Speed-up on the usual input, or in the mean over all inputs where that lost "
                    "more, with its interval; log scale. Left of 1× is slower.";
  struct words unchanged = {0};
  FOR_EACH (strategy, problem->strategies) {
    if (is_unchanged(problem, strategy)) {
      add_word(&unchanged, strategy->name);
      continue;
    }
    add_heading(&figure, strategy, name_in(&figure, strategy));
    FOR_EACH (at, problem->main_suite)
      add_change(&figure, at, strategy);
    FOR_EACH (at, problem->small_suite)
      if (versions_in(at, strategy).verdict == SLOWER)
        add_change(&figure, at, strategy);
  }
  if (figure.rows.count == 0)
    return;
  if (!isnan(problem->run->gate_threshold))
    add_gate(&figure, problem->run->gate_threshold);
  if (unchanged.count > 0)
    add_unchanged(&figure, unchanged);
  set_number(&figure, "colours_verdicts", 1);
  finish_figure(gallery, &figure);
}
