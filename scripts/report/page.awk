# The report itself: what it says, and in which order.

# One strategy against the one that it builds on, over all families.
function speedup_sentence(p, strategy,    base, f, family, r, verdict, where, wins, least, most,
    text) {
  base = Info["strategy", p, strategy, "builds_on"]
  for (f = 1; f <= Count["family", p]; f++) {
    verdict = text_at(r = main_row(p, family = Name["family", p, f], strategy), "verdict")
    if (verdict == "slower") family = family " (" describe_speedup(r) ")"
    where[verdict] = listed(where[verdict], family)
    if (verdict != "faster") continue
    least = wins++ ? min(least, Figure[r, "speedup"]) : Figure[r, "speedup"]
    most = max(most + 0, Figure[r, "speedup"])
  }
  if (!wins) text = "It beats " base " on no family."
  else text = "It is " (wins > 1 ? interval(least, most, "ratio") : amount(most, "ratio")) \
    " as fast as " base \
    " on " (wins > 1 && wins == Count["family", p] ? "every family" : where["faster"]) "."
  if (where["tie"] != "") text = text " They tie on " where["tie"] "."
  if (where["slower"] != "") text = text " It loses on " where["slower"] "."
  if (where[""] != "") text = text " They could not be compared on " where[""] "."
  return text
}

function speedup_section(p, tuned, title,    plot, s, strategy) {
  if ((plot = plot_speedups(p, tuned)) == "") return 0
  heading(title)
  html("<div class=pair>")
  figure(plot)
  html("<div>")
  markdown("\n### " title "\n")
  for (s = 1; s <= Count["strategy", p]; s++) {
    if (!in_group(p, strategy = Name["strategy", p, s], tuned)) continue
    html(tagged("h4", strategy))
    html("<p class=muted>" for_html(Info["strategy", p, strategy, "description"]) "</p>")
    paragraph(speedup_sentence(p, strategy))
    markdown("- **" for_markdown(strategy) "**: " for_markdown(speedup_sentence(p, strategy)))
  }
  html("</div></div>")
  return 1
}

function winner_sentence(p,    ranking, f, r, firsts, shared) {
  rank_strategies(p, ranking)
  for (f = 1; f <= Count["family", p]; f++)
    if (Figure[r = main_row(p, Name["family", p, f], ranking[1]), "rank"] == 1) {
      firsts++
      if (is_tied(r)) shared = listed(shared, Name["family", p, f])
    }
  if (!has_figures(p, "median_ns")) return "No strategy has a time."
  if (Count["strategy", p] == 1) return ranking[1] " ran alone."
  return ranking[1] " is fastest on " \
    (firsts == Count["family", p] ? "every family" : firsts + 0 " of " Count["family", p] " families") \
    (shared == "" ? "" : " (a tie on " shared ")") "."
}

function fault_sentence(p,    r, strategy, s, text) {
  for (s = 1; s <= Count["strategy", p]; s++) {
    r = main_row(p, Name["family", p, 1], strategy = Name["strategy", p, s])
    if (Status[r] ~ /wrong|crashed|hung/) text = listed(text, strategy " (" Status[r] ")")
  }
  return text == "" ? "" : " Failed, and so not timed: " text "."
}

function headline(p) { return winner_sentence(p) fault_sentence(p) }

function scaling_section(p,    suites, i, f, plot, started) {
  split("size steps", suites, " ")
  for (i = 1; i <= 2; i++)
    for (f = 1; f <= Count["family", p]; f++) {
      if ((plot = plot_scaling(p, suites[i], Name["family", p, f])) == "") continue
      if (!started++) {
        heading("Scaling")
        paragraph("The exponent is a line's slope over its last three points: at 2, doubling " \
          "the input takes four times as long.")
        html("<div class=pair>")
      }
      figure(plot)
    }
  if (started) html("</div>")
}

function figure_cells(r) {
  if (!is_ok(r)) return Status[r]
  return amount(Figure[r, "median_ns"], "time") OFS \
    interval(Figure[r, "low_ns"], Figure[r, "high_ns"], "time") OFS \
    amount(Figure[r, "ratio"], "ratio") OFS \
    (Figure[r, "speedup"] == "" ? "" : describe_speedup(r)) OFS \
    (Figure[r, "allocations"] == "" ? "" : whole(Figure[r, "allocations"])) OFS \
    (Figure[r, "peak_bytes"] == "" ? "" : amount(Figure[r, "peak_bytes"], "bytes"))
}

function describe_case(r,    text) {
  text = "size " whole(Figure[r, "size"]) ", steps " whole(Figure[r, "steps"])
  if (Figure[r, "pool"] == 1) text = text ", one input"
  if (Figure[r, "pool"] > 1) text = text ", " whole(Figure[r, "pool"]) " inputs"
  if (text_at(r, "checked") == "peers") text = text ", checked against each other"
  if (text_at(r, "checked") == "unchecked") text = text ", unchecked"
  return text
}

function family_table(p, family,    s, r, sample) {
  for (s = 1; s <= Count["strategy", p]; s++)
    if ((r = main_row(p, family, Name["strategy", p, s])) && (!sample || is_ok(r))) sample = r
  if (!sample) return
  start_table(family ": " describe_case(sample), "tnnnnnnn", "Strategy\tRank\tTime\t95% interval" \
    "\tAgainst fastest\tOver its base\tAllocations\tPeak memory")
  for (s = 1; s <= Count["strategy", p]; s++)
    if ((r = main_row(p, family, Name["strategy", p, s])))
      table_row(Name["strategy", p, s] OFS (is_tied(r) ? "=" : "") Figure[r, "rank"] OFS \
        figure_cells(r), "td")
  end_table()
}

