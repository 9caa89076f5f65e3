# How time grows with the input: a sweep's plot, its changes of order, and its table.

# Makes a sweep the one in hand: Point[1..Points] of a Suite, on the family Swept. Point[Home] is at
# the Judge's limit, and Point[Last[s]] is the last that strategy s reached, or else the first.
function turn_to_sweep(sweep,    parts, s) {
  split(This_sweep = sweep, parts, SUBSEP)
  Suite = parts[1]
  Swept = parts[3]
  Points = in_order("point", sweep, Point)
  Judge = about("problem", P, "judge_" Suite) + 0
  for (Home = Points; Home > 1 && Point[Home] + 0 > Judge; Home--) continue
  for (s = 1; s <= Strategies; s++)
    for (Last[s] = Points; Last[s] > 1 && !is_ok(point_row(Last[s], s)); Last[s]--) continue
}

function point_row(i, s) { return row_of(This_sweep SUBSEP Point[i], Strategy[s]) }
function along(axis, x) { return log(x / Low[axis]) / log(High[axis] / Low[axis]) } # from 0 to 1
function growth(s) { return growth_of(point_row(Last[s], s)) }
function growth_note(s) { return (growth(s) ~ /[0-9]/ ? "exponent " : "") growth(s) }

function end_note(s,    r) {
  if (!is_ok(r = point_row(Last[s], s))) return status_of(r)
  return Last[s] < Points ? "stopped after " whole(Point[Last[s]]) : \
    unchecked(r) ? "unchecked at " whole(Point[Points]) : ""
}

function label_height(s) {
  return height_of(name_of(Strategy[s]), NAME_ROOM) + 14 * (!!growth(s) + !!end_note(s)) + 5
}

# Labels stand in a column on the right, near their lines' ends, or on top if those stopped.
function label_lines(left, right,    s, time, end_of, wish, n, order, i, y) {
  for (s = 1; s <= Strategies; s++) {
    time = or_else(figure(point_row(Last[s], s), "median_ns"), Low["y"])
    end_of[s] = Y - (Y - Top) * along("y", time)
    wish[s] = end_note(s) ~ /stopped/ ? Top + Last[s] - Points + end_of[s] / 1000 : end_of[s]
  }
  # Crowded labels give way downwards, and then back up from the foot.
  n = sort_keys(wish, order)
  y[1] = wish[order[1]] - 8
  for (i = 2; i <= n; i++) y[i] = max(wish[order[i]], y[i - 1] + label_height(order[i - 1]))
  for (i = n; i >= 1; i--) y[i] = min(y[i], (i < n ? y[i + 1] : Y + 12) - label_height(order[i]))
  for (i = 1; i <= n; i++) {
    marker(right + 20, y[i], series(Strategy[s = order[i]]))
    if (is_ok(point_row(Last[s], s))) print "leader", left + (right - left) * \
      along("x", Point[Last[s]]), end_of[s], right + 13, y[i] > (Plot ".words")
    y[i] += write(right + 30, y[i], "name", name_of(Strategy[s]), NAME_ROOM) - 2
    y[i] += write(right + 30, y[i], "note", growth_note(s), WIDTH, 14)
    write(right + 30, y[i], "note", end_note(s), WIDTH)
  }
}

function plot_sweep(    s, i, r, room, labels, said, left, right) {
  room = widest(Strategy, Strategies)
  for (s = 1; s <= Strategies; s++) {
    if (is_ok(r = point_row(Last[s], s))) said = listed(said, name_of(Strategy[s]) " reaches " \
      time_of(r) " at " extent(Suite, whole(Point[Last[s]])))
    labels += label_height(s)
    room = max(room, 0.93 * max(width_of(growth_note(s)), width_of(end_note(s))))
  }
  if (said == "") return
  start_plot(Suite "-" Swept, "growth with " Suite " on " Swept, "Time for one " Timed \
    ", with 95% bands; both scales are logarithmic")
  for (s = 1; s <= Strategies; s++)
    for (i = 1; i <= Points; i++) {
      cover("x", Point[i] + 0)
      if (is_ok(r = point_row(i, s))) datum(series(Strategy[s]) OFS Point[i] OFS time_data("y", r))
    }
  cover("x", Judge)
  left = 64
  right = Width - EDGE - room - 26
  Y = (Top += 13) + max(280, labels)
  log_axis("x", "whole", right - left, High["x"] < 1e4 ? 36 : 50)
  log_axis("y", "time", Y - Top, 32)
  setting("judge", Judge)
  if (Judge) word(left + (right - left) * along("x", Judge), Top - 10, "centred",
    "judge's limit: " whole(Judge))
  word((left + right) / 2, Y + 36, "centred", means(Suite))
  label_lines(left, right)
  finish_plot("scaling", left, right, 56, "On " Swept ", " in_words(said) ".",
    Lettering ~ /stopped after/ ? "Stopped: larger inputs would take too long to time." : "")
}

function sweep_table(    i, s, r, cells) {
  start_table("One " Timed " on " family_name(Swept) ", with the fastest in bold; too-slow " \
    "is left out, as too long to time", "Input" strategy_columns())
  for (i = 1; i <= Points; i++) {
    cells = extent(Suite, whole(Point[i]))
    for (s = 1; s <= Strategies; s++)
      cells = cells OFS (figure(r = point_row(i, s), "rank") == 1 ? bold(time_of(r)) : time_of(r)) \
        unchecked(r)
    table_row(cells)
  }
  cells = "exponent"
  for (s = 1; s <= Strategies; s++) cells = cells OFS growth(s)
  table_row(cells)
}
