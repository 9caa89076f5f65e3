# Finishes gnuplot's SVG: users' text, a dark mode, and ids that can share a page with other plots.
# Fails if the picture is cut short or has no figures in it. `name` is the plot's.

# The neutral colours of plots/style.gp, and what each becomes in the dark.
function dark(rgb, to) { return "[fill='" rgb "']{fill:" to "}[stroke='" rgb "']{stroke:" to "}" }

function header(    line, words) {
  while ((getline line < ("./" name ".words")) > 0) {
    gsub(/~/, "\\&#", line)
    split(line, words, "\t")
    if (words[1] ~ /^(title|desc)$/) print "<" words[1] ">" words[4] "</" words[1] ">"
  }
  print "<style>text{font-family:Helvetica,Arial,'Liberation Sans',sans-serif}" \
    "[id*=gpPt]{stroke-width:.45}@media screen and (prefers-color-scheme:dark){" \
    dark("rgb(254,254,254)", "#14171c") dark("rgb(31,35,40)", "#e6e9ed") \
    dark("rgb(94,103,114)", "#a3acb7") dark("rgb(222,226,231)", "#343b44") \
    dark("rgb(241,243,246)", "#222730") "}</style>"
  print "<rect width='100%' height='100%' fill='rgb(254,254,254)'/>"
}

/^<\?xml|^<desc>|^[ \t]*$/ { next }
/^<svg/ { sub(/^<svg/, "<svg role=\"img\"") }
/^<title>/ { header(); next }
/<g id="gnuplot_plot_/ { in_figures = /gnuplot_plot_[0-9]+a"/ }
in_figures && /<use |<polygon / { has_figures = 1 }
/<\/svg>/ { complete = 1 }

/<text|<tspan/ { gsub(/~/, "\\&#"); print; next }

{
  sub(/<title>.*<\/title>/, "") # each would be a tooltip of gnuplot source
  while (match($0, /rgb\([0-9,]* /))
    $0 = substr($0, 1, RSTART + RLENGTH - 2) substr($0, RSTART + RLENGTH)
  gsub(/ id=["']|href='#|url\(#/, "&" name "-")
  sub(/^[ \t]+/, "")
  print
}

END { exit !(complete && has_figures) }
