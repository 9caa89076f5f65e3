# `gnuplot ./dice-inputs.gp` draws dice-inputs.csv as dice-inputs.svg.
# Its own settings come first; then the colours and fonts; then the drawing.
set encoding utf8
name = 'dice-inputs'
width = 456
height = 619
font_size = 14
# Other lengths are in pixels at font_size = 14, and grow with it.
margin_top = 85; margin_bottom = 34; margin_left = 14; margin_right = 14
array panel_names = ['random', 'uniform', 'regions', 'checker', 'long-tour', 'tangle', 'blocks:16']
array panel_sides = [12, 12, 12, 12, 12, 12, 12]
across_count = 3
largest_value = 9
has_focus = 1
has_marks = 0
left_end = 0
heading = 'dice: one small input of each family'
subheading = 'The line is the die''s first 60 moves. The bright cells are the group' . "\n" . 'that it ends in, which one search has to visit.'
footnote = ''
footnote_height = 0
key_row_height = 2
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

# ---- A panel for each family: its cells, those in focus, a path over them, and the marks ----
array value_colours = [0xf2b01e, 0x3d9be0, 0xe8604c, 0x2fae7c, 0x9673dd, 0xe879b6, 0x9db32b, 0xb97f45, 0x6b7b90]
value_colour(value) = value_colours[(int(value) - 1) % |value_colours| + 1]
over_cells = "#3c424a" # dark in dark mode too, since the cells stay light
mark_colour = "#000000"
empty_cell = 0xf0f2f5

# A panel is 1 wide, and has room for its name above it.
pitch = 1.17
set xrange [0:across_count]
set yrange [pitch * ((|panel_names| - 1) / across_count + 1):0]
unset tics
panel_x(panel) = (int(panel) - 1) % across_count
panel_y(panel) = (int(panel) - 1) / across_count * pitch + pitch - 1
do for [i = 1:|panel_names|] {
  set object rectangle from panel_x(i), panel_y(i) to panel_x(i) + 0.94, panel_y(i) + 0.94 \
    behind fillcolor rgb "#ffffff" fillstyle solid noborder
  set label panel_names[i] at panel_x(i), panel_y(i) - 0.08 font bold(14) textcolor rgb ink
}
do for [i = 1:int(largest_value > |value_colours| ? |value_colours| : largest_value)] {
  set object rectangle from screen across(42 * i - 28), down(14) to screen across(42 * i - 14), down(28) \
    noclip fillcolor rgb value_colour(i) fillstyle solid noborder
  set label sprintf("%d", i) at screen across(42 * i - 10), down(21) font plain(13) textcolor rgb muted
}

cell(part) = part * 0.94 / panel_sides[int(column("panel"))]
x_in(layer) = strcol("layer") eq layer ? panel_x(column("panel")) + cell(column("column") + 0.5) : NaN
y_of(row) = panel_y(column("panel")) + cell(row + 0.5)
paint(value, layer) = value > 0 ? paler(value_colour(value), layer eq "focus" ? 0 : paleness) : empty_cell
layers = has_focus ? "cell focus" : "cell"
paleness = has_focus ? 0.68 : 0.3
slope(stroke) = stroke == 1 ? 1 : -1
# gnuplot would warn of a clause with no points.
crosses = !has_marks ? '' : ', for [i = 1:2] data \
    using (x_in("mark") - cell(0.3)):(y_of(column("row") - 0.3 * slope(i))):(cell(0.6)):(cell(0.6 * slope(i))) \
    with vectors nohead linewidth 1.6 * zoom linecolor rgb mark_colour'

plot for [layer in layers] data \
    using (x_in(layer)):(y_of(column("row"))):(cell(0.47)):(cell(0.47)):(paint(column("value"), layer)) \
    with boxxyerror fillcolor rgb variable, \
  for [i = 1:|panel_names|] data using (column("panel") == i ? x_in("path") : NaN):(y_of(column("row"))) \
    with lines linewidth 0.8 * zoom linecolor rgb over_cells \
  @crosses
