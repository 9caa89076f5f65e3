// Uses only what Google Benchmark 1.7 to 1.9 have in common.
#include "bench/worker/stopwatch.h"

extern "C" [[noreturn]] void out_of_memory();

#include <benchmark/benchmark.h>
#include <new>

namespace {

// The library's own reporters print, and crash when they are used twice.
struct TimingReporter : benchmark::BenchmarkReporter {
  timing result{}; // NOLINT(misc-non-private-member-variables-in-classes)

  bool ReportContext(const Context & /*context*/) override {
    return true;
  }

  void ReportRuns(const std::vector<Run> &runs) override {
    for (const Run &run : runs) {
      const double to_ns = 1e9 / static_cast<double>(run.iterations);
      result = {run.real_accumulated_time * to_ns, run.cpu_accumulated_time * to_ns};
    }
  }
};

} // namespace

timing stopwatch_time(void (*work)(void *, size_t), void *context, size_t iterations) {
  // One batch: the library's clocks cost as much as a fast solve, so they are read only around it.
  const auto body = [=](benchmark::State &state) {
    while (state.KeepRunningBatch(state.max_iterations))
      work(context, iterations);
  };
  auto *slice = benchmark::RegisterBenchmark("slice", body);
  slice->Iterations(static_cast<benchmark::IterationCount>(iterations))
      ->Repetitions(1)
      ->MeasureProcessCPUTime()
      ->UseRealTime();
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
  benchmark::Initialize(&count, arguments);
  stopwatch_time([](void * /*context*/, size_t /*iterations*/) {}, nullptr, 1);
}
