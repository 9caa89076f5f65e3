# The report itself, in its order: the answer, then the evidence, then the detail, folded away.

function answer(    r) {
  html("<section><div>")
  heading(2, P)
  paragraph(described("problem", P), "muted")
  # Where whole processes are timed, the last one entered is the user's own.
  if (Timed == "process" && is_ok(r = main_row(Lead, Strategy[Strategies])))
    paragraph(bold(name_of(Strategy[Strategies]) " is " place_of(r)) ", at " time_of(r) ".", "lead")
  paragraph(headline(), "lead")
  html("</div><div>")
  plot_ladder()
  html("</div><div>")
  paragraph(ascent())
  paragraph(on_other_families())
  html("</div></section>")
}

function ranking_section(    f) {
  paragraph("The online judge that set this problem allows up to " shape(about("problem", P,
    "judge_size"), about("problem", P, "judge_steps")) ". A " bold(Timed) " works out the " \
    "answer to one input. Inputs come in kinds, called " bold("families") ":")
  open_block("families")
  for (f = 1; f <= Families; f++)
    item(bold(Family[f]) small(described("family", Family[f])), id_of("family", Family[f]))
  close_block()
  heading(3, "Which is fastest, on each family", "Ranking")
  open_block("pair")
  plot_grid("heatmap", "ratio", "time against the fastest", "1× is the fastest in its column; " \
    "those that share a place are tied")
  open_block()
  paragraph(headline() " " on_other_families())
  order_changes("main", Family, Families, Lead)
  html("</div></div>")
}

# The strategies that build on `base`, side by side; for "", those whose base is not in the run.
function strategy_group(base,    s, name, path, started) {
  for (s = 1; s <= Strategies; s++) {
    if ((main_row(Lead, base_of(name = Strategy[s])) ? base_of(name) : "") != base) continue
    if (!started++) {
      html("<div class=group><div>")
      heading(4, base == "" ? "To start with" : "Built on " name_of(base))
      if (base != "") paragraph(siblings_sentence(base), "muted")
      html("</div><div class=cards>")
    }
    open_block("card", id_of("strategy", name))
    heading(5, plain(name_of(name)) (about("strategy", name, "tuned") ? " (tuned)" : ""))
    paragraph(described("strategy", name))
    paragraph(speedup_sentence(name))
    paragraph(counts_sentence(name), "counts")
    path = about("strategy", name, "source")
    paragraph(Source_lines[path] ? link(id_of("strategy", name) "-source", path) : path, "path")
    close_block()
  }
  if (started) html("</div></div>")
}

function ideas_section(    s) {
  heading(3, "What each idea buys", "Ideas")
  paragraph("Each is set against the one that it builds on. Brackets hold 95% intervals.", "muted")
  for (s = 0; s <= Strategies; s++) strategy_group(Strategy[s])
  open_block("pair")
  plot_speedups("ideas", "what each idea buys", 0)
  plot_speedups("tuned", "what tuning adds", 1)
  close_block()
}

function counts_section(    f, b) {
  heading(3, "Where the instructions go", "Counts")
  paragraph("Instructions are counted, and are not time. Mispredicted branches and first-level " \
    "cache misses are modelled, not measured (caches: " fact("counted_caches") "). Vector " \
    "instructions counted: " fact("counted_isa") "; timed: " fact("isa") ".", "muted")
  open_block("pair")
  for (f = 1; f <= Families; f++) {
    plot_places(Family[f])
    for (b = 0; b <= Builds; b++) counts_table(Family[f], Build[b])
  }
  close_block()
}

function growth_section(    i) {
  heading(3, "As the input grows", "Growth")
  paragraph("A " bold("sweep") " varies one of the judge's limits and holds the other. The " \
    bold("exponent") " is a line's slope at its end: at 2, doubling takes four times as long. It " \
    "is no proof of complexity. Changes of order are told from the judge's limit.", "muted")
  open_block("pair")
  for (i = 1; i <= Sweeps; i++) {
    turn_to_sweep(Sweep[i])
    open_block("sweep")
    plot_sweep()
    order_changes(Suite, Point, Points, Point[Home])
    close_block()
  }
  close_block()
}

