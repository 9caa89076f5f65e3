// Calls Google Benchmark. It uses only what versions 1.7 to 1.9 have in common.
#include "bench/measure/worker/stopwatch.h"

extern "C" [[noreturn]] void out_of_memory();

#include <benchmark/benchmark.h>
#include <fcntl.h>
#include <new>
#include <unistd.h>

namespace {

// The library's own reporters print, and crash when they are used twice.
struct TimingReporter : benchmark::BenchmarkReporter {
  double result = 0; // NOLINT(misc-non-private-member-variables-in-classes)

  bool ReportContext(const Context & /*context*/) override {
    return true;
  }

  void ReportRuns(const std::vector<Run> &runs) override {
    for (const Run &run : runs)
      result = run.real_accumulated_time * 1e9 / static_cast<double>(run.iterations);
  }
};

} // namespace

double stopwatch_time(const timed_work *work) {
  // One batch with a manual time, since pausing the library's clocks costs more than a fast solve.
  const auto body = [work](benchmark::State &state) {
    work->before(work->context);
    while (state.KeepRunningBatch(state.max_iterations))
      state.SetIterationTime(work->solve(work->context, work->iterations) / 1e9);
    work->after(work->context);
  };
  auto *slice = benchmark::RegisterBenchmark("slice", body);
  slice->Iterations(static_cast<benchmark::IterationCount>(work->iterations))
      ->Repetitions(1)
      ->UseManualTime();
  TimingReporter reporter;
  benchmark::RunSpecifiedBenchmarks(&reporter, "slice");
  benchmark::ClearRegisteredBenchmarks();
  return reporter.result;
}

void stopwatch_prepare() {
  std::set_new_handler(out_of_memory);
  static char name[] = "gridbench";
  static char *arguments[] = {name, nullptr};
  int count = 1;
  const int messages = dup(STDERR_FILENO);
  const int nowhere = open("/dev/null", O_WRONLY);
  dup2(nowhere, STDERR_FILENO);
  benchmark::Initialize(&count, arguments);
  timed_work nothing{};
  nothing.iterations = 1;
  nothing.solve = [](void * /*context*/, size_t /*iterations*/) { return 1.0; };
  nothing.before = [](void * /*context*/) {};
  nothing.after = nothing.before;
  stopwatch_time(&nothing);
  dup2(messages, STDERR_FILENO);
  close(nowhere);
  close(messages);
}
