// What the readers share: an index of what is loaded so far, and the ways to report damage.
#include "bench/base/console.h"
#include "bench/base/files.h"
#include "bench/run/files/parts.h"

#include <inttypes.h>
#include <search.h>

struct index_entry {
  const char *name;
  void *thing;
};

static int by_name(const void *first, const void *second) {
  const struct index_entry *a = first;
  const struct index_entry *b = second;
  return strcmp(a->name, b->name);
}

void remember(struct loading *loading, const char *name, void *thing) {
  if (!tsearch(NEW(struct index_entry, .name = name, .thing = thing), &loading->index, by_name))
    fail("out of memory");
}

void *recall(const struct loading *loading, const char *name) {
  struct index_entry *const *found =
      tfind(&(struct index_entry){.name = name}, &loading->index, by_name);
  return found ? (*found)->thing : NULL;
}

struct row_key key_of(const struct row *row) {
  const struct bench_case *at = row->at;
  return (struct row_key){.suite = at->suite,
                          .problem = at->problem->name,
                          .family = at->family->name,
                          .size = at->shape.size,
                          .steps = at->shape.steps,
                          .setting = at->setting,
                          .strategy = row->strategy->name,
                          .build = row->build->name};
}

int64_t swept_in(struct row_key key) {
  const int64_t swept[SUITE_COUNT] = {
      [SIZE_SWEEP] = key.size, [STEPS_SWEEP] = key.steps, [SETTING_SWEEP] = key.setting};
  return swept[key.suite];
}

// The main suite has one case for each family, which is all that profile.csv names.
static const char *row_name(struct row_key key) {
  return text("row\n%s\n%s\n%s\n%" PRId64 "\n%s\n%s", key.problem, suite_names[key.suite],
              key.family, swept_in(key), key.strategy, key.build ? key.build : "");
}

void remember_row(struct loading *loading, struct row *row) {
  remember(loading, row_name(key_of(row)), row);
}

struct row *row_with_key(const struct loading *loading, struct row_key key) {
  return recall(loading, row_name(key));
}

struct row *control_like(const struct row *original) {
  struct row *control = original->at->control;
  if (!control) {
    control = add_control(original);
    control->status = original->status;
  }
  return control->strategy == original->strategy ? control : NULL;
}

struct numbered_record {
  double number;
  struct csv_record *record;
};

static int by_number(const void *first, const void *second) {
  const struct numbered_record *a = first;
  const struct numbered_record *b = second;
  if (a->number != b->number)
    return a->number < b->number ? -1 : 1;
  return (a->record->line > b->record->line) - (a->record->line < b->record->line);
}

void sort_records(struct csv_table *table, const char *column) {
  LIST(struct numbered_record) numbered = {0};
  FOR_EACH (record, table->records) {
    const double number = cell_whole(record, column);
    APPEND(numbered,
           (struct numbered_record){.number = isnan(number) ? 0 : number, .record = record});
  }
  SORT(numbered, by_number);
  for (size_t i = 0; i < numbered.count; i++)
    table->records.items[i] = numbered.items[i].record;
}

void disagree(struct disagreement *found, const struct csv_record *record) {
  if (found->count == 0 ||
      (record->table == found->first->table && record->line < found->first->line))
    found->first = record;
  found->count++;
}

void note_disagreement(struct run *run, struct disagreement found, const char *file_name) {
  if (found.count == 0)
    return;
  const bool has_verdicts = strcmp(file_name, comparisons_format.file_name) == 0;
  add_word(&run->damage,
           text("%s and summary.csv disagree on %zu row%s, first at line %zu of %s. %s", file_name,
                found.count, found.count == 1 ? "" : "s", found.first->line,
                base_name(found.first->table->path),
                has_verdicts ? "The times and ranks are those of summary.csv, and the speed-ups "
                               "and verdicts are those of comparisons.csv."
                             : "The figures are those of summary.csv, and what does not fit them "
                               "is left out."));
}

void refuse_cut_file(const struct loading *loading, const char *file_name) {
  fail("%s/%s is missing or cut short, and without all of it a failure could go unseen",
       printable(loading->path), file_name);
}

bool attach_saved_file(struct loading *loading, const char *name) {
  // The page shows what is attached, so it must come from the run's own folder.
  const char *content =
      strchr(name, '/') ? NULL : read_if_present(text("%s/%s", loading->path, name), NULL);
  if (content)
    attach(loading->run, name, content);
  return content;
}
