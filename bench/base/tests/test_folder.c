// A folder changes all at once, for one process at a time, and a user's own files are never lost.
#include "bench/base/tests/refusal.h"

#include "bench/base/folder.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

static const char *in(const char *path, const char *name) {
  return text("%s/%s", path, name);
}

static bool exists(const char *path, const char *name) {
  return access(in(path, name), F_OK) == 0;
}

static const char *content_of(const char *path, const char *name) {
  return read_file(in(path, name), NULL);
}

// With a report, one of whose plots the user has drawn again.
static const char *earlier_run(const char *name) {
  const char *path = work_file(name);
  mkdir(path, 0777);
  mkdir(in(path, "plots"), 0777);
  write_file(in(path, ".manifest"), "run.csv\nindex.html\nold.svg\nplots/old.gp\n");
  const struct words names =
      WORDS("run.csv", "index.html", "old.svg", "plots/old.gp", "plots/old.svg");
  FOR_EACH (each, names)
    write_file(in(path, each), "old");
  return path;
}

static void claim(const char *path) {
  claim_folder(path);
}

static void add_report_to(struct folder *folder) {
  stage_text(folder, "index.html", "new");
  stage_text(folder, "plots/new.gp", "new");
  publish(folder, IN_PLACE_OF_THE_REPORT);
}

static void add_report(const char *path) {
  add_report_to(open_folder(path));
}

TEST(a_run_replaces_the_earlier_one_with_its_report) {
  const char *path = earlier_run("replaced");
  struct folder *folder = claim_folder(path);
  fputs("new", stage_stream(folder, "run.csv"));
  assert_string_equal(content_of(path, "run.csv"), "old");
  publish(folder, IN_PLACE_OF_THE_RUN);
  assert_string_equal(content_of(path, "run.csv"), "new");
  assert_string_equal(content_of(path, ".manifest"), "run.csv\n");
  assert_false(exists(path, "index.html") || exists(path, "plots") || exists(path, ".partial"));

  add_report_to(folder);
  stage_text(folder, "failed.in", "");
  publish(folder, BESIDE_THE_RUN);
  assert_string_equal(content_of(path, ".manifest"),
                      "failed.in\nindex.html\nplots/new.gp\nrun.csv\n");
  unpublish(folder, "failed.in");
  assert_false(exists(path, "failed.in") || words_contain(listed_files(path), "failed.in"));
}

TEST(a_report_replaces_only_the_earlier_report) {
  const char *path = earlier_run("reported");
  write_file(in(path, "mine.svg"), "mine");
  write_file(work_file("outside.svg"), "mine");
  write_file(in(path, ".manifest"), text("%s../outside.svg\n", content_of(path, ".manifest")));
  add_report(path);
  assert_string_equal(content_of(path, "index.html"), "new");
  assert_string_equal(content_of(path, ".manifest"), "index.html\nplots/new.gp\nrun.csv\n");
  assert_true(exists(path, "run.csv") && exists(path, "mine.svg"));
  assert_true(exists(path, "../outside.svg"));
  assert_false(exists(path, "old.svg") || exists(path, "plots/old.svg"));
}

TEST(a_users_file_is_refused_or_kept) {
  const char *path = earlier_run("mixed");
  write_file(in(path, "plots/mine.svg"), "mine");
  assert_says(refusal_of(claim, path), "holds \"plots/mine.svg\"");

  unlink(in(path, "plots/mine.svg"));
  struct folder *folder = claim_folder(path);
  write_file(in(path, "plots/mine.svg"), "saved while the run was under way");
  publish(folder, IN_PLACE_OF_THE_RUN);
  assert_true(exists(path, "plots/mine.svg"));
  assert_false(exists(path, "plots/old.gp"));
}

