// Compares answers, and words their differences.
#include "bench/measure/worker/answer.h"

#include <inttypes.h>

// An element of an array. A struct is taken byte by byte.
struct element {
  enum gridbench_kind kind;
  size_t size;
};

static struct element element_of(const struct output *output) {
  const struct gridbench_output *declared = &output->declared;
  if (declared->kind >= GRIDBENCH_NOTHING)
    return (struct element){.kind = GRIDBENCH_UNSIGNED, .size = 1};
  return (struct element){.kind = declared->kind, .size = declared->element_size};
}

union number {
  uint8_t u8;
  uint16_t u16;
  uint32_t u32;
  int8_t i8;
  int16_t i16;
  int32_t i32;
  int64_t i64;
  float f32;
  double f64;
  long double longest;
};

static double floating(int64_t bits) {
  return (union number){.i64 = bits}.f64;
}

// In the form in which a strategy returns such a number.
static int64_t value_at(const uint8_t *bytes, struct element element) {
  union number number;
  memcpy(&number, bytes, element.size);
  const bool is_signed = element.kind == GRIDBENCH_SIGNED;
  if (element.kind == GRIDBENCH_FLOATING && element.size == sizeof(float))
    number.f64 = (double)number.f32;
  else if (element.kind == GRIDBENCH_FLOATING && element.size > sizeof(double))
    number.f64 = (double)number.longest;
  else if (element.size == sizeof number.u8)
    return is_signed ? number.i8 : number.u8;
  else if (element.size == sizeof number.u16)
    return is_signed ? number.i16 : number.u16;
  else if (element.size == sizeof number.u32)
    return is_signed ? number.i32 : (int64_t)number.u32;
  return number.i64;
}

// As a share of the larger, or as it is near 0. It is NAN if either is not finite.
static double distance(double one, double other) {
  return fabs(one - other) / fmax(1, fmax(fabs(one), fabs(other)));
}

static bool agree(const struct problem *problem, enum gridbench_kind kind, int64_t one,
                  int64_t other) {
  if (one == other || kind != GRIDBENCH_FLOATING)
    return one == other;
  const double x = floating(one), y = floating(other);
  return (isnan(x) && isnan(y)) || distance(x, y) <= problem->tolerance;
}

static size_t answer_bytes(const struct output *output, int64_t returned) {
  const struct gridbench_output *declared = &output->declared;
  const bool is_shorter = declared->length_returned && (uint64_t)returned < declared->count;
  return is_shorter ? (size_t)returned * declared->element_size : output_bytes(output);
}

static struct difference difference_in(const struct problem *problem, const struct task *task,
                                       size_t index, const uint8_t *found) {
  const struct output *output = &task->outputs[index];
  const size_t bytes = answer_bytes(output, task->answer);
  struct difference difference = {.place = NO_DIFFERENCE, .output = index};
  if (bytes == 0 || memcmp(found, output->expected, bytes) == 0)
    return difference;
  const struct element element = element_of(output);
  for (size_t at = 0; at < bytes; at += element.size) {
    difference.found = value_at(found + at, element);
    if (!agree(problem, element.kind, difference.found, value_at(output->expected + at, element))) {
      difference.place = IN_OUTPUT;
      difference.offset = at;
      break;
    }
  }
  return difference;
}

static bool returns_a_length(const struct task *task) {
  for (size_t i = 0; i < task->output_count; i++)
    if (task->outputs[i].declared.length_returned)
      return true;
  return false;
}

// `other` has the outputs to compare, or is NULL for those in the input.
static struct difference first_difference(const struct problem *problem, const struct task *task,
                                          int64_t returned, const struct task *other) {
  for (size_t i = 0; i < task->output_count; i++) {
    const struct gridbench_output *declared = &task->outputs[i].declared;
    if (declared->length_returned && (uint64_t)returned > declared->count)
      return (struct difference){.place = PAST_ROOM, .output = i, .found = returned};
  }
  // Right answers that differ may have other lengths.
  const bool is_free = problem->verify && returns_a_length(task);
  if (!is_free && !agree(problem, problem->returns, returned, task->answer))
    return (struct difference){.place = IN_RETURNED, .found = returned};

  for (size_t i = 0; i < task->output_count && !problem->verify; i++) {
    if (!task->outputs[i].expected)
      continue;
    const uint8_t *found = other ? other->outputs[i].expected : task->outputs[i].declared.start;
    const struct difference difference = difference_in(problem, task, i, found);
    if (difference.place != NO_DIFFERENCE)
      return difference;
  }
  return (struct difference){.place = NO_DIFFERENCE};
}

// A .verify is not told the returned length, so what lies past that is taken back first.
static bool is_verified(const struct problem *problem, const struct task *task, int64_t returned) {
  for (size_t i = 0; i < task->output_count; i++) {
    const struct output *output = &task->outputs[i];
    const size_t end = answer_bytes(output, returned);
    if (end < output_bytes(output))
      memcpy((uint8_t *)output->declared.start + end, output->initial + end,
             output_bytes(output) - end);
  }
  return problem->verify(task->input);
}

