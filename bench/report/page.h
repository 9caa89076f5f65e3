// index.html and summary.md.
#pragma once

#include "bench/plots/plots.h"
#include "bench/report/document/document.h"

// Ends the document, which is a PAGE or a SUMMARY, and returns its text.
const char *page_text(struct document *document, const struct run *run, struct plots plots);
