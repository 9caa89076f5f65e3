# ---- A panel for each family: its cells, those in focus, a path over them, and the marks ----
array value_colours = [0xf2b01e, 0x3d9be0, 0xe8604c, 0x2fae7c, 0x9673dd, 0xe879b6, 0x9db32b, 0xb97f45, 0x6b7b90]
value_colour(value) = value_colours[(int(value) - 1) % |value_colours| + 1]
over_cells = "#3c424a" # dark in dark mode too, since the cells stay light
mark_colour = "#000000"
empty_cell = 0xf0f2f5

# A panel is 1 wide, and has room for its name above it.
pitch = 1.17
set xrange [0:across_count]
set yrange [pitch * ((|panel_names| - 1) / across_count + 1):0]
unset tics
panel_x(panel) = (int(panel) - 1) % across_count
panel_y(panel) = (int(panel) - 1) / across_count * pitch + pitch - 1
do for [i = 1:|panel_names|] {
  set object rectangle from panel_x(i), panel_y(i) to panel_x(i) + 0.94, panel_y(i) + 0.94 \
    behind fillcolor rgb "#ffffff" fillstyle solid noborder
  set label panel_names[i] at panel_x(i), panel_y(i) - 0.08 font bold(14) textcolor rgb ink
}
do for [i = 1:int(largest_value > |value_colours| ? |value_colours| : largest_value)] {
  set object rectangle from screen across(42 * i - 28), down(14) to screen across(42 * i - 14), down(28) \
    noclip fillcolor rgb value_colour(i) fillstyle solid noborder
  set label sprintf("%d", i) at screen across(42 * i - 10), down(21) font plain(13) textcolor rgb muted
}

cell(part) = part * 0.94 / panel_sides[int(column("panel"))]
x_in(layer) = strcol("layer") eq layer ? panel_x(column("panel")) + cell(column("column") + 0.5) : NaN
y_of(row) = panel_y(column("panel")) + cell(row + 0.5)
paint(value, layer) = value > 0 ? paler(value_colour(value), layer eq "focus" ? 0 : paleness) : empty_cell
layers = has_focus ? "cell focus" : "cell"
paleness = has_focus ? 0.68 : 0.3
slope(stroke) = stroke == 1 ? 1 : -1
# gnuplot would warn of a clause with no points.
crosses = !has_marks ? '' : ', for [i = 1:2] data \
    using (x_in("mark") - cell(0.3)):(y_of(column("row") - 0.3 * slope(i))):(cell(0.6)):(cell(0.6 * slope(i))) \
    with vectors nohead linewidth 1.6 * zoom linecolor rgb mark_colour'

plot for [layer in layers] data \
    using (x_in(layer)):(y_of(column("row"))):(cell(0.47)):(cell(0.47)):(paint(column("value"), layer)) \
    with boxxyerror fillcolor rgb variable, \
  for [i = 1:|panel_names|] data using (column("panel") == i ? x_in("path") : NaN):(y_of(column("row"))) \
    with lines linewidth 0.8 * zoom linecolor rgb over_cells \
  @crosses
