# The same strategies from other builds: a git revision (--against), or other commands (--build).

function is_changed(r) { return text_at(r, "versus_verdict") ~ /faster|slower/ }
function is_revision(build) { return build != "" && build == Revision }
function has_commands() { return Builds > (("build", P, Revision) in Enrolled) }
function build_name(build) { return build == "" ? "this run's own build" : build }

# How a build stands against the run's own; for the revision, how the run's own stands against it.
function standing(family, strategy, build, with_bounds,    r, verdict, is_old, text) {
  is_old = is_revision(build)
  verdict = text_at(r = main_row(family, strategy, build), "versus_verdict")
  if (verdict == "") return !is_old ? "" : !r ? "new" : is_ok(r) ? \
    status_of(main_row(family, strategy)) " now" : status_of(r) " before"
  text = verdict == "tie" ? "no change" : verdict == "same-code" ? "same code" : \
    bold(times(away(figure(r, "versus"))) ((verdict == "faster") == is_old ? " slower" : " faster"))
  return text signs(marks_of(strategy, build)) \
    (with_bounds ? bounds(r, "versus", is_changed(r) ? verdict == "faster" : !is_old) : "")
}

function revision_sentence(    s, f, changes, text, verdict, rest) {
  for (s = 1; s <= Strategies; s++) {
    changes = ""
    for (f = 1; f <= Families; f++)
      if (is_changed(main_row(Family[f], Strategy[s], Revision))) changes = listed(changes,
        standing(Family[f], Strategy[s], Revision) " on " family_name(Family[f]))
    verdict = text_at(main_row(Lead, Strategy[s], Revision), "versus_verdict")
    if (changes != "") text = text " " name_of(Strategy[s]) " is now " in_words(changes) "."
    else rest[verdict] = listed(get(rest, verdict), name_of(Strategy[s]))
  }
  return or_else(substr(text, 2), "No strategy is clearly faster or slower.") \
    ("tie" in rest ? " No change: " in_words(rest["tie"]) "." : "") \
    ("same-code" in rest ? " The same machine code: " in_words(rest["same-code"]) "." : "")
}

# One row is enough for a strategy whose code is the same.
function plot_revision(    s, f, r, drawn) {
  for (s = 1; s <= Strategies; s++) {
    if (!figure(r = main_row(Lead, Strategy[s], Revision), "versus")) continue
    if (!drawn++) start_plot("builds", "now, against " Revision, "Speed-up of the working tree, " \
      "with its 95% interval; log scale. To the left of 1× is slower.")
    band(name_of(Strategy[s]), series(Strategy[s]))
    for (f = 1; f <= (text_at(r, "versus_verdict") == "same-code" ? 1 : Families); f++)
      bar(Family[f], main_row(Family[f], Strategy[s], Revision), "versus",
        standing(Family[f], Strategy[s], Revision))
  }
  if (drawn) finish_rows("speedups", "ratio", widest(Family, Families), 88, revision_sentence())
}

function plot_builds(family,    order, s, b, r, x, y, marks) {
  if (!by_speed(main_case(family), order)) return
  start_plot("builds-" family, "each build on " family, "Time for one solve, on a log scale")
  for (s = 1; s <= Strategies; s++) {
    for (b = 0; b <= Builds; b++) marks[s] = marks[s] marks_of(Strategy[s], Build[b])
    marker(x = EDGE + 6 + (s - 1) % 2 * Width / 2, Y += s % 2 * 20, series(Strategy[s]))
    Y += write(x + 12, Y, "name", Strategy[s] signs(marks[s]), Width / 2 - 30) - LEADING
  }
  Top = Y += 20
  for (b = 0; b <= Builds; b++) y[b] = row_named(build_name(Build[b]), 0, 36)
  for (s = 1; s <= Strategies; s++)
    for (b = 0; b <= Builds; b++)
      if (is_ok(r = main_row(family, Strategy[s], Build[b])))
        datum(series(Strategy[s]) OFS y[b] OFS time_data("x", r))
  finish_rows("builds", "time", max(widest(Build, Builds), 120), 10, "Each strategy's time " \
    "on " family " in each build. In this run's own, " name_of(order[1]) " takes the least.")
}

function builds_row(cells, family, build,    s, time) {
  for (s = 1; s <= Strategies; s++) {
    time = time_of(main_row(family, Strategy[s], build))
    cells = cells OFS (is_revision(build) ? standing(family, Strategy[s], build, 1) : \
      time (build == "" ? "" : small(standing(family, Strategy[s], build, 1))))
  }
  table_row(cells)
}

function builds_tables(    f, b) {
  if (Revision != "") start_table(P ": now, against " Revision, "Family" strategy_columns())
  for (f = 1; f <= Families && Revision != ""; f++)
    builds_row(family_name(Family[f]), Family[f], Revision)
  for (f = 1; f <= Families && has_commands(); f++) {
    start_table(P " on " family_name(Family[f]) ": time, and against this run's own build",
      "Build" strategy_columns())
    for (b = 0; b <= Builds; b++)
      if (!is_revision(Build[b])) builds_row(build_name(Build[b]), Family[f], Build[b])
  }
}

function comparison_section(    i, f) {
  heading(2, Revision == "" ? "Across builds" : "The working tree against " Revision, "Builds")
  for (i = 1; Revision != "" && turn_to(i); i++) paragraph(P ": " revision_sentence(), "lead")
  for (i = 1; ("comparison_" i) in Fact; i++) item(fact("comparison_" i))
  open_block("pair")
  for (i = 1; turn_to(i); i++) {
    plot_revision()
    for (f = 1; f <= Families && has_commands(); f++) plot_builds(Family[f])
  }
  close_block()
  for (i = 1; turn_to(i); i++) builds_tables()
  paragraph("Brackets hold 95% intervals. All that follows is about this run's own build.", "muted")
}
