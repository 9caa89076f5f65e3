// Writes and reads failures.csv.
#include "bench/run/failures.h"
#include "bench/run/files/files.h"
#include "bench/run/files/parts.h"

struct failure_record {
  size_t order;
  struct failure failure;
};

static const char *const legality_names[LEGALITY_COUNT] = {
    [JUDGE_LEGAL] = "yes", [NOT_JUDGE_LEGAL] = "no"};

#define AT(field) FIELD(struct failure_record, failure.field)
static const struct column failure_columns[] = {
    {"order", FIELD(struct failure_record, order)},
    {"problem", AT(problem)},
    {"label", AT(label), .required = true},
    {"status", AT(status), CHOICES(status_names), .required = true},
    {"what", AT(what)},
    {"keeps_state", AT(keeps_state), .required = true},
    {"in_revision", AT(is_in_revision), .required = true},
    {"size", AT(shape.size), .zero_is_empty = true},
    {"steps", AT(shape.steps), .zero_is_empty = true},
    {"judge_legal", AT(legality), CHOICES(legality_names)},
    {"input", AT(input)},
    {"answer", AT(answer)},
    {"recipe", AT(recipe)},
    {"repeat", AT(repeat)},
    {"sanitize", AT(sanitize)},
};
const struct csv_format failures_format = {"failures.csv", COLUMNS(failure_columns),
                                           .ordered_by = "order"};

void save_attachments(const struct run *run, struct folder *folder) {
  FOR_EACH (attachment, run->attachments)
    stage_text(folder, attachment->name, attachment->content);
  if (run->failures.count > 0)
    stage_text(folder, ACCOUNT_FILE, account_of_failures(run));
}

void save_failures(const struct run *run, struct folder *folder) {
  if (run->failures.count == 0)
    return;
  struct records csv = start_records(folder, &failures_format, run_id_of(run));
  for (size_t i = 0; i < run->failures.count; i++)
    write_record(&csv,
                 &(struct failure_record){.order = i + 1, .failure = *run->failures.items[i]});
}

void load_failures(struct loading *loading) {
  struct run *run = loading->run;
  const struct csv_table *table = read_part(loading, &failures_format);
  FOR_EACH (source, table->records) {
    struct failure_record *record = allocate_forever(1, sizeof *record);
    read_record(source, &failures_format, record);
    APPEND(run->failures, &record->failure);
    // The last keys comparison_N are not notes, but the sentences of these.
    if (record->failure.is_in_revision && run->notes.count > 0)
      run->notes.count--;
  }
}