function growth_table(p,    suites, i, f, count, sweeps, header, kinds, s, cells, r, remark) {
  split("size steps", suites, " ")
  for (i = 1; i <= 2; i++)
    for (f = 1; f <= Count["family", p]; f++)
      if (Points[suites[i], p, Name["family", p, f]]) {
        sweeps[++count] = suites[i] SUBSEP p SUBSEP Name["family", p, f]
        header = header OFS "With " suites[i] ", on " Name["family", p, f]
        kinds = kinds "t"
      }
  if (!count) return
  start_table("Growth exponents", "t" kinds, "Strategy" header)
  for (s = 1; s <= Count["strategy", p]; s++) {
    cells = Name["strategy", p, s]
    for (i = 1; i <= count; i++) {
      remark = sweep_remark(sweeps[i], r = last_in_sweep(sweeps[i], Name["strategy", p, s]))
      cells = cells OFS describe_exponent(r) (remark == "" ? "" : " (" remark ")")
    }
    table_row(cells, "td")
  }
  end_table()
}

function glossary(p, kind, title,    i) {
  html("<div>" tagged("h4", title) "<dl>")
  for (i = 1; i <= Count[kind, p]; i++)
    definition(Name[kind, p, i], Info[kind, p, Name[kind, p, i], "description"])
  html("</dl></div>")
}

function problem_section(p, number,    f, compared) {
  html("<section id=problem-" number ">" tagged("h2", p))
  paragraph(Info["problem", "", p, "description"])
  markdown("\n## " for_markdown(p) "\n\n" for_markdown(headline(p)))
  compared = speedup_section(p, 0, "What each idea buys")
  compared += speedup_section(p, 1, "What tuning adds")
  if (!compared)
    paragraph("No strategy here was timed beside the one that it builds on, so there are no " \
      "speed-ups to show.")

  heading("Which is fastest")
  html("<div class=pair>")
  figure(plot_heatmap(p))
  html("<div>" tagged("h4", headline(p)))
  paragraph("Each cell compares slices of the same round, so it holds even where the machine's " \
    "speed drifts.")
  paragraph("A tie means that the difference is under 3%, or that this run could not tell.")
  html("</div></div>")

  if (has_figures(p, "median_ns")) heading("Time for one " Timed)
  html("<div class=pair>")
  for (f = 1; f <= Count["family", p]; f++) figure(plot_times(p, Name["family", p, f]))
  html("</div>")
  scaling_section(p)

  if (has_figures(p, "peak_bytes")) heading("Memory")
  html("<div class=pair>")
  figure(plot_memory(p, "allocations", "count", "allocations in one solve"))
  figure(plot_memory(p, "peak_bytes", "bytes", Timed == "process" ? "peak resident memory" : \
    "peak heap in one solve"))
  html("</div>")

  heading("Figures")
  for (f = 1; f <= Count["family", p]; f++) family_table(p, Name["family", p, f])
  growth_table(p)
  html("<div class=pair>")
  glossary(p, "strategy", "Strategies")
  glossary(p, "family", "Families")
  html("</div></section>")
}

function closing_fact(term, text) {
  definition(term, text)
  markdown("- " term ": " for_markdown(text))
}

function closing_section(    noise) {
  html("<section>" tagged("h2", "This run") "<dl>")
  markdown("\n## This run\n")
  noise = Fact["noise_floor"]
  sub(/,/, ".", noise)
  closing_fact("Machine", Fact["cpu"] ", " Fact["system"] ", vector instructions: " Fact["isa"])
  closing_fact("Compiler", Fact["compiler"] ", " Fact["flags"])
  closing_fact("Versions", "gridbench " Fact["gridbench_version"] (Fact["commit"] == "" ? "" : \
    " (" Fact["commit"] ")") ", Google Benchmark " Fact["benchmark_version"])
  closing_fact("Date", Fact["date"])
  closing_fact("Seed", Fact["seed"])
  closing_fact("Noise floor", noise == "" ? "not measured" : \
    sprintf("%.1f%%, the most that one strategy differed from itself", 100 * noise))
  html("<dt>To repeat it</dt><dd>" tagged("code", Fact["repeat"]) "</dd></dl></section>")
  markdown("\nTo repeat it:\n\n    " Fact["repeat"])
}

BEGIN {
  read_facts()
  read_catalog()
  read_summary()
  read_samples()
  Timed = Fact["timed"] == "process" ? "process" : "solve"

  html("<!doctype html>\n<html lang=en>\n<meta charset=utf-8>\n<title>gridbench report</title>")
  html("<meta name=viewport content=\"width=device-width, initial-scale=1\">")
  html("<style>\n<!--include style -->\n</style>\n<main>\n<h1>Which strategy, and why?</h1>")
  markdown("# gridbench results")
  Opening = "Measured by gridbench on " Fact["cpu"] "." (Timed == "process" \
    ? " Every time here is that of a whole process, with its start-up and reading." : "")
  html("<p class=muted>" for_html(Opening) "</p>")
  markdown("\n" for_markdown(Opening))
  for (I = 1; ("warning_" I) in Fact; I++) {
    html("<p class=warning>" for_html(Fact["warning_" I]) "</p>")
    markdown("\n> " for_markdown(Fact["warning_" I]))
  }
  html("<nav class=pair>")
  for (I = 1; I <= Count["problem", ""]; I++)
    html("<a href=#problem-" I ">" tagged("b", problem(I)) for_html(headline(problem(I))) "</a>")
  html("</nav>")
  for (I = 1; I <= Count["problem", ""]; I++) problem_section(problem(I), I)
  closing_section()
  html("</main>\n</html>")
  if (close("page") || close("summary.md") || close("plots"))
    fail("cannot write to " ENVIRON["RUN"])
}
