# `gnuplot ./dice-ideas.gp` draws dice-ideas.csv as dice-ideas.svg.
# Its own settings come first; then the colours and fonts; then the drawing.
set encoding utf8
name = 'dice-ideas'
width = 456
height = 678
font_size = 14
# Other lengths are in pixels at font_size = 14, and grow with it.
margin_top = 65; margin_bottom = 67; margin_left = 95; margin_right = 42
left_end = 0.582305
heading = 'dice: what each idea buys'
subheading = 'Speed-up by family, with 95% intervals; log scale'
footnote = 'Measured on AMD EPYC (2 cores), gcc 12.2.'
footnote_height = 20
key_row_height = 2
array row_names = [\
  'cached-groups over bfs-per-move', \
  'random', \
  'uniform', \
  'regions', \
  'checker', \
  'long-tour', \
  'tangle', \
  'eager-groups over cached-groups', \
  'random', \
  'uniform', \
  'regions', \
  'checker', \
  'long-tour', \
  'tangle', \
  'lap-count over cached-groups', \
  'random', \
  'uniform', \
  'regions', \
  'checker', \
  'long-tour', \
  'tangle']
array row_notes = ['', '', '', '', '', '', '', '', '', '', '', '', '', '', '', '', '', '', '', '', '']
array row_series = [2, 0, 0, 0, 0, 0, 0, 3, 0, 0, 0, 0, 0, 0, 4, 0, 0, 0, 0, 0, 0]
array row_is_heading = [1, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0]
set logscale x
set xrange [4.4061e-01:8.1991e+02]
set xtics ('1×' 1, '3×' 3, '10×' 10, '30×' 30, '100×' 100, '300×' 300)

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

# ---- A bar from 1× to each speed-up ----
set arrow from first 1, graph 0 to first 1, graph 1 nohead linecolor rgb muted
if (exists("gate")) {
  # gnuplot 5.4 leaves out the dashes of a line that has the colour of the one before it.
  set arrow from first gate, graph 0 to first gate, graph 1 nohead dashtype (6, 5) linecolor rgb ink
}
paint(verdict) = !exists("colours_verdicts") ? colour(column("series")) : \
  verdict eq "slower" ? 0xd1392f : verdict eq "faster" ? 0x0072b2 : 0x9aa3ad
row(pixels) = column("row") + in_rows(pixels)

plot data using "speedup":"row":(1):"speedup":(row(-7.3)):(row(7.3)):(paint(strcol("verdict"))) \
    with boxxyerror fillcolor rgb variable, \
  data using "speedup":"row":"speedup_low":"speedup_high" with xerrorbars pointtype -1 linewidth 1.2 linecolor rgb ink, \
  data using "label_at":"row":(label_in("label")) with labels left offset screen across(8), 0 font plain(13) textcolor rgb ink
