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
