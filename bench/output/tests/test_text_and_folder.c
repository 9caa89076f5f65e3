// Text in any encoding keeps its columns, and a folder can be committed to again and again.
#include "inputs/tests/unit.h"

#include "bench/base/files.h"
#include "bench/base/system.h"
#include "bench/output/folder.h"
#include "bench/output/terminal.h"

#include <sys/stat.h>
#include <unistd.h>

static void only_valid_utf8_is_printable(void **state) {
  (void)state;
  assert_string_equal(printable("µs 주사위 🎲"), "µs 주사위 🎲");
  assert_string_equal(printable("a\tb\x7f\xc2\x9b"), "a?b???"); // control characters
  assert_string_equal(printable("\xc0\xaf"), "??");             // overlong
  assert_string_equal(printable("\xed\xa0\x80"), "???");        // a surrogate
  assert_string_equal(printable("\xf4\x90\x80\x80"), "????");   // past the last code point
  assert_string_equal(printable("\xef\xbf\xbf"), "???");        // forbidden in XML
  assert_string_equal(printable("\xec\xa3 \xec"), "?? ?");      // cut short
}

static void widths_are_in_columns(void **state) {
  (void)state;
  assert_int_equal(width_of("1.5 µs"), 6);
  assert_int_equal(width_of("주사위.c"), 8);
  assert_int_equal(width_of("e\xcc\x81"), 1); // with a combining accent
  assert_string_equal(padded("주", 3), " 주");
  assert_string_equal(clipped("abcdefghij", 7), "abc~hij");
  assert_string_equal(clipped("가나다라마바", 8), "가~마바");
}

static bool exists(const char *name) {
  return access(text("%s/%s", folder_path(), name), F_OK) == 0;
}

static const char *content_of(const char *name) {
  return read_file(text("%s/%s", folder_path(), name), NULL);
}

static void a_folder_takes_several_commits(void **state) {
  (void)state;
  folder_claim(work_file("run"));
  folder_put("run.csv", "first");
  folder_put("only-first.txt", "");
  folder_commit(IN_PLACE_OF_THE_OLD);
  folder_put("run.csv", "second");
  assert_string_equal(content_of("run.csv"), "first");
  folder_commit(IN_PLACE_OF_THE_OLD);
  assert_string_equal(content_of("run.csv"), "second");
  assert_false(exists("only-first.txt"));

  folder_put("extra.txt", "");
  folder_commit(BESIDE_THE_OLD);
  folder_put("run.csv", "third");
  folder_commit(BESIDE_THE_OLD);
  assert_string_equal(content_of("run.csv"), "third");
  assert_string_equal(content_of(".manifest"), "run.csv\nextra.txt\n");
  assert_false(exists(".partial"));

  // The user saves a file among the plots while a run is under way.
  mkdir(work_file("run/plots"), 0777);
  write_file(work_file("run/.manifest"), "run.csv\nplots/times.gp\n");
  write_file(work_file("run/plots/times.gp"), "");
  write_file(work_file("run/plots/times.svg"), "");
  write_file(work_file("run/plots/mine.svg"), "");
  folder_put("run.csv", "fourth");
  folder_commit(IN_PLACE_OF_THE_OLD);
  assert_false(exists("plots/times.gp"));
  assert_false(exists("plots/times.svg"));
  assert_true(exists("plots/mine.svg"));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(only_valid_utf8_is_printable),
      cmocka_unit_test(widths_are_in_columns),
      cmocka_unit_test(a_folder_takes_several_commits),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
