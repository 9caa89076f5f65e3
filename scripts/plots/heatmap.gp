# Rows: cell|gap x y half-width half-height text ratio remark, with "-" for no remark.
@rows
unset xtics
unset colorbox
set xrange [area_left:area_right]

# Lightness falls with the logarithm of the ratio, so 2× and 500× differ in grey too.
set cbrange [0:1]
set palette defined (0 "#fdf6c3", 0.1 "#dcefb0", 0.3 "#8fd0b8", 0.5 "#41a6c2", 0.75 "#2560a8", 1 "#1c2c6e")
shade(ratio) = ratio > 1 ? log(ratio) / log(worst) : 0
lettering(ratio) = shade(ratio) > 0.58 ? 0xffffff : 0x111111
remarked(n) = strcol(8) ne "-" ? n : NaN

plot data using (of("cell", 2)):3:4:5:(shade($7)) with boxxyerror fillcolor palette, \
  data using (of("gap", 2)):3:4:5 with boxxyerror fillcolor rgb band, \
  data using (of("cell", 2)):($3 - (strcol(8) ne "-") * 6):6:(lettering($7)) with labels font "Arial Bold,15" textcolor rgb variable, \
  data using (remarked($2)):($3 + 10):8:(lettering($7)) with labels font ",12" textcolor rgb variable, \
  data using (of("gap", 2)):3:6 with labels font ",13" textcolor rgb muted
