#include "inputs/blizzard/input.h"
#include "inputs/dice/input.h"
#include "inputs/reader.h"
#include "inputs/tests/unit.h"

#include <stdlib.h>
#include <string.h>

TEST(reads_files_as_people_save_them) {
  const char *const files[] = {
      "2 2 5\n1 2\n3 4\n",
      "2 2 5\r\n1 2\r\n3 4\r\n",
      "2 2 5\r1 2\r3 4",
      "\n\n2\t2\t5 \n\n1  2\n3 4\n\n\n",
      "2\302\2402\302\2405\n1\342\200\2572\n3\343\200\2004\342\200\213",
  };
  for (size_t i = 0; i < sizeof files / sizeof *files; i++) {
    struct complaint complaint = {""};
    struct dice *game = parse_input(&dice_format, files[i], "f", &complaint);
    assert_string_equal(complaint.text, "");
    assert_true(game->rows == 2 && game->columns == 2 && game->moves == 5);
    assert_memory_equal(game->cells, "\1\2\3\4", 4);
    free(game);
  }
}

static void assert_refused(const struct format *format, const char *text, const char *message) {
  struct complaint complaint;
  void *input = parse_input(format, text, "f", &complaint);
  assert_null(input);
  assert_string_equal(complaint.text, message);
}

TEST(explains_a_bad_dice_file) {
  static const char *const cases[][2] = {
      {"", "f:1: found the end of the file, expected 2 to 1000 for the row count N"},
      {"2 2 5\r\n1 2\r\n3\r\n\r\n",
       "f:3: found the end of the file, expected 1 to 9 for the cell in row 2, column 2"},
      {"2 2 5\n1 two\n", "f:2: found \"two\", expected 1 to 9 for the cell in row 1, column 2"},
      {"2 2 5\n1 -2\n", "f:2: found \"-2\", expected 1 to 9 for the cell in row 1, column 2"},
      {"2 2 5\n1 2.0\n", "f:2: found \"2.0\", expected 1 to 9 for the cell in row 1, column 2"},
      {"2 2 5\n\033[0m",
       "f:2: found \"<U+001B>[0m\", expected 1 to 9 for the cell in row 1, column 1"},
      {"2\r2\r\uff15",
       "f:3: found \"\uff15\" (not all ASCII), expected 1 to 1000000000000 for the move count K"},
      {"2 1001 5", "f:1: found \"1001\", expected 2 to 1000 for the column count M"},
      {"2 2 18446744073709551617",
       "f:1: found \"18446744073709551617\", expected 1 to 1000000000000 for the move count K"},
      {"2 2 5\n1 2\n3 4\n\n9\n",
       "f:5: found \"9\", expected the end of the file: the input is complete before it"},
      {"2 2 5\n1 2\n3 4\n2 2 5\n1 2\n3 4\n", "f:4: found \"2\", expected the end of the file: what "
                                             "is left over looks like a second input"},
  };
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
    assert_refused(&dice_format, cases[i][0], cases[i][1]);
}

TEST(explains_a_bad_blizzard_file) {
  static const char *const cases[][2] = {
      {"4\n1", "f:1: found \"4\", expected an odd number for the board's side N"},
      {"1003 1", "f:1: found \"1003\", expected 3 to 1001 for the board's side N"},
      {"3 1\n0 0 0\n0 2 0\n", "f:3: found \"2\", expected 0 for the centre, which holds no marble"},
      {"3 1\n0 4", "f:2: found \"4\", expected 0 to 3 for the cell in row 1, column 2"},
      {"3 1\n0 0 0\n0 0 0\n0 0 0\n0 0\n",
       "f:5: found \"0\", expected 1 to 4 for the direction of spell 1 of 1"},
      {"3 1\n0 0 0\n0 0 0\n0 0 0\n1 2\n",
       "f:5: found \"2\", expected 1 for the distance of spell 1 of 1"},
  };
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
    assert_refused(&blizzard_format, cases[i][0], cases[i][1]);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(reads_files_as_people_save_them),
      cmocka_unit_test(explains_a_bad_dice_file),
      cmocka_unit_test(explains_a_bad_blizzard_file),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
