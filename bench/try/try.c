// Builds the user's solutions, looks for a counterexample to each, and times those that have none.
#include "bench/try/try.h"

#include "bench/base/console.h"
#include "bench/base/progress.h"
#include "bench/base/system.h"
#include "bench/measure/plan/catalog.h"
#include "bench/measure/plan/choices.h"
#include "bench/report/report.h"
#include "bench/run/files/files.h"
#include "bench/run/find.h"
#include "bench/try/findings.h"
#include "bench/try/search.h"
#include "bench/try/timing.h"

struct job {
  const struct options *options;
  struct run *run;
  struct solutions solutions;
  struct folder *folder; // without --out it is NULL until there is something to save
};

static struct folder *folder_for(struct job *job) {
  if (!job->folder)
    job->folder = claim_folder(job->options->out);
  return job->folder;
}

// Saves its files at once and beside any earlier run, so that an interruption loses neither.
// They replace those of an earlier `try` of the same name.
static void save_findings(struct job *job, struct solution *solution) {
  if (solution->counterexample && !solution->program->failure)
    study_counterexample(solution);
  enter_findings(job->run, solution);
  const struct words names = files_about(solution);
  bool has_files = false;
  FOR_EACH (name, names) {
    const char *content = attachment_named(job->run, name);
    if (content)
      stage_text(folder_for(job), name, content);
    else if (job->folder)
      unpublish(job->folder, name);
    has_files = has_files || content;
  }
  if (has_files)
    publish(job->folder, BESIDE_THE_RUN);
}

static void check_solutions(struct job *job) {
  for (size_t i = 0; i < job->solutions.count; i++) {
    struct solution *solution = job->solutions.items[i];
    if (!is_passing(solution))
      continue;
    search_for_counterexample(solution, job->options->seed);
    save_findings(job, solution);
    if (job->solutions.count > 1 || (is_passing(solution) && !job->options->no_timing))
      say("%s %s the check", solution->program->name, is_passing(solution) ? "passed" : "failed");
  }
}

// Returns whether there is a run to save, since all may yet fail while they are timed.
static bool time_and_summarise(struct job *job) {
  folder_for(job); // now, so that a refusal comes before the wait
  const struct solutions strategies = time_solutions(job->run, job->solutions, job->options);
  FOR_EACH (solution, job->solutions)
    save_findings(job, solution);
  if (count_passing(job->solutions) == 0)
    return false;
  FOR_EACH (strategy, strategies) {
    APPEND(job->run->programs, strategy->program);
    if (!is_passing(strategy))
      save_findings(job, strategy);
  }
  summarise_programs(job->run);
  const char *doubts = programs_doubts(job->run);
  if (doubts)
    add_word(&job->run->warnings, doubts);
  return true;
}

static void save_and_draw(const struct job *job) {
  save_run(job->run, (struct words){0}, job->folder);
  publish(job->folder, IN_PLACE_OF_THE_RUN);
  if (!job->options->out)
    mark_latest(job->folder);
  printf("\nSaved in %s\n", printable(folder_path(job->folder)));
  const char *why_no_page = draw_report(job->folder, NULL);
  if (why_no_page)
    say("gridbench: %s", why_no_page);
  else
    print_page_address(folder_path(job->folder));
}

int command_try(const struct options *options) {
  const struct problem *problem = find_text_problem(options->operands.items[0], "try");
  struct job job = {
      .options = options, .solutions = list_solutions(problem, options), .run = start_run(options)};
  struct run *run = job.run;
  run->whole_process = true;
  enter_problem(run, problem);
  defer_interrupts();
  if (options->out)
    folder_for(&job); // now, so that a refusal comes before the wait

  FOR_EACH (solution, job.solutions) {
    APPEND(run->programs, solution->program);
    build_solution(solution, options);
    enter_findings(run, solution);
  }
  const size_t built = count_passing(job.solutions);
  if (built == 0)
    return CANNOT_DO;
  check_solutions(&job);
  const bool is_timed =
      !options->no_timing && count_passing(job.solutions) > 0 && time_and_summarise(&job);
  if (count_passing(job.solutions) > 0)
    warn_of_a_weak_check(run, problem);

  progress_clear();
  print_programs(run, job.folder ? folder_path(job.folder) : NULL);
  if (is_timed)
    save_and_draw(&job);
  if (built < job.solutions.count)
    return CANNOT_DO;
  FOR_EACH (program, run->programs)
    if (program->status != OK)
      return FINDING;
  return ALL_WELL;
}
