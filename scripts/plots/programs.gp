# ---- A dot with its interval at each program's work, or a dashed line up to its upper bound ----
set errorbars 0.7
tone(for_scale) = for_scale == 1 ? 0x888888 : 0x0072b2
when_noise_is(wanted, value) = column("in_the_noise") == wanted ? value : NaN
on_axis(name) = larger(column(name), left_end)

plot data using (on_axis("work_ns")):(when_noise_is(0, column("row"))):(on_axis("work_ns_low")):(on_axis("work_ns_high")):(tone(column("for_scale"))) \
    with xerrorbars pointtype 7 pointsize 0.7 linewidth 1.5 linecolor rgb variable, \
  data using (left_end):(when_noise_is(1, column("row"))):(on_axis("work_ns_high") - left_end):(0):(tone(column("for_scale"))) \
    with vectors nohead dashtype (3, 4) linewidth 1.5 linecolor rgb variable, \
  data using (on_axis("work_ns_high")):"row":"label" \
    with labels left offset screen across(8), 0 font plain(13) textcolor rgb ink
