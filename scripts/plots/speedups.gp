# Bars from 1× to each speed-up. Rows: bar y speedup low high series; label y x text.
@rows
set arrow from first 1, graph 0 to first 1, graph 1 nohead front linecolor rgb muted

plot data using (of("bar", 3)):2:(1):3:($2 - 7):($2 + 7):(colour(of("bar", 6))) with boxxyerror fillcolor rgb variable, \
  data using (of("bar", 3)):2:4:5 with xerrorbars pointtype -1 linewidth 1.2 linecolor rgb ink, \
  data using (of("label", 3)):2:4 with labels left offset 0.9, 0 font ",13" textcolor rgb ink
