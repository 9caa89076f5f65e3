// Keeps the last two versions of a strategy's file.
#include "bench/module/versions.h"

#include "bench/base/files.h"
#include "bench/base/machine.h"
#include "bench/module/build/store.h"
#include "bench/module/sources.h"

#include <errno.h>
#include <inttypes.h>
#include <sys/stat.h>
#include <time.h>

static const char *path_for(const struct module *module, const char *age) {
  const char *source = module->added ? module->added : text("%s/%s", source_root(), module->source);
  const char *key = text("%s\n%s\n%s\n%s", absolute_path(source), module->toolchain->description,
                         module->toolchain->flags, build_version);
  const char *folder = cache_folder("versions");
  create_folders(folder, S_IRWXU);
  return text("%s/%s-%s-%016" PRIx64 ".so", folder, module->name, age, hash_of(key, strlen(key)));
}

static const char *time_of_change(const char *path) {
  struct stat status = {0};
  stat(path, &status);
  char when[32];
  strftime(when, sizeof when, "%Y-%m-%d %H:%M:%S", localtime(&status.st_mtime));
  return text("%s", when);
}

// Beside a kept module lie its identity, and then the text of its own file, for its counts by line.
static const char *text_beside(const char *path) {
  return text("%s.c", path);
}

// The version of the module that is kept at the path, or NULL if it cannot be loaded.
static const struct module *kept_at(const char *path, const struct module *module) {
  char *content = read_if_present(text_beside(path), NULL);
  if (!content)
    return NULL;
  struct code *code = NEW(struct code, .source_paths = module->code->source_paths);
  struct module *kept = allocate_forever(1, sizeof *kept);
  *kept = *module;
  kept->code = code;
  kept->identity = strtoull(strsep(&content, "\n"), NULL, 16);
  FOR_EACH (source, module->code->sources) {
    const char *own = content && code->sources.count == 0 ? content : "";
    APPEND(code->sources, NEW(struct source_file, .name = source->name, .lines = lines_of(own)));
  }
  return take_files(kept, placement_paths(path)) ? NULL : kept;
}

struct previous_version previous_version_of(const struct module *module) {
  const struct words paths = WORDS(path_for(module, "last"), path_for(module, "before"));
  FOR_EACH (path, paths) {
    const struct module *kept = kept_at(path, module);
    if (kept && kept->identity != module->identity)
      return (struct previous_version){.module = kept,
                                       .timed_at = time_of_change(text_beside(path))};
  }
  return (struct previous_version){.obstacle = "the cache holds no other version of it"};
}

const char *remember_version(const struct module *module) {
  const char *last = path_for(module, "last");
  const struct module *kept = kept_at(last, module);
  if (kept && kept->identity != module->identity) {
    const char *before = path_for(module, "before");
    save_placements(kept, before);
    rename(text_beside(last), text_beside(before));
  }
  const char *content = text("%" PRIx64 "\n%s", module->identity,
                             joined_by(module->code->sources.items[0]->lines, "\n"));
  if (!save_placements(module, last) || !try_to_write(text_beside(last), content, strlen(content)))
    return text("%s cannot be written (%s)", printable(folder_of(last)), strerror(errno));
  return NULL;
}
