# Rows: mark y value series; range y most series least; label y x text; gap y 0 text.
@rows
from(least) = least > 0 ? least : x_least

plot data using (of("range", 3)):2:(from($5)):3:($2 - 2):($2 + 2):(colour(of("range", 4))) \
    with boxxyerror fillstyle transparent solid 0.4 fillcolor rgb variable, \
  data using (of("mark", 3)):2:(marker_size(of("mark", 4))):(marker(of("mark", 4))):(colour(of("mark", 4))) \
    with points pointsize variable pointtype variable linewidth 1.5 linecolor rgb variable, \
  @values, @gaps
