#!/bin/sh
# The docs' links and tables of files, and their examples of a user's own code.
# shellcheck disable=SC2317 # run_tests calls them
. scripts/tests/copy.sh

manual=$top/bench/manual

# pages NAME   prints their paths from the top folder.
pages() { (cd "$top" && find bench impl inputs scripts -name tests -prune -o -name "$1" -print); }

test_every_link_leads_somewhere() {
  printf '# A page\n[a](#a-page) [b](page.md#gone) [c](lost.md)\n' >page.md
  exits 1 sh "$top/scripts/tests/links.sh" page.md
  equal "$(cut -d ' ' -f 2 out | xargs)" 'page.md#gone lost.md'

  cd "$top"
  pages '*.md' | xargs sh scripts/tests/links.sh README.md results/README.md
  for page in "$manual"/[a-z]*.md; do has "$manual/README.md" "(${page##*/})"; done
}

test_every_page_that_the_code_names_exists() {
  (cd "$top" && grep -rhoE --include='*.[ch]' --include='*.sh' --include='*.awk' \
    '(bench|impl|inputs|scripts)/[A-Za-z/-]+[.]md' bench impl inputs scripts) >named
  while read -r page; do [ -f "$top/$page" ] || complain "the code names $page"; done <named
}

# A header goes with the .c file of its name.
test_each_folder_lists_its_files() {
  for page in $(pages README.md | grep -vxE 'bench/(manual/)?README.md'); do
    folder=$top/${page%/*}
    # shellcheck disable=SC2016 # Markdown's back-quotes
    sed -n 's/^| \(`[^|]*\)|.*/\1/p' "$top/$page" | tr -d '`,' | tr ' ' '\n' | sed 's|/$||' >listed
    while read -r name; do [ -e "$folder/$name" ] || complain "$page lists $name"; done <listed
    for path in "$folder"/*; do
      name=${path##*/}
      case $name in README.md | tests) continue ;; esac
      grep -qxF -e "$name" -e "${name%.h}.c" listed || complain "$page does not list $name"
    done
  done
}

without_figures() { sed -E 's/[0-9][0-9.,]*( [^ ]*s )?/N/g; s/ +/ /g'; }

test_the_problem_in_the_readme_is_ranked() {
  recipe "$top/README.md" '// bits.c: count the bits that are set in an array' >bits.c
  exits 0 gridbench bench bits.c --quick
  lacks err warning
  has results/latest/index.html clear_lowest
  # Which is faster is up to the compiler, so the order and the verdict are left out.
  recipe "$top/README.md" 'bits: one solve on dense inputs, at 1,000 words' | sed 2q | without_figures >shown
  grep -A 1 '^bits: ' out | without_figures | diff shown -
  equal "$(column results/latest/summary.csv status ^main)" 'ok ok'
}

test_the_page_on_own_problems_runs_and_quotes_the_examples() {
  recipe "$manual/own-problem.md" '# A first problem' | sed 's/^gridbench bench .*/& --quick --no-scaling/' >steps
  exits 0 sh -e steps
  has results/latest/index.html radix
  awk '/^```/ { taking = $0 == "```c"; next } taking' "$manual/own-problem.md" >quoted
  [ -s quoted ]
  cat "$top"/bench/examples/*.c >examples
  equal "$(grep -vxF -f examples quoted)" ''
}

test_a_copied_strategy_is_compared_and_ranked() {
  here=$PWD
  unpack_a_copy
  recipe "$manual/strategies.md" '# A strategy of your own' |
    sed "s/^gridbench compare .*/& --size 3 --pool 2 --rounds 1/; s/--add/--quick --no-scaling --size 3 --pool 2 &/" >../steps
  exits 0 env HOME="$here" sh -e ../steps
  equal "$(column results/latest/summary.csv status ^main,dice,random,.*,mine,)" ok
}

run_tests
