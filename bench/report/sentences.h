// Findings in whole sentences, marked up for the page. Each is "" if there is nothing to say.
#pragma once

#include "bench/report/changes.h"
#include "bench/report/phrases.h"

// Who is the fastest in the lead case, and by how much.
const char *headline_sentence(const struct saved_problem *problem);
// A strategy against the one that it builds on, in the lead case.
const char *step_sentence(const struct saved_problem *problem,
                          const struct saved_strategy *strategy);
// Its counts against those of its base.
const char *counts_sentence(const struct saved_problem *problem,
                            const struct saved_strategy *strategy);
const char *change_sentence(struct change change);
// What has become of each strategy since a revision; a sentence for each kind of outcome.
struct words revision_sentences(const struct saved_problem *problem,
                                const struct saved_build *revision);
