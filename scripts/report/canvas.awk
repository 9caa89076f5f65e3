# Lays a plot out in pixels, and writes what the gnuplot scripts read:
#   NAME.layout   sizes, ranges and ticks, as gnuplot source: numbers and units, never a user's text
#   NAME.data     the figures, one tagged row each
#   NAME.words    all text, with its place; see plots/words.gp
# Text is measured and wrapped here, which is what keeps anything from overlapping.

BEGIN {
  WIDTH = 490; EDGE = 14; LEADING = 17; NAME_ROOM = 170
  OFS = "\t"; OFMT = CONVFMT = "%.10g"
}

function start_plot(name, title, subtitle, width) {
  gsub(/[^A-Za-z0-9_-]+/, "_", name)
  Plot = substr(name, 1, 100) (Used[tolower(substr(name, 1, 100))]++ ? "-" ++Clashes : "")
  Width = max(WIDTH, width)
  Low["x"] = Low["y"] = High["x"] = High["y"] = ""
  print "title", 0, 0, for_gnuplot(title) > (Plot ".words")
  Y = EDGE + 6
  Y += write(EDGE, Y, "heading", title, (Width - 2 * EDGE) / 1.3, 22)
  Y += write(EDGE, Y, "note", subtitle, (Width - 2 * EDGE) * 1.15) + 2
  Top = Y
}

function word(x, y, style, text) { print style, x, y, for_gnuplot(text) > (Plot ".words") }
function datum(row) { print row > (Plot ".data") }
function setting(name, value) { print name " = " value > (Plot ".layout") }

# Writes wrapped text downwards from y, and returns its height.
function write(x, y, style, text, room, leading,    lines, count, i) {
  leading = leading ? leading : LEADING
  count = wrap(text, room, lines)
  for (i = 1; i <= count; i++) word(x, y + (i - 1) * leading, style, lines[i])
  return count * leading
}

function height_of(text, room,    lines) { return wrap(text, room, lines) * LEADING }

# A strategy's place in its problem picks its colour and marker, the same in every plot.
function series(p, strategy) { return Info["strategy", p, strategy, "order"] }
function marker(x, y, number) { print "marker", x, y, number > (Plot ".words") }

function widest(kind, p,    i, width) {
  for (i = 1; i <= Count[kind, p]; i++) width = max(width + 0, width_of(Name[kind, p, i]))
  return min(width, NAME_ROOM)
}

# A heading on a band across the plot, with a strategy's marker.
function band(text, number,    height) {
  height = write(EDGE + 26, Y + 19, "bold", text, (Width - 2 * EDGE - 40) / 1.12) + 7
  print "band", Y + 7, Y + 7 + height > (Plot ".words")
  marker(EDGE + 14, Y + 19, number)
  Y += height + 11
}

# Names the next row, and returns the y of its middle.
function row_named(text, number, least_height,    height, middle) {
  height = max(least_height, height_of(text, NAME_ROOM) + 5)
  middle = Y + height / 2
  write(EDGE + (number ? 26 : 8), middle - (height_of(text, NAME_ROOM) - LEADING) / 2, "name",
    text, NAME_ROOM)
  if (number) marker(EDGE + 14, middle, number)
  Y += height
  return middle
}

function cover(axis, value) {
  if (value == "" || value <= 0) return
  Low[axis] = Low[axis] == "" ? value : min(Low[axis], value)
  High[axis] = High[axis] == "" ? value : max(High[axis], value)
}

# Sets a logarithmic axis over all that was covered, with round ticks at least `gap` pixels apart.
function log_axis(axis, unit, pixels, gap,    margin, decade, marks, count, stride, power, i, at,
    ticks) {
  margin = max(0.04 * log10(High[axis] / Low[axis]), (0.8 - log10(High[axis] / Low[axis])) / 2)
  Low[axis] /= 10 ^ margin
  High[axis] *= 10 ^ margin
  decade = pixels / log10(High[axis] / Low[axis])
  count = split(decade * 0.3 >= gap ? "1 2 5" : decade * 0.47 >= gap ? "1 3" : "1", marks, " ")
  stride = floor(gap / decade) + 1
  for (power = floor(log10(Low[axis])); power <= log10(High[axis]); power++)
    for (i = 1; i <= count && power % stride == 0; i++)
      if ((at = marks[i] * 10 ^ power) >= Low[axis] && at <= High[axis] &&
        (at >= 1 || unit ~ /ratio|time/))
        ticks = listed(ticks, sprintf("'%s' %e", amount(at, unit, 1), at))
  setting(axis "_least", sprintf("%e", Low[axis] * 1.001))
  printf "set logscale %s\nset %srange [%e:%e]\nset %stics (%s)\n", axis, axis, Low[axis],
    High[axis], axis, ticks > (Plot ".layout")
}

# The figures go between the four edges given; the canvas ends `below` pixels further down.
function finish_plot(kind, left, right, bottom, below) {
  setting("name", "'./" Plot "'")
  setting("width", int(Width + 0.5))
  setting("height", int(bottom + below))
  setting("edge", EDGE)
  setting("area_left", left)
  setting("area_right", right)
  setting("area_top", Top)
  setting("area_bottom", bottom)
  close(Plot ".layout")
  close(Plot ".data")
  close(Plot ".words")
  print kind " " Plot > "plots"
  return Plot
}

# Ends a plot of rows, whose figures lie between the names and `room` for a label on the right.
function finish_rows(kind, unit, names, room,    left, right) {
  left = EDGE + names + 16
  right = Width - EDGE - room
  Top += 7
  log_axis("x", unit, right - left, unit == "ratio" ? 42 : 58)
  return finish_plot(kind, left, right, Y + 4, 34)
}
