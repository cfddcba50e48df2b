#pragma once

#include "file_system/file_system.h"
#include "replay/recorder.h"
#include "trace/records/wire.h"
#include "vm/vm.h"
#include "worker/runner.h"

namespace glassjar::worker {

// After this a step ends, so that the worker hears its commands.
inline constexpr int64_t kSliceNanos = 30'000'000;
inline constexpr uint64_t kBudget = 200'000;

// One VM, and what it needs.
struct Runner::Run {
  Run(Host& world, ClassLibrary& library) : world(world), files(library), vm(host, library, files) {}

  void start(Options options);
  void feed(std::string_view input);
  // Since it started, but for the time that it waited for pieces.
  int64_t nanos_taken();

  Host& world;
  HostSwitch host{world};
  FileSystem files;
  Command job;
  std::optional<Launch> launch;  // until the program starts
  TraceEncoder trace;
  std::optional<Recorder> recorder;
  int64_t started_at = 0;
  std::optional<int64_t> needs_piece_since;
  Vm vm;
};

}  // namespace glassjar::worker
