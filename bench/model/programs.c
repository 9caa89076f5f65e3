// Puts the results of `try` into words.
#include "bench/model/programs.h"

#include "bench/model/wording.h"

// With more programs than this, the ranks say who is faster, and only the lead gets a sentence.
enum { MOST_PROGRAMS_NAMED = 5 };

const char *const program_status_names[] = {"ok", "wrong", "crashed", "hung", "not-built"};

bool has_interval(struct estimate cost) {
  return !isnan(cost.low);
}

bool stands_out(struct estimate cost) {
  return cost.low > 0;
}

bool is_over_limit(struct peak peak) {
  return peak.value > peak.limit;
}

size_t count_timed_programs(struct program_results results) {
  size_t count = 0;
  for (size_t i = 0; i < results.count; i++)
    if (!results.items[i].is_strategy && results.items[i].rounds > 0)
      count++;
  return count;
}

const char *describe_rank(const struct program_result *result) {
  if (result->best_rank == 0)
    return "";
  if (result->best_rank == result->worst_rank)
    return text("%zu", result->best_rank);
  return text("%zu-%zu", result->best_rank, result->worst_rank);
}

const char *describe_passed(const struct program_result *result) {
  if (result->status == PROGRAM_NOT_BUILT)
    return "not built";
  if (result->status != PROGRAM_OK)
    return program_status_names[result->status];
  return result->is_strategy ? "" : text("%zu", result->passed);
}

const char *describe_amount(double value, enum unit unit) {
  return isnan(value) ? "" : scaled(value, unit);
}

const char *describe_peak_memory(const struct program_result *result) {
  const char *peak = describe_amount(result->memory.value, BYTES);
  return peak[0] && result->memory_is_bound ? text("≤ %s", peak) : peak;
}

// The bounds are in the median's unit. They must be positive.
static const char *with_interval(struct estimate amount, enum unit unit) {
  const double divisor = unit_size(amount.median, unit);
  return text("%s (%s to %s)", scaled(amount.median, unit), three_digits(amount.low / divisor),
              three_digits(amount.high / divisor));
}

const char *describe_work(struct estimate work, enum unit unit) {
  if (isnan(work.median))
    return "";
  if (!has_interval(work))
    return "too few rounds";
  if (stands_out(work))
    return with_interval(work, unit);
  return work.high > 0 ? text("in the noise, < %s", scaled(work.high, unit)) : "in the noise";
}

static const char *describe_limit(double limit, enum unit unit) {
  return unit == BYTES ? text("%g MB", limit / 1e6) : text("%g s", limit / 1e9);
}

const char *describe_limits(const struct program_result *result) {
  const char *time = describe_limit(result->time.limit, NANOSECONDS);
  const char *memory = describe_limit(result->memory.limit, BYTES);
  if (isnan(result->time.limit))
    return isnan(result->memory.limit) ? NULL : text("the judge allows %s", memory);
  if (isnan(result->memory.limit))
    return text("the judge allows %s", time);
  return text("the judge allows %s and %s", time, memory);
}

static const char *describe_only_program(const struct program_result *only) {
  const char *startup = scaled(only->startup_ns.median, NANOSECONDS);
  if (!has_interval(only->work_ns))
    return text("%s takes %s to start. There were too few rounds to measure its work.", only->name,
                startup);
  if (stands_out(only->work_ns))
    return text("%s takes %s to start, and then %s for its work.", only->name, startup,
                with_interval(only->work_ns, NANOSECONDS));
  return text("%s takes %s to start, and its work is lost in the noise of that.", only->name,
              startup);
}

static const char *describe_pair(const struct program_result *first,
                                 const struct program_result *next) {
  if (!first->beats_next)
    return text("The work of %s and of %s cannot be told apart.", first->name, next->name);
  const char *saving = with_interval(first->saving_ns, NANOSECONDS);
  if (isnan(first->next_ratio.median))
    return text("Start-up aside, %s is faster than %s by %s.", first->name, next->name, saving);
  return text("Start-up aside, %s is %s as fast as %s: it saves %s.", first->name,
              describe_ratio(first->next_ratio), next->name, saving);
}

static bool has_any_rank(struct program_results results) {
  for (size_t i = 0; i < results.count; i++)
    if (results.items[i].best_rank > 0)
      return true;
  return false;
}

struct words compare_programs(struct program_results results) {
  const size_t timed = count_timed_programs(results);
  struct words sentences = {0};
  if (timed == 1)
    add_word(&sentences, describe_only_program(&results.items[0]));
  if (timed > 1 && !has_interval(results.items[0].work_ns)) {
    add_word(&sentences, "There were too few rounds to compare the programs.");
    return sentences;
  }
  // Of two programs that differ clearly, the slower always has a rank.
  if (timed > 2 && !has_any_rank(results)) {
    add_word(&sentences,
             text("None of the %zu programs can be told from another by its work.", timed));
    return sentences;
  }
  const size_t named = timed > MOST_PROGRAMS_NAMED ? 2 : timed;
  for (size_t i = 1; i < named; i++)
    add_word(&sentences, describe_pair(&results.items[i - 1], &results.items[i]));
  return sentences;
}

static const char *describe_excess(const char *name, struct peak peak, enum unit unit,
                                   const char *folder) {
  return text("%s took %s, and the judge allows %s. The input is in %s%s. "
              "The judge's machine differs, so this is only a warning.",
              name, scaled(peak.value, unit), describe_limit(peak.limit, unit), folder, peak.input);
}

struct words describe_excesses(const struct program_result *result, const char *folder) {
  struct words sentences = {0};
  if (result->time.input)
    add_word(&sentences, describe_excess(result->name, result->time, NANOSECONDS, folder));
  if (result->memory.input)
    add_word(&sentences, describe_excess(result->name, result->memory, BYTES, folder));
  return sentences;
}

static const char *name_or_count(struct words names) {
  if (names.count > MOST_PROGRAMS_NAMED)
    return text("%zu programs", names.count);
  const char *list = NULL;
  for (size_t i = 0; i < names.count; i++)
    list = listed(list, names.items[i]);
  return list;
}

const char *describe_doubts(struct program_results results) {
  const size_t timed = count_timed_programs(results);
  if (timed > 0 && !has_interval(results.items[0].work_ns))
    return text("A confidence interval needs --rounds %d or more.", FEWEST_FOR_INTERVAL);
  struct words lost = {0};
  bool has_ties = false;
  size_t rounds = 0;
  for (size_t i = 0; i < timed; i++) {
    const struct program_result *result = &results.items[i];
    if (!stands_out(result->work_ns))
      add_word(&lost, result->name);
    if (i + 1 < timed && !result->beats_next)
      has_ties = true;
    if (result->rounds > rounds)
      rounds = result->rounds;
  }
  if (lost.count == 0 && !has_ties)
    return NULL;
  const char *noise = "";
  if (lost.count > 0)
    noise = text("The work of %s is lost in the noise of start-up%s. ", name_or_count(lost),
                 timed > 1 ? ", and gets no rank" : "");
  const char *ties = has_ties ? "Programs that cannot be told apart get no single rank. " : "";
  return text("%s%sMore --rounds than this run's %zu may help.", noise, ties, rounds);
}
