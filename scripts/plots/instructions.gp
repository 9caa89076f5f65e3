# ---- A bar for each strategy, split by function, over a key in two columns ----
set lmargin at screen across(14)
set xrange [0:1]
unset xtics

# Each later function is paler.
paint(kind) = kind eq "own" ? paler(colour(column("series")), 0.18 * column("place")) : \
  kind eq "call" ? 0x6b7480 : 0xcfd4da

row(shift) = column("row") + shift
end_of(start) = start + column("share") - 0.004
key_x(place) = 0.016 + 0.5 * (int(place) % 2)
key_y(place) = row(0.98 + 0.9 * (int(place) / 2))

plot data using "start":"row":"start":(end_of(column("start"))):(row(-0.4)):(row(0.4)):(paint(strcol("kind"))) \
    with boxxyerror fillcolor rgb variable, \
  data using (key_x(column("place"))):(key_y(column("place"))):(0.012):(0.23):(paint(strcol("kind"))) \
    with boxxyerror fillcolor rgb variable, \
  data using (key_x(column("place"))):(key_y(column("place"))):"label" \
    with labels left offset screen across(11), 0 font plain(13) textcolor rgb ink
