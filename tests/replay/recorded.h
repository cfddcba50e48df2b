#pragma once

#include <memory>
#include <string>
#include <vector>

#include "debugger/stepper.h"
#include "file_system/file_system.h"
#include "replay/recorder.h"
#include "replay/replay.h"
#include "support/test_host.h"
#include "trace/records/stored_trace.h"

namespace glassjar {

// All that can be seen at a stop, as RecordMoments.java prints it.
std::string describe(const Stepper& stepper, const std::string& main_class);
// "Chains.reverse:12"
std::string place_of(const debug::PausedFrame& frame);

// A VM with a fixture on its class path. As wasm, it has the compiler.
struct Bench {
  Bench(Host& world, const std::string& main_class);

  Options options;
  HostSwitch host;
  FileSystem files;
  Vm vm;
};

class World final : public HostSwitch {
 public:
  World() : HostSwitch(test) {}
  CodeInstaller* code_installer() override;

  TestHost test;
};

// A run that is being recorded.
class LiveRun {
 public:
  explicit LiveRun(const std::string& main_class, bool compiles = true);

  // For one turn. Time passes while it sleeps. Returns false once it has ended.
  bool advance();
  // Returns whether it has stopped, rather than ended.
  bool run_to_stop();
  Recording take() { return recorder.take(); }
  Stepper& stepper() { return bench.vm.stepper(); }

  World world;
  StoredTrace trace;
  Bench bench;
  Recorder recorder{world, bench.vm};
};

// It has a world of its own, whose clock is elsewhere, and goes back by starting again.
class Replayed {
 public:
  using Outcome = debug::Landing::Outcome;

  Replayed(std::string main_class, const Recording& recording);
  ~Replayed() { replay_.let_go(); }

  Outcome seek(debug::Seek seek);
  // These two move from the last stop, and expect to arrive.
  const debug::Stop& go(debug::Position position);
  const debug::Stop& move(debug::Seek seek);

  void extend(const Recording& more) { replay_.extend(more); }
  Stepper& stepper() { return bench_->vm.stepper(); }
  EventNotes take_notes() { return bench_->vm.take_notes(); }
  std::string describe() { return glassjar::describe(stepper(), main_class_); }

 private:
  void start();

  std::string main_class_;
  World world_;
  Replay replay_{world_, TraceLimits{}.events, /*has_checkpoints=*/false};
  std::unique_ptr<Bench> bench_;
  debug::Position position_;
};

}  // namespace glassjar
