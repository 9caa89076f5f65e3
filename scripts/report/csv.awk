# Reads a run's CSV files, also after a spreadsheet has saved them: with a byte order mark, any line
# ends, quotes, semicolons and decimal commas, and the rows and columns in any order.
# Rows[file] is the number of rows.

function cell(file, row, column) { return get(Cell, file SUBSEP row SUBSEP column) }
function fail_at(file, line, message) { fail(ENVIRON["RUN"] "/" file ":" line ": " message) }

function split_record(file, line, record, fields,    n) {
  if (!index(record, "\"")) return split(record, fields, Separator[file])
  record = record Separator[file]
  for (n = 0; record != ""; record = substr(record, RLENGTH + 1)) {
    if (!match(record, "^(\"([^\"]|\"\")*\"|[^\"" Separator[file] "]*)" Separator[file]))
      fail_at(file, line, "field " n + 1 " has a stray quote")
    fields[++n] = substr(record, 1, RLENGTH - 1)
    if (fields[n] ~ /^"/) fields[n] = substr(fields[n], 2, RLENGTH - 3)
    gsub(/""/, "\"", fields[n])
  }
  return n
}

function read_header(file, line, record, needed,    names, fields, count, i, found) {
  Separator[file] = record ~ /\t/ ? "\t" : record ~ /;/ ? ";" : ","
  Columns[file] = split_record(file, line, tolower(record), fields)
  for (i = 1; i <= Columns[file]; i++) {
    gsub(/^ +| +$/, "", fields[i])
    if (fields[i] != "" && fields[i] in found)
      fail_at(file, line, "there are two columns \"" fields[i] "\"")
    found[Column[file, i] = fields[i]]
  }
  count = split(needed, names, " ")
  for (i = 1; i <= count; i++)
    if (!(names[i] in found)) fail_at(file, line, "the header has no column \"" names[i] "\"")
}

function read_row(file, line, record,    fields, count, row, i) {
  count = split_record(file, line, record, fields)
  if (count != Columns[file])
    fail_at(file, line, "found " count " fields, but the header has " Columns[file])
  Line[file, row = ++Rows[file]] = line
  for (i = 1; i <= count; i++) {
    gsub(/[\001-\037\177]/, " ", fields[i])
    if (Column[file, i] != "text") gsub(/^ +| +$/, "", fields[i]) # source keeps its indentation
    # This apostrophe kept a spreadsheet from taking the text for a formula.
    Cell[file, row, Column[file, i]] = fields[i] ~ /^'[-=+@']/ ? substr(fields[i], 2) : fields[i]
  }
}

function read_csv(file, needed, is_optional,    text, parts, count, i, line, start, record) {
  while ((getline text < ("../" file)) > 0) {
    if (!line) sub(/^\357\273\277/, "", text)
    sub(/\r$/, "", text)
    count = split(text "\r", parts, "\r") - 1
    for (i = 1; i <= count; i++) {
      line++
      if (record == "") start = line
      record = record == "" ? parts[i] : record " " parts[i]
      if (gsub(/"/, "\"", record) % 2) continue
      if (record !~ /^([,;\t "]*|sep=.)$/) {
        if (file in Columns) read_row(file, start, record)
        else read_header(file, start, record, needed)
      }
      record = ""
    }
  }
  if (record != "") fail_at(file, start, "a quote is never closed")
  if (!(file in Columns) && !is_optional) fail_at(file, 1, "the file is empty")
}

# `choices` is like "a|b", or "a|b|" if the cell may be empty.
function choice_in(file, row, column, choices,    text) {
  if (index("|" choices "|", "|" (text = cell(file, row, column)) "|") && text !~ /\|/) return text
  sub(/\|$/, "|nothing", choices)
  gsub(/\|/, " or ", choices)
  fail_at(file, Line[file, row], "found \"" text "\" in column " column ", expected " choices)
}

# With the `rule` "positive" the cell may not be empty; with none, an empty one gives "".
function number_in(file, row, column, rule,    text) {
  text = cell(file, row, column)
  if (text == "" && rule == "") return ""
  if (Separator[file] != ",") sub(/,/, ".", text)
  if (text !~ /^-?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9][0-9]?)?$/ ||
    (rule == "positive" && text + 0 <= 0))
    fail_at(file, Line[file, row], "found \"" Cell[file, row, column] "\" in column " column \
      ", expected a " (rule == "positive" ? "positive" : "plain") " number")
  return text + 0
}
