# The run as the plots and the page need it. A figure is known by its row r in summary.csv.
#   Fact[key]
#   Count[kind, p], Name[kind, p, i]     problems (p is ""), strategies and families, in order
#   Info[kind, p, name, column]          their rows of catalog.csv
#   Row[suite, p, family, x, strategy]   r; x is the swept value, or 0 in the main suite
#   Status[r], Figure[r, column], Slices[r], Slice[r, i]
#   Points[suite, p, family], Point[suite, p, family, i]

function text_at(r, column) { return Cell["summary.csv", r, column] }
function problem(i) { return Name["problem", "", i] }
function main_row(p, family, strategy) { return Row["main", p, family, 0, strategy] }
function is_ok(r) { return r && Status[r] == "ok" }
function is_tied(r) { return Ranked[Case[r], Figure[r, "rank"]] > 1 }

function read_facts(    row) {
  read_csv("run.csv", "key value")
  for (row = 1; row <= Rows["run.csv"]; row++)
    Fact[Cell["run.csv", row, "key"]] = Cell["run.csv", row, "value"]
  if (Fact["format_version"] + 0 != 1)
    fail(ENVIRON["RUN"] "/run.csv has format_version \"" Fact["format_version"] \
      "\", and this gridbench reads 1")
}

function read_catalog(    file, row, kind, p, name, i) {
  read_csv(file = "catalog.csv", "kind problem name order description builds_on tuned " \
    "judge_size judge_steps size_means steps_means")
  for (row = 1; row <= Rows[file]; row++) {
    kind = Cell[file, row, "kind"]
    p = kind == "problem" ? "" : Cell[file, row, "problem"]
    name = Cell[file, row, "name"]
    for (i = 1; i <= Columns[file]; i++)
      Info[kind, p, name, Column[file, i]] = Column[file, i] ~ /^(order|tuned|judge_.*)$/ ? \
        number_in(file, row, Column[file, i]) : Cell[file, row, Column[file, i]]
    Last_order[kind, p] = max(Last_order[kind, p] + 0, Info[kind, p, name, "order"] + 0)
  }
}

# Keeps the names that have figures, in the catalog's order.
function enrol(kind, p, r,    name, i, order) {
  if (Enrolled[kind, p, name = text_at(r, kind)]++) return
  if (!Info[kind, p, name, "order"])
    fail_at("summary.csv", Line["summary.csv", r], "catalog.csv has no " kind " \"" name "\"")
  order = Info[kind, p, name, "order"]
  for (i = ++Count[kind, p]; i > 1 && Info[kind, p, Name[kind, p, i - 1], "order"] > order; i--)
    Name[kind, p, i] = Name[kind, p, i - 1]
  Name[kind, p, i] = name
}

function add_point(sweep, x,    i) {
  for (i = ++Points[sweep]; i > 1 && Point[sweep, i - 1] + 0 > x + 0; i--)
    Point[sweep, i] = Point[sweep, i - 1]
  Point[sweep, i] = x
}

function swept_in(file, row,    suite) {
  suite = choice_in(file, row, "suite", "main|size|steps")
  return suite == "main" ? 0 : sprintf("%.0f", number_in(file, row, suite, "positive"))
}

function case_in(file, row) {
  return Cell[file, row, "suite"] SUBSEP Cell[file, row, "problem"] SUBSEP \
    Cell[file, row, "family"] SUBSEP swept_in(file, row)
}

function read_figures(file, r, columns, rule,    names, i) {
  for (i = split(columns, names, " "); i > 0; i--)
    Figure[r, names[i]] = number_in(file, r, names[i], rule)
}

# The rule for figures that must be there only if another cell is.
function positive_with(r, column) { return text_at(r, column) == "" ? "" : "positive" }

