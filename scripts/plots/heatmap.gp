# Rows: cell|gap x y half-width half-height text value second-line, with "-" for no second line.
@pixels
unset colorbox

# Lightness falls with the value's logarithm, so it shows in grey too, but black type always reads.
set cbrange [0:1]
set palette defined (0 "#fdf6c3", 0.12 "#dff0b8", 0.35 "#a8dcc4", 0.65 "#79bfdc", 1 "#6f9be0")
shade(value) = value > best ? log(1.0 * value / best) / log(worst > 300 * best ? 1.0 * worst / best : 300) : 0
lift(n) = strcol(8) ne "-" ? n : 0
second(tag) = strcol(8) ne "-" ? of(tag, 2) : NaN

plot data using (of("cell", 2)):3:4:5:(shade($7)) with boxxyerror fillcolor palette, \
  data using (of("gap", 2)):3:4:5 with boxxyerror fillcolor rgb band, \
  data using (of("cell", 2)):($3 - lift(7)):6 with labels font "Arial Bold,14" textcolor rgb "#111111", \
  data using (second("cell")):($3 + 8):8 with labels font ",13" textcolor rgb "#111111", \
  data using (of("gap", 2)):($3 - lift(7)):6 with labels font ",13" textcolor rgb muted, \
  data using (second("gap")):($3 + 8):8 with labels font ",13" textcolor rgb muted