TEST(a_link_to_other_plots_is_not_followed) {
  const char *path = earlier_run("linked");
  assert_int_equal(rename(in(path, "plots"), work_file("kept")), 0);
  assert_int_equal(symlink("../kept", in(path, "plots")), 0);
  assert_says(refusal_of(claim, path), "holds \"plots\"");
  assert_says(refusal_of(add_report, path), "a file or a link where a folder belongs");
  assert_string_equal(content_of(path, "index.html"), "old");
  assert_false(exists(work_file("kept"), "new.gp") || exists(path, ".partial"));
}

TEST(a_folder_in_use_is_refused) {
  const char *path = earlier_run("busy");
  const int other_process = open(path, O_RDONLY);
  assert_int_equal(flock(other_process, LOCK_EX), 0);
  assert_says(refusal_of(add_report, path), "another run or report is writing to");
  assert_says(refusal_of(claim, path), "another run or report is writing to");
  assert_string_equal(content_of(path, "index.html"), "old");
  close(other_process);
  assert_string_equal(refusal_of(add_report, path), "");
}

TEST(an_odd_folder_is_named_with_the_cause) {
  const char *path = earlier_run("odd");
  assert_says(refusal_of(add_report, in(path, "nowhere")), "there is no folder");
  assert_says(refusal_of(add_report, in(path, "run.csv")), "Not a directory");
  assert_says(refusal_of(claim, in(path, "run.csv/a/b")), "--out DIR");
  unlink(in(path, "index.html"));
  mkdir(in(path, "index.html"), 0777);
  assert_says(refusal_of(add_report, path), "a folder has that name");
  assert_true(exists(path, "old.svg"));
}

TEST(a_folder_that_cannot_be_written_is_refused) {
  if (geteuid() == 0)
    skip();
  const char *path = earlier_run("read-only");
  chmod(path, 0555);
  const char *of_report = refusal_of(add_report, path);
  const char *of_run = refusal_of(claim, path);
  chmod(path, 0777);
  assert_says(of_report, "read-only: Permission denied");
  assert_says(of_run, "read-only: Permission denied");
}

static void fail_half_way(const char *path) {
  stage_text(claim_folder(path), "run.csv", "new");
  exit(CANNOT_DO);
}

TEST(a_failure_leaves_things_as_they_were) {
  const char *path = earlier_run("failed");
  refusal_of(fail_half_way, path);
  assert_string_equal(content_of(path, "run.csv"), "old");
  assert_false(exists(path, ".partial"));
  refusal_of(fail_half_way, in(path, "new"));
  assert_false(exists(path, "new"));
}

static void claim_a_new_one_in(const char *path) {
  if (chdir(path) != 0)
    _exit(FINDING);
  claim_folder(NULL);
}

TEST(only_a_results_folder_that_was_created_ignores_itself) {
  const char *bare = work_file("bare"), *kept = work_file("kept");
  assert_true(create_folders(bare, 0777) && create_folders(in(kept, "results"), 0777));
  assert_string_equal(refusal_of(claim_a_new_one_in, bare), "");
  assert_true(ends_with(content_of(bare, "results/.gitignore"), "\n*\n"));
  assert_string_equal(refusal_of(claim_a_new_one_in, kept), "");
  assert_true(exists(kept, "results/runs") && !exists(kept, "results/.gitignore"));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      // These come first: a child has no clean-up of its own once this process has staged a file.
      cmocka_unit_test(a_failure_leaves_things_as_they_were),
      cmocka_unit_test(a_link_to_other_plots_is_not_followed),
      cmocka_unit_test(a_run_replaces_the_earlier_one_with_its_report),
      cmocka_unit_test(a_report_replaces_only_the_earlier_report),
      cmocka_unit_test(a_users_file_is_refused_or_kept),
      cmocka_unit_test(a_folder_in_use_is_refused),
      cmocka_unit_test(an_odd_folder_is_named_with_the_cause),
      cmocka_unit_test(a_folder_that_cannot_be_written_is_refused),
      cmocka_unit_test(only_a_results_folder_that_was_created_ignores_itself),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
