// What is found and said for problems that are unlike the built-in ones: with a short time limit,
// or without a probe or a way to simplify.
#include "inputs/tests/unit.h"

#include "bench/base/system.h"
#include "bench/measure/plan/choices.h"
#include "bench/run/find.h"
#include "bench/try/attempt.h"
#include "bench/try/findings.h"
#include "bench/try/search.h"

#include <inttypes.h>

static struct solution *shell_solution(const struct problem *problem, const char *script) {
  const struct words command = joined_words(WORDS("sh", "-c"), WORDS(script));
  return command_solution(problem, new_program("script", USERS_PROGRAM), command);
}

// The program's peak of time, if it sleeps for 0.3 s in those of its runs that match the pattern.
static struct peak peak_if_slow_in(const char *pattern, struct run *run) {
  struct problem problem = *find_problem("dice");
  problem.judge_seconds = 0.25;
  void *input = known_input(&problem, &problem.known_answers[0]);
  const struct question question = pose(&problem, input, work_file("input"));
  const char *runs = shell_word(work_file(pattern));
  struct solution *solution = shell_solution(
      &problem, text("printf x >>%s; case $(cat %s) in %s) sleep 0.3; esac; echo %" PRId64, runs,
                     runs, pattern, question.answer));
  assert_int_equal(attempt_and_keep_peaks(solution, question).outcome, RIGHT);
  enter_findings(run, solution);
  free(input);
  return solution->program->time;
}

TEST(a_time_over_the_limit_counts_only_if_it_repeats) {
  struct run *run = new_run();
  assert_false(is_over_limit(peak_if_slow_in("x", run)));
  assert_int_equal(run->attachments.count, 0);
  assert_string_equal(peak_if_slow_in("x|xx", run).input, "slowest.in");
  assert_non_null(attachment_named(run, "slowest.in"));
}

TEST(a_program_that_takes_too_much_memory_is_stopped) {
#ifndef __linux__
  skip();
#endif
  struct solution *solution = shell_solution(find_problem("dice"), "x=x; while :; do x=$x$x; done");
  solution->command.megabytes = 20;
  search_for_counterexample(solution, 1);
  enter_findings(new_run(), solution);
  assert_int_equal(solution->program->status, CRASHED);
  assert_non_null(strstr(solution->program->failure, "over 20 MB"));
}

static const char *failure_on(const struct problem *problem) {
  struct solution *solution = shell_solution(problem, "echo -1");
  solution->search_seconds = 0.01;
  search_for_counterexample(solution, 1);
  study_counterexample(solution);
  enter_findings(new_run(), solution);
  return solution->program->failure;
}

TEST(a_problem_without_simplify_or_probe_is_called_so) {
  struct problem problem = *find_problem("dice");
  struct run *run = new_run();
  warn_of_a_weak_check(run, &problem);
  assert_int_equal(run->warnings.count, 0);
  assert_null(strstr(failure_on(&problem), "simplify"));

  struct format format = *problem.format;
  format.probe = NULL;
  format.simplify = NULL;
  problem.format = &format;
  warn_of_a_weak_check(run, &problem);
  assert_int_equal(run->warnings.count, 1);
  assert_non_null(strstr(failure_on(&problem), "simplify"));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_time_over_the_limit_counts_only_if_it_repeats),
      cmocka_unit_test(a_program_that_takes_too_much_memory_is_stopped),
      cmocka_unit_test(a_problem_without_simplify_or_probe_is_called_so),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
