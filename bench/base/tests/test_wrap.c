// Where lines break.
#include "bench/base/wrap.h"
#include "inputs/tests/unit.h"

static const char *in_eight(const char *string, struct wrapping wrapping) {
  wrapping.room = 8;
  wrapping.width_of = terminal_width;
  return joined_by(wrapped_lines(string, wrapping), "|");
}

TEST(lines_are_filled_and_no_more) {
  const struct wrapping plainly = {0};
  assert_string_equal(in_eight("one four five\nsix", plainly), "one four|five|six");
  assert_string_equal(in_eight("one four five six", (struct wrapping){.indent = " "}),
                      "one four| five| six");
  assert_string_equal(in_eight(text("one %s", unbroken("to two")), plainly), "one|to two");
  assert_string_equal(in_eight("한글 \033[1m글\033[0m ab", plainly), "한글 \033[1m글\033[0m|ab");
}

TEST(a_long_word_is_split_only_on_request) {
  const struct wrapping splitting = {.splits_words = true};
  assert_string_equal(in_eight("a long-lasting b", (struct wrapping){0}), "a|long-lasting|b");
  assert_string_equal(in_eight("a long-lasting b", splitting), "a|long-|lasting|b");
  assert_string_equal(in_eight("한글한글한글", splitting), "한글한글|한글");
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(lines_are_filled_and_no_more),
                                     cmocka_unit_test(a_long_word_is_split_only_on_request)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
