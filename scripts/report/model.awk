# The run as the plots and the page need it. A result is known by its row r in summary.csv, and a
# case c is a suite, problem, family and swept value (0 in the main suite), joined by SUBSEP.
# All that is said or drawn is about one problem at a time, P: see turn_to().

function fact(key) { return get(Fact, key) }
function text_at(r, column) { return cell("summary.csv", r, column) }
function figure(r, column) { return get(Figure, r SUBSEP column) }
function row_of(c, strategy, build) { return get(Row, c SUBSEP strategy SUBSEP build) }
function main_case(family) { return "main" SUBSEP P SUBSEP family SUBSEP 0 }
function case_of(suite, x) { return suite == "main" ? main_case(x) : This_sweep SUBSEP x }
function main_row(family, strategy, build) { return row_of(main_case(family), strategy, build) }
function about(kind, name, column) { return get(Info, P SUBSEP kind SUBSEP name SUBSEP column) }
function described(kind, name) { return about(kind, name, "description") }
function base_of(strategy) { return about("strategy", strategy, "builds_on") }
function marks_of(strategy, build) { return get(Marks, P SUBSEP strategy SUBSEP build) }
function is_ok(r) { return text_at(r, "status") == "ok" }
function is_counted(r) { return figure(r, "instructions") + 0 > 0 }

function read_facts(    file, row) {
  read_csv(file = "run.csv", "key value")
  for (row = 1; row <= Rows[file]; row++) Fact[cell(file, row, "key")] = cell(file, row, "value")
  if (fact("format_version") + 0 != 1)
    fail(ENVIRON["RUN"] "/run.csv has format_version \"" fact("format_version") \
      "\", and this gridbench reads 1")
  Timed = fact("timed") == "process" ? "process" : "solve"
}

function read_catalog(    file, row, kind, name, i) {
  read_csv(file = "catalog.csv", "kind problem name order description builds_on tuned " \
    "judge_size judge_steps size_means steps_means")
  for (row = 1; row <= Rows[file]; row++) {
    kind = cell(file, row, "kind")
    name = cell(file, row, "name")
    if (sub(/^revision$/, "build", kind)) Revision = name
    for (i = 1; i <= Columns[file]; i++)
      Info[cell(file, row, "problem"), kind, name, Column[file, i]] = \
        Column[file, i] ~ /^(order|tuned|judge_.*)$/ ? number_in(file, row, Column[file, i]) : \
        cell(file, row, Column[file, i])
  }
}

# Only the names that have a row in summary.csv are shown.
function enrol(kind, r,    name, order) {
  if (!(order = about(kind, name = text_at(r, kind), "order")))
    fail_at("summary.csv", Line["summary.csv", r], "catalog.csv has no " kind " \"" name "\"")
  Enrolled[kind, kind == "problem" ? "" : P, name] = order
}

# Fills names[1..n] with those enrolled as one kind of thing of one owner, in their order.
function in_order(kind, owner, names,    group, key, order) {
  group = kind SUBSEP owner SUBSEP
  for (key in Enrolled)
    if (index(key, group) == 1) order[substr(key, length(group) + 1)] = Enrolled[key]
  return sort_keys(order, names)
}

function swept_in(file, row,    suite) {
  suite = choice_in(file, row, "suite", "main|size|steps")
  return suite == "main" ? 0 : sprintf("%.0f", number_in(file, row, suite, "positive"))
}

function case_in(file, row) {
  return cell(file, row, "suite") SUBSEP cell(file, row, "problem") SUBSEP \
    cell(file, row, "family") SUBSEP swept_in(file, row)
}

# `needed_by` names a cell that, unless it is empty, needs these figures to be there.
function read_figures(r, columns, needed_by,    names, i) {
  for (i = split(columns, names, " "); i > 0; i--)
    Figure[r, names[i]] = number_in("summary.csv", r, names[i],
      text_at(r, needed_by) == "" ? "" : "positive")
}

function read_result(file, r, strategy, build) {
  Checked[choice_in(file, r, "checked", "reference|peers|unchecked")]++
  choice_in(file, r, "verdict", "faster|slower|tie" (text_at(r, "speedup") == "" ? "|" : ""))
  choice_in(file, r, "versus_verdict", "faster|slower|tie|same-code|")
  read_figures(r, "median_ns ratio rank", "status")
  read_figures(r, "low_ns high_ns ratio_low ratio_high", "low_ns")
  read_figures(r, "speedup", "verdict")
  read_figures(r, "speedup_low speedup_high", "speedup_low")
  read_figures(r, "versus", "versus_verdict")
  read_figures(r, "versus_low versus_high", "versus_low")
  read_figures(r, "allocations peak_bytes leaked_bytes exponent pool instructions branch_misses " \
    "cache_misses allocator_instructions counted_inputs", "nothing")
  Marks[P, strategy, build] = marks_of(strategy, build) text_at(r, "marks")
  Leaked[P, strategy, build] = max(Leaked[P, strategy, build] + 0, figure(r, "leaked_bytes") + 0)
  Paired[P, strategy] += text_at(r, "verdict") != "" && build == ""
  Is_base[P, base_of(strategy)] = base_of(strategy) != ""
  Counted[P] += is_counted(r)
}

