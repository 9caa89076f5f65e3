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
