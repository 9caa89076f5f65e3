# ---- A bar for each function's share of its strategy's instructions ----
set xrange [0:1]
unset xtics
row(shift) = column("row") + shift
paint(kind) = kind eq "own" ? colour(column("series")) : kind eq "call" ? 0x6b7480 : 0xb9c0c9

plot data using "share":"row":(0):"share":(row(-0.3)):(row(0.3)):(paint(strcol("kind"))) \
    with boxxyerror fillcolor rgb variable, \
  data using "share":"row":"label" with labels left offset screen across(6), 0 font plain(13) textcolor rgb ink
