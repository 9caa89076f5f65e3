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