struct difference check_answer(const struct problem *problem, const struct task *task,
                               int64_t returned) {
  struct difference difference = first_difference(problem, task, returned, NULL);
  if (difference.place == NO_DIFFERENCE && problem->verify && !is_verified(problem, task, returned))
    difference.place = NOT_VERIFIED;
  return difference;
}

// Scratch comes after the outputs, and is free to differ.
static bool have_same_outputs(const struct task *task, const struct task *other) {
  for (size_t i = 0; i < task->output_count || i < other->output_count; i++) {
    const bool has_it = i < task->output_count && task->outputs[i].expected;
    const bool other_has_it = i < other->output_count && other->outputs[i].expected;
    if (has_it != other_has_it || (has_it && answer_bytes(&task->outputs[i], task->answer) >
                                                 output_bytes(&other->outputs[i])))
      return false;
  }
  return true;
}

struct difference compare_answers(const struct problem *problem, const struct task *task,
                                  const struct task *other) {
  if (!have_same_outputs(task, other))
    return (struct difference){.place = IN_LAYOUT};
  return first_difference(problem, task, other->answer, other);
}

static const char *spelt(enum gridbench_kind kind, int64_t value) {
  char digits[LONGEST_ANSWER];
  return text("%s", spell_answer(kind, value, digits));
}

static const char *hint_on_rounding(const struct problem *problem, enum gridbench_kind kind,
                                    int64_t found, int64_t expected) {
  const double near = 0.001;
  const double apart = distance(floating(found), floating(expected));
  if (kind != GRIDBENCH_FLOATING || !(apart < near))
    return "";
  return text("; they are %.2g apart, so if that is rounding, %s .tolerance", apart,
              problem->tolerance > 0 ? "raise the PROBLEM's" : "give the PROBLEM a");
}

static bool is_rubbish(const uint8_t *bytes, size_t size) {
  for (size_t i = 0; i < size; i++)
    if (bytes[i] != RUBBISH)
      return false;
  return size > 1; // one byte may have that value by chance
}

static const char *describe_element(const struct problem *problem, const struct output *output,
                                    struct difference difference, const char *source) {
  const struct gridbench_output *declared = &output->declared;
  const struct element element = element_of(output);
  const int64_t expected = value_at(output->expected + difference.offset, element);
  const char *place = text("%s[%zu]", declared->name, difference.offset / declared->element_size);
  const char *hint = hint_on_rounding(problem, element.kind, difference.found, expected);
  if (element.size < declared->element_size) {
    place = text("byte %zu of %s", difference.offset % declared->element_size, place);
    hint = "; a struct's padding counts too, unless the PROBLEM has a .verify";
  }
  if (is_rubbish(output->expected + difference.offset, element.size))
    hint = text("; that is what fills a new block, so neither the family nor %s set it", source);
  return text("gave another output: %s is %s, and %s has %s%s", place,
              spelt(element.kind, difference.found), source, spelt(element.kind, expected), hint);
}

const char *describe_difference(const struct problem *problem, const struct task *task,
                                struct difference difference, const char *source) {
  if (difference.place == NOT_VERIFIED)
    return "gave outputs that the problem's .verify refuses";
  if (difference.place == IN_LAYOUT)
    return text("has outputs of other sizes than %s", source);
  const char *found = spelt(problem->returns, difference.found);
  const char *expected = spelt(problem->returns, task->answer);
  if (difference.place == IN_RETURNED && !source)
    return text("answered %s, but the answer is %s", found, expected);
  if (difference.place == IN_RETURNED)
    return text("answered %s, where %s answered %s%s", found, source, expected,
                hint_on_rounding(problem, problem->returns, difference.found, task->answer));
  const struct output *output = &task->outputs[difference.output];
  if (difference.place == PAST_ROOM)
    return text("returned the length %s, but %s has room for %zu", found, output->declared.name,
                output->declared.count);
  return describe_element(problem, output, difference, source);
}

void print_answer(const struct problem *problem, const struct task *task, int64_t returned) {
  char digits[LONGEST_ANSWER];
  if (problem->returns != GRIDBENCH_NOTHING)
    puts(spell_answer(problem->returns, returned, digits));
  for (size_t i = 0; i < task->output_count && task->outputs[i].expected; i++) {
    const struct output *output = &task->outputs[i];
    const struct element element = element_of(output);
    const uint8_t *bytes = output->declared.start;
    for (size_t at = 0; at < answer_bytes(output, returned); at += element.size)
      printf("%s%s", at ? " " : "",
             spell_answer(element.kind, value_at(bytes + at, element), digits));
    putchar('\n');
  }
}