function read_summary(    file, r, strategy, build, twin, x, sweep) {
  read_csv(file = "summary.csv", "suite problem family size steps strategy status median_ns " \
    "low_ns high_ns ratio rank speedup speedup_low speedup_high verdict checked allocations " \
    "peak_bytes exponent pool")
  if (!Rows[file]) fail_at(file, 2, "there are no rows")
  for (r = 1; r <= Rows[file]; r++) {
    P = text_at(r, "problem")
    Case[r] = case_in(file, r)
    if (twin = row_of(Case[r], strategy = text_at(r, "strategy"), build = text_at(r, "build")))
      fail_at(file, Line[file, r], "the same case and strategy as line " Line[file, twin])
    Row[Case[r], strategy, build] = r
    enrol("problem", r)
    enrol("strategy", r)
    enrol("family", r)
    if (build != "" && ++Compares) enrol("build", r)
    if (x = swept_in(file, r)) {
      Enrolled["point", sweep = text_at(r, "suite") SUBSEP P SUBSEP text_at(r, "family"), x] = x + 0
      Enrolled["sweep", P, sweep] = about("family", text_at(r, "family"), "order")
    }
    read_figures(r, "size steps", "suite")
    if (choice_in(file, r, "status", "ok|wrong|crashed|hung|too-slow") == "ok")
      read_result(file, r, strategy, build)
    else Cell[file, r, "verdict"] = Cell[file, r, "versus_verdict"] = ""
  }
}

# Slice[r, 1..Slices[r]] is kept only if it is all there, and its median is still the row's.
function read_samples(    file, row, c, r, time, most, above, below) {
  read_csv(file = "samples.csv", "suite problem family size steps strategy round ns_per_solve")
  for (row = 1; row <= Rows[file]; row++) {
    r = row_of(c = case_in(file, row), cell(file, row, "strategy"), cell(file, row, "build"))
    if (!r && !Misfits++) Misfit = "line " Line[file, row] " of samples.csv"
    time = number_in(file, row, "ns_per_solve", "positive")
    Slice[r, number_in(file, row, "round", "positive")] = time
    if (r) most[c] = max(most[c] + 0, ++Slices[r])
    above[r] += time > figure(r, "median_ns") * 1.01 # a spreadsheet may have rounded either
    below[r] += time < figure(r, "median_ns") / 1.01
  }
  for (r = 1; r <= Rows["summary.csv"]; r++)
    if (is_ok(r) && (!Slices[r] || Slices[r] < max(most[Case[r]], 2 * max(above[r], below[r])))) {
      if (!Misfits++) Misfit = "line " Line["summary.csv", r] " of summary.csv"
      Slices[r] = 0
    }
}

# Makes P problem i, if there is one, with Strategy[1..Strategies], and likewise Family, Build
# and Sweep. Build[0] is the run's own. The headline is about the Lead family, on which
# Ladder[1..Timed_count] have times, the Fastest first.
function turn_to(i,    problems) {
  if (i > in_order("problem", "", problems)) return 0
  P = problems[i]
  Strategies = in_order("strategy", P, Strategy)
  Families = in_order("family", P, Family)
  Builds = in_order("build", P, Build)
  Sweeps = in_order("sweep", P, Sweep)
  Build[0] = Strategy[0] = Plainest = ""
  # Whole processes are timed on a tiny input first, which shows nothing but their start-up.
  Lead = Family[Timed == "process" && Families > 1 ? 2 : 1]
  Fastest = (Timed_count = by_speed(main_case(Lead), Ladder)) ? Ladder[1] : ""
  for (i = Strategies; i > 0; i--) # a user's own may stand first, but nothing builds on it
    if (is_ok(main_row(Lead, Strategy[i])) && (Is_base[P, Strategy[i]] || !Is_base[P, Plainest]))
      Plainest = Strategy[i]
  return 1
}

# Fills order[1..n] with the strategies that have a time in a case, the fastest first.
function by_speed(c, order,    s, r, ratios) {
  for (s = 1; s <= Strategies; s++)
    if (is_ok(r = row_of(c, Strategy[s]))) ratios[Strategy[s]] = figure(r, "ratio")
  return sort_keys(ratios, order)
}

# How many times as fast row r is as another of its case: their own pairing, if there is one.
function speed_over(r, other) {
  if (base_of(text_at(r, "strategy")) == text_at(other, "strategy") && figure(r, "speedup"))
    return figure(r, "speedup")
  return figure(other, "ratio") / figure(r, "ratio")
}
