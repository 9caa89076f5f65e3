// Saves in run.csv how long each other file is, so that one which was cut or lost is noticed.
#include "bench/base/files.h"
#include "bench/run/files/parts.h"
#include "bench/run/find.h"

#include <unistd.h>

// The keys are these, followed by the file's name.
static const char rows_key[] = "rows_in_";
static const char lines_key[] = "lines_in_"; // an attachment

static size_t count_line_ends(const char *content) {
  size_t count = 0;
  for (const char *end = strchr(content, '\n'); end; end = strchr(end + 1, '\n'))
    count++;
  return count;
}

// The lines after the first that have more than a spreadsheet leaves of a row that was cleared.
// Bytes would not do, since a spreadsheet spells the same cells in its own way.
static size_t count_rows(const char *content) {
  const char *const blanks = "\r\n\t ,;\"";
  size_t count = 0;
  for (const char *at = content + strspn(content, blanks); *at; at += strspn(at, blanks)) {
    count++;
    at += strcspn(at, "\r\n");
  }
  return count > 0 ? count - 1 : 0;
}

static void write_length(struct csv *facts, const char *key, const char *name, size_t length) {
  csv_text(facts, text("%s%s", key, name));
  csv_number(facts, (double)length, 0);
  csv_end_record(facts);
}

void save_lengths(const struct run *run, struct folder *folder, struct csv *facts) {
  const struct words staged = staged_files(folder);
  FOR_EACH (name, staged)
    if (strcmp(name, facts_format.file_name) != 0 && !attachment_named(run, name) &&
        !is_part_of_report(name))
      write_length(facts, rows_key, name, count_rows(read_file(stage_path(folder, name), NULL)));
  FOR_EACH (attachment, run->attachments)
    write_length(facts, lines_key, attachment->name, count_line_ends(attachment->content));
}

// The run can be shown without any other file, but these hold verdicts that no other has.
static void note_loss(struct loading *loading, const char *name, const char *what) {
  if (words_contain(WORDS("programs.csv", comparisons_format.file_name), name))
    refuse_cut_file(loading, name);
  add_word(&loading->run->damage, text("%s %s.", printable(name), what));
}

static void check_length(struct loading *loading, const char *name, size_t length,
                         const struct csv_record *saved, const char *unit) {
  const double expected = cell_whole(saved, "value");
  if ((double)length < expected)
    note_loss(loading, name,
              text("is cut short: it has %zu of its %.0f %s", length, expected, unit));
}

static const char *after(const char *start, const char *key) {
  return strncmp(key, start, strlen(start)) == 0 ? key + strlen(start) : NULL;
}

void check_lengths(struct loading *loading) {
  struct words names = listed_files(loading->path);
  FOR_EACH (record, loading->facts->records) {
    const char *table = after(rows_key, cell_text(record, "key"));
    const char *attachment = after(lines_key, cell_text(record, "key"));
    const char *name = table ? table : attachment;
    if (!name)
      continue;
    if (!words_contain(names, name))
      add_word(&names, name);
    const char *content = read_if_present(text("%s/%s", loading->path, base_name(name)), NULL);
    if (content && table)
      check_length(loading, name, count_rows(content), record, "rows");
    else if (content && attach_saved_file(loading, name))
      check_length(loading, name, count_line_ends(content), record, "lines");
  }
  // The report is made afresh from the rest.
  FOR_EACH (name, names)
    if (!is_part_of_report(name) && access(text("%s/%s", loading->path, name), R_OK) != 0)
      note_loss(loading, name, "is missing or cannot be read");
}
