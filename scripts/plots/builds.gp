# A line for each strategy, down through the builds. Rows: series y time low high.
@rows
plot for [s = 1:series_count] data using ($1 == s ? $3 : NaN):2 \
  with linespoints linewidth 1.5 pointtype marker(s) pointsize marker_size(s) linecolor rgb colour(s)
