# ---- The names of the rows ----
set yrange [|row_names| + 0.5:0.5]
unset ytics
in_rows(pixels) = pixels * zoom * |row_names| / (height - zoom * (margin_top + margin_bottom))
do for [i = 1:|row_names|] {
  rise = 10 * (lines_in(row_names[i]) - 1) + (row_notes[i] eq "" ? 0 : 8)
  indent = row_is_heading[i] ? 38 : row_series[i] ? 32 : 20
  if (row_is_heading[i]) {
    # In front, to hide the grid and the line at 1×.
    set object rectangle from screen across(14), first i - 0.52 to screen 1 - across(14), \
      first i + (i == |row_names| ? 0.52 : 0) \
      front noclip fillcolor rgb paper fillstyle solid noborder
    set object rectangle from screen across(14), first i - 0.42 to screen 1 - across(14), first i + 0.42 \
      front noclip fillcolor rgb band fillstyle solid noborder
  }
  set label row_names[i] at screen across(indent), first i offset screen 0, down(rise) front \
    font (row_is_heading[i] ? bold(14) : plain(14)) textcolor rgb ink
  set label row_notes[i] at screen across(indent), first i offset screen 0, down(-rise) \
    font plain(13) textcolor rgb muted
  if (row_series[i]) {
    set label "" at screen across(indent - 12), first i - in_rows(rise) front point pointtype marker(row_series[i]) \
      pointsize marker_size(row_series[i]) linewidth 1.5 linecolor rgb colour(row_series[i])
  }
}
