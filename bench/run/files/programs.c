// Writes and reads programs.csv, whose columns bench/try/README.md describes.
#include "bench/run/files/programs.h"

#include "bench/run/files/columns.h"
#include "bench/run/programs.h"

struct program_record {
  const char *problem;
  size_t order;
  double peak_is_bound; // empty where there is no peak
  struct program program;
};

static const char *const kind_names[PROGRAM_KIND_COUNT] = {
    [USERS_PROGRAM] = "program", [STRATEGY_PROGRAM] = "strategy"};
static const char *const program_status_names[PROGRAM_STATUS_COUNT] = {
    [PROGRAM_OK] = "ok",
    [PROGRAM_WRONG] = "wrong",
    [PROGRAM_CRASHED] = "crashed",
    [PROGRAM_HUNG] = "hung",
    [PROGRAM_NOT_BUILT] = "not-built"};

#define AT(field) FIELD(struct program_record, program.field)
// Differences have a decimal, since a column without one is for counts, which cannot be negative.
static const struct column program_columns[] = {
    {"problem", FIELD(struct program_record, problem)},
    {"order", FIELD(struct program_record, order), .required = true},
    {"name", AT(name), .required = true},
    {"kind", AT(kind), CHOICES(kind_names), .required = true},
    {"status", AT(status), CHOICES(program_status_names), .required = true},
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
    {"startup_ns", AT(startup_ns.median), .positive = true},
    {"startup_low_ns", AT(startup_ns.low)},
    {"startup_high_ns", AT(startup_ns.high)},
    {"work_ns", AT(by[WORK].ns.median), .decimals = 1},
    {"work_low_ns", AT(by[WORK].ns.low), .decimals = 1},
    {"work_high_ns", AT(by[WORK].ns.high), .decimals = 1},
    {"startup_bytes", AT(startup_bytes.median)},
    {"startup_low_bytes", AT(startup_bytes.low)},
    {"startup_high_bytes", AT(startup_bytes.high)},
    {"work_bytes", AT(work_bytes.median), .decimals = 1},
    {"work_low_bytes", AT(work_bytes.low), .decimals = 1},
    {"work_high_bytes", AT(work_bytes.high), .decimals = 1},
    {"best_rank", AT(by[WORK].best_rank)},
    {"worst_rank", AT(by[WORK].worst_rank)},
    {"beats_next", AT(by[WORK].beats_next)},
    {"saving_ns", AT(by[WORK].saving_ns.median), .decimals = 1},
    {"saving_low_ns", AT(by[WORK].saving_ns.low), .decimals = 1},
    {"saving_high_ns", AT(by[WORK].saving_ns.high), .decimals = 1},
    {"next_ratio", AT(by[WORK].next_ratio.median), .decimals = 4, .positive = true},
    {"next_ratio_low", AT(by[WORK].next_ratio.low), .decimals = 4},
    {"next_ratio_high", AT(by[WORK].next_ratio.high), .decimals = 4},
    {"whole_ns", AT(by[WHOLE_RUN].ns.median), .decimals = 1, .positive = true},
    {"whole_low_ns", AT(by[WHOLE_RUN].ns.low), .decimals = 1},
    {"whole_high_ns", AT(by[WHOLE_RUN].ns.high), .decimals = 1},
    {"whole_best_rank", AT(by[WHOLE_RUN].best_rank)},
    {"whole_worst_rank", AT(by[WHOLE_RUN].worst_rank)},
    {"whole_beats_next", AT(by[WHOLE_RUN].beats_next)},
    {"whole_saving_ns", AT(by[WHOLE_RUN].saving_ns.median), .decimals = 1},
    {"whole_saving_low_ns", AT(by[WHOLE_RUN].saving_ns.low), .decimals = 1},
    {"whole_saving_high_ns", AT(by[WHOLE_RUN].saving_ns.high), .decimals = 1},
    {"whole_next_ratio", AT(by[WHOLE_RUN].next_ratio.median), .decimals = 4, .positive = true},
    {"whole_next_ratio_low", AT(by[WHOLE_RUN].next_ratio.low), .decimals = 4},
    {"whole_next_ratio_high", AT(by[WHOLE_RUN].next_ratio.high), .decimals = 4},
    {"failure", AT(failure)},
    {"erratic", AT(is_erratic)},
    {"stdout", AT(output)},
    {"stderr", AT(errors)},
};
static const struct csv_format programs_format = {"programs.csv", COLUMNS(program_columns)};

void save_programs(const struct run *run, struct folder *folder) {
  if (run->programs.count == 0)
    return;
  struct csv csv = start_records(folder, &programs_format);
  for (size_t i = 0; i < run->programs.count; i++) {
    const struct program *program = run->programs.items[i];
    const struct program_record record = {.problem = run->problems.items[0]->name,
                                          .order = i + 1,
                                          .peak_is_bound = isnan(program->memory.value)
                                                               ? NO_FIGURE
                                                               : (double)program->memory_is_bound,
                                          .program = *program};
    write_record(&csv, &programs_format, &record);
  }
}

// The comparisons refer to the next record, so a file that has been sorted is put back in order.
void load_programs(struct run *run, const char *path) {
  const struct csv_table *table = read_records(path, &programs_format);
  for (size_t i = 0; i < table->records.count; i++)
    APPEND(run->programs, NULL);
  FOR_EACH (record, table->records) {
    struct program_record *fields = allocate_forever(1, sizeof *fields);
    read_record(record, &programs_format, fields);
    struct program *program = &fields->program;
    program->memory_is_bound = fields->peak_is_bound == 1;
    if (fields->order < 1 || fields->order > run->programs.count)
      refuse_cell(record, "order", text("a number from 1 to %zu", run->programs.count));
    if (run->programs.items[fields->order - 1])
      refuse_record(record, "another record has the same order");
    if (program->rounds > 0 &&
        (isnan(program->startup_ns.median) || isnan(program->by[WORK].ns.median)))
      refuse_record(record, "a program that has rounds needs a startup_ns and a work_ns");
    run->programs.items[fields->order - 1] = program;
  }
}
