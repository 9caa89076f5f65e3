# ---- A line for each strategy in the key, in a band for its interval ----
set clip two
set grid ytics linetype 1 linecolor rgb rule
set label x_title at graph 0.5, 0 center offset screen 0, down(-37) font plain(13) textcolor rgb ink
if (judge_limit > 0) {
  set arrow from first judge_limit, graph 0 to first judge_limit, graph 1 nohead dashtype (6, 5) linecolor rgb muted
  set label judge_label at first judge_limit, graph 1 right offset screen across(20), down(11) \
    font plain(13) textcolor rgb ink
}
if (y_column eq "speedup") {
  set arrow from graph 0, first 1 to graph 1, first 1 nohead linewidth 1.5 linecolor rgb ink
}
x_of(series) = column("series") == series ? column(x_column) : NaN
measured_x(series) = column("beyond") == 0 ? x_of(series) : NaN
bound_x(series) = column("beyond") != 0 ? x_of(series) : NaN
# An arrow for each bound, with a dashed line up to it. gnuplot would warn of a clause with no points.
bounds = !exists("arrow_length") ? '' : ', for [i = 1:|key_series|] data using (x_of(key_series[i])):(column(y_column)) \
    with lines dashtype (3, 5) linecolor rgb colour(key_series[i]), \
  data using (bound_x(column("series"))):(column(y_column)):(0):(column(y_column) * (arrow_length ** column("beyond") - 1)):(colour(column("series"))) \
    with vectors size screen across(8), 35 fixed linewidth 2 linecolor rgb variable'

plot for [i = 1:|key_series|] data using (measured_x(key_series[i])):(column(y_column . "_low")):(column(y_column . "_high")) \
    with filledcurves fillstyle transparent solid 0.25 fillcolor rgb colour(key_series[i]), \
  for [i = 1:|key_series|] data using (measured_x(key_series[i])):(column(y_column)) with linespoints linewidth 2 \
    pointtype marker(key_series[i]) pointsize 0.8 * marker_size(key_series[i]) linecolor rgb colour(key_series[i]) \
  @bounds
