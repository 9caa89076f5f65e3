# What goes into each kind of plot. Each function returns the plot's name, or "" if there is
# nothing to draw. The columns of the data are named in the matching script under plots/.

function or_else(value, fallback) { return value == "" ? fallback : value }

function has_figures(p, column,    f, s) {
  for (f = 1; f <= Count["family", p]; f++)
    for (s = 1; s <= Count["strategy", p]; s++)
      if (Figure[main_row(p, Name["family", p, f], Name["strategy", p, s]), column] > 0) return 1
  return 0
}

function in_group(p, strategy, tuned) {
  return (Info["strategy", p, strategy, "tuned"] == 1) == tuned && has_speedup(p, strategy)
}

function plot_speedups(p, tuned,    s, f, strategy, r, y, speedup, low, high, started) {
  for (s = 1; s <= Count["strategy", p]; s++) {
    if (!in_group(p, strategy = Name["strategy", p, s], tuned)) continue
    if (!started++)
      start_plot(p (tuned ? "-tuned" : "-ideas"),
        p (tuned ? ": what tuning adds" : ": what each idea buys"),
        "Speed-up by family of inputs, on a log scale, with 95% intervals")
    band(strategy " over " Info["strategy", p, strategy, "builds_on"], series(p, strategy))
    cover("x", 1)
    for (f = 1; f <= Count["family", p]; f++) {
      y = row_named(Name["family", p, f], 0, 23)
      r = main_row(p, Name["family", p, f], strategy)
      if ((speedup = Figure[r, "speedup"]) == "") {
        datum("label" OFS y OFS 1 OFS (r && !is_ok(r) ? Status[r] : "nothing to compare with"))
        continue
      }
      cover("x", low = or_else(Figure[r, "speedup_low"], speedup))
      cover("x", high = or_else(Figure[r, "speedup_high"], speedup))
      datum("bar" OFS y OFS speedup OFS low OFS high OFS series(p, strategy))
      datum("label" OFS y OFS max(high, 1) OFS describe_speedup(r))
    }
  }
  if (!started) return ""
  return finish_rows("speedups", "ratio", widest("family", p) + 8, High["x"] < 8 ? 84 : 50)
}

function plot_heatmap(p,    families, left, cell, tallest, f, ranking, count, i, y, r, top, x) {
  families = Count["family", p]
  left = EDGE + widest("strategy", p) + 36
  cell = max((WIDTH - EDGE - left) / families, max(66, min(widest("family", p), 110) + 6))
  start_plot(p "-heatmap", p ": time against the fastest",
    "1× is the fastest in its column; the best strategy overall is on top",
    left + families * cell + EDGE)
  for (f = 1; f <= families; f++)
    tallest = max(tallest + 0, height_of(Name["family", p, f], cell - 5))
  for (f = 1; f <= families; f++)
    write(left + (f - 0.5) * cell, Y + 10 + tallest - height_of(Name["family", p, f], cell - 5),
      "centred", Name["family", p, f], cell - 5)
  Top = Y += tallest + 6
  count = rank_strategies(p, ranking)
  cover("x", 100)
  for (i = 1; i <= count; i++) {
    top = Y
    y = row_named(ranking[i], series(p, ranking[i]), 42)
    for (f = 1; f <= families; f++) {
      r = main_row(p, Name["family", p, f], ranking[i])
      x = left + (f - 0.5) * cell OFS y OFS cell / 2 - 1.5 OFS (Y - top) / 2 - 1.5
      cover("x", Figure[r, "ratio"])
      if (is_ok(r))
        datum("cell" OFS x OFS amount(Figure[r, "ratio"], "ratio") OFS Figure[r, "ratio"] OFS \
          (text_at(r, "checked") == "unchecked" ? "unchecked" : is_tied(r) ? "tie" : "-"))
      else
        datum("gap" OFS x OFS (r ? Status[r] : "not run") OFS 1 OFS "-")
    }
  }
  setting("worst", max(High["x"], 1000))
  return finish_plot("heatmap", left, Width - EDGE, Y, EDGE)
}

