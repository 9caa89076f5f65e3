// Fills in a run's facts and its catalog.
#include "bench/measure/plan/catalog.h"

#include "bench/base/machine.h"
#include "bench/module/problems.h"
#include "bench/run/find.h"
#include "bench/run/judge.h"
#include "impl/isa.h"

#include <time.h>

static const char *date_now(void) {
  const time_t now = time(NULL);
  char date[32];
  strftime(date, sizeof date, "%Y-%m-%dT%H:%M:%SZ", gmtime(&now));
  return text("%s", date);
}

struct run *start_run(const struct options *options) {
  struct run *run = new_run();
  run->version = build_version;
  run->date = date_now();
  run->commit = build_commit;
  run->command = options->typed;
  run->repeat = options->repeat;
  run->seed = options->seed;
  run->cpu = cpu_name();
  run->system = system_name();
  run->isa = isa_names[isa_in_use];
  run->compiler = own_toolchain()->description;
  run->flags = own_toolchain()->flags;
  run->benchmark_version = build_benchmark_version;
  run->margin = usual_margin;
  return run;
}

static double unless_zero(double value) {
  return value > 0 ? value : NO_FIGURE;
}

struct problem_entry *enter_problem(struct run *run, const struct problem *problem) {
  const struct format *format = problem->format;
  if (problem->file) // its own lines may have added some
    run->flags = joined_by(joined_words(WORDS(own_toolchain()->flags),
                                        loaded(problem)->module->code->directives.flags),
                           " ");
  struct problem_entry *entry = add_problem(run, problem->name);
  entry->descriptor = problem;
  entry->description = problem->description;
  entry->size_means = format->size.meaning;
  entry->steps_means = format->steps.meaning;
  entry->file = problem->file;
  entry->has_no_steps = !has_steps(format);
  entry->shows_rate = problem->shows_rate;
  if (has_text_form(format)) {
    entry->judge_size = (double)format->size.judge;
    entry->judge_steps = (double)format->steps.judge;
  }
  entry->judge_seconds = unless_zero(problem->judge_seconds);
  entry->judge_megabytes = unless_zero((double)problem->judge_megabytes);
  entry->rules = problem->rules;
  entry->input_format = problem->input_format;
  entry->example = problem->example;
  entry->whole_example = problem->whole_example;
  entry->link = problem->link;
  entry->caption = problem->pictures ? problem->pictures->caption : NULL;
  return entry;
}

void enter_sources(struct run *run, const struct module *module, const char *name) {
  FOR_EACH (source, module->code->sources)
    if (strcmp(source->name, name) == 0 && !source_named(run, name))
      APPEND(run->sources, source);
}

struct strategy_entry *enter_strategy(struct problem_entry *entry, const struct module *module) {
  struct strategy_entry *strategy =
      NEW(struct strategy_entry, .name = module->name, .description = module->idea,
          .source = module->source, .order = entry->strategies.count + 1, .tuned = module->tuned,
          .builds_on = module->builds_on, .plain_version = module->plain_version);
  const struct remark remark = module->problem->remark;
  if (remark.strategy && strcmp(remark.strategy, module->name) == 0)
    strategy->remark = remark.text;
  APPEND(entry->strategies, strategy);
  enter_sources(entry->run, module, module->source);
  return strategy;
}

static void add_point(void *context, struct picture_point point) {
  struct picture *picture = context;
  APPEND(picture->points, point);
}

// A picture is of the family as the problem lists it, whatever setting was timed.
static void enter_picture(struct problem_entry *entry, const struct pictures *pictures,
                          const struct family *family) {
  FOR_EACH (other, entry->pictures)
    if (strcmp(other->family, family->name) == 0)
      return;
  struct picture *picture = NEW(struct picture, .family = family->name);
  if (family->setting)
    picture->setting = setting_value(family, pictures->shape);
  void *input = generate(family, pictures->shape, pictures->seed);
  pictures->draw(input, (struct canvas){.add = add_point, .context = picture});
  free(input);
  APPEND(entry->pictures, picture);
}

struct family_entry *enter_family(struct problem_entry *entry, const struct family *family) {
  const struct problem *problem = entry->descriptor;
  struct family_entry *known = family_named(entry, family->name);
  if (known)
    return known;
  struct family_entry *added =
      NEW(struct family_entry, .name = family->name,
          .description = family->purpose && family->purpose[0] ? family->purpose : NULL,
          .setting_means = family->setting ? family->setting->meaning : NULL);
  APPEND(entry->families, added);
  for (const struct family *listed = problem->format->families; listed->name; listed++)
    if (problem->pictures && listed->purpose == family->purpose)
      enter_picture(entry, problem->pictures, listed);
  return added;
}
