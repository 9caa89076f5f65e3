// Rewrites gnuplot's SVG line by line.
#include "bench/plots/figure/figure.h"

// The neutral colours of scripts/plots/style.gp, and what each becomes in the dark. gnuplot spells
// the paper in one way as the background, and in the other as a shape.
static const char *const dark_colours[][2] = {
    {"#fefefe", "#14171c"},          {"rgb(254,254,254)", "#14171c"},
    {"rgb(31,35,40)", "#e6e9ed"},    {"rgb(94,103,114)", "#a3acb7"},
    {"rgb(222,226,231)", "#343b44"}, {"rgb(241,243,246)", "#222730"}};

static const char *escaped(const char *string) {
  return replaced(replaced(replaced(printable(string), "&", "&amp;"), "<", "&lt;"), ">", "&gt;");
}

static const char *header_of(const struct plot *plot) {
  const char *dark = "";
  for (size_t i = 0; i < sizeof dark_colours / sizeof *dark_colours; i++) {
    const char *light = dark_colours[i][0];
    dark = text("%s[fill='%s']{fill:%s}[stroke='%s']{stroke:%s}", dark, light, dark_colours[i][1],
                light, dark_colours[i][1]);
  }
  return text("<title>%s</title>\n<desc>%s</desc>\n"
              "<style>text{font-family:Helvetica,Arial,'Liberation Sans',sans-serif}"
              "[id*=gpPt]{stroke-width:.45}polygon{shape-rendering:auto}"
              "@media screen and (prefers-color-scheme:dark){%s}</style>",
              escaped(plot->title), escaped(plot->description), dark);
}

// gnuplot pads its colours, as in "rgb( 31,  35,  40)", and the dark mode needs one spelling.
static const char *without_padding(const char *line) {
  while (strstr(line, ", ") || strstr(line, "( "))
    line = replaced(replaced(line, ", ", ","), "( ", "(");
  return line;
}

// Each would show as a tooltip of gnuplot's source.
static const char *without_title(const char *line) {
  const char *start = strstr(line, "<title>");
  const char *end = strstr(line, "</title>");
  if (!start || !end)
    return line;
  return text("%.*s%s", (int)(start - line), line, end + strlen("</title>"));
}

static const char *finished_line(const struct plot *plot, const char *line) {
  static const char *const before_ids[] = {" id=\"", " id='", "href='#", "url(#"};
  if (starts_with(line, "<?xml") || starts_with(line, "<desc>"))
    return "";
  if (starts_with(line, "<svg"))
    return replaced(line, "<svg", "<svg role=\"img\"");
  if (starts_with(line, "<title>"))
    return header_of(plot);
  if (strstr(line, "<text") || strstr(line, "<tspan"))
    return line; // users' text stays as it is
  const char *finished = without_padding(without_title(line));
  for (size_t i = 0; i < sizeof before_ids / sizeof *before_ids; i++)
    if (strstr(finished, before_ids[i]))
      finished = replaced(finished, before_ids[i], text("%s%s-", before_ids[i], plot->name));
  return finished;
}

const char *finished_svg(const struct plot *plot, const char *drawn) {
  const char *figures = strstr(drawn, "<g id=\"gnuplot_plot_");
  if (!figures || !strstr(figures, "</svg>") ||
      !(strstr(figures, "<use ") || strstr(figures, "<polygon ") || strstr(figures, "<text")))
    return NULL;
  const struct words drawn_lines = lines_of(drawn);
  struct words lines = {0};
  FOR_EACH (line, drawn_lines) {
    const char *finished = finished_line(plot, line + strspn(line, " \t"));
    if (finished[0])
      add_word(&lines, finished);
  }
  return text("%s\n", joined_by(lines, "\n"));
}
