# `gnuplot ./dice-heatmap.gp` draws dice-heatmap.csv as dice-heatmap.svg.
# Its own settings come first; then the colours and fonts; then the drawing.
set encoding utf8
name = 'dice-heatmap'
width = 456
height = 365
font_size = 14
# Other lengths are in pixels at font_size = 14, and grow with it.
margin_top = 107; margin_bottom = 58; margin_left = 134; margin_right = 14
best = 1
worst = 1745.25
left_end = 0
heading = 'dice: how much slower than the fastest'
subheading = 'Time against the fastest in each column; darker is slower'
array column_names = [\
  'random', \
  'uniform', \
  'regions', \
  'checker', \
  'long-' . "\n" . 'tour', \
  'tangle']
array column_notes = ['', '', '', '', '', '']
array column_series = [0, 0, 0, 0, 0, 0]
array column_is_heading = [0, 0, 0, 0, 0, 0]
footnote = '* shares its rank with another in its column.' . "\n" . 'Measured on AMD EPYC (2 cores), gcc 12.2.'
footnote_height = 40
key_row_height = 2
array row_names = [\
  'bfs-per-move', \
  'eager-groups', \
  'cached-groups', \
  'lap-count', \
  'cycle-skip']
array row_notes = ['', '', '', '', '']
array row_series = [1, 3, 2, 4, 5]
array row_is_heading = [0, 0, 0, 0, 0]
# ---- Colours and fonts ----
# A strategy's number in the column `series` picks its colour and its marker. The first six colours
# are Okabe and Ito's colour-blind-safe set; then come a violet and more of Paul Tol's.
array colours = [0xd55e00, 0xe69f00, 0x56b4e9, 0x009e73, 0x0072b2, 0xcc79a7, \
                 0x8a63d2, 0x999933, 0x888888, 0x44aa99, 0xcc6677, 0x997700]
array markers = [7, 5, 9, 13, 11, 15, 6, 4, 8, 12, 10, 14]
# The report's dark mode knows these five by their values (bench/plots/figure/svg.c).
paper = "#fefefe"; ink = "#1f2328"; muted = "#5e6772"; rule = "#dee2e7"; band = "#f1f3f6"
typeface = "Arial"

zoom = font_size / 14.0
plain(size) = sprintf("%s,%.1f", typeface, size * zoom)
bold(size) = sprintf("%s Bold,%.1f", typeface, size * zoom)
set terminal svg size width, height font plain(14) noenhanced rounded background paper
set output "./" . name . ".svg"

# ---- What all plots share ----
data = "./" . name . ".csv"
set datafile separator comma
set datafile commentschars ""
set datafile missing NaN
set key autotitle columnheader
unset key

colour(series) = colours[(int(series) - 1) % |colours| + 1]
marker(series) = markers[(int(series) - 1 + (int(series) - 1) / |markers|) % |markers| + 1]
marker_size(series) = marker(series) >= 8 ? 0.72 : 0.6
# A colour with a share of white mixed in.
channel(rgb, unit, white) = unit * int((1 - white) * (rgb / unit % 256) + white * 255)
paler(rgb, white) = channel(rgb, 0x10000, white) + channel(rgb, 0x100, white) + channel(rgb, 1, white)
larger(a, b) = a > b ? a : b
lines_in(words) = strstrt(words, "\n") ? 1 + lines_in(words[strstrt(words, "\n") + 1:]) : 1
# gnuplot ends a column's text at a comma, even in quotes, so labels are saved as "1_234×".
with_commas(words) = strstrt(words, "_") ? \
  words[1:strstrt(words, "_") - 1] . "," . with_commas(words[strstrt(words, "_") + 1:]) : words
label_in(name) = with_commas(strcol(name))

# From pixels to fractions of the picture.
across(pixels) = pixels * zoom / width
down(pixels) = pixels * zoom / height
set lmargin at screen across(margin_left)
set rmargin at screen 1 - across(margin_right)
set tmargin at screen 1 - down(margin_top)
set bmargin at screen down(margin_bottom)

