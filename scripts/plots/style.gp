# What all plots share. Their sizes and axes come first, from NAME.layout (report/canvas.awk).
set encoding utf8
set terminal svg size width, height font "Arial,14" noenhanced rounded
set datafile separator tab
set datafile missing NaN
data = name . ".data"

# report/svg.awk swaps these for dark ones in dark mode.
ink = "#1f2328"; muted = "#5e6772"; rule = "#dee2e7"; band = "#f1f3f6"

# Okabe and Ito's colour-blind-safe set, then a violet and more of Paul Tol's. Markers differ too.
array colours = [0xd55e00, 0xe69f00, 0x56b4e9, 0x009e73, 0x0072b2, 0xcc79a7, \
                 0x8a63d2, 0x999933, 0x888888, 0x44aa99, 0xcc6677, 0x997700]
array markers = [7, 5, 9, 13, 11, 15, 6, 4, 8, 12, 10, 14]
place(series) = series >= 1 ? int(series) - 1 : 0
colour(series) = colours[place(series) % 12 + 1]
marker(series) = markers[(place(series) + place(series) / 12) % 12 + 1]
marker_size(series) = marker(series) >= 8 ? 0.72 : 0.6

# A column of the rows with that tag; the other rows are skipped.
of(tag, n) = strcol(1) eq tag ? column(n) : NaN

set multiplot
set lmargin at screen 1.0 * area_left / width
set rmargin at screen 1.0 * area_right / width
set tmargin at screen 1 - 1.0 * area_top / height
set bmargin at screen 1 - 1.0 * area_bottom / height
unset key; unset border
set tics scale 0 font ",13" textcolor rgb muted
set grid xtics linetype 1 linecolor rgb rule
set style fill solid noborder
set pointintervalbox 0 # or gnuplot 6 blanks out the middle of each error bar

# For plots of rows, whose y is in pixels from the top, and for those whose x is in pixels too.
rows = "unset ytics; set yrange [area_bottom:area_top]"
pixels = rows . "; unset xtics; set xrange [area_left:area_right]"
