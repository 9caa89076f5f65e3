# Lays a plot out in pixels, and writes what the gnuplot scripts read:
#   NAME.layout   sizes, ranges and ticks, as gnuplot source: numbers and units, never a user's text
#   NAME.data     the figures, one tagged row each
#   NAME.words    all text, with its place; see plots/words.gp
# Text is measured and wrapped here, which is what keeps anything from overlapping.

BEGIN {
  WIDTH = 440 # so that the smallest type, 13 px, is still over 11 px on a phone
  EDGE = 14; LEADING = 17; NAME_ROOM = 150
  OFS = "\t"; OFMT = CONVFMT = "%.10g"
  KEEPS_STATE = "keeps state between solves, so its time may be flattered"
  UNCOUNTED = "takes memory from outside heap.h, which is not counted"
}

function start_plot(name, title, subtitle, width,    n) {
  name = P "-" name
  gsub(/[^A-Za-z0-9_-]+/, "_", name)
  if (length(name) > 100) name = substr(name, 1, 60) "_" substr(name, length(name) - 38)
  for (Plot = name; Used[tolower(Plot)]++; Plot = name "-" ++n) continue
  Width = max(WIDTH, width)
  Low["x"] = Low["y"] = High["x"] = High["y"] = Lettering = ""
  word(0, 0, "title", P ": " title)
  Y = EDGE + 9 + write(EDGE, EDGE + 8, "heading", P ": " title, (Width - 2 * EDGE) / 1.28, 21)
  full_note(subtitle)
  Top = (Y += 2) + 7
}

function word(x, y, style, text) {
  Lettering = Lettering text
  print style, x, y, for_gnuplot(text) > (Plot ".words")
}

function datum(row) { print row > (Plot ".data") }
function full_note(text) { Y += write(EDGE, Y, "note", text, (Width - 2 * EDGE) * 1.07) }
function setting(name, value) { print name " = " value + 0 > (Plot ".layout") }

# Writes wrapped text downwards from y, and returns its height.
function write(x, y, style, text, room, leading,    lines, count, i) {
  leading = leading ? leading : LEADING
  count = wrap(plain(text), room, lines)
  for (i = 1; i <= count; i++) word(x, y + (i - 1) * leading, style, lines[i])
  return count * leading
}

function height_of(text, room,    lines) { return wrap(plain(text), room, lines) * LEADING }

# A strategy's place in its problem picks its colour and marker, the same in every plot.
function series(strategy) { return about("strategy", strategy, "order") }
function marker(x, y, number) { print "marker", x, y, number > (Plot ".words") }

function widest(names, count,    i, width) {
  for (i = 1; i <= count; i++) width = max(width + 0, width_of(names[i] signs(marks_of(names[i]))))
  return min(width, NAME_ROOM)
}

# A heading on a band across the plot, with a strategy's marker.
function band(text, number,    height) {
  height = write(EDGE + 24, Y + 19, "bold", text, (Width - 2 * EDGE - 30) / 1.1) + 7
  print "band", Y + 7, Y + 7 + height > (Plot ".words")
  marker(EDGE + 12, Y + 19, number)
  Y += height + 11
}

# Names the next row, perhaps with a marker and a note below, and returns the y of its middle.
function row_named(text, number, least_height, note,    lines, height, x, y) {
  lines = height_of(text, NAME_ROOM) + height_of(note, NAME_ROOM)
  Y += height = max(least_height, lines + 5)
  y = Y - (height + lines - LEADING) / 2
  if (number) marker(EDGE + 6, y, number)
  y += write(x = EDGE + (number ? 18 : 6), y, "name", text, NAME_ROOM)
  write(x, y - 1, "note", note, NAME_ROOM)
  return Y - height / 2
}

function cover(axis, value) {
  if (value + 0 <= 0) return
  Low[axis] = min(or_else(Low[axis], value), value)
  High[axis] = max(High[axis] + 0, value)
}

# Covers a row's time, and returns it with its interval as three columns of data.
function time_data(axis, r,    low, high) {
  cover(axis, low = or_else(figure(r, "low_ns"), figure(r, "median_ns")))
  cover(axis, high = or_else(figure(r, "high_ns"), figure(r, "median_ns")))
  return figure(r, "median_ns") OFS low OFS high
}

# Sets a logarithmic axis over all that was covered, with round ticks at least `gap` pixels apart.
function log_axis(axis, unit, pixels, gap,    margin, room, marks, count, power, i, at, ticks) {
  margin = max(0.04 * log10(High[axis] / Low[axis]), (0.4 - log10(High[axis] / Low[axis])) / 2)
  Low[axis] /= 10 ^ margin
  High[axis] *= 10 ^ margin
  room = pixels / log10(High[axis] / Low[axis]) / gap # for so many ticks in a decade
  count = split(room >= 8 ? "1 1.5 2 3 5 7" : room >= 3.3 ? "1 2 5" : room >= 2.1 ? "1 3" : "1",
    marks, " ")
  for (power = floor(log10(Low[axis])); power <= log10(High[axis]); power++)
    for (i = 1; i <= count && power % (floor(1 / room) + 1) == 0; i++)
      if ((at = marks[i] * 10 ^ power) >= Low[axis] && at <= High[axis] &&
        (at == int(at) || unit != "whole"))
        ticks = ticks sprintf(", '%s' %e", amount(at, unit, 1), at)
  setting(axis "_least", Low[axis] * 1.001)
  printf "set logscale %s\nset %srange [%e:%e]\nset %stics (%s)\n", axis, axis, Low[axis],
    High[axis], axis, substr(ticks, 3) > (Plot ".layout")
}

# Puts the plot on the page. Its figures lie between Top and Y, with room `below` for an axis.
function finish_plot(kind, left, right, below, description, note,    bottom) {
  Y = (bottom = Y) + below
  full_note(note)
  if (index(Lettering, "†")) full_note("† " KEEPS_STATE)
  if (index(Lettering, "‡")) full_note("‡ " UNCOUNTED)
  word(0, 0, "desc", description)
  setting("series_count", series(Strategy[Strategies]))
  printf "name = './%s'; width = %d; height = %d; edge = %d; area_left = %f; area_right = %f; " \
    "area_top = %f; area_bottom = %f\n", Plot, Width + 0.5, Y + 2, EDGE, left, right, Top,
    bottom > (Plot ".layout")
  close(Plot ".layout"); close(Plot ".data"); close(Plot ".words")
  print kind " " Plot > "plots"
  show_plot(Plot, description)
}

# Ends a plot of rows, whose figures lie between the names and `room` for a label on the right.
function finish_rows(kind, unit, names, room, description) {
  log_axis("x", unit, Width - 2 * EDGE - names - 18 - room, unit == "ratio" ? 44 : 58)
  finish_plot(kind, EDGE + names + 18, Width - EDGE - room, 42, description)
}