set label heading at screen across(14), 1 - down(23) font bold(17) textcolor rgb ink
set label subheading at screen across(14), 1 - down(21 + 25 * lines_in(heading)) \
  font plain(13) textcolor rgb muted
set label footnote at screen across(14), down(footnote_height) font plain(13) textcolor rgb muted

unset border
set tics scale 0 font "".plain(13) textcolor rgb muted
set grid xtics linetype 1 linecolor rgb rule
set style fill solid noborder
set pointintervalbox 0 # or gnuplot 6 blanks out the middle of each error bar

# ---- The names of the rows ----
set yrange [|row_names| + 0.5:0.5]
unset ytics
in_rows(pixels) = pixels * zoom * |row_names| / (height - zoom * (margin_top + margin_bottom))
do for [i = 1:|row_names|] {
  rise = 10 * (lines_in(row_names[i]) - 1) + (row_notes[i] eq "" ? 0 : 8)
  indent = row_is_heading[i] ? 38 : row_series[i] ? 32 : 20
  if (row_is_heading[i]) {
    # In front, to hide the grid and the line at 1×.
    set object rectangle from screen across(14), first i - 0.52 to screen 1 - across(14), \
      first i + (i == |row_names| ? 0.52 : 0) \
      front noclip fillcolor rgb paper fillstyle solid noborder
    set object rectangle from screen across(14), first i - 0.42 to screen 1 - across(14), first i + 0.42 \
      front noclip fillcolor rgb band fillstyle solid noborder
  }
  set label row_names[i] at screen across(indent), first i offset screen 0, down(rise) front \
    font (row_is_heading[i] ? bold(14) : plain(14)) textcolor rgb ink
  set label row_notes[i] at screen across(indent), first i offset screen 0, down(-rise) \
    font plain(13) textcolor rgb muted
  if (row_series[i]) {
    set label "" at screen across(indent - 12), first i - in_rows(rise) front point pointtype marker(row_series[i]) \
      pointsize marker_size(row_series[i]) linewidth 1.5 linecolor rgb colour(row_series[i])
  }
}

# ---- A cell for each strategy and family ----
set xrange [0.5:|column_names| + 0.5]
unset xtics
unset colorbox
do for [i = 1:|column_names|] {
  set label column_names[i] at first i, graph 1 center \
    offset screen 0, down(20 * lines_in(column_names[i]) - 9) font plain(13) textcolor rgb ink
}

# Lightness falls with the value's logarithm, so it shows in grey too. The darkest cells have white type.
set cbrange [0:1]
set palette defined (0 "#e2f3e4", 0.1 "#fdf4c4", 0.33 "#fdd08a", 0.55 "#f79a5f", 0.72 "#e0563f", 0.86 "#ab2752", 1 "#5c1554")
shade(value) = value > best ? log(value / real(best)) / log(larger(worst / real(best), 100)) : 0
type_colour(value) = shade(value) > 0.73 ? 0xffffff : 0x111111
number(name) = column("has_value") == 1 ? column(name) : 0
is_narrow = (width / zoom - margin_left - margin_right) / |column_names| < 57
label_y(row) = strcol("note") eq "" ? row : row - 0.18
words_if(has_value, name) = column("has_value") == has_value ? label_in(name) : ""

plot data using "column":"row":(0.46):(0.45) with boxxyerror fillcolor rgb band, \
  data using (column("has_value") == 1 ? column("column") : NaN):"row":(0.484):(0.475):(shade(column("value"))) \
    with boxxyerror fillcolor palette, \
  data using "column":(label_y(column("row"))):(words_if(1, "label")):(type_colour(number("value"))) \
    with labels font bold(is_narrow ? 13 : 14) textcolor rgb variable, \
  data using "column":(column("row") + 0.21):(words_if(1, "note")):(type_colour(number("value"))) \
    with labels font plain(13) textcolor rgb variable, \
  data using "column":(label_y(column("row"))):(words_if(0, "label")) with labels font plain(13) textcolor rgb muted, \
  data using "column":(column("row") + 0.21):(words_if(0, "note")) with labels font plain(13) textcolor rgb muted
