// Text stays text in a CSV file, and a file reads the same however a spreadsheet has saved it.
#include "bench/base/tests/refusal.h"

#include "bench/base/csv.h"
#include "bench/base/csv_reader.h"

static const char *file_with(const char *content) {
  const char *path = work_file("table.csv");
  write_file(path, content);
  return path;
}

TEST(any_text_reads_back) {
  const struct words texts =
      WORDS("random", " random", "random ", " ", "a,b", "a;b", "\"", "say \"a\"", "=1+1", "-O2",
            "+", "@a", "'", "'a", "'=a", " =a", "= ", "주사위");
  struct csv csv = {.file = fopen(file_with(""), "w")};
  csv_text(&csv, "name");
  csv_text(&csv, "count");
  csv_end_record(&csv);
  FOR_EACH (each, texts) {
    csv_text(&csv, each);
    csv_number(&csv, 1, 0);
    csv_end_record(&csv);
  }
  fclose(csv.file);
  const struct csv_table *table = read_csv(work_file("table.csv"));
  assert_int_equal(table->records.count, texts.count);
  for (size_t i = 0; i < texts.count; i++)
    assert_string_equal(cell_text(table->records.items[i], "name"), texts.items[i]);
  assert_says(read_file(table->path, NULL), "\r\n'=1+1,1\r\n'-O2,1\r\n");
}

TEST(a_spreadsheet_changes_nothing) {
  const struct words forms = WORDS("name,ns\r\na,1500.25\r\n",            // as it is written
                                   "name,ns\na,1500.25",                  // no last line end
                                   "name,ns\ra,1500.25\r",                // an old Mac's line ends
                                   "\xef\xbb\xbfname,ns\na,1500.25\n,\n", // a byte order mark
                                   "name;ns\na;1500,25\n",                // a decimal comma
                                   "name;ns\na;1500.25\n", "ns\tname\n1,50025E+03\ta\n",
                                   "\"name\",\"ns\"\n\n\"a\",\"1500.25\"\n");
  FOR_EACH (form, forms) {
    const struct csv_table *table = read_csv(file_with(form));
    assert_int_equal(table->records.count, 1);
    assert_string_equal(cell_text(table->records.items[0], "name"), "a");
    assert_true(cell_number(table->records.items[0], "ns") == 1500.25);
  }
}

static void read_counts(const char *path) {
  const struct csv_table *table = read_csv(path);
  FOR_EACH (record, table->records)
    cell_whole(record, "count");
}

TEST(what_is_uncertain_is_refused) {
  const struct {
    const char *content, *message;
  } files[] = {
      {"", "table.csv:1: the file is empty"},
      {"count,count\n", "there are two columns"},
      {"name,count\na,\"2,000\"\n", "table.csv:2: found \"2,000\" in column count"},
      {"name;count\na;1.000\n", "found \"1.000\" in column count"},
      {"name,count\na,1.5\n", "expected a whole number"},
      {"name,count\na,inf\n", "expected a plain number"},
      {"name,count\na,1\nb\n", "table.csv:3: found 1 fields, but the header has 2"},
      {"name,count\n\"a,1\n", "a quote is never closed"},
      {"name,count\n\"a\"b,1\n", "a stray quote"},
      {"name,count\n\xff,1\n", "not UTF-8"},
  };
  for (size_t i = 0; i < sizeof files / sizeof *files; i++)
    assert_says(refusal_of(read_counts, file_with(files[i].content)), files[i].message);
}

static void read_as_text(const char *path) {
  read_text_file(path);
}

#define FILE_OF(bytes) file_of(bytes, sizeof(bytes) - 1)
static const char *file_of(const char *bytes, size_t size) {
  assert_true(try_to_write(work_file("text"), bytes, size));
  return work_file("text");
}

TEST(only_a_byte_order_mark_makes_text_utf16) {
  assert_string_equal(read_text_file(FILE_OF("\357\273\277a\302\240")), "a\u00a0");
  assert_string_equal(read_text_file(FILE_OF("\377\376a\0\240\0")), "a\u00a0");
  assert_string_equal(read_text_file(FILE_OF("\376\377\0a\325\134")), "a\ud55c");
  assert_says(refusal_of(read_as_text, FILE_OF("a\0b\0")), "text:1: this is not UTF-8");
  assert_says(refusal_of(read_as_text, FILE_OF("a\n\240")), "text:2: this is not UTF-8");
  assert_says(refusal_of(read_as_text, FILE_OF("\377\376a\0b")), "text:1: this is not UTF-8");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(any_text_reads_back),
      cmocka_unit_test(a_spreadsheet_changes_nothing),
      cmocka_unit_test(what_is_uncertain_is_refused),
      cmocka_unit_test(only_a_byte_order_mark_makes_text_utf16),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