function plot_times(p, family,    s, strategy, r, y, i, time, low, high, drawn) {
  for (s = 1; s <= Count["strategy", p]; s++)
    drawn += is_ok(main_row(p, family, Name["strategy", p, s]))
  if (!drawn) return ""
  start_plot(p "-times-" family, p ": one " Timed " on " family,
    "Median, 95% interval, and a dot for each slice, on a log scale")
  for (s = 1; s <= Count["strategy", p]; s++) {
    y = row_named(strategy = Name["strategy", p, s], series(p, strategy), 40)
    if (!is_ok(r = main_row(p, family, strategy))) {
      datum("gap" OFS y OFS 0 OFS (r ? Status[r] : "not run"))
      continue
    }
    time = Figure[r, "median_ns"]
    cover("x", low = or_else(Figure[r, "low_ns"], time))
    cover("x", high = or_else(Figure[r, "high_ns"], time))
    for (i = 1; i <= Slices[r]; i++) {
      if (!((r, i) in Slice)) continue
      cover("x", Slice[r, i])
      datum("slice" OFS y - 20 + 10 * i / Slices[r] OFS Slice[r, i] OFS series(p, strategy))
    }
    datum("median" OFS y OFS time OFS series(p, strategy) OFS low OFS high)
    datum("label" OFS y OFS high OFS amount(time, "time"))
  }
  Top -= 9
  return finish_rows("times", "time", widest("strategy", p) + 26, 56)
}

function plot_memory(p, column, unit, title,    s, f, strategy, y, r, value, least, most, label,
    room) {
  if (!has_figures(p, column)) return ""
  start_plot(p "-" (unit == "bytes" ? "memory" : column), p ": " title,
    "One mark for each family, on a log scale")
  for (s = 1; s <= Count["strategy", p]; s++) {
    y = row_named(strategy = Name["strategy", p, s], series(p, strategy), 28)
    least = most = label = ""
    for (f = 1; f <= Count["family", p]; f++) {
      r = main_row(p, Name["family", p, f], strategy)
      if (r && !is_ok(r)) label = Status[r]
      if ((value = Figure[r, column]) == "") continue
      least = min(or_else(least, value), value)
      most = max(or_else(most, value), value)
      cover("x", value)
      if (value > 0) datum("mark" OFS y OFS value OFS series(p, strategy))
    }
    if (most != "") label = amount(most, unit)
    if (most != "" && amount(least, unit) != label) label = interval(least, most, unit)
    if (most > 0) datum("range" OFS y OFS most OFS series(p, strategy) OFS least)
    datum((most > 0 ? "label" : "gap") OFS y OFS most + 0 OFS label)
    room = max(room + 0, width_of(label))
  }
  return finish_rows("memory", unit, widest("strategy", p) + 26, room + 4)
}

# Compares two lines at the last point that both reached.
function runs_above(sweep, one, other,    i, a, b) {
  for (i = Points[sweep]; i >= 1; i--) {
    a = Row[sweep, Point[sweep, i], one]
    b = Row[sweep, Point[sweep, i], other]
    if (is_ok(a) && is_ok(b)) return Figure[a, "median_ns"] > Figure[b, "median_ns"]
  }
  return is_ok(a)
}

# How far along a logarithmic axis a value lies, from 0 to 1.
function along(axis, value) { return log(value / Low[axis]) / log(High[axis] / Low[axis]) }

