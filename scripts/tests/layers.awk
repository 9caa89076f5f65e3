# Fails on an include that goes up or sideways, and on headers that include each other in a circle.
# A folder, with its subfolders, may use only those in later rows; its tests may also use the shared
# helpers in bench/tests.
# Usage: awk -f layers.awk FILE...

BEGIN {
  rows = split("bench/cli bench/calibrate bench/examples; bench/try; bench/report; bench/plots; bench/measure; " \
    "bench/explain; bench/module; bench/include; bench/run; bench/base; impl; inputs", row, "; ")
  for (i = 1; i <= rows; i++)
    for (n = split(row[i], names, " "); n > 0; n--) depth[names[n]] = i
}

function folder_of(path,    parts) {
  return split(path, parts, "/") > 2 && parts[1] == "bench" ? "bench/" parts[2] : parts[1]
}

function complain(message) {
  print message
  failed = 1
}

# A depth-first search. `way` lists the files that led here.
function follow(file, way,    i) {
  if (state[file] == "open") complain("these include each other in a circle:" way " " file)
  if (state[file] != "") return
  state[file] = "open"
  for (i = 1; i <= include_count[file]; i++) follow(included[file, i], way " " file)
  state[file] = "done"
}

/^[ \t]*#[ \t]*include[ \t]*("|<(bench|impl|inputs)\/)/ {
  split($0, parts, /["<>]/)
  header = parts[2]
  if (header !~ /\//) header = substr(FILENAME, 1, match(FILENAME, /[^\/]*$/) - 1) header
  included[FILENAME, ++include_count[FILENAME]] = header

  from = folder_of(FILENAME)
  to = folder_of(header)
  is_lower = depth[from] && depth[to] > depth[from]
  is_test_helper = to == "bench/tests" && FILENAME ~ /\/tests\//
  if (header ~ /\.\./ || !(to == from || is_lower || is_test_helper))
    complain(FILENAME ":" FNR ": " from " may not include " header "; see the map in bench/README.md")
}

END {
  for (i = 1; i < ARGC; i++) follow(ARGV[i], "")
  exit failed
}
