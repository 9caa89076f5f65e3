# Lays the text, bands and markers over a plot, in pixels. Text is data here, and never source.
unset logscale; unset tics; unset grid; unset arrow
set lmargin at screen 0; set rmargin at screen 1; set tmargin at screen 1; set bmargin at screen 0
set xrange [0:width]
set yrange [height:0]
words = name . ".words"

plot words using (0):(of("band", 2)):(edge):(width - edge):2:3 with boxxyerror fillcolor rgb band, \
  words using (of("leader", 2)):3:($4 - $2):($5 - $3) with vectors nohead dashtype (1, 7) linecolor rgb muted, \
  words using (of("heading", 2)):3:4 with labels left font "Arial Bold,17" textcolor rgb ink, \
  words using (of("note", 2)):3:4 with labels left font ",13" textcolor rgb muted, \
  words using (of("bold", 2)):3:4 with labels left font "Arial Bold,14" textcolor rgb ink, \
  words using (of("name", 2)):3:4 with labels left textcolor rgb ink, \
  words using (of("centred", 2)):3:4 with labels center font ",13" textcolor rgb ink, \
  words using (of("marker", 2)):3:(marker_size(of("marker", 4))):(marker(of("marker", 4))):(colour(of("marker", 4))) \
    with points pointsize variable pointtype variable linewidth 1.5 linecolor rgb variable
unset multiplot
