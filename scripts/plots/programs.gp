# ---- A dot with its interval at each program's time ----
set errorbars 0.7
tone(for_scale) = for_scale == 1 ? 0x888888 : 0x0072b2
on_axis(name) = larger(column(name), left_end)

plot data using (on_axis("ns")):"row":(on_axis("ns_low")):(on_axis("ns_high")):(tone(column("for_scale"))) \
    with xerrorbars pointtype 7 pointsize 0.7 linewidth 1.5 linecolor rgb variable, \
  data using (on_axis("ns_high")):"row":"label" \
    with labels left offset screen across(8), 0 font plain(13) textcolor rgb ink
