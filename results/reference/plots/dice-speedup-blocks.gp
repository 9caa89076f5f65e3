# `gnuplot ./dice-speedup-blocks.gp` draws dice-speedup-blocks.csv as dice-speedup-blocks.svg.
# Its own settings come first; then the colours and fonts; then the drawing.
set encoding utf8
name = 'dice-speedup-blocks'
width = 456
height = 534
font_size = 14
# Other lengths are in pixels at font_size = 14, and grow with it.
margin_top = 89; margin_bottom = 165; margin_left = 64; margin_right = 28
x_column = 'setting'
y_column = 'speedup'
x_title = 'cells in a group'
judge_limit = 0
left_end = 1
heading = 'dice: when each idea pays, on blocks'
subheading = 'Speed-up at board side 20 and 1,000 moves, with 95% bands; log' . "\n" . 'scales'
footnote = 'Measured on AMD EPYC (2 cores), gcc 12.2.'
array key_names = [\
  'cached-groups', \
  'eager-groups', \
  'lap-count', \
  'cycle-skip']
array key_notes = ['over bfs-per-move', 'over cached-groups', 'over cached-groups', 'over cached-groups']
array key_series = [2, 3, 4, 5]
array key_is_heading = [0, 0, 0, 0]
footnote_height = 20
key_row_height = 37
set logscale x
set xrange [7.8690e-01:5.0833e+02]
set xtics ('1' 1, '2' 2, '5' 5, '10' 10, '20' 20, '50' 50, '100' 100, '200' 200, '500' 500)

set logscale y
set yrange [5.9968e-01:8.7145e+02]
set ytics ('1×' 1, '3×' 3, '10×' 10, '30×' 30, '100×' 100, '300×' 300)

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

# ---- The key, in two columns under the plot ----
key_rows = (|key_names| + 1) / 2
do for [i = 1:|key_names|] {
  key_x = across(20) + (i - 1) / key_rows * (0.5 - across(14))
  key_y = footnote_height + (key_rows - (i - 1) % key_rows) * key_row_height + 2
  set label key_names[i] at screen key_x + across(12), down(key_y) font plain(14) textcolor rgb ink
  set label key_notes[i] at screen key_x + across(12), down(key_y + 4 - 20 * lines_in(key_names[i])) \
    font plain(13) textcolor rgb muted
  set label "" at screen key_x, down(key_y) point pointtype marker(key_series[i]) \
    pointsize marker_size(key_series[i]) linewidth 1.5 linecolor rgb colour(key_series[i])
}

# ---- A line for each strategy in the key, in a band for its interval ----
set clip two
set grid ytics linetype 1 linecolor rgb rule
set label x_title at graph 0.5, 0 center offset screen 0, down(-37) font plain(13) textcolor rgb ink
if (judge_limit > 0) {
  set arrow from first judge_limit, graph 0 to first judge_limit, graph 1 nohead dashtype (6, 5) linecolor rgb muted
  set label judge_label at first judge_limit, graph 1 right offset screen across(20), down(11) \
    font plain(13) textcolor rgb ink
}
if (y_column eq "speedup") {
  set arrow from graph 0, first 1 to graph 1, first 1 nohead linewidth 1.5 linecolor rgb ink
}
x_of(series) = column("series") == series ? column(x_column) : NaN
measured_x(series) = column("beyond") == 0 ? x_of(series) : NaN
bound_x(series) = column("beyond") != 0 ? x_of(series) : NaN
# An arrow for each bound, with a dashed line up to it. gnuplot would warn of a clause with no points.
bounds = !exists("arrow_length") ? '' : ', for [i = 1:|key_series|] data using (x_of(key_series[i])):(column(y_column)) \
    with lines dashtype (3, 5) linecolor rgb colour(key_series[i]), \
  data using (bound_x(column("series"))):(column(y_column)):(0):(column(y_column) * (arrow_length ** column("beyond") - 1)):(colour(column("series"))) \
    with vectors size screen across(8), 35 fixed linewidth 2 linecolor rgb variable'

plot for [i = 1:|key_series|] data using (measured_x(key_series[i])):(column(y_column . "_low")):(column(y_column . "_high")) \
    with filledcurves fillstyle transparent solid 0.25 fillcolor rgb colour(key_series[i]), \
  for [i = 1:|key_series|] data using (measured_x(key_series[i])):(column(y_column)) with linespoints linewidth 2 \
    pointtype marker(key_series[i]) pointsize 0.8 * marker_size(key_series[i]) linecolor rgb colour(key_series[i]) \
  @bounds
