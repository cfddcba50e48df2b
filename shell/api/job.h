#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string_view>

#include "api/glassjar.h"
#include "explain/compile_time/source_account.h"
#include "text/language.h"
#include "trace/records/records.h"
#include "worker/runner.h"

namespace glassjar {

// Takes a request through the worker's runner, from its files to its result, a slice of time at each step.
class Job {
 public:
  struct Step {
    std::optional<MissingPiece> need;
    double idle_milliseconds = 0;
    std::optional<RunResult> result;  // the last step has one
  };

  explicit Job(RunRequest request);

  ClassLibrary& library() { return runner_.library(); }
  Step step();

 private:
  using Clock = std::chrono::steady_clock;

  void take(worker::Report report);
  void take(const worker::Compiled& compiled);
  void take(worker::Ending ending);
  void fail(RunResult::Ending ending, std::string_view reason);

  RunRequest request_;
  Language language_;
  const Clock::time_point start_ = Clock::now();
  worker::Runner runner_;
  SourceAccount account_;
  std::unique_ptr<TraceSink> trace_;
  RunResult result_;
  bool has_ended_ = false;
};

}  // namespace glassjar
