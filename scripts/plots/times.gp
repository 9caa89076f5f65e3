# Rows: slice y time series; median y time series low high; label y x text; gap y 0 text.
@rows
set errorbars 0.9
faint(series) = colour(series) + 0x70000000

plot data using (of("median", 3)):2:(x_least):3:($2 - 6):($2 + 6):(colour(of("median", 4))) \
    with boxxyerror fillstyle transparent solid 0.2 fillcolor rgb variable, \
  data using (of("slice", 3)):2:(faint(of("slice", 4))) with points pointtype 7 pointsize 0.2 linecolor rgb variable, \
  data using (of("median", 3)):2:5:6 with xerrorbars pointtype -1 linewidth 1.2 linecolor rgb ink, \
  data using (of("median", 3)):2:(marker_size(of("median", 4))):(marker(of("median", 4))):(colour(of("median", 4))) \
    with points pointsize variable pointtype variable linewidth 1.5 linecolor rgb variable, \
  @values, @gaps
