# Fails on an include that goes up or sideways. A folder may use only those in lower rows,
# and its tests may also use the shared helpers in bench/tests.
# Usage: awk -f layers.awk FILE...

BEGIN {
  rows = split("bench; bench/try; bench/commands; bench/measure bench/profile bench/report; " \
    "bench/check bench/output; bench/worker; bench/modules; bench/model; bench/base; impl; inputs", row, "; ")
  for (i = 1; i <= rows; i++)
    for (n = split(row[i], names, " "); n > 0; n--) depth[names[n]] = i
}

function folder_of(path,    parts) {
  return split(path, parts, "/") > 2 && parts[1] == "bench" ? "bench/" parts[2] : parts[1]
}

/^[ \t]*#[ \t]*include[ \t]*("|<(bench|impl|inputs)\/)/ {
  split($0, parts, /["<>]/)
  from = folder_of(FILENAME)
  to = parts[2] ~ /\// ? folder_of(parts[2]) : from
  is_lower = depth[from] && depth[to] > depth[from]
  is_test_helper = to == "bench/tests" && FILENAME ~ /\/tests\//
  if (parts[2] ~ /\.\./ || !(to == from || is_lower || is_test_helper)) {
    print FILENAME ":" FNR ": " from " may not include " parts[2] "; see the map in bench/README.md"
    failed = 1
  }
}

END { exit failed }
