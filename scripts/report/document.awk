# Writes the page and summary.md side by side. Every argument called `text` is escaped here.

function html(markup) { print markup > "page" }
function markdown(line) { print line > "summary.md" }
function tagged(tag, text) { return "<" tag ">" for_html(text) "</" tag ">" }

function heading(text) { html(tagged("h3", text)) }
function paragraph(text) { html(tagged("p", text)) }

function figure(plot) {
  if (plot != "") html("<figure>\n<!--include " plot " -->\n</figure>")
}

# Cells are separated by tabs, which no text from a CSV file holds.
# `kinds` has a letter for each column: t for text, n for a number.
function table_row(cells, tag,    parts, i, markup, line) {
  split(cells, parts, "\t")
  for (i = 1; i <= length(Kinds); i++) {
    markup = markup "<" tag (substr(Kinds, i, 1) == "n" ? " class=n>" : ">") for_html(parts[i]) \
      "</" tag ">"
    line = line "| " for_markdown(parts[i]) " "
  }
  html("<tr>" markup "</tr>")
  markdown(line "|")
}

function start_table(caption, kinds, header,    rule) {
  html(tagged("h4", caption) "\n<div class=table><table>")
  markdown("\n### " for_markdown(caption) "\n")
  Kinds = rule = kinds
  table_row(header, "th")
  gsub(/t/, "|---", rule)
  gsub(/n/, "|--:", rule)
  markdown(rule "|")
}

function end_table() { html("</table></div>") }

function definition(term, text) {
  html(tagged("dt", term) tagged("dd", text))
}
