// Every family is legal, is the same everywhere, and stresses what its description says.
#include "inputs/blizzard/draft.h"
#include "inputs/dice/die.h"
#include "inputs/reader.h"
#include "inputs/tests/formats.h"

#include <stdlib.h>
#include <string.h>

enum { SEEDS = 20 };

static void *at_maximum(const struct format *format, const char *family, uint64_t seed) {
  return generate(family_named(format, family), judge_shape(format), seed);
}

// It has the shape asked for, and survives being written and read.
static void assert_sound(const struct format *format, void *input, struct shape shape) {
  assert_int_equal(format->shape_of(input).size, shape.size);
  assert_int_equal(format->shape_of(input).steps, shape.steps);
  assert_int_equal(is_judge_legal(format, input), within_judge_limits(format, shape));
  char *written = written_input(format, input);
  struct complaint complaint = {""};
  void *again = parse_input(format, written, "f", &complaint);
  assert_string_equal(complaint.text, "");
  char *rewritten = written_input(format, again);
  assert_true(strcmp(rewritten, written) == 0);
  free(rewritten);
  free(written);
  free(again);
  free(input);
}

TEST(families_and_probes_are_legal_at_every_size) {
  for (size_t n = 0; nth_format(n); n++) {
    const struct format *format = nth_format(n);
    for (int64_t size = format->size.least; size <= format->size.judge;
         size += 1 + format->size.odd)
      for (uint64_t seed = 0; seed < SEEDS; seed++) {
        const struct shape shape = {size, seed % 2 ? format->steps.least : format->steps.judge};
        for (const struct family *family = format->families; family->name; family++)
          assert_sound(format, generate(family, shape, seed), shape);
        if (format->probe)
          assert_sound(format, format->probe(shape, false, &(struct rng){seed}), shape);
      }
    const struct shape largest = {format->size.most, format->steps.most};
    for (const struct family *family = format->families; family->name; family++)
      assert_sound(format, generate(family, largest, 1), largest);
  }
}

// Users' scripts rely on these bytes: a family that changes needs a new name.
TEST(families_keep_their_bytes) {
  static const struct {
    const struct format *format;
    const char *family;
    uint32_t hash;
  } pins[] = {
      {&blizzard_format, "random", 0x787bd4d3},  {&blizzard_format, "sparse", 0x05441312},
      {&blizzard_format, "cascade", 0x4634feb9}, {&blizzard_format, "empty", 0x671ce893},
      {&dice_format, "random", 0x6add9aa6},      {&dice_format, "uniform", 0xaa6c330a},
      {&dice_format, "regions", 0x0a37bbd2},     {&dice_format, "checker", 0x7ecf9d8f},
      {&dice_format, "long-tour", 0x49507728},
  };
  for (size_t i = 0; i < sizeof pins / sizeof *pins; i++) {
    void *input = at_maximum(pins[i].format, pins[i].family, 1);
    uint32_t hash = 0x811c9dc5; // FNV-1a
    char *written = written_input(pins[i].format, input);
    for (const char *at = written; *at; at++)
      hash = (hash ^ (uint8_t)*at) * 0x1000193;
    assert_int_equal(hash, pins[i].hash);
    free(written);
    free(input);
  }
}

TEST(the_line_spirals_out_from_the_centre) {
  static const uint8_t positions[5][5] = {{23, 22, 21, 20, 19},
                                          {8, 7, 6, 5, 18},
                                          {9, 0, 0, 4, 17},
                                          {10, 1, 2, 3, 16},
                                          {11, 12, 13, 14, 15}};
  for (size_t cell = 0; cell < 25; cell++)
    if (cell != 12)
      assert_int_equal(line_position(5, cell / 5, cell % 5), positions[cell / 5][cell % 5]);
}

// Starts with a group for each cell, and merges them across every edge between equal values.
static size_t group_count(const char *family, uint64_t seed) {
  struct dice *game = at_maximum(&dice_format, family, seed);
  size_t labels[400], count = 400;
  for (size_t i = 0; i < 400; i++)
    labels[i] = i;
  for (size_t i = 0; i < 800; i++) {
    const size_t cell = i / 2, other = cell + (i % 2 ? 20 : 1);
    if (other >= 400 || (i % 2 == 0 && other % 20 == 0) ||
        game->cells[cell] != game->cells[other] || labels[cell] == labels[other])
      continue;
    for (size_t k = 0, old = labels[other]; k < 400; k++)
      labels[k] = labels[k] == old ? labels[cell] : labels[k];
    count--;
  }
  free(game);
  return count;
}

static bool repeats_a_state(const char *family, uint64_t seed) {
  struct dice *game = at_maximum(&dice_format, family, seed);
  struct die states[1001] = {starting_die};
  bool repeats = false;
  for (size_t move = 1; move <= 1000 && !repeats; move++) {
    states[move] = states[move - 1];
    die_move(&states[move], game);
    for (size_t earlier = 0; earlier < move; earlier++)
      repeats |= memcmp(&states[earlier], &states[move], sizeof *states) == 0;
  }
  free(game);
  return repeats;
}

TEST(dice_families_stress_what_they_say) {
  size_t random_loops = 0;
  for (uint64_t seed = 0; seed < SEEDS; seed++) {
    assert_in_range(group_count("random", seed), 270, 360);
    assert_int_equal(group_count("uniform", seed), 1);
    assert_in_range(group_count("regions", seed), 3, 6);
    assert_int_equal(group_count("checker", seed), 400);
    assert_false(repeats_a_state("long-tour", seed));
    random_loops += repeats_a_state("random", seed);
  }
  assert_true(random_loops >= SEEDS * 3 / 4);
}

// Shrinking ends only if no chain of edits goes on for ever.
TEST(simplifying_ends_at_the_smallest_shape) {
  for (size_t n = 0; nth_format(n); n++) {
    const struct format *format = nth_format(n);
    for (uint64_t seed = 0; format->simplify && seed < SEEDS; seed++) {
      struct rng rng = {seed};
      void *input = at_maximum(format, format->families[0].name, seed);
      size_t idle = 0;
      for (size_t tries = 0; tries < 100000 && idle < 1000; tries++, idle++) {
        void *simpler = format->simplify(input, rng_between(&rng, 0, 63));
        if (simpler) {
          free(input);
          input = simpler;
          idle = 0;
        }
      }
      assert_int_equal(idle, 1000);
      assert_sound(format, input, (struct shape){format->size.least, format->steps.least});
    }
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(families_and_probes_are_legal_at_every_size),
      cmocka_unit_test(families_keep_their_bytes),
      cmocka_unit_test(the_line_spirals_out_from_the_centre),
      cmocka_unit_test(dice_families_stress_what_they_say),
      cmocka_unit_test(simplifying_ends_at_the_smallest_shape),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
