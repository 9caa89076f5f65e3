# ---- A dot for each round, above a marker at their median ----
set errorbars 0.9
time_of(kind) = strcol("kind") eq kind ? column("ns") : NaN
# The dots are spread over seven levels, so that fewer hide each other.
dot_y(row) = strcol("kind") eq "round" ? row - 0.44 + 0.037 * (int(column("round")) % 7) : NaN
faint(series) = colour(series) + 0x70000000
label_at(high) = strcol("kind") eq "none" ? left_end : high eq "" ? time_of("median") : real(high)

plot data using (time_of("round")):(dot_y(column("row"))):(faint(column("series"))) \
    with points pointtype 7 pointsize 0.25 linecolor rgb variable, \
  data using (time_of("median")):"row":"ns_low":"ns_high" with xerrorbars pointtype -1 linewidth 1.2 linecolor rgb ink, \
  for [i = 1:|row_series|] data using (column("row") == i ? time_of("median") : NaN):"row" with points \
    pointtype marker(row_series[i]) pointsize marker_size(row_series[i]) linewidth 1.5 linecolor rgb colour(row_series[i]), \
  data using (label_at(strcol("ns_high"))):"row":(label_in("label")) \
    with labels left offset screen across(9), 0 font plain(13) textcolor rgb ink
