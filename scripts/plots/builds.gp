# ---- A line for each strategy, down through the builds ----
time_of(series) = column("series") == series ? column("ns") : NaN

plot for [i = 1:|key_series|] data using (time_of(key_series[i])):"row" with linespoints linewidth 1.5 \
  pointtype marker(key_series[i]) pointsize marker_size(key_series[i]) linecolor rgb colour(key_series[i])
