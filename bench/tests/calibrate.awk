# Counts the verdicts in calibrate.sh's summaries. Each line starts with the load, "idle" or "busy",
# and the kind of run, "ranks" or "gate".

BEGIN { FS = "," }

function cell(name) { return $Column[name] }

function tally(load, what, happened) {
  if (Tried[load, what] == wanted) return
  Tried[load, what]++
  Happened[load, what] += happened
}

# Inserts a value into a sorted series.
function keep(series, value,    i) {
  Count[series]++
  for (i = Count[series]; i > 1 && Value[series, i - 1] > value; i--)
    Value[series, i] = Value[series, i - 1]
  Value[series, i] = value
}

function median(series,    n) {
  n = Count[series]
  return (Value[series, int((n + 1) / 2)] + Value[series, int(n / 2) + 1]) / 2
}

function count_row(title, what) {
  printf "| %s | %d of %d | %d of %d |\n", title, Happened["idle", what], Tried["idle", what],
    Happened["busy", what], Tried["busy", what]
}

function extra_row(what) {
  printf "| The extra time that this took, as a median | %.1f%% | %.1f%% |\n",
    100 * median("idle " what) - 100, 100 * median("busy " what) - 100
}

{ sub(/\r$/, "") }
$3 == "suite" {
  for (i = 1; i <= NF; i++) Column[$i] = i
  next
}
{
  load = $1
  strategy = cell("strategy")
}

$2 == "ranks" && strategy ~ /-copy/ {
  tally(load, "copy", cell("verdict") != "tie" || cell("tie") == "small")
}
$2 == "ranks" && strategy ~ /-five/ {
  tally(load, "five", cell("verdict") == "slower")
  keep(load " five", 1 / cell("speedup"))
}
$2 == "ranks" && (strategy == "middle" || strategy == "fast") {
  Intervals++
  Load[Intervals] = load
  Name[Intervals] = cell("problem") " " cell("family") " " strategy
  Low[Intervals] = cell("speedup_low") + 0
  High[Intervals] = cell("speedup_high") + 0
  keep(load " " Name[Intervals], cell("speedup") + 0)
}
$2 == "gate" && cell("build") != "" && strategy ~ /-copy/ {
  tally(load, "gated copy", cell("fails_gate"))
}
$2 == "gate" && cell("build") != "" && strategy ~ /-two/ {
  tally(load, "two", cell("fails_gate"))
  keep(load " two", 1 / cell("versus"))
}

END {
  for (i = 1; i <= Intervals; i++) {
    usual = median(Load[i] " " Name[i])
    tally(Load[i], "held", Low[i] <= usual && usual <= High[i])
    moved = median("busy " Name[i]) / median("idle " Name[i])
    if (moved < 1) moved = 1 / moved
    if (moved > most_moved) most_moved = moved
  }
  print "| | Idle | Busy |\n|---|--:|--:|"
  count_row("A copy was called different, even slightly", "copy")
  count_row("A copy failed `--fail-slower 1`", "gated copy")
  count_row("2% more work failed `--fail-slower 1`", "two")
  extra_row("two")
  count_row("5% more work was ranked behind", "five")
  extra_row("five")
  count_row("A speed-up's interval held the median of repeated runs", "held")
  printf "| The most that a speed-up's median moved from idle | | %.1f%% |\n", 100 * most_moved - 100
}
