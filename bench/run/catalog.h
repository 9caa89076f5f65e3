// What a run says about the things that it measured. It holds copies of the descriptors' facts, so
// that a saved run opens after its problems and strategies have changed or gone.
#pragma once

#include "bench/base/text.h"
#include "impl/problem.h"

// A strategy, or one of the programs given to `try`.
struct strategy_entry {
  const char *name, *description;
  const char *remark; // a few words for its row of the table, or NULL
  const char *source; // the name of its file among the run's sources
  size_t order;       // from 1; it picks the colour and marker, the same in every plot
  bool tuned;
  const char *builds_on, *plain_version; // names of strategies, which need not be in the run
};

struct family_entry {
  const char *name, *description;
  const char *setting_means; // what the N of FAMILY:N counts
  const char *checksum;      // of the contents of a file given to --input; or NULL
};

// One small input of a family that was timed or swept.
struct picture {
  const char *family; // without any ":N"
  int64_t setting;    // 0 if the family has none
  LIST(struct picture_point) points;
};

enum build_kind {
  OWN_BUILD,
  COMPILER_BUILD, // from --build
  REVISION_BUILD, // from --against, or the older side of `compare`
};

struct build {
  enum build_kind kind;
  const char *name;        // as given to --build or --against; NULL for the run's own
  const char *description; // the compiler's version, or the commit
  bool unoptimised;
};
