// Text for the page, with bold, small type and links in it. The tags are marked by control
// characters, which no text from a CSV file holds, so users' text can be mixed in as it is.
#pragma once

const char *in_bold(const char *content);
// With a space in front; or "" for no content.
const char *in_small(const char *content);
const char *linked_to(const char *id, const char *content);

const char *as_plain(const char *marked);
const char *as_html(const char *marked);
const char *as_markdown(const char *marked);

// Replaces every `from` in the string.
const char *replaced(const char *string, const char *from, const char *to);
