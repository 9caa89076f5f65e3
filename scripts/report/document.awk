# Writes the page and summary.md side by side. Every argument called `text` is escaped here.

# A list or a table ends at the first markup that is no part of it.
function html(markup,    is_part) {
  is_part = markup ~ /^<(li|tr)[ >]/
  printf "%s%s\n", is_part ? "" : Ending, markup > "page"
  if (!is_part) Ending = ""
}

function markdown(line) { print line > "summary.md" }
function attribute(key, text) { return text == "" ? "" : " " key "=\"" for_html(plain(text)) "\"" }
function tagged(tag, text, attributes) { return "<" tag attributes ">" for_html(text) "</" tag ">" }
function open_block(class, id) { html("<div" attribute("class", class) attribute("id", id) ">") }
function close_block() { html("</div>") }

# A heading that has a `short` form is listed in the contents.
function heading(level, text, short,    id) {
  if (short != "") print tagged(level > 2 ? "i" : "b", link(id = "s" ++Parts, short)) > "contents"
  html(tagged("h" level, text, attribute("id", id)))
  markdown("\n" substr("#####", 1, level) " " for_markdown(text))
}

function paragraph(text, class) {
  if (text == "") return
  html(tagged("p", text, attribute("class", class)))
  markdown("\n" (class ~ /alert/ ? "> " : "") for_markdown(text))
}

function item(text, id) {
  markdown((Ending == "</ul>" ? "" : "\n") "- " for_markdown(text))
  html((Ending == "</ul>" ? "" : "<ul>") tagged("li", text, attribute("id", id)))
  Ending = "</ul>"
}

function show_plot(plot, text) {
  html("<figure>\n<!--include ./" plot ".svg -->\n</figure>")
  markdown("\n![" for_markdown(plain(text)) "](" plot ".svg)")
}

# A fold of class "printed" is open on paper; the others are printed only if the reader opens them.
function open_fold(text, class) {
  html("<details" attribute("class", class) ">" tagged("summary", text))
  markdown("\n#### " for_markdown(text))
}

# Cells are separated by tabs. Each carries its column's name, for screens too narrow for columns.
function table_row(text, is_header,    cells, i, markup, line) {
  split(text, cells, "\t")
  for (i = 1; i <= Table_width; i++) {
    markup = markup (is_header || i == 1 ? tagged("th", get(cells, i)) : \
      tagged("td", get(cells, i), attribute("data-name", Header[i])))
    line = line "| " for_markdown(get(cells, i)) " "
  }
  html("<tr>" markup (is_header ? "<tbody>" : ""))
  markdown(line "|")
}

function start_table(caption, header,    i, rule) {
  html("<table>" tagged("caption", caption) "<thead>")
  markdown("\n" for_markdown(caption) ":\n")
  Table_width = split(header, Header, "\t")
  table_row(header, 1)
  for (i = 2; i <= Table_width; i++) rule = rule "|--:"
  markdown("|---" rule "|")
  Ending = "</table>"
}

function strategy_columns(    s, cells) {
  for (s = 1; s <= Strategies; s++) cells = cells OFS name_of(Strategy[s])
  return cells
}
