# Counts the verdicts in calibrate.sh's summaries. Each line starts with "idle" or "busy".

BEGIN { FS = "," }

function cell(name) { return $Column[name] }

function tally(what, happened) {
  if (Tried[$1, what] < wanted) {
    Tried[$1, what]++
    Happened[$1, what] += happened
  }
}

function keep(series, value,    i) {
  for (i = ++Count[series]; i > 1 && Value[series, i - 1] > value; i--) Value[series, i] = Value[series, i - 1]
  Value[series, i] = value
}

function median(series,    n) {
  n = Count[series]
  return (Value[series, int((n + 1) / 2)] + Value[series, int(n / 2) + 1]) / 2
}

function row(title, what) {
  printf "| %s | %d of %d | %d of %d |\n", title, Happened["idle", what], Tried["idle", what],
    Happened["busy", what], Tried["busy", what]
}

{ sub(/\r$/, "") }
$2 == "suite" { for (i = 1; i <= NF; i++) Column[$i] = i; next }
{ again = cell("strategy") ~ /again/; old = cell("build") != "" }

again && old { tally("copy", cell("verdict") != "tie") }
again && !old { tally("more", cell("verdict") == "slower"); keep($1 SUBSEP "extra", 1 / cell("speedup")) }
again && old { tally("edited", cell("versus_verdict") == "faster") }
# gridbench would say that the machine code is the same. This asks what the times alone would say.
!again && old {
  tally("unedited", cell("versus_low") > 1 && cell("versus") >= 1.03 || cell("versus_high") < 1 && 1 / cell("versus") >= 1.03)
}
cell("strategy") == "fast" {
  Cases[name = cell("problem") SUBSEP cell("family")]
  keep($1 SUBSEP name, cell("speedup") + 0)
  Interval[++Intervals] = $1 "," name "," cell("speedup_low") "," cell("speedup_high")
}

END {
  for (i = 1; i <= Intervals; i++) {
    $0 = Interval[i]
    tally("held", $3 <= median($1 SUBSEP $2) && median($1 SUBSEP $2) <= $4)
  }
  for (name in Cases) {
    moved = median("busy" SUBSEP name) / median("idle" SUBSEP name)
    if (moved < 1) moved = 1 / moved
    if (moved > most) most = moved
  }
  print "| | Idle | Busy |\n|---|--:|--:|"
  row("A copy was called different", "copy")
  row("The same, between builds", "unedited")
  row("5% more work was ranked behind", "more")
  row("The same, between builds", "edited")
  printf "| The time that this work took, as a median | %.1f%% | %.1f%% |\n", 100 * median("idle" SUBSEP "extra") - 100,
    100 * median("busy" SUBSEP "extra") - 100
  row("A speed-up's interval held the median of repeated runs", "held")
  printf "| The most that a speed-up's median moved from idle | | %.1f%% |\n", 100 * most - 100
}
