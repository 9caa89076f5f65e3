# Numbers and text for people. Strings are bytes of UTF-8 here, since the locale is C.

function fail(message) {
  print "gridbench: " message | "cat >&2"
  exit 2
}

# gawk 5.2.1 corrupts an element that was never set if a function is given it, so use this.
function get(array, key) { return key in array ? array[key] : "" }
function or_else(value, fallback) { return value == "" ? fallback : value }
function max(a, b) { return a > b ? a : b }
function min(a, b) { return a < b ? a : b }
function away(ratio) { return max(ratio, 1 / ratio) } # from 1, in either direction
function log10(x) { return log(x) / log(10) }
function floor(x) { return x < int(x) ? int(x) - 1 : int(x) }
function three_digits(x) { return sprintf(x < 9.995 ? "%.2f" : x < 99.95 ? "%.1f" : "%.0f", x) }

function whole(x,    digits) {
  digits = sprintf("%.0f", x)
  while (match(digits, /[0-9][0-9][0-9][0-9](,|$)/))
    digits = substr(digits, 1, RSTART) "," substr(digits, RSTART + 1)
  return digits
}

function two_digits(x) { return (x = sprintf("%.1e", x) + 0) < 10 ? sprintf("%.1f", x) : whole(x) }
function percent(share) { return share < 0.005 ? "under 1%" : sprintf("%.0f%%", 100 * share) }
function ordinal(n) { return n (n > 3 ? "th" : substr("stndrd", 2 * n - 1, 2)) }
function plural(n, noun) { return whole(n) " " noun (n == 1 ? "" : "s") }
function times(factor) { return amount(factor, "ratio") }

# `unit` is time, bytes, count, ratio or whole. A `round` value, as on an axis, loses its zeros.
function amount(x, unit, round,    names, count, i, digits) {
  x += 0
  if (unit == "whole" || (unit == "count" && x < 1e6)) return whole(x)
  if (unit == "ratio") return (x >= 999.5 ? whole(x) : round ? x : three_digits(x)) "×"
  count = split(unit == "time" ? "ns µs ms s" : unit == "bytes" ? "B kB MB GB" : \
    "one thousand million billion", names, " ")
  for (i = 1; x >= 999.5 && i < count; i++) x /= 1000
  digits = three_digits(x)
  return (round || (unit == "bytes" && i == 1) ? digits + 0 : digits) " " names[i]
}

# A list grows by listed(), and is read out by in_words(): "a, b and c".
function listed(list, item) { return list == "" ? item : list SUBSEP item }

function in_words(list,    items, count, i, text) {
  count = split(list, items, SUBSEP)
  for (i = 1; i <= count; i++) text = text (i == 1 ? "" : i < count ? ", " : " and ") items[i]
  return text
}

# Fills keys[1..n] with the keys of `values`, least value first, and equal ones by key.
function sort_keys(values, keys,    key, n, i) {
  for (key in values) {
    for (i = ++n; i > 1 && (values[keys[i - 1]] > values[key] ||
      values[keys[i - 1]] == values[key] && keys[i - 1] "" > key ""); i--) keys[i] = keys[i - 1]
    keys[i] = key
  }
  return n + 0
}

# Markup travels in text with \001 and \002 for its brackets, which no text from a CSV file holds.
function mark_up(tag, text, more) { return "\001" tag more "\002" text "\001/" tag "\002" }
function link(id, x) { return mark_up("a", x, (length(x) > 24 ? " class=long" : "") " href=#" id) }
function bold(text) { return mark_up("b", text) }
function small(text) { return text == "" ? "" : " " mark_up("small", text) }

function plain(text) {
  gsub(/\001[^\002]*\002/, "", text)
  return text
}

function for_html(text) {
  gsub(/&/, "\\&amp;", text)
  gsub(/</, "\\&lt;", text)
  gsub(/>/, "\\&gt;", text)
  gsub(/"/, "\\&quot;", text)
  gsub(/\001/, "<", text)
  gsub(/\002/, ">", text)
  return text
}

function for_markdown(text) {
  gsub(/[][\\`*_<>|&#~$@]/, "\\\\&", text)
  gsub(/\001\/?b\002/, "**", text)
  return plain(text)
}

# gnuplot reads quotes, backslashes and '#' even in data, so it gets all such characters as "~N;".
# svg.awk turns those into XML character references.
function for_gnuplot(text,    out, code) {
  text = plain(text)
  for (out = ""; match(text, /[]!"#$%&'*<>@[\\^_`{|}~]/); text = substr(text, RSTART + 1)) {
    for (code = 32; sprintf("%c", code) != substr(text, RSTART, 1); code++) continue
    out = out substr(text, 1, RSTART - 1) "~" code ";"
  }
  return out text
}

function first_character(text) { return substr(text, match(text, /^.[\200-\277]*/), RLENGTH) }

# In pixels at the plots' font size, erring on the wide side.
function width_of(text,    width, c) {
  for (width = 0; text != ""; text = substr(text, length(c) + 1)) {
    c = first_character(text)
    if (length(c) > 2 || c ~ /[mMW@%]/) width += 13.5
    else width += c ~ /[A-Zw&#]/ ? 10.5 : c ~ /[-ijlftr .,:;()']/ ? 4.3 : 8
  }
  return width
}

# Fills lines[1..n] with pieces no wider than `room`, broken at a space or a dash if there is one.
function wrap(text, room, lines,    n, line, c, cut) {
  for (n = 0; text != ""; text = substr(text, length(line) + 1)) {
    line = first_character(text)
    for (cut = 0; length(line) < length(text); line = line c) {
      if (line ~ /([^ ][-_]| )$/) cut = length(line)
      c = first_character(substr(text, length(line) + 1))
      if (width_of(line c) > room) break
    }
    lines[++n] = line = cut && length(line) < length(text) ? substr(line, 1, cut) : line
  }
  return n
}
