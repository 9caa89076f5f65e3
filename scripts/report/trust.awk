# How far the run can be trusted: its alerts, its method and limits, and how to repeat it.

function alert(kind, text) { paragraph(bold(kind ":") " " text, "alert " tolower(kind)) }
function point(title, text) { paragraph(bold(title) " " text) }

# What is so in the run's own build is not said again for the others.
function strategy_alerts(strategy, build,    who, status, marks) {
  who = name_of(strategy, build) " (" P (build == "" ? "" : ", " build) ") "
  if (build == "" || !index(who, name_of(strategy))) marks = signs(marks_of(strategy, build))
  status = status_of(main_row(Lead, strategy, build))
  if (!("failure_1" in Fact) && build == "" && status ~ /wrong|crashed|hung/) # an older run
    alert("Failed", who (status == "wrong" ? "gave a wrong answer" : status) ", so has no times.")
  if (marks ~ /†/) alert("Marked †", who KEEPS_STATE ".")
  if (marks ~ /‡/) alert("Marked ‡", who UNCOUNTED ".")
  if (Leaked[P, strategy, build] && (build == "" || !Leaked[P, strategy, ""]))
    alert("Leak", who "leaks up to " amount(Leaked[P, strategy, build], "bytes") " in one solve.")
}

function alerts(    i, s, b, doubts, n, text) {
  for (i = 1; ("failure_" i) in Fact; i++) alert("Failed", fact("failure_" i))
  if (i > 1) paragraph("The run's failures.txt has the command that repeats each failure.", "muted")
  for (i = 1; ("slowdown_" i) in Fact; i++) alert("Slower", fact("slowdown_" i))
  for (i = 1; turn_to(i); i++)
    for (s = 1; s <= Strategies; s++)
      for (b = 0; b <= Builds; b++) strategy_alerts(Strategy[s], Build[b])
  # Those that quote a ratio are about single cases, and so many that they would bury the answer.
  for (i = 1; ("warning_" i) in Fact; i++)
    if (Fact["warning_" i] ~ /×/) doubts[++n] = Fact["warning_" i]
    else alert("Warning", Fact["warning_" i])
  if (n) open_fold("Warning: " plural(n, "case") " with doubtful comparisons", "alert printed")
  for (i = 1; i <= n; i++) item(doubts[i])
  if (n) html("</details>")
  if (!Misfits) return
  alert("Warning", text = "samples.csv and summary.csv disagree on " plural(Misfits, "row") \
    ", first at " Misfit ". The figures are summary.csv's; samples that do not fit are not drawn.")
  print "gridbench: " text | "cat >&2"
}

function trust_section(    noise) {
  heading(2, "How far to trust it", "Trust")
  open_block("pair")
  point("Answers were checked.", (Timed == "process" ? "" : "Before any timing, each strategy " \
    "had to give the known answers, and to agree with a plain reference solution on " \
    or_else(fact("checked_inputs"), "many") " generated inputs. ") "Timed answers were held " \
    "against the reference" (Checked["peers"] ? ", or each other where it is too slow" : "") "." \
    (Checked["unchecked"] ? " Times marked \"unchecked\" had no second opinion." : ""))
  point("Strategies took turns.", "In each round, every strategy was timed for one short slice. " \
    "A ratio is the median over the rounds of one slice against another, so most drift cancels.")
  point("Trust ratios, not times.", "Times drift with the machine's load, so one case can take " \
    "different times in two tables, and none carries over to another run. " \
    (fact("clock") == "cpu" ? "Waiting for a core is left out." : "They are by the wall clock."))
  noise = fact("noise_floor")
  sub(/,/, ".", noise)
  point("The noise floor is " (noise == "" ? "unknown." : sprintf("%.1f%%.", 100 * noise)),
    "That is the most that a strategy differed from a copy of itself, in the same rounds. It is " \
    "about ratios, not times.")
  point("A tie is not equality.", "It means a difference under 3%, or one that this run could " \
    "not tell. Figures in brackets are 95% intervals, and cover this run's noise alone.")
  point("Other conditions give other figures.", "Another processor or compiler can move ratios " \
    "by more than their intervals." (Timed == "process" ? "" : " A time is the solve alone, with " \
    "warm caches; on a judge, start-up and reading may outweigh it."))
  close_block()
}

# `gridbench` is not on the PATH of a fresh clone.
function repeat_command(text) {
  if (!sub(/^gridbench run( --report)?( |$)/, "", text)) return "make && build/" text
  if (text ~ /'/ && text !~ /["$`\\!]/) return "make bench ARGS=\"" text "\""
  gsub(/'/, "'\"'\"'", text)
  return "make bench ARGS='" text "'"
}

function run_section(    b) {
  heading(2, "This run", "This run")
  item(bold("Machine:") " " fact("cpu") ", " fact("system") "; vector instructions: " fact("isa"))
  item(bold("Own build:") " " fact("compiler") ", " fact("flags"))
  for (b = 1; b <= Builds; b++) item(bold(Build[b] ":") " " described("build", Build[b]))
  item(bold("Versions:") " gridbench " fact("gridbench_version") (fact("commit") == "" ? "" : \
    " (" fact("commit") ")") ", Google Benchmark " fact("benchmark_version"))
  paragraph("It was made at " fact("date") ". To repeat it, in a clone of gridbench:")
  html(tagged("pre", repeat_command(fact("repeat"))))
  markdown("\n    " repeat_command(fact("repeat")))
}
