# Fails on an include that goes up or sideways, and on folders or headers that include each other in
# a circle. A folder, with its subfolders, may use only those in later rows; its tests may also use
# the shared helpers in bench/tests. In a circle, a subfolder counts as a folder of its own.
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

function parent_of(path) { return substr(path, 1, match(path, /[^\/]*$/) - 1) }

function add_use(user, used) {
  if (user != used && !is_used[user, used]++) uses[user, ++use_count[user]] = used
}

# A depth-first search, among files or among folders. `way` lists those that led here.
function follow(user, way,    i) {
  if (state[user] == "open") complain("these include each other in a circle:" way " " user)
  if (state[user] != "") return
  state[user] = "open"
  for (i = 1; i <= use_count[user]; i++) follow(uses[user, i], way " " user)
  state[user] = "done"
}

/^[ \t]*#[ \t]*include[ \t]*("|<(bench|impl|inputs)\/)/ {
  split($0, parts, /["<>]/)
  header = parts[2]
  if (header !~ /\//) header = parent_of(FILENAME) header
  add_use(FILENAME, header)
  add_use(parent_of(FILENAME), parent_of(header))

  from = folder_of(FILENAME)
  to = folder_of(header)
  is_lower = depth[from] && depth[to] > depth[from]
  is_test_helper = to == "bench/tests" && FILENAME ~ /\/tests\//
  if (header ~ /\.\./ || !(to == from || is_lower || is_test_helper))
    complain(FILENAME ":" FNR ": " from " may not include " header "; see the map in bench/README.md")
}

END {
  for (i = 1; i < ARGC; i++) follow(ARGV[i], "")
  for (i = 1; i < ARGC; i++) follow(parent_of(ARGV[i]), "")
  exit failed
}
