# Rows: series x median low high. The lines are named by words.gp.
set grid ytics linetype 1 linecolor rgb rule
if (judge > 0) { set arrow from first judge, graph 0 to first judge, graph 1 nohead dashtype (6, 5) linecolor rgb muted }
x_of(series) = $1 == series ? $2 : NaN

plot for [s = 1:series_count] data using (x_of(s)):4:5 with filledcurves fillstyle transparent solid 0.25 fillcolor rgb colour(s), \
  for [s = 1:series_count] data using (x_of(s)):3 with linespoints linewidth 2 pointtype marker(s) pointsize 0.8 * marker_size(s) linecolor rgb colour(s)
