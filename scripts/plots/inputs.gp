# ---- A panel for each family: its cells, a path over them, and the marked cells ----
array value_colours = [0xf6cf65, 0x8ec9ee, 0xf19c8b, 0x8fd3b0, 0xc3aeea, 0xf3b7d6, 0xc9d67e, 0xd9b38c, 0xa9b4c2]
value_colour(value) = value_colours[(int(value) - 1) % |value_colours| + 1]
over_cells = "#202124" # dark in dark mode too, since the cells stay light
mark_colour = "#c2181b"
empty_cell = 0xe9ecf0

# A panel is 1 wide, and has room for its name above it.
pitch = 1.17
set xrange [0:across_count]
set yrange [pitch * ((|panel_names| - 1) / across_count + 1):0]
unset tics
panel_x(panel) = (int(panel) - 1) % across_count
panel_y(panel) = (int(panel) - 1) / across_count * pitch + pitch - 1
do for [i = 1:|panel_names|] {
  set label panel_names[i] at panel_x(i), panel_y(i) - 0.08 font bold(14) textcolor rgb ink
}
do for [i = 1:int(largest_value > |value_colours| ? |value_colours| : largest_value)] {
  set object rectangle from screen across(42 * i - 28), down(14) to screen across(42 * i - 14), down(28) \
    noclip fillcolor rgb value_colour(i) fillstyle solid noborder
  set label sprintf("%d", i) at screen across(42 * i - 10), down(21) font plain(13) textcolor rgb muted
}

cell(panel) = 0.94 / panel_sides[int(panel)]
x_in(layer, panel) = strcol("layer") eq layer && column("panel") == panel ? \
  panel_x(panel) + (column("column") + 0.5) * cell(panel) : NaN
y_in(panel) = panel_y(panel) + (column("row") + 0.5) * cell(panel)
paint(value) = value > 0 ? value_colour(value) : empty_cell

plot for [i = 1:|panel_names|] data using (x_in("cell", i)):(y_in(i)):(0.47 * cell(i)):(0.47 * cell(i)):(paint(column("value"))) \
    with boxxyerror fillcolor rgb variable, \
  for [i = 1:|panel_names|] data using (x_in("path", i)):(y_in(i)) with lines linewidth zoom linecolor rgb over_cells, \
  for [i = 1:|panel_names|] data using (x_in("mark", i)):(y_in(i)):(0.42 * cell(i)):(0.42 * cell(i)) \
    with boxxyerror fillstyle empty border linewidth zoom linecolor rgb mark_colour
