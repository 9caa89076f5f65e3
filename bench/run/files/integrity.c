// Notices a file that was cut, lost, emptied in part, or taken from another run. A spreadsheet
// spells the same cells in its own way, so a CSV file has no checksum. It has the run's id in each
// record, and run.csv counts its lines and its cells.
#include "bench/base/console.h"
#include "bench/base/files.h"
#include "bench/run/files/parts.h"
#include "bench/run/find.h"

#include <inttypes.h>

static const char lines_key[] = "lines_in_", cells_key[] = "cells_in_";
static const char checksum_key[] = "checksum_of_";

// FNV-1a, without the white space that git or an editor may change. The letter in front keeps a
// spreadsheet from taking it for a number.
static const char *checksum_of(const char *content) {
  uint32_t hash = 0x811c9dc5U;
  for (const char *at = content; *at; at++)
    if ((uint8_t)*at > ' ')
      hash = (hash ^ (uint8_t)*at) * 0x1000193U;
  return text("x%08" PRIx32, hash);
}

const char *run_id_of(const struct run *run) {
  double total_ns = 0;
  const struct cases cases = all_cases(run);
  FOR_EACH (at, cases)
    FOR_EACH (sample, at->samples)
      total_ns += sample->ns;
  return checksum_of(
      text("%s %s %a", run->date ? run->date : "", run->repeat ? run->repeat : "", total_ns));
}

// Those that have more than a spreadsheet leaves of a row that was cleared.
static size_t count_lines(const char *content) {
  const char *const blanks = "\r\n\t ,;\"";
  size_t count = 0;
  for (const char *at = content + strspn(content, blanks); *at; at += strspn(at, blanks)) {
    count++;
    at += strcspn(at, "\r\n");
  }
  return count;
}

static size_t count_cells(const struct csv_table *table) {
  size_t count = 0;
  FOR_EACH (record, table->records)
    FOR_EACH (cell, record->cells)
      count += cell[strspn(cell, " ")] != '\0';
  return count;
}

void write_extents(struct records *facts, struct folder *folder) {
  const struct words names = staged_files(folder);
  FOR_EACH (name, names) {
    if (strcmp(name, facts_format.file_name) == 0)
      continue;
    const char *path = stage_path(folder, name);
    const char *content = read_file(path, NULL);
    write_fact(facts, text("%s%s", lines_key, name), text("%zu", count_lines(content)));
    if (ends_with(name, ".csv"))
      write_fact(facts, text("%s%s", cells_key, name), text("%zu", count_cells(read_csv(path))));
    else
      write_fact(facts, text("%s%s", checksum_key, name), checksum_of(content));
  }
  fflush(facts->csv.file);
  const struct csv_table *so_far = read_csv(stage_path(folder, facts_format.file_name));
  const size_t still_to_come = 4; // this key and the last, with their values
  write_fact(facts, text("%s%s", cells_key, facts_format.file_name),
             text("%zu", count_cells(so_far) + still_to_come));
}

// NAN if run.csv does not say.
static double saved_count(const struct loading *loading, const char *key, const char *name) {
  const struct csv_record *record = fact_record(loading, text("%s%s", key, name));
  if (record && !cell_text(record, "value")[0])
    refuse_cell(record, "value", "a whole number");
  return record ? cell_whole(record, "value") : NO_FIGURE;
}

void check_cells(const struct loading *loading, const struct csv_table *table) {
  const char *name = base_name(table->path);
  // One that has lost whole records is named as cut short.
  if ((double)table->records.count + 1 < saved_count(loading, lines_key, name))
    return;
  const double cells = saved_count(loading, cells_key, name);
  if ((double)count_cells(table) < cells)
    fail("%s has lost what was in some cells: it was saved with %.0f that are not empty, and has "
         "%zu",
         printable(table->path), cells, count_cells(table));
}

struct csv_table *read_part(struct loading *loading, const struct csv_format *format) {
  struct csv_table *table = read_records(loading->path, format);
  const char *id = fact(loading, RUN_ID) ? fact(loading, RUN_ID) : "";
  FOR_EACH (record, table->records)
    if (strcmp(cell_text(record, RUN_ID), id) != 0)
      refuse_cell(record, RUN_ID,
                  text("\"%s\" as in run.csv; one of these files is from another run", id));
  APPEND(loading->parts, table);
  return table;
}

// How a file differs from what was saved, or NULL.
static const char *damage_to(const struct loading *loading, const char *name, const char *content) {
  if (!content)
    return "is missing or cannot be read";
  if ((double)count_lines(content) < saved_count(loading, lines_key, name))
    return "is cut short";
  const char *checksum = fact(loading, text("%s%s", checksum_key, name));
  if (checksum && strcmp(checksum, checksum_of(content)) != 0)
    return "was edited, or is from another run";
  return NULL;
}

static void check_file(struct loading *loading, const char *name) {
  // The page shows what is attached, so it must come from the run's own folder.
  const char *path = text("%s/%s", loading->path, name);
  const char *content = strchr(name, '/') ? NULL : read_if_present(path, NULL);
  const bool is_csv = ends_with(name, ".csv");
  const char *damage = damage_to(loading, name, content && is_csv ? read_text_file(path) : content);
  // The run can be shown without any other file, but these hold verdicts that no other has.
  if (damage && words_contain(WORDS("programs.csv", "comparisons.csv", "failures.csv"), name))
    refuse_cut_file(loading, name);
  if (damage)
    add_word(&loading->run->damage, text("%s %s.", printable(name), damage));
  else if (!is_csv && !ends_with(name, ".json") && strcmp(name, ACCOUNT_FILE) != 0)
    attach(loading->run, name, content);
}

void check_files(struct loading *loading) {
  struct words names = listed_files(loading->path);
  FOR_EACH (record, loading->facts->records) {
    const char *key = cell_text(record, "key");
    if (starts_with(key, lines_key) && !words_contain(names, key + strlen(lines_key)))
      add_word(&names, key + strlen(lines_key));
  }
  FOR_EACH (name, names)
    if (!is_part_of_report(name)) // that is made afresh from the rest
      check_file(loading, name);
}

void refuse_cut_file(const struct loading *loading, const char *file_name) {
  fail("%s/%s is missing or cut short, and without all of it a failure could go unseen",
       printable(loading->path), file_name);
}

void note_disagreement(struct loading *loading, const char *file_name,
                       const struct csv_record *record) {
  if (words_contain(loading->disagreeing_files, file_name))
    return;
  add_word(&loading->disagreeing_files, file_name);
  add_word(&loading->run->damage,
           text("%s and summary.csv disagree, as at line %zu of %s. The figures are those of "
                "summary.csv, and what does not fit them is left out.",
                file_name, record->line, base_name(record->table->path)));
}
