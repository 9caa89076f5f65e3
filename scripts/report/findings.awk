# What the times show, in sentences: who wins, by how much, and where the order changes.

function headline(    r, first) {
  if (Fastest == "") return "No strategy has a time."
  r = main_row(Lead, Fastest)
  first = main_row(Lead, Plainest)
  if (Timed_count == 1) return name_of(Fastest) " was timed alone, and takes " time_of(r) "."
  return bold(name_of(Fastest) " is the fastest") " on " family_name(Lead) " inputs" \
    (equals(r) == "" ? "" : ", in a tie with " equals(r)) (figure(first, "rank") == 1 ? "." : \
    ": " bold(times(speed_over(r, first)) " as fast") " as the plainest, " name_of(Plainest) ".")
}

# The steps up to the fastest strategy, each over the one that it builds on.
function ascent(    name, n, steps) {
  for (name = Fastest; speedup_of(main_row(Lead, name)) && n++ < Strategies; name = base_of(name))
    steps = speedup_of(main_row(Lead, name)) " for " name_of(name) (steps == "" ? "" : SUBSEP steps)
  return n < 2 ? "" : "Step by step from " name_of(name) ": " in_words(steps) "."
}

function on_other_families(    f, r, how, where, said, n, i, text) {
  for (f = 1; f <= Families && Timed_count > 1; f++) {
    if (Family[f] == Lead || !is_ok(r = main_row(Family[f], Fastest))) continue
    how = place_of(r) == "1st" ? "wins" : (figure(r, "rank") == 1 ? "ties with " : \
      "is " times(figure(r, "ratio")) " slower than ") ranked(Case[r], 1, r)
    if (!(how in where)) said[++n] = how
    where[how] = listed(get(where, how), family_name(Family[f]))
  }
  for (i = 1; i <= n; i++) text = text ". It " said[i] " on " in_words(where[said[i]])
  return n ? "Elsewhere, " name_of(Fastest) substr(text, 5) "." : ""
}

# One strategy against the one that it builds on.
function speedup_sentence(strategy,    r, verdict, f, text, others) {
  if ((verdict = text_at(r = main_row(Lead, strategy), "verdict")) == "")
    return (is_ok(r) ? "Its time on " : "No time on ") family_name(Lead) ": " bold(time_of(r)) "."
  for (f = 1; f <= Families; f++)
    if (Family[f] != Lead && (text = speedup_of(main_row(Family[f], strategy))))
      others = listed(others, (text == "tie" ? "a tie" : text) " on " family_name(Family[f]))
  return (verdict == "tie" ? "A " : "") bold(speedup_of(r, 1)) \
    (verdict == "tie" ? " with " : verdict == "slower" ? " than " : " as fast as ") \
    name_of(base_of(strategy)) " on " family_name(Lead) "." \
    (others == "" ? "" : " Elsewhere: " in_words(others) ".")
}

# The fastest of those that build on one base, against the rest of them.
function siblings_sentence(base,    c, order, count, i, best, list) {
  count = by_speed(c = main_case(Lead), order)
  for (i = 1; i <= count; i++)
    if (base_of(order[i]) == base && (best = or_else(best, order[i])) != order[i])
      list = listed(list, (beats(c, best, order[i]) ? times(speed_over(row_of(c, best),
        row_of(c, order[i]))) " as fast as " : "in a tie with ") name_of(order[i]))
  return list == "" ? "" : "On " family_name(Lead) ", " name_of(best) " is " in_words(list) "."
}

# Whether a is clearly faster than b. Those clearly ahead of rank n are the n - 1 fastest.
function beats(c, a, b,    order, i, rank) {
  rank = figure(row_of(c, b), "rank") + 0
  for (i = min(by_speed(c, order), rank - 1); i > 0; i--)
    if (order[i] == a) return figure(row_of(c, a), "rank") < rank
}

# Those that a strategy beats here, but not usually. usual[a, b] is set where a first beats b.
function overtaken(c, strategy, usual,    s, list) {
  for (s = 1; s <= Strategies; s++)
    if (!beats(c, strategy, Strategy[s])) continue
    else if (usual[Strategy[s], strategy]) list = listed(list, name_of(Strategy[s]))
    else usual[strategy, Strategy[s]] = 1
  return in_words(list)
}

function upsets(c, usual,    order, count, i, passed, movers, r, leads, text, last) {
  if (!(count = by_speed(c, order))) return ""
  for (i = 1; i <= count; i++) passed[i] = overtaken(c, order[i], usual)
  for (i = 1; i < count; i++) {
    if (passed[i] == "") continue
    movers = listed(movers, name_of(order[i]))
    leads = figure(r = row_of(c, order[i]), "rank") == 1
    if (passed[i] == passed[i + 1] && !leads) continue
    text = text "; " in_words(movers) (index(movers, SUBSEP) ? " overtake " : " overtakes ") \
      passed[i] (leads ? " " bold("to come " place_of(r)) : "")
    movers = ""
  }
  last = figure(row_of(c, order[count]), "rank") == Strategies && index(text, name_of(order[count]))
  return substr(text, 3) (last ? "; " name_of(order[count]) " is last" : "")
}

# Lists every clear change from the order at `home`, among families or a sweep's points.
function order_changes(suite, at, count, home,    usual, i, text, where, said, n) {
  upsets(case_of(suite, home), usual)
  for (i = 1; i <= count; i++) {
    if ((text = upsets(case_of(suite, at[i]), usual)) == "") continue
    if (!(text in where)) said[++n] = text
    where[text] = listed(get(where, text), suite == "main" ? family_name(at[i]) : whole(at[i]))
  }
  for (i = 1; i <= n; i++)
    item((suite == "main" ? "On " in_words(where[said[i]]) : \
      "At " extent(suite, in_words(where[said[i]]))) ": " said[i] ".")
  if (!n && count > 1) item("No two strategies clearly change places.")
}
