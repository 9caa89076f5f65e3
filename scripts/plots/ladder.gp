# ---- A pale bar from 1× to each speed, which is solid from the speed of its base ----
set errorbars 0.7
# A bar is on the line of its row's name, and its remark is on the line of the note.
row(pixels) = column("row") + in_rows(pixels - 8)
do for [i = 1:|remark_names|] {
  set label remark_names[i] at graph 0, first i + in_rows(11) font plain(13) textcolor rgb muted
}
gain_from(base) = base < column("speed") ? base : column("speed")
loss_to(base) = base > column("speed") ? base : NaN
# A dashed box for what a step loses. gnuplot would warn of a clause with no points.
losses = !exists("has_loss") ? '' : \
  'data using "speed":"row":"speed":(loss_to(column("base_speed"))):(row(-8.5)):(row(7.5)):(colour(column("series"))) \
    with boxxyerror fillstyle empty border dashtype (3, 4) linecolor rgb variable,'

plot data using "speed":"row":(1):"speed":(row(-9)):(row(8)):(colour(column("series"))) \
    with boxxyerror fillstyle transparent solid 0.25 fillcolor rgb variable, \
  data using "speed":"row":(gain_from(column("base_speed"))):"speed":(row(-9)):(row(8)):(colour(column("series"))) \
    with boxxyerror fillcolor rgb variable, \
  @losses \
  data using (1):(row(-10)):(0):(in_rows(19)) with vectors nohead linecolor rgb muted, \
  data using "speed":(row(0)):"speed_low":"speed_high" with xerrorbars pointtype -1 linecolor rgb ink, \
  data using "label_at":(row(0)):(label_in("label")) \
    with labels left offset screen across(8), 0 font bold(15) textcolor rgb ink
