# The plots of the main suite. Each function puts one on the page, unless there is nothing to draw.
# The columns of the data are named in the matching script under plots/.

function plot_ladder(    i, first, r, base, y, factor, from, label, room) {
  if (!Timed_count) return
  first = main_row(Lead, Plainest)
  start_plot("ladder", "from the plainest to the fastest", "Speed on " Lead " inputs, at " \
    shape_of(first) ". The scale is logarithmic; solid colour is the step's own gain.")
  for (i = Timed_count; i >= 1; i--) {
    r = main_row(Lead, Ladder[i])
    base = main_row(Lead, base_of(Ladder[i]))
    y = row_named(name_of(Ladder[i]), series(Ladder[i]), 40, r == first ? "the plainest" : \
      is_ok(base) ? "from " base_of(Ladder[i]) : "")
    cover("x", factor = speed_over(r, first))
    from = is_ok(base) ? speed_over(base, first) : 1
    label = r == first ? "1×" : factor < 0.9 ? times(1 / factor) " slower" : times(factor)
    datum((factor < from ? "loss" : "gain") OFS y OFS factor OFS from OFS series(Ladder[i]))
    datum("label" OFS y OFS max(max(factor, from), 1) OFS label OFS time_of(r))
    room = max(room + 0, 1.1 * width_of(label))
  }
  finish_rows("ladder", "ratio", widest(Strategy, Strategies) + 38, max(room, 52), headline())
}

# A bar from 1× to one of a row's ratios. Without that ratio there is only the label.
function bar(family, r, column, label,    y, ratio, low, high) {
  y = row_named(family, 0, 22)
  ratio = figure(r, column)
  cover("x", 1)
  cover("x", low = or_else(figure(r, column "_low"), ratio))
  cover("x", high = or_else(figure(r, column "_high"), ratio))
  if (ratio) datum("bar" OFS y OFS ratio OFS low OFS high OFS series(text_at(r, "strategy")))
  datum("label" OFS y OFS max(high + 0, 1) OFS for_gnuplot(label))
}

function plot_speedups(name, title, tuned,    s, strategy, f, r, said) {
  for (s = 1; s <= Strategies; s++) {
    strategy = Strategy[s]
    if (!Paired[P, strategy] || about("strategy", strategy, "tuned") + 0 != tuned) continue
    if (said == "") start_plot(name, title, "Speed-up by family, with 95% intervals; log scale")
    band(name_of(strategy) " over " name_of(base_of(strategy)), series(strategy))
    said = said " " name_of(strategy) ": " speedup_sentence(strategy)
    for (f = 1; f <= Families; f++) {
      r = main_row(Family[f], strategy)
      bar(Family[f], r, "speedup", is_ok(r) ? or_else(speedup_of(r), "no base") : status_of(r))
    }
  }
  if (said != "") finish_rows("speedups", "ratio", widest(Family, Families),
    High["x"] < 8 ? 84 : 50, substr(said, 2))
}

function grid_cell(r, column, box,    text, lines) {
  text = column != "ratio" || !is_ok(r) ? memory_of(r, column) : times(figure(r, column)) \
    or_else(unchecked(r), small(equals(r) == "" ? "" : place_of(r)))
  sub(/[mb]illion/, "\001small\002&", text)
  split(text " \001small\002-", lines, " \001small\002") # small type takes a second line
  cover("x", figure(r, column))
  datum((text ~ /^[0-9]/ ? "cell" : "gap") OFS box OFS lines[1] OFS figure(r, column) + 0 OFS \
    plain(lines[2]))
  return text
}

# One column of summary.csv, by strategy and family.
function plot_grid(name, column, title, subtitle,    left, wide, head, f, s, y, top, text, said) {
  left = EDGE + widest(Strategy, Strategies) + 22
  wide = max((WIDTH - EDGE - left) / Families, max(56, min(widest(Family, Families), 110) * 0.95))
  start_plot(name, title, subtitle, left + Families * wide + EDGE)
  for (f = 1; f <= Families; f++)
    head = max(head + 0, write(left + (f - 0.5) * wide, Y + 10, "centred", Family[f], wide * 1.06))
  Top = Y += head + 4
  for (s = 1; s <= Strategies; s++) {
    top = Y
    y = row_named(name_of(Strategy[s]), series(Strategy[s]), 40)
    for (f = 1; f <= Families; f++) {
      text = grid_cell(main_row(Family[f], Strategy[s]), column,
        left + (f - 0.5) * wide OFS y OFS wide / 2 - 1 OFS (Y - top) / 2 - 1)
      if (Family[f] == Lead) said = listed(said, text " for " name_of(Strategy[s]))
    }
  }
  setting("best", or_else(Low["x"], 1))
  setting("worst", High["x"])
  finish_plot("heatmap", left, Width - EDGE, 16, "On " Lead ", " title " is " in_words(said) ".")
}

function plot_times(family,    order, s, r, y, i, said) {
  if (!by_speed(main_case(family), order)) return
  start_plot("times-" family, "one " Timed " on " family, "A dot is one round's timing. The " \
    "marker is their median, with its 95% interval; log scale.")
  for (s = 1; s <= Strategies; s++) {
    y = row_named(name_of(Strategy[s]), series(Strategy[s]), 38)
    r = main_row(family, Strategy[s])
    said = listed(said, time_of(r) " for " name_of(Strategy[s]))
    if (!is_ok(r)) datum("gap" OFS y OFS 0 OFS status_of(r))
    else datum("median" OFS y OFS time_data("x", r) OFS series(Strategy[s]) OFS time_of(r))
    for (i = 1; is_ok(r) && i <= Slices[r] && (r, i) in Slice; i++) {
      cover("x", Slice[r, i])
      datum("slice" OFS y - 17 + 9 * i / Slices[r] OFS Slice[r, i] OFS series(Strategy[s]))
    }
  }
  finish_rows("times", "time", widest(Strategy, Strategies) + 12, 56,
    "On " family ", the time is " in_words(said) ".")
}
