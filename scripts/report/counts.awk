# Why one strategy is faster: the counts of `run --explain`, by strategy, by place and by line.
# Cost[r, file, line] is row r's instructions at the line Source[file, line].

function read_profile(    file, row, r, path, cost) {
  read_csv(file = "profile.csv", "problem family strategy place file line instructions", "optional")
  for (row = 1; row <= Rows[file]; row++) {
    P = cell(file, row, "problem")
    r = main_row(cell(file, row, "family"), cell(file, row, "strategy"))
    cost = number_in(file, row, "instructions")
    Cost[r, path = cell(file, row, "file"), number_in(file, row, "line")] += cost
    Enrolled["place", r, or_else(cell(file, row, "place"), "(unknown)")] -= cost # the dearest first
    Enrolled["file", r, path] -= cost
  }
  read_csv(file = "sources.csv", "file line text", "optional")
  for (row = 1; row <= Rows[file]; row++) {
    Source_lines[path = cell(file, row, "file")]++
    Source[path, number_in(file, row, "line", "positive")] = cell(file, row, "text")
  }
}

function share_of(r, instructions) { return instructions / figure(r, "instructions") }
function in_allocator(r) { return share_of(r, figure(r, "allocator_instructions")) }

function first_counted(strategy,    f, r) {
  for (f = 1; f <= Families; f++) if (is_counted(r = main_row(Family[f], strategy))) return r
}

# Sets the counts beside the time, and names no cause: the counts cannot show one.
function counts_sentence(strategy,    r, base, text, factor, gap, is_within) {
  if (!(r = first_counted(strategy))) return ""
  text = "On " family_name(text_at(r, "family")) " it runs "
  if (!is_counted(base = row_of(Case[r], base_of(strategy))))
    return text amount(figure(r, "instructions"), "count") " instructions, " \
      percent(in_allocator(r)) " of them in the allocator."
  factor = share_of(r, figure(base, "instructions"))
  text = text (away(factor) < 1.05 ? "about as many" : two_digits(away(factor)) "× " \
    (factor > 1 ? "fewer" : "more")) " instructions"
  if (max(in_allocator(base), in_allocator(r)) >= 0.2)
    text = text "; " percent(in_allocator(base)) " of " name_of(base_of(strategy)) "'s are in " \
      "the allocator, and " percent(in_allocator(r)) " of its own"
  gap = speed_over(r, base) / factor
  is_within = factor > figure(r, "speedup_low") + 0 && factor < figure(r, "speedup_high") + 0
  return text "." (is_within || away(gap) < 1.25 ? "" : " Timed, it is " two_digits(away(gap)) \
    "× " (gap > 1 ? "faster" : "slower") " than that count suggests.")
}

# A bar of the largest places, with their key below it in two columns. Returns the largest.
function split_bar(r, colour,    places, count, top, span, i, done, share, kind, x, height) {
  count = in_order("place", r, places)
  top = Y
  span = Width - 2 * EDGE
  for (Y += 27; done < 0.995 && ++i; done += share) {
    share = -share_of(r, Enrolled["place", r, places[min(i, count)]])
    kind = i > count || (i < count && (i > 5 || share < 0.03)) ? "rest" : \
      places[i] ~ /^\(/ ? "call" : "own"
    if (kind == "rest") share = 1 - done
    x = EDGE + done * span
    datum(kind OFS i OFS colour OFS x OFS x + max(1, share * span - 1.5) OFS top OFS top + 15)
    if (i % 2) Y += height
    x = EDGE + (i % 2 ? 0 : span / 2)
    datum(kind OFS i OFS colour OFS x OFS x + 10 OFS Y - 5 OFS Y + 5)
    height = max(i % 2 ? 0 : height, write(x + 15, Y, "note", percent(share) " " \
      (kind == "rest" ? "the rest" : places[i]), span / 2 - 10))
  }
  Y += height
  return places[1]
}

function plot_places(family,    s, r, places, said) {
  for (s = 1; s <= Strategies; s++) {
    if (!is_counted(r = main_row(family, Strategy[s])) || !in_order("place", r, places)) continue
    if (said == "") start_plot("instructions-" family, "instructions on " family, "For one " \
      "solve, split by function. Grey marks calls out of the strategy's own code.")
    marker(EDGE + 6, Y += 10, series(Strategy[s]))
    Y += write(EDGE + 18, Y, "bold", name_of(Strategy[s]) ": " amount(figure(r, "instructions"),
      "count"), Width - 80) - 5
    said = listed(said, split_bar(r, series(Strategy[s])) " for " name_of(Strategy[s]))
  }
  if (said != "") finish_plot("places", 0, Width, 4, "The largest part is " in_words(said) ".")
}

function counts_table(family, build,    s, r, started) {
  for (s = 1; s <= Strategies; s++) {
    if (!is_counted(r = main_row(family, Strategy[s], build))) continue
    if (!started++) start_table("One solve on " family_name(family) (build == "" ? "" : ", for " \
      build) ", as a mean over " plural(figure(r, "counted_inputs"), "input"),
      "Strategy\tTime\tInstructions\tIn the allocator\tBranch misses\tCache misses")
    table_row(name_of(Strategy[s], build) OFS time_of(r) OFS amount(figure(r, "instructions"),
      "count") OFS percent(in_allocator(r)) OFS two_digits(figure(r, "branch_misses")) OFS \
      two_digits(figure(r, "cache_misses")))
  }
}

# The lines of a file that have at least a `least` share of row r's instructions.
function listing(r, path, least,    line, share, started) {
  for (line = 1; line <= Source_lines[path]; line++) {
    if ((share = r ? share_of(r, Cost[r, path, line] + 0) : 0) < least) continue
    if (!started++) html(tagged("h5", path (least ? ", hot lines only" : "")))
    html("<div" (share < 0.005 ? "><b>" : sprintf(" style=--heat:%.2f><b>", sqrt(share)) \
      percent(share)) "</b><i>" line "</i>" tagged("code", get(Source, path SUBSEP line)) "</div>")
  }
}

# Headers are shared between strategies, so only their hot lines are shown.
function source_fold(strategy,    r, own, paths, count, i) {
  if (!Source_lines[own = about("strategy", strategy, "source")]) return
  html("<details class=source>" tagged("summary", "The source of " plain(name_of(strategy))))
  html(tagged("p", (r = first_counted(strategy)) ? "Shaded by each line's share of the " \
    "instructions on " text_at(r, "family") ". A call out counts at the calling line." : \
    "Its instructions were not counted.", " class=muted id=" id_of("strategy", strategy) "-source"))
  listing(r, own, 0)
  count = in_order("file", r, paths)
  for (i = 1; i <= count; i++) if (paths[i] != own) listing(r, paths[i], 0.005)
  html("</details>")
}