function read_summary(    file, r, p, optional, twin) {
  optional = "allocations peak_bytes exponent pool"
  read_csv(file = "summary.csv", "suite problem family size steps strategy status median_ns " \
    "low_ns high_ns ratio rank speedup speedup_low speedup_high verdict checked " optional)
  if (!Rows[file]) fail_at(file, 2, "there are no rows")
  for (r = 1; r <= Rows[file]; r++) {
    Case[r] = case_in(file, r)
    if (twin = Row[Case[r], text_at(r, "strategy")])
      fail_at(file, Line[file, r], "the same case and strategy as line " Line[file, twin])
    Row[Case[r], text_at(r, "strategy")] = r
    enrol("problem", "", r)
    enrol("strategy", p = text_at(r, "problem"), r)
    enrol("family", p, r)
    if (!Seen[Case[r]]++ && text_at(r, "suite") != "main")
      add_point(text_at(r, "suite") SUBSEP p SUBSEP text_at(r, "family"), swept_in(file, r))
    read_figures(file, r, "size steps", "positive")
    Status[r] = choice_in(file, r, "status", "ok|wrong|crashed|hung|too-slow")
    if (!is_ok(r)) continue
    choice_in(file, r, "checked", "reference|peers|unchecked")
    choice_in(file, r, "verdict", "faster|slower|tie" (text_at(r, "speedup") == "" ? "|" : ""))
    read_figures(file, r, "median_ns ratio rank", "positive")
    read_figures(file, r, "low_ns high_ns", positive_with(r, "low_ns"))
    read_figures(file, r, "speedup", positive_with(r, "verdict"))
    read_figures(file, r, "speedup_low speedup_high", positive_with(r, "speedup_low"))
    read_figures(file, r, optional)
    Ranked[Case[r], Figure[r, "rank"]]++
  }
}

function read_samples(    file, row, r, round) {
  read_csv(file = "samples.csv", "suite problem family size steps strategy round ns_per_solve")
  for (row = 1; row <= Rows[file]; row++) {
    r = Row[case_in(file, row), Cell[file, row, "strategy"]]
    round = number_in(file, row, "round", "positive")
    if (round > Rows[file]) continue
    Slice[r, round] = number_in(file, row, "ns_per_solve", "positive")
    Slices[r] = max(Slices[r] + 0, round)
  }
}

# Fills ranking[1..n] with the strategies: those with fewest gaps first, then by the geometric mean
# of their ratios.
function rank_strategies(p, ranking,    s, f, r, i, badness, name) {
  for (s = 1; s <= Count["strategy", p]; s++) {
    name = Name["strategy", p, s]
    for (f = 1; f <= Count["family", p]; f++) {
      r = main_row(p, Name["family", p, f], name)
      badness[name] += is_ok(r) ? log(Figure[r, "ratio"]) : Status[r] == "too-slow" ? 1e4 : 1e6
    }
    for (i = s; i > 1 && badness[ranking[i - 1]] > badness[name]; i--) ranking[i] = ranking[i - 1]
    ranking[i] = name
  }
  return s - 1
}

# Whether the strategy was compared with the one that it builds on, in any family.
function has_speedup(p, strategy,    f) {
  for (f = 1; f <= Count["family", p]; f++)
    if (Figure[main_row(p, Name["family", p, f], strategy), "speedup"] != "") return 1
  return 0
}

function describe_speedup(r) {
  if (text_at(r, "verdict") == "faster") return amount(Figure[r, "speedup"], "ratio")
  if (text_at(r, "verdict") == "slower") return amount(1 / Figure[r, "speedup"], "ratio") " slower"
  return "tie"
}

# The row of the last point that a strategy reached in a sweep, or else of its first.
function last_in_sweep(sweep, strategy,    i) {
  for (i = Points[sweep]; i > 1 && !is_ok(Row[sweep, Point[sweep, i], strategy]); i--) continue
  return Row[sweep, Point[sweep, i], strategy]
}

function sweep_remark(sweep, r,    x) {
  if (!is_ok(r)) return Status[r]
  x = swept_in("summary.csv", r)
  return x + 0 < Point[sweep, Points[sweep]] + 0 ? "too slow past " whole(x) : \
    text_at(r, "checked") == "unchecked" ? "unchecked at " whole(x) : ""
}

function describe_exponent(r) {
  if (Figure[r, "exponent"] == "") return ""
  return sprintf("%.1f", floor(Figure[r, "exponent"] * 10 + 0.5) / 10) # never "-0.0"
}
