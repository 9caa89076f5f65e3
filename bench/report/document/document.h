// A section is written once, to a document, and comes out as terminal text, Markdown or HTML.
// Text may hold the marks of markup.h, and is escaped here. A list ends at the first thing that is
// no item. A class, an id or a short title may be NULL.
#pragma once

#include "bench/plots/plots.h"
#include "bench/report/document/markup.h"

// Where a document goes. A section may ask, to choose how much to show.
enum destination {
  TERMINAL, // at most 80 columns, in colour if standard output is a terminal
  NOTE,     // comparison.md: short, and with no links or pictures, since it is pasted elsewhere
  SUMMARY,  // summary.md
  PAGE,     // index.html
};

struct document {
  enum destination destination;
  struct plots plots; // that a SUMMARY or a PAGE can show
  const char *style;  // the CSS of a PAGE

  struct words lines;
  size_t list_end;       // the number of lines when the last item had been written
  const char *title;     // of a PAGE
  struct words contents; // of a PAGE: HTML for each entry
};
struct document *new_document(enum destination destination);
// Whether it is the page or summary.md, which show everything.
bool is_full(const struct document *document);
const char *finished_text(const struct document *document);
void print_document(const struct document *document); // to standard output

// Level 1 is the title, which a page begins with. A heading with a short title is listed in the
// contents, which follow the title. On a terminal a heading has a blank line above it, and nothing
// else has.
void write_heading(struct document *document, int level, const char *content,
                   const char *short_title);
// Writes nothing for NULL or "". STRONG is a section's answer, and MUTED an explanation. DOUBTFUL
// is a warning and BAD a failure, which a page puts in a box.
void write_paragraph(struct document *document, enum tone tone, const char *content);
// A paragraph that opens with a few words in bold.
void write_point(struct document *document, enum tone tone, const char *title, const char *content);
void write_item(struct document *document, const char *content);
// Lines for a fixed-width font, such as a command, an input or a compiler's message. They are
// indented, never wrapped, and have no marks. Writes nothing for NULL or "".
void write_code(struct document *document, const char *code);
// A blank line on a terminal, and nothing elsewhere.
void write_gap(struct document *document);

// A column with no text in any row is left out. On a terminal, a table that would be too wide has
// its words wrapped, and then its last columns moved to a second table.
struct table {
  const char *caption; // may be NULL
  struct words header;
  // Column 0 is set flush left, and the others flush right, as for figures. If this is not 0, the
  // columns from it on hold words, and are set flush left too.
  size_t first_of_words;
  bool keeps_columns; // on a phone, where each row otherwise becomes a block
  LIST(struct words *) rows;
};
struct table *new_table(const char *caption, struct words header);
// Starts a row. Missing cells, and those that are NULL, are left empty.
void add_cells(struct table *table, struct words cells);
void add_cell(struct table *table, const char *cell); // to the last row
// Writes nothing for a table with no rows.
void write_table(struct document *document, const struct table *table);

// Shows the plot that find_plot() names so, if the document has it.
void show_plot(struct document *document, const struct problem_entry *problem, const char *kind,
               const char *subject);

// These shape the page alone. scripts/report/page.css has the classes: "pair" sets its parts side
// by side.
void open_block(struct document *document, const char *class, const char *id);
void close_block(struct document *document);
// Elsewhere a fold is a heading. One of class "printed" is open on paper.
void open_fold(struct document *document, const char *title, const char *class,
               const char *short_title);
void close_fold(struct document *document);
void write_html(struct document *document, const char *html);
