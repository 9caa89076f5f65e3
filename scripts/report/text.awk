# Numbers and text for people. Strings are bytes of UTF-8 here, since the locale is C.

function fail(message) {
  print "gridbench: " message | "cat >&2"
  exit 2
}

function max(a, b) { return a > b ? a : b }
function min(a, b) { return a < b ? a : b }
function log10(x) { return log(x) / log(10) }
function floor(x) { return x < int(x) ? int(x) - 1 : int(x) }

function three_digits(x) { return sprintf(x < 9.995 ? "%.2f" : x < 99.95 ? "%.1f" : "%.0f", x) }

function whole(x,    digits) {
  digits = sprintf("%.0f", x)
  while (match(digits, /[0-9][0-9][0-9][0-9](,|$)/))
    digits = substr(digits, 1, RSTART) "," substr(digits, RSTART + 1)
  return digits
}

# `unit` is time, bytes, count, ratio or whole. A `round` value, as on an axis, loses its zeros.
function amount(x, unit, round,    names, count, i, digits) {
  x += 0
  if (unit == "whole" || (unit == "count" && x < 999.5)) return whole(x)
  if (unit == "ratio") return (x >= 999.5 ? whole(x) : round ? x : three_digits(x)) "×"
  count = split(unit == "time" ? "ns µs ms s" : unit == "bytes" ? "B kB MB GB" : "1 k M G", names,
    " ")
  for (i = 1; x >= 999.5 && i < count; i++) x /= 1000
  digits = three_digits(x)
  return (round || (unit == "bytes" && i == 1) ? digits + 0 : digits) " " names[i]
}

function interval(low, high, unit) {
  return low == "" ? "" : amount(low, unit) " to " amount(high, unit)
}

function listed(list, item) { return list == "" ? item : list ", " item }

function for_html(text) {
  gsub(/&/, "\\&amp;", text)
  gsub(/</, "\\&lt;", text)
  gsub(/>/, "\\&gt;", text)
  gsub(/"/, "\\&quot;", text)
  return text
}

function for_markdown(text,    out) {
  for (out = ""; match(text, /[][\\`*_<>|&#~$@]/); text = substr(text, RSTART + 1))
    out = out substr(text, 1, RSTART - 1) "\\" substr(text, RSTART, 1)
  return out text
}

# gnuplot reads quotes, backslashes and '#' even in data, so it gets all such characters as "~N;".
# svg.awk turns those into XML character references.
function for_gnuplot(text,    out, code) {
  for (out = ""; match(text, /[]!"#$%&'*<>@[\\^_`{|}~]/); text = substr(text, RSTART + 1)) {
    for (code = 32; sprintf("%c", code) != substr(text, RSTART, 1); code++) continue
    out = out substr(text, 1, RSTART - 1) "~" code ";"
  }
  return out text
}

function first_character(text) {
  match(text, /^.[\200-\277]*/)
  return substr(text, 1, RLENGTH)
}

# In pixels at the plots' font size, erring on the wide side.
function width_of(text,    width, c) {
  for (width = 0; text != ""; text = substr(text, length(c) + 1)) {
    c = first_character(text)
    if (length(c) > 2 || c ~ /[mwMW@%]/) width += 14
    else width += c ~ /[A-Z&#]/ ? 10.5 : c ~ /[-ijlftr .,:;()']/ ? 5 : 8.4
  }
  return width
}

# Fills lines[1..n] with pieces no wider than `room`, broken at a space or a dash if there is one.
function wrap(text, room, lines,    n, line, c, cut) {
  for (n = 0; text != ""; text = substr(text, length(line) + 1)) {
    line = first_character(text)
    for (cut = 0; length(line) < length(text); line = line c) {
      if (line ~ /[-_ ]$/) cut = length(line)
      c = first_character(substr(text, length(line) + 1))
      if (width_of(line c) > room) {
        if (cut) line = substr(line, 1, cut)
        break
      }
    }
    lines[++n] = line
  }
  return n
}
