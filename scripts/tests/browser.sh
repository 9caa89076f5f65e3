#!/bin/sh
# The page in headless Chromium: nothing cut off on a phone, a tablet or paper, the answers on a
# phone's first screen, no link that is dead when it is sent alone, and plots that turn dark with the page.
# Usage: browser.sh   from the top folder, with BUILD in the environment; needs chromium and pdftotext
# shellcheck disable=SC2317 # run_tests calls them
. scripts/tests/lib.sh

for tool in chromium pdftotext; do
  command -v $tool >/dev/null || complain "browser.sh needs $tool (Debian: chromium, poppler-utils)"
done

browse() {
  [ "$(id -u)" != 0 ] || set -- --no-sandbox "$@"
  chromium --headless --disable-gpu --disable-quic --no-first-run --disable-background-networking \
    --disable-component-update --disable-sync --user-data-dir="$(mktemp -d "$PWD/profile.XXXXXX")" \
    "$@" 2>browser.log || complain "$(cat browser.log)"
}

draw() {
  cp -R "$top/$1" run
  exits 0 gridbench report run
}

# Leaves what browser.js finds wrong with run/index.html in the file `faults`.
inspect() {
  cat run/index.html >screen.html
  printf '<script>%s</script>\n' "$(cat "$top/scripts/tests/browser.js")" >>screen.html
  sed 's/@media screen/@media speech/g; s/@media print/@media all/' screen.html >paper.html
  sed 's/ and (prefers-color-scheme: *dark)//' screen.html >dark.html
  # A headless window cannot be as narrow as a phone, but a frame can. A4 and Letter, less their
  # margins, are 711 and 733 px wide.
  cat >frames.html <<'END'
<!doctype html><pre></pre>
<script>onmessage = event => document.querySelector("pre").append(event.data)</script>
<iframe width=390 src=screen.html></iframe><iframe width=768 src=screen.html></iframe>
<iframe width=360 src=screen.html></iframe><iframe width=1200 src=dark.html></iframe>
<iframe width=711 src=paper.html></iframe><iframe width=733 src=paper.html></iframe>
END
  browse --hide-scrollbars --virtual-time-budget=10000 --dump-dom "file://$PWD/frames.html" >dom
  equal "$(grep -c 'inspected at' dom)" 6
  sed -n 's/.*\(fault: \)/\1/p' dom >faults
}

# Prints the page as a reader would, with a word added to the end of every row of every table.
rows_lost_on() {
  sed "s|^<tr>.*</t[dh]>|&<td style=white-space:nowrap>EOR</td>|; s|@page {|& size: $1;|" run/index.html >printed.html
  browse --no-pdf-header-footer --print-to-pdf=printed.pdf "file://$PWD/printed.html" >/dev/null
  echo $(($(grep -c '^<tr>' run/index.html) - $(pdftotext printed.pdf - | grep -o EOR | wc -l)))
}

is_sound() {
  draw "$1"
  inspect
  equal "$(cat faults)" ''
  equal "$(rows_lost_on A4) $(rows_lost_on letter)" '0 0'
}

test_the_reference_run() { is_sound results/reference; }
test_a_run_with_builds_counts_and_failures() { is_sound bench/run/tests/saved/made-up-1.1.0; }
test_a_run_in_the_first_format() { is_sound bench/run/tests/saved/made-up-1.0.0; }
test_two_strategies_that_are_close() {
  exits 0 gridbench run --report --rounds 1 --problem dice --strategy cached-groups,lap-count --family random --out run
  inspect
  equal "$(cat faults)" ''
}
test_a_run_of_programs() { is_sound bench/run/tests/saved/1.2.0-try; }

test_a_spoiled_page_is_caught() {
  draw bench/run/tests/saved/1.2.0
  cat >>run/index.html <<'END'
<a href=#nowhere>lost</a><table><td><a href=summary.csv>away</a></table><p id=s1>twin</p>
<style>svg rect { fill: blue !important } table { width: 2000px } figure { width: 300px } .answer { margin-top: 900px } figure:first-of-type text:last-child { letter-spacing: 9px }</style>
END
  inspect
  for fault in '390 px: TD is cut off' '711 px: TD is cut off' '733 px: TD is cut off' \
    '390 px: type is too small' 'not on the first screen' 'dead link #nowhere' 'dead link summary.csv' 'a table has a link' 'two of id s1' overlaps "page's colour"; do
    has faults "$fault"
  done
  [ "$(rows_lost_on A4)" -gt 0 ]
}

run_tests
