# Turns callgrind's costs by address into costs by line and place, separated by tabs:
#   line, instructions, branch misses, first-level cache misses, place, file's name, file's path
# A call out of the module is charged to the line that makes it. Reads MODULE, OUT, ROOT (the
# sources) and BESIDE (the strategy's folder) from the environment.

BEGIN {
  OFS = "\t"
  ALLOCATOR = "^(__libc_)?(malloc|calloc|realloc|c?free|aligned_alloc|posix_memalign)([@'].*)?$"
  # A function with fewer lines that cost anything is a detail of its caller, and no step.
  STEP_LINES = 4
}

function base_name(path) { sub(/.*\//, "", path); return path }
function is_module(object) { return base_name(object) == base_name(ENVIRON["MODULE"]) }

function charge(address, kind,    key) {
  if (!((key = address SUBSEP kind) in Instructions)) Keys[++Key_count] = key
  Instructions[key] += $Event["Ir"]
  Branches[key] += $Event["Bcm"] + $Event["Bim"]
  Caches[key] += $Event["I1mr"] + $Event["D1mr"] + $Event["D1mw"]
  print address > (ENVIRON["OUT"] ".addresses")
}

/^events:/ { for (i = 2; i <= NF; i++) Event[$i] = i }
/^ob=/ { Object = substr($0, 4) }
/^fn=/ { Function = substr($0, 4) }
/^cob=/ { Called_object = substr($0, 5) }
/^cfn=/ { Called = substr($0, 5) }
/^calls=/ { In_call = 1 }
/^0x/ {
  if (is_module(Object) && Function !~ ALLOCATOR) {
    if (!In_call) charge($1, "")
    else if (Called ~ ALLOCATOR) charge($1, "(allocator)")
    else if (Called_object != "" && !is_module(Called_object)) charge($1, "(library)")
  }
  if (In_call) In_call = Called_object = ""
}

# Sets Path and returns the file's name, if it is one of the project's or the user's own.
function own_name(path,    name, line) {
  if (match(path, /\/(impl|inputs)\/([^\/]+\/)?[^\/]+$/) && path != ENVIRON["BESIDE"] "/" base_name(path) ||
    ENVIRON["BESIDE"] == ENVIRON["ROOT"] substr(path, RSTART, RLENGTH - length(base_name(path)) - 1))
    Path = ENVIRON["ROOT"] "/" (name = substr(path, RSTART + 1))
  else if (index(path, ENVIRON["BESIDE"] "/") == 1)
    name = substr(Path = path, length(ENVIRON["BESIDE"]) + 2)
  if (name == "" || (getline line < Path) <= 0) return ""
  close(Path)
  return name
}

# Each address gets its chain of inlined functions, innermost first, without the compiler's own.
function read_frames(    command, text, address, function_name, name, line, n) {
  close(ENVIRON["OUT"] ".addresses")
  command = "addr2line -a -f -i -e \"$MODULE\" <\"$OUT.addresses\""
  while ((command | getline text) > 0) {
    if (sub(/^0x0*/, "0x", text)) {
      Depth[address = text] = 0
      continue
    }
    function_name = text
    sub(/\..*/, "", function_name) # as in search.constprop.0
    command | getline text
    sub(/ \(discriminator.*/, "", text)
    match(text, /:[^:]*$/)
    line = substr(text, RSTART + 1) + 0
    if ((name = own_name(substr(text, 1, RSTART - 1))) == "") continue
    n = ++Depth[address]
    Frame_function[address, n] = function_name == "solve_untyped" ? "solve" : function_name
    Frame_line[address, n] = line OFS name OFS Path
    if (!Seen[function_name, name, line]++) Lines[function_name]++
  }
  if (close(command)) exit 2
}

END {
  if (!Key_count) exit 2
  read_frames()
  for (k = 1; k <= Key_count; k++) {
    split(Keys[k], parts, SUBSEP)
    address = parts[1]
    for (n = 1; n < Depth[address] && Lines[Frame_function[address, n]] < STEP_LINES; n++) continue
    place = parts[2] != "" ? parts[2] : Depth[address] ? Frame_function[address, n] : "(library)"
    row = place OFS (Depth[address] ? Frame_line[address, n] : 0 OFS OFS)
    if (!(row in Total)) Rows[++row_count] = row
    Total[row] += Instructions[Keys[k]]
    Total[row, "branches"] += Branches[Keys[k]]
    Total[row, "caches"] += Caches[Keys[k]]
  }
  for (k = 1; k <= row_count; k++) {
    split(row = Rows[k], parts, OFS)
    printf "%d\t%.0f\t%.0f\t%.0f\t%s\t%s\t%s\n", parts[2], Total[row], Total[row, "branches"],
      Total[row, "caches"], parts[1], parts[3], parts[4]
  }
}