function figure_cells(r) {
  if (!is_ok(r)) return status_of(r)
  return ordinal(figure(r, "rank")) small(equals(r) == "" ? "" : "tied with " equals(r)) OFS \
    time_of(r) small(figure(r, "low_ns") ? "(" amount(figure(r, "low_ns"), "time") " to " \
    amount(figure(r, "high_ns"), "time") ")" : "") unchecked(r) OFS \
    times(figure(r, "ratio")) (figure(r, "ratio") == 1 ? "" : bounds(r, "ratio")) OFS \
    speedup_of(r, 1) small(speedup_of(r) ? "against " base_of(text_at(r, "strategy")) : "") OFS \
    plain(memory_of(r, "allocations") OFS memory_of(r, "peak_bytes")) \
    small(figure(r, "leaked_bytes") ? "leaks " amount(figure(r, "leaked_bytes"), "bytes") : "")
}

function family_table(family,    order, r, s) {
  r = by_speed(main_case(family), order) ? main_row(family, order[1]) : ""
  start_table(bold(family_name(family)) (r ? ", at " shape_of(r) ", over " plural(figure(r, "pool"),
    "input") : ""), "Strategy\tPlace\tTime\tAgainst the best\tSpeed-up\tAllocations\tPeak memory")
  for (s = 1; s <= Strategies; s++)
    table_row(name_of(Strategy[s]) OFS figure_cells(main_row(family, Strategy[s])))
}

function detail_section(    i) {
  heading(3, "In detail", "Detail")
  open_fold("Every figure, in tables", "printed")
  for (i = 1; i <= Families; i++) family_table(Family[i])
  for (i = 1; i <= Sweeps; i++) {
    turn_to_sweep(Sweep[i])
    sweep_table()
  }
  html("</details>")
  open_fold("Plots of every round's time, and of memory")
  open_block("pair")
  for (i = 1; i <= Families; i++) plot_times(Family[i])
  if (Timed == "solve") plot_grid("allocations", "allocations", "allocation count", "In one solve")
  plot_grid("memory", "peak_bytes", "peak memory", Timed == "solve" ? "On the heap" : "Resident")
  html("</div></details>")
  for (i = 1; i <= Strategies; i++) source_fold(Strategy[i])
}

BEGIN {
  read_facts()
  read_catalog()
  read_summary()
  read_samples()
  read_profile()

  html("<!doctype html>\n<html lang=en>\n<meta charset=utf-8>\n<title>gridbench report</title>")
  html("<meta name=viewport content=\"width=device-width, initial-scale=1\">")
  html("<style>\n<!--include page.css -->\n</style>\n<main>")
  heading(1, "Which strategy, and why?")
  paragraph("Ways to solve a problem, checked and timed side by side on " fact("cpu") "." \
    (Timed == "process" ? " Every time is a whole process's, with its start-up." : ""), "muted")
  html("<nav aria-label=Contents>\n<!--include contents -->\n</nav>")
  alerts()
  if (Compares) comparison_section()
  open_block("pair answers")
  for (I = 1; turn_to(I); I++) answer()
  close_block()
  paragraph(fact("not_counted"), "muted")
  for (I = 1; turn_to(I); I++) {
    heading(2, P ": the evidence", P)
    ranking_section()
    ideas_section()
    if (Counted[P]) counts_section()
    if (Sweeps) growth_section()
    detail_section()
  }
  trust_section()
  run_section()
  html("</main>\n</html>")
  if (close("page") || close("summary.md") || close("contents") || close("plots"))
    fail("cannot write to " ENVIRON["RUN"])
}
