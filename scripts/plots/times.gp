# Rows: slice y time series; median y time low high series text; gap y 0 text.
@rows
set errorbars 0.9
faint(series) = colour(series) + 0x70000000

plot data using (of("slice", 3)):2:(faint(of("slice", 4))) with points pointtype 7 pointsize 0.25 linecolor rgb variable, \
  data using (of("median", 3)):2:4:5 with xerrorbars pointtype -1 linewidth 1.2 linecolor rgb ink, \
  data using (of("median", 3)):2:(marker_size(of("median", 6))):(marker(of("median", 6))):(colour(of("median", 6))) \
    with points pointsize variable pointtype variable linewidth 1.5 linecolor rgb variable, \
  data using (of("median", 5)):2:7 with labels left offset 0.9, 0 font ",13" textcolor rgb ink, \
  data using (strcol(1) eq "gap" ? x_least : NaN):2:4 with labels left offset 0.5, 0 font ",13" textcolor rgb muted
