// The page and its parts. write_page() in page.c gives their order.
#pragma once

#include "bench/report/document.h"
#include "bench/report/sentences.h"

void write_page(const struct saved_run *run, const struct gallery *gallery, const char *folder);

// What the parts about one problem need.
struct chapter {
  const struct saved_run *run;
  const struct gallery *gallery;
  const struct saved_problem *problem;
};

// page_problem.c: the rules, the families and their picture
void write_problem(struct chapter chapter);
// page_evidence.c: the problem, and all that was measured on it
void write_evidence(struct chapter chapter);
// page_alerts.c: failures, regressions, caveats and warnings
void write_alerts(const struct saved_run *run);
// page_builds.c: --against and --build
void write_builds(const struct saved_run *run, const struct gallery *gallery);
// page_source.c
void write_source(const struct saved_run *run, const struct saved_problem *problem,
                  const struct saved_strategy *strategy);
// page_trust.c
void write_trust(const struct saved_run *run);
void write_run_facts(const struct saved_run *run);

// page_tables.c
void write_tables(const struct saved_run *run, const struct saved_problem *problem);
void write_counts_table(const struct saved_case *at, const struct saved_build *build);
struct words strategy_header(const char *first, const struct saved_problem *problem);
// The id of a table, for its plot to link to. `family` is NULL for a table of the whole problem.
const char *table_id(const struct saved_problem *problem, const char *kind,
                     const struct saved_family *family);
