# ---- A pale bar from 1× to each speed, which is solid from the speed of its base ----
set arrow from first 1, graph 0 to first 1, graph 1 nohead linecolor rgb muted
set errorbars 0.7
set x2range [0:1] # for the column of times
row(shift) = column("row") + shift
gain_from(base) = base < column("speed") ? base : column("speed")
loss_to(base) = base > column("speed") ? base : NaN
highest(high) = high eq "" ? column("speed") : real(high)
label_at(base) = larger(larger(highest(strcol("speed_high")), base), 1)
# A dashed box for what a step loses. gnuplot would warn of a clause with no points.
losses = !has_loss ? '' : \
  'data using "speed":"row":"speed":(loss_to(column("base_speed"))):(row(-0.24)):(row(0.24)):(colour(column("series"))) \
    with boxxyerror fillstyle empty border dashtype (3, 4) linecolor rgb variable,'

plot data using "speed":"row":(1):"speed":(row(-0.25)):(row(0.25)):(colour(column("series"))) \
    with boxxyerror fillstyle transparent solid 0.25 fillcolor rgb variable, \
  data using "speed":"row":(gain_from(column("base_speed"))):"speed":(row(-0.25)):(row(0.25)):(colour(column("series"))) \
    with boxxyerror fillcolor rgb variable, \
  @losses \
  data using "speed":"row":"speed_low":"speed_high" with xerrorbars pointtype -1 linecolor rgb ink, \
  data using (label_at(column("base_speed"))):(row(-0.18)):(label_in("label")) \
    with labels left offset screen across(8), 0 font bold(15) textcolor rgb ink, \
  data using (label_at(column("base_speed"))):(row(0.21)):(label_in("interval")) \
    with labels left offset screen across(8), 0 font plain(13) textcolor rgb muted, \
  data using (1):(row(-0.17)):(label_in("time")) axes x2y1 \
    with labels right offset screen across(margin_right - 14), 0 font plain(13) textcolor rgb ink
