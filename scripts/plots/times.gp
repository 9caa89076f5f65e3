# ---- A dot for each round, above a marker at their median ----
set errorbars 0.9
time_of(kind) = strcol("kind") eq kind ? column("ns") : NaN
# The dots are spread over seven levels, so that fewer hide each other.
dot_y(row) = strcol("kind") eq "round" ? row - 0.44 + 0.037 * (int(column("round")) % 7) : NaN
faint(series) = colour(series) + 0x70000000

plot data using (time_of("round")):(dot_y(column("row"))):(faint(column("series"))) \
    with points pointtype 7 pointsize 0.25 linecolor rgb variable, \
  data using (time_of("median")):"row":"ns_low":"ns_high" with xerrorbars pointtype -1 linewidth 1.2 linecolor rgb ink, \
  data using (time_of("median")):"row":(marker_size(column("series"))):(marker(column("series"))):(colour(column("series"))) \
    with points pointsize variable pointtype variable linewidth 1.5 linecolor rgb variable, \
  data using (strcol("kind") eq "round" ? NaN : larger(column("label_at"), left_end)):"row":(label_in("label")) \
    with labels left offset screen across(9), 0 font plain(13) textcolor rgb ink
