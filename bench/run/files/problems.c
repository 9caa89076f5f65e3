// Writes and reads problems.csv and pictures.csv, which explain and show each problem.
#include "bench/run/files/parts.h"
#include "bench/run/find.h"

enum { MOST_SIDE = 10000 };

struct part_record {
  const char *problem, *part, *text;
  size_t line;
};
static const struct column part_columns[] = {
    {"problem", FIELD(struct part_record, problem), .required = true},
    {"part", FIELD(struct part_record, part), .required = true},
    {"text", FIELD(struct part_record, text)},
    {"line", FIELD(struct part_record, line)},
};
const struct csv_format problems_format = {"problems.csv", COLUMNS(part_columns),
                                           .ordered_by = "line"};

static const struct part {
  const char *name;
  size_t offset;
  bool has_lines; // each ends with a newline, and has a record of its own
} parts[] = {
    {"rules", offsetof(struct problem_entry, rules), true},
    {"input_format", offsetof(struct problem_entry, input_format), true},
    {"example", offsetof(struct problem_entry, example), true},
    {"whole_example", offsetof(struct problem_entry, whole_example), true},
    {"link", offsetof(struct problem_entry, link), false},
    {"caption", offsetof(struct problem_entry, caption), false},
};
enum { PART_COUNT = sizeof parts / sizeof *parts };

static const char **text_of(struct problem_entry *problem, const struct part *part) {
  return (const char **)(void *)((char *)problem + part->offset);
}

static const char *const layer_names[] = {
    [CELL_LAYER] = "cell", [PATH_LAYER] = "path", [MARK_LAYER] = "mark", [FOCUS_LAYER] = "focus"};

struct point_record {
  const char *problem, *family;
  int64_t setting;
  struct picture_point point;
  size_t order;
};
#define AT(field) FIELD(struct point_record, field)
static const struct column point_columns[] = {
    {"problem", AT(problem), .required = true},
    {"family", AT(family), .required = true},
    {"layer", AT(point.layer), CHOICES(layer_names), .required = true},
    {"column", AT(point.column), .required = true},
    {"row", AT(point.row), .required = true},
    {"value", AT(point.value)},
    {"setting", AT(setting), .zero_is_empty = true},
    {"order", AT(order)},
};
const struct csv_format pictures_format = {"pictures.csv", COLUMNS(point_columns),
                                           .ordered_by = "order"};

static void write_part(struct records *csv, struct problem_entry *problem,
                       const struct part *part) {
  const char *whole = *text_of(problem, part);
  const struct words lines = lines_of(whole ? whole : "");
  for (size_t i = 0; i < lines.count; i++) {
    const struct part_record record = {
        .problem = problem->name, .part = part->name, .text = lines.items[i], .line = i + 1};
    write_record(csv, &record);
  }
}

static void write_pictures(struct records *csv, const struct problem_entry *problem) {
  struct point_record record = {.problem = problem->name};
  FOR_EACH (picture, problem->pictures)
    for (size_t i = 0; i < picture->points.count; i++) {
      record.family = picture->family;
      record.setting = picture->setting;
      record.point = picture->points.items[i];
      record.order++;
      write_record(csv, &record);
    }
}

void save_problems(const struct run *run, struct folder *folder) {
  struct records texts = start_records(folder, &problems_format, run_id_of(run));
  struct records points = start_records(folder, &pictures_format, run_id_of(run));
  FOR_EACH (problem, run->problems) {
    for (size_t i = 0; i < PART_COUNT; i++)
      write_part(&texts, problem, &parts[i]);
    write_pictures(&points, problem);
  }
}

static void load_part(const struct csv_table *table, struct problem_entry *problem,
                      const struct part *part) {
  struct words lines = {0};
  FOR_EACH (source, table->records) {
    struct part_record record = {0};
    read_record(source, &problems_format, &record);
    if (strcmp(record.problem, problem->name) == 0 && strcmp(record.part, part->name) == 0)
      add_word(&lines, record.text ? record.text : "");
  }
  if (lines.count > 0)
    *text_of(problem, part) = text("%s%s", joined_by(lines, "\n"), part->has_lines ? "\n" : "");
}

static struct picture *picture_for(struct problem_entry *problem,
                                   const struct point_record *record) {
  FOR_EACH (picture, problem->pictures)
    if (strcmp(picture->family, record->family) == 0 && picture->setting == record->setting)
      return picture;
  struct picture *picture =
      NEW(struct picture, .family = record->family, .setting = record->setting);
  APPEND(problem->pictures, picture);
  return picture;
}

static void load_point(struct run *run, const struct csv_record *source) {
  struct point_record record = {0};
  read_record(source, &pictures_format, &record);
  if (record.point.column > MOST_SIDE || record.point.row > MOST_SIDE)
    refuse_record(source, text("a picture has at most %d columns and rows", MOST_SIDE));
  struct problem_entry *problem = problem_named(run, record.problem);
  if (!problem)
    return;
  struct picture *picture = picture_for(problem, &record);
  APPEND(picture->points, record.point);
}

void load_problems(struct loading *loading) {
  const struct csv_table *texts = read_part(loading, &problems_format);
  FOR_EACH (problem, loading->run->problems)
    for (size_t i = 0; i < PART_COUNT; i++)
      load_part(texts, problem, &parts[i]);

  const struct csv_table *points = read_part(loading, &pictures_format);
  FOR_EACH (source, points->records)
    load_point(loading->run, source);
}
