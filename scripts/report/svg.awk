# Finishes gnuplot's SVG: users' text, a dark mode, and ids that can share a page with other plots.
# Fails if the picture is cut short or has no figures in it. `name` is the plot's.

# The neutral colours of plots/style.gp, and what each becomes in the dark.
function dark(light, replacement) {
  return sprintf("[fill='%s']{fill:%s}[stroke='%s']{stroke:%s}", light, replacement, light,
    replacement)
}

function header(    words, title) {
  getline words < ("./" name ".words")
  split(words, title, "\t")
  gsub(/~/, "\\&#", title[4])
  print "<title>" title[4] "</title>"
  print "<style>text{font-family:Helvetica,Arial,'Liberation Sans',sans-serif}" \
    "@media(prefers-color-scheme:dark){" \
    dark("rgb(254,254,254)", "#14171c") dark("rgb(31,35,40)", "#e6e9ed") \
    dark("rgb(94,103,114)", "#a3acb7") dark("rgb(222,226,231)", "#343b44") \
    dark("rgb(241,243,246)", "#222730") "}</style>"
  print "<rect width='100%' height='100%' rx='8' fill='rgb(254,254,254)'/>"
}

/^<\?xml|^<desc>|^[ \t]*$/ { next }
/^<title>/ { header(); next }
/<g id="gnuplot_plot_/ { in_figures = /gnuplot_plot_[0-9]+a"/ }
in_figures && /<use |<polygon / { has_figures = 1 }
/<\/svg>/ { complete = 1 }

/<text|<tspan/ {
  gsub(/~/, "\\&#")
  print
  next
}

{
  sub(/<title>.*<\/title>/, "") # each would be a tooltip of gnuplot source
  while (match($0, /rgb\([0-9,]* /))
    $0 = substr($0, 1, RSTART + RLENGTH - 2) substr($0, RSTART + RLENGTH)
  gsub(/ id=["']|href='#|url\(#/, "&" name "-")
  sub(/^[ \t]+/, "")
  print
}

END { exit !(complete && has_figures) }
