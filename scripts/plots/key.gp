# ---- The key, in two columns under the plot ----
key_rows = (|key_names| + 1) / 2
do for [i = 1:|key_names|] {
  key_x = across(20) + (i - 1) / key_rows * (0.5 - across(14))
  key_y = footnote_height + (key_rows - (i - 1) % key_rows) * key_row_height + 2
  set label key_names[i] at screen key_x + across(12), down(key_y) font plain(14) textcolor rgb ink
  set label key_notes[i] at screen key_x + across(12), down(key_y + 4 - 20 * lines_in(key_names[i])) \
    font plain(13) textcolor rgb muted
  set label "" at screen key_x, down(key_y) point pointtype marker(key_series[i]) \
    pointsize marker_size(key_series[i]) linewidth 1.5 linecolor rgb colour(key_series[i])
}
