// Emphasis and links within a line of a document. They are marked by control characters, and the
// document escapes everything else, so users' text can be mixed in as it is. "" stays "".
#pragma once

// A terminal shows these as colours, and a page as it sees fit.
enum tone { PLAIN, STRONG, MUTED, GOOD, DOUBTFUL, BAD, TONE_COUNT };

const char *in_tone(enum tone tone, const char *content);
const char *in_bold(const char *content);
// An aside, such as an interval, with a space in front. In a page's table it goes under the figure.
const char *in_small(const char *content);
// A command or an option within a sentence. It is never wrapped.
const char *in_code(const char *content);

// To the part of the page that has this id.
const char *linked_to(const char *id, const char *content);

// Percent-encoded, so that it is a relative address whatever it holds.
const char *as_address(const char *path);
// Without the marks.
const char *as_plain(const char *string);
// For write_html().
const char *as_html(const char *string);
const char *without_tabs(const char *code);
