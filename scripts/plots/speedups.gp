# ---- A bar from 1× to each speed-up ----
set arrow from first 1, graph 0 to first 1, graph 1 nohead linecolor rgb muted
row(shift) = column("row") + shift

plot data using "speedup":"row":(1):"speedup":(row(-0.28)):(row(0.28)):(colour(column("series"))) \
    with boxxyerror fillcolor rgb variable, \
  data using "speedup":"row":"speedup_low":"speedup_high" with xerrorbars pointtype -1 linewidth 1.2 linecolor rgb ink, \
  data using "label_at":"row":(label_in("label")) with labels left offset screen across(8), 0 font plain(13) textcolor rgb ink
