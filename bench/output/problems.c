// Writes problems.csv and pictures.csv, from which the report explains and shows each problem.
#include "bench/output/csv.h"
#include "bench/output/folder.h"
#include "bench/output/output.h"
#include "inputs/memory.h"

#include <stdlib.h>
#include <string.h>

static void part_row(struct csv *csv, const char *problem, const char *part, const char *text) {
  csv_text(csv, "problem", problem);
  csv_text(csv, "part", part);
  csv_text(csv, "text", text);
  csv_end_row(csv);
}

static void example_rows(struct csv *csv, const struct problem *problem) {
  const char *rest = problem->example;
  while (*rest) {
    const size_t length = strcspn(rest, "\n");
    char *line = allocate(length + 1, 1);
    memcpy(line, rest, length);
    part_row(csv, problem->name, "example", line);
    free(line);
    rest += length;
    if (*rest == '\n')
      rest++;
  }
}

static void save_texts(const struct run *run) {
  struct csv csv = {.file = folder_create("problems.csv")};
  part_row(&csv, NULL, NULL, NULL); // the header
  for (size_t i = 0; i < run->lineup_count; i++) {
    const struct problem *problem = run->lineups[i].problem;
    if (problem->rules)
      part_row(&csv, problem->name, "rules", problem->rules);
    if (problem->example)
      example_rows(&csv, problem);
    if (problem->link)
      part_row(&csv, problem->name, "link", problem->link);
    if (problem->pictures && problem->pictures->caption)
      part_row(&csv, problem->name, "caption", problem->pictures->caption);
  }
  folder_close(csv.file);
}

// The picture whose points are being written.
struct picture {
  struct csv *csv;
  const char *problem, *family;
  int64_t setting; // 0 if the family has none
};

static void point_row(void *context, struct picture_point point) {
  static const char *const layer_names[] = {
      [CELL_LAYER] = "cell", [PATH_LAYER] = "path", [MARK_LAYER] = "mark", [FOCUS_LAYER] = "focus"};
  const struct picture *picture = context;
  struct csv *csv = picture->csv;
  csv_text(csv, "problem", picture->problem);
  csv_text(csv, "family", picture->family);
  csv_text(csv, "layer", layer_names[point.layer]);
  csv_count(csv, "column", point.column);
  csv_count(csv, "row", point.row);
  csv_number(csv, "value", (double)point.value, 0);
  csv->blank = picture->setting == 0;
  csv_count(csv, "setting", (uint64_t)picture->setting);
  csv_end_row(csv);
}

static void draw_families(struct csv *csv, const struct problem *problem) {
  const struct pictures *pictures = problem->pictures;
  for (const struct family *family = problem->format->families; family->name; family++) {
    struct picture picture = {.csv = csv, .problem = problem->name, .family = family->name};
    if (family->setting)
      picture.setting = setting_value(family, pictures->shape);
    void *input = generate(family, pictures->shape, pictures->seed);
    pictures->draw(input, (struct canvas){.add = point_row, .context = &picture});
    free(input);
  }
}

static void save_pictures(const struct run *run) {
  struct csv csv = {.file = folder_create("pictures.csv")};
  point_row(&(struct picture){.csv = &csv}, (struct picture_point){0}); // the header
  for (size_t i = 0; i < run->lineup_count; i++)
    if (run->lineups[i].problem->pictures)
      draw_families(&csv, run->lineups[i].problem);
  folder_close(csv.file);
}

void save_problems(const struct run *run) {
  save_texts(run);
  save_pictures(run);
}
