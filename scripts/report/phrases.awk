# How a name or a figure is worded, the same in sentences, tables and plots.

function signs(marks) { return (marks ~ /keeps-state/ ? "†" : "") (marks ~ /uncounted/ ? "‡" : "") }
function id_of(kind, x) { return kind about("problem", P, "order") "-" about(kind, x, "order") }
function link_to(kind, x, text) { return (kind, P, x) in Enrolled ? link(id_of(kind, x), text) : x }
function family_name(family) { return link_to("family", family, family) }
function name_of(x, build) { return link_to("strategy", x, x signs(marks_of(x, build))) }
function status_of(r) { return or_else(text_at(r, "status"), "not run") }
function equals(r) { return ranked(Case[r], figure(r, "rank"), r) }
function place_of(r) { return (equals(r) == "" ? "" : "joint ") ordinal(figure(r, "rank")) }
function time_of(r) { return is_ok(r) ? amount(figure(r, "median_ns"), "time") : status_of(r) }
function unchecked(r) { return text_at(r, "checked") == "unchecked" ? small("unchecked") : "" }
function means(suite) { return or_else(about("problem", P, suite "_means"), suite) }
function shape(n, k) { return extent("size", whole(n)) " and " extent("steps", whole(k)) }
function shape_of(r) { return shape(figure(r, "size"), figure(r, "steps")) }

function extent(suite, x) {
  if (suite == "size") return means(suite) " " x
  return x " " (x == "1" ? substr(means(suite), 1, match(means(suite), /s?$/) - 1) : means(suite))
}

# The strategies that have a rank in a case, leaving one row out.
function ranked(c, rank, except,    s, r, list) {
  for (s = 1; s <= Strategies; s++)
    if ((r = row_of(c, Strategy[s])) != except && figure(r, "rank") == rank)
      list = listed(list, name_of(Strategy[s]))
  return in_words(list)
}

function memory_of(r, column) {
  if (!is_ok(r)) return status_of(r)
  if (figure(r, column) == "") return "not" small("counted")
  return amount(figure(r, column), column == "peak_bytes" ? "bytes" : "count")
}

# The interval of one of a row's ratios, or of its inverse: "(5.54 to 6.18)".
function bounds(r, column, inverted,    low, high, text) {
  if ((low = figure(r, column "_low")) == "") return ""
  high = figure(r, column "_high")
  text = inverted ? times(1 / high) " to " times(1 / low) : times(low) " to " times(high)
  gsub(/×/, "", text)
  return small("(" text ")")
}

# "5.95×", "1.53× slower" or "tie", perhaps with its interval.
function speedup_of(r, with_bounds,    verdict, is_slower) {
  is_slower = (verdict = text_at(r, "verdict")) == "slower"
  return (verdict ~ /faster|slower/ ? times(away(figure(r, "speedup"))) : verdict) \
    (is_slower ? " slower" : "") (with_bounds ? bounds(r, "speedup", is_slower) : "")
}

# Older runs have only the exponent. A spreadsheet may have made "2" or "2,1" of a lone number.
function growth_of(r,    text, x) {
  text = text_at(r, "growth")
  if (text ~ /^[-0-9.,]+$/) return sprintf("%.1f", number_in("summary.csv", r, "growth"))
  if (text != "" || (x = figure(r, "exponent")) == "") return text
  return max(x, -x) < 0.15 ? "flat" : sprintf("%.1f", x)
}
