# Rows: gain|loss y factor base's-factor series; label y x factor time.
@rows
set arrow from first 1, graph 0 to first 1, graph 1 nohead front linecolor rgb muted
step(n) = strcol(1) ne "label" ? column(n) : NaN

plot data using (step(3)):2:(1):3:($2 - 10):($2 + 10):(colour(step(5))) \
    with boxxyerror fillstyle transparent solid 0.25 fillcolor rgb variable, \
  data using (of("gain", 3)):2:4:3:($2 - 10):($2 + 10):(colour(step(5))) with boxxyerror fillcolor rgb variable, \
  data using (of("loss", 3)):2:3:4:($2 - 9.5):($2 + 9.5):(colour(step(5))) with boxxyerror fillstyle empty border dashtype (3, 4) linecolor rgb variable, \
  data using (of("label", 3)):($2 - 7):4 with labels left offset 0.7, 0 font "Arial Bold,15" textcolor rgb ink, \
  data using (of("label", 3)):($2 + 9):5 with labels left offset 0.7, 0 font ",13" textcolor rgb muted
