// Writes and reads programs.csv, whose columns bench/manual/try.md describes.
#include "bench/run/programs.h"
#include "bench/run/files/parts.h"

struct program_record {
  const char *problem;
  size_t order;
  double peak_is_bound; // empty where there is no peak
  struct program program;
};

static const char *const kind_names[PROGRAM_KIND_COUNT] = {
    [USERS_PROGRAM] = "program", [STRATEGY_PROGRAM] = "strategy"};

#define AT(field) FIELD(struct program_record, program.field)
// Differences have a decimal, since a column without one is for counts, which cannot be negative.
static const struct column program_columns[] = {
    {"problem", FIELD(struct program_record, problem)},
    {"order", FIELD(struct program_record, order), .required = true},
    {"name", AT(name), .required = true},
    {"kind", AT(kind), CHOICES(kind_names), .required = true},
    {"status", AT(status), CHOICES(status_names), .required = true},
    {"passed", AT(passed)},
    {"counterexample", AT(counterexample)},
    {"slowest_ns", AT(time.value)},
    {"limit_ns", AT(time.limit), .positive = true},
    {"slowest_input", AT(time.input)},
    {"peak_bytes", AT(memory.value)},
    {"peak_is_bound", FIELD(struct program_record, peak_is_bound)},
    {"limit_bytes", AT(memory.limit), .positive = true},
    {"peak_input", AT(memory.input)},
    {"rounds", AT(rounds)},
    ESTIMATE("startup", "_ns", startup_ns, .positive = true),
    ESTIMATE("work", "_ns", by[WORK].ns, .decimals = 1),
    ESTIMATE("startup", "_bytes", startup_bytes, .decimals = 0),
    ESTIMATE("work", "_bytes", work_bytes, .decimals = 1),
    {"best_rank", AT(by[WORK].best_rank)},
    {"worst_rank", AT(by[WORK].worst_rank)},
    {"beats_next", AT(by[WORK].beats_next)},
    ESTIMATE("saving", "_ns", by[WORK].saving_ns, .decimals = 1),
    ESTIMATE("next_ratio", "", by[WORK].next_ratio, .decimals = 4, .positive = true),
    ESTIMATE("whole", "_ns", by[WHOLE_RUN].ns, .decimals = 1, .positive = true),
    {"whole_best_rank", AT(by[WHOLE_RUN].best_rank)},
    {"whole_worst_rank", AT(by[WHOLE_RUN].worst_rank)},
    {"whole_beats_next", AT(by[WHOLE_RUN].beats_next)},
    ESTIMATE("whole_saving", "_ns", by[WHOLE_RUN].saving_ns, .decimals = 1),
    ESTIMATE("whole_next_ratio", "", by[WHOLE_RUN].next_ratio, .decimals = 4, .positive = true),
    {"failure", AT(failure)},
    {"erratic", AT(is_erratic)},
    {"stdout", AT(output)},
    {"stderr", AT(errors)},
};
static const struct csv_format programs_format = {"programs.csv", COLUMNS(program_columns),
                                                  .ordered_by = "order"};

void save_programs(const struct run *run, struct folder *folder) {
  if (run->programs.count == 0)
    return;
  struct records csv = start_records(folder, &programs_format, run_id_of(run));
  for (size_t i = 0; i < run->programs.count; i++) {
    const struct program *program = run->programs.items[i];
    const struct program_record record = {.problem = run->problems.items[0]->name,
                                          .order = i + 1,
                                          .peak_is_bound = isnan(program->memory.value)
                                                               ? NO_FIGURE
                                                               : (double)program->memory_is_bound,
                                          .program = *program};
    write_record(&csv, &record);
  }
}

void load_programs(struct loading *loading) {
  const struct csv_table *table = read_part(loading, &programs_format);
  FOR_EACH (source, table->records) {
    struct program_record *record = allocate_forever(1, sizeof *record);
    read_record(source, &programs_format, record);
    require_with(source, "work_low_ns", WORDS("work_high_ns"));
    require_with(source, "whole_low_ns", WORDS("whole_high_ns"));
    struct program *program = &record->program;
    program->memory_is_bound = record->peak_is_bound == 1;
    APPEND(loading->run->programs, program);
    // A standing refers to the next program, so none may be left out.
    if (record->order != loading->run->programs.count)
      refuse_cell(source, "order", text("%zu", loading->run->programs.count));
    if (program->rounds > 0 &&
        (isnan(program->startup_ns.median) || isnan(program->by[WORK].ns.median)))
      refuse_record(source, "a program that has rounds needs a startup_ns and a work_ns");
  }
}
