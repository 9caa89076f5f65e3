// Writes index.html and its Markdown twin, summary.md, side by side. Text is as markup.h makes it,
// and is escaped here. A list or a table ends at the first thing that is no part of it.
// A class, an id or a short title may be NULL.
#pragma once

#include "bench/report/figure.h"

// The finished plots are in `folder`, and the two files are written there.
void start_document(const char *folder, const char *title);
void finish_document(void);

// A heading with a short title is listed in the contents.
void write_heading(int level, const char *content, const char *short_title);
// The contents will stand here.
void write_contents(void);
// Writes nothing for "".
void write_paragraph(const char *content, const char *class);
void write_item(const char *content, const char *id);
void write_code(const char *lines);
// Only a web address becomes a link.
void write_web_link(const char *title, const char *address);
// With a link to the table that has its figures. Writes nothing for NULL.
void write_figure(const struct figure *figure, const char *table_id);

void start_table(const char *id, const char *caption, struct words header);
// Missing cells are left empty.
void write_row(struct words cells);

// These shape the page alone. See scripts/report/page.css for the classes.
void open_block(const char *class, const char *id);
void close_block(void);
// A fold of class "printed" is open on paper; others are printed only if the reader opens them.
void open_fold(const char *title, const char *class, const char *short_title);
void close_fold(void);
void write_html(const char *html);
