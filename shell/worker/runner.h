#pragma once

#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <vector>

#include "javac/compiler.h"
#include "jdk_image/class_library.h"
#include "launch/launch.h"
#include "replay/replay.h"
#include "worker/buffered_host.h"
#include "worker/messages.h"

namespace glassjar::worker {

// All that a worker does: one run of a program, its replay, or any number of compilations,
// a slice of time at each step.
// It prepares first, without waiting to be told the program: it boots a VM, or warms javac up.
class Runner {
 public:
  struct Step {
    std::optional<Report> report;
    std::optional<MissingPiece> need;
    std::vector<MissingPiece> foreseen;  // will probably be needed
    bool is_prepared = false;            // as of this step
    // Before anything else is called, the host is to copy its memory to that place, or to put it back from there and
    // then call `carry_on`.
    std::optional<uint32_t> keep;
    std::optional<Replay::RestoreCheckpoint> restore;
    // How long there is nothing to do, unless a command or a piece comes.
    double idle_milliseconds = std::numeric_limits<double>::infinity();
  };

  // A replay whose host keeps no checkpoints goes back by starting again.
  explicit Runner(bool has_checkpoints = false);
  ~Runner();

  ClassLibrary& library() { return library_; }
  // For a worker that will only compile. Returns whether there is anything to do.
  bool warm_up();
  // A job is waiting, so warming up is to end soon.
  void hurry() { is_hurried_ = true; }
  // Before a snapshot of a worker that has warmed up.
  void settle_compiler() { compiler_.settle(); }

  void receive(Command command);
  Step step();
  void carry_on(Journey journey) { replay_->carry_on(std::move(journey)); }
  // The large parts of memory whose contents do not matter, which a checkpoint leaves out.
  [[nodiscard]] std::vector<std::span<const uint8_t>> idle_memory() const;

 private:
  struct Run;
  enum class Preparation : uint8_t { boot, rehearsal, done };

  Step step_preparation();
  std::vector<MissingPiece> foresee_pieces();
  Step begin(Command job);
  void steer(Command command);
  Step step_launch();
  Step step_program();
  Step step_replay();
  Step start_replay_again();
  void add_stop_to(Report& report);
  [[nodiscard]] bool wants_input() const;
  Report take_report();
  Step end_run(Ending ending);
  void drop_run();

  BufferedHost host_;
  ClassLibrary library_;
  std::optional<Command> waiting_job_;     // until it is prepared
  std::vector<Command> waiting_commands_;  // for the program, until it is launched
  Compiler compiler_;
  std::unique_ptr<Run> run_, next_run_;
  std::optional<Replay> replay_;
  const bool has_checkpoints_;
  Preparation preparation_ = Preparation::boot;
  bool is_hurried_ = false;
  bool has_foreseen_ = false;
  bool stop_requested_ = false;
  bool reported_wants_input_ = false;
  bool reported_stop_ = false;
};

}  // namespace glassjar::worker