# Labels stand in a column on the right, each as near the end of its line as there is room.
function label_lines(p, sweep, right, bottom,    s, n, i, strategy, r, order, end_of, tall, y, x,
    note) {
  for (s = 1; s <= Count["strategy", p]; s++) {
    if (!(r = last_in_sweep(sweep, strategy = Name["strategy", p, s]))) continue
    end_of[s] = bottom - (is_ok(r) ? (bottom - Top) * along("y", Figure[r, "median_ns"]) : 0)
    tall[s] = label_height(sweep, strategy)
    for (i = ++n; i > 1 && runs_above(sweep, strategy, Name["strategy", p, order[i - 1]]); i--)
      order[i] = order[i - 1]
    order[i] = s
  }
  # Crowded labels give way upwards, then down from the top, then back up from the foot.
  for (i = n; i >= 1; i--) y[i] = min(end_of[order[i]], i < n ? y[i + 1] - tall[order[i]] : bottom)
  for (i = 1; i <= n; i++) y[i] = max(y[i], i > 1 ? y[i - 1] + tall[order[i - 1]] : Top - 8)
  for (i = n; i >= 1; i--) y[i] = min(y[i], (i < n ? y[i + 1] : bottom + 12) - tall[order[i]])
  for (i = 1; i <= n; i++) {
    r = last_in_sweep(sweep, strategy = Name["strategy", p, order[i]])
    marker(right + 24, y[i], series(p, strategy))
    if (is_ok(r)) {
      x = Left + (right - Left) * along("x", swept_in("summary.csv", r))
      print "leader", x, end_of[order[i]], right + 17, y[i] > (Plot ".words")
    }
    y[i] += write(right + 34, y[i], "name", strategy, NAME_ROOM) - 2
    if ((note = describe_exponent(r)) != "")
      y[i] += write(right + 34, y[i], "note", "exponent " note, NAME_ROOM) - 3
    write(right + 34, y[i], "note", sweep_remark(sweep, r), 2 * NAME_ROOM)
  }
}

function label_height(sweep, strategy,    r) {
  r = last_in_sweep(sweep, strategy)
  return height_of(strategy, NAME_ROOM) + 14 * (describe_exponent(r) != "") + 14 * \
    (sweep_remark(sweep, r) != "") + 5
}

function plot_scaling(p, suite, family,    sweep, s, i, strategy, r, time, low, high, room,
    labels, drawn, right, bottom, judge) {
  sweep = suite SUBSEP p SUBSEP family
  room = widest("strategy", p)
  for (s = 1; s <= Count["strategy", p] && Points[sweep]; s++) {
    r = last_in_sweep(sweep, strategy = Name["strategy", p, s])
    drawn += is_ok(r)
    labels += label_height(sweep, strategy)
    room = max(room, max(80, 0.8 * width_of(sweep_remark(sweep, r))))
  }
  if (!drawn) return ""
  start_plot(p "-" suite "-" family, p ": growth with " suite " on " family,
    "Time for one " Timed ", log-log, with 95% bands")
  for (s = 1; s <= Count["strategy", p]; s++)
    for (i = 1; i <= Points[sweep]; i++) {
      cover("x", Point[sweep, i] + 0)
      if (!is_ok(r = Row[sweep, Point[sweep, i], strategy = Name["strategy", p, s]])) continue
      time = Figure[r, "median_ns"]
      cover("y", low = or_else(Figure[r, "low_ns"], time))
      cover("y", high = or_else(Figure[r, "high_ns"], time))
      datum(series(p, strategy) OFS Point[sweep, i] OFS time OFS low OFS high)
    }
  cover("x", judge = Info["problem", "", p, "judge_" suite])
  # Many labels need headroom.
  cover("y", High["y"] * (High["y"] / Low["y"]) ^ (0.1 * (labels > 200)))
  Top += 20
  Left = 66
  right = Width - EDGE - room - 30
  bottom = Top + max(320, labels)
  log_axis("x", "whole", right - Left, High["x"] < 1e4 ? 40 : 62)
  log_axis("y", "time", bottom - Top, 32)
  setting("judge", judge + 0)
  setting("series_count", Last_order["strategy", p])
  word((Left + right) / 2, bottom + 38, "centred", or_else(Info["problem", "", p, suite "_means"],
    suite))
  label_lines(p, sweep, right, bottom)
  return finish_plot("scaling", Left, right, bottom, 56)
}
