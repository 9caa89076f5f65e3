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
      {&dice_format, "long-tour", 0x49507728},   {&dice_format, "tangle", 0x18728fba},
      {&dice_format, "blocks", 0x1565830a},      {&blizzard_format, "chain", 0xa2455bd4},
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
static size_t label_groups(const struct dice *game, size_t labels[400]) {
  size_t count = 400;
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
  return count;
}

static size_t group_count(const char *family, uint64_t seed) {
  struct dice *game = at_maximum(&dice_format, family, seed);
  size_t labels[400];
  const size_t count = label_groups(game, labels);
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
    assert_false(repeats_a_state("tangle", seed));
    assert_in_range(group_count("tangle", seed), 35, 100);
    random_loops += repeats_a_state("random", seed);
  }
  assert_true(random_loops >= SEEDS * 3 / 4);
}

TEST(blocks_have_about_n_cells_and_the_die_travels_over_them) {
  struct family blocks = *family_named(&dice_format, "blocks");
  for (size_t n = 1; n <= 400; n++) {
    blocks.value = (int64_t)n;
    struct dice *game = generate(&blocks, judge_shape(&dice_format), n);
    size_t labels[400];
    const size_t groups = label_groups(game, labels);
    // The mean size is within a factor of 1.5, and exact where squares of N cells tile the board.
    assert_in_range(groups * n, 400 * 2 / 3, 400 * 3 / 2);
    if (n == 1 || n == 4 || n == 16 || n == 25 || n == 100 || n == 400) {
      size_t sizes[400] = {0};
      for (size_t cell = 0; cell < 400; cell++)
        sizes[labels[cell]]++;
      for (size_t cell = 0; cell < 400; cell++)
        assert_int_equal(sizes[labels[cell]], n);
    }

    bool visited[400] = {false};
    size_t cells_visited = 0;
    struct die die = starting_die;
    for (int64_t move = 0; move < game->moves; move++) {
      const size_t cell = die_move(&die, game);
      cells_visited += !visited[cell];
      visited[cell] = true;
    }
    assert_in_range(cells_visited, 80, 400);
    free(game);
  }
}

static void assert_setting_is_sound(const struct format *format, struct family family) {
  for (int64_t size = format->size.least; size <= format->size.judge;
       size += 1 + format->size.odd) {
    const struct shape shape = {.size = size, .steps = format->steps.least};
    const int64_t most = family.setting->most(shape);
    assert_true(most >= 1);
    for (family.value = most; family.value >= 1; family.value = family.value * 3 / 4)
      assert_sound(format, generate(&family, shape, (uint64_t)family.value), shape);
    family.value = INT64_MAX;
    assert_int_equal(setting_value(&family, shape), most);
  }
  int64_t previous = 0;
  for (const int64_t *value = family.setting->sweep; value && *value; value++) {
    assert_in_range(*value, previous + 1, family.setting->most(judge_shape(format)));
    previous = *value;
  }
}

TEST(settings_are_legal_over_their_range) {
  for (size_t n = 0; nth_format(n); n++)
    for (const struct family *family = nth_format(n)->families; family->name; family++)
      if (family->setting)
        assert_setting_is_sound(nth_format(n), *family);
}

TEST(large_inputs_are_accepted) {
  for (size_t n = 0; nth_format(n); n++) {
    const struct format *format = nth_format(n);
    for (size_t i = 0; format->large; i++) {
      void *input = format->large(i);
      if (!input)
        break;
      assert_sound(format, input, format->shape_of(input));
    }
  }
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
      cmocka_unit_test(blocks_have_about_n_cells_and_the_die_travels_over_them),
      cmocka_unit_test(settings_are_legal_over_their_range),
      cmocka_unit_test(large_inputs_are_accepted),
      cmocka_unit_test(simplifying_ends_at_the_smallest_shape),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
