#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <variant>

#include "jdk_image/class_library.h"
#include "runtime/host.h"
#include "runtime/options.h"
#include "trace/records/records.h"

namespace glassjar {

class FileSystem;
class Stepper;
class Tracer;
struct EventNotes;
struct TracePosition;

// Why `Vm::run` returned.
namespace run_state {
// The budget is spent and there is more to do.
struct Running {};
// No thread can run until `nanos` have passed (never, if negative), or until input arrives if `wants_input`.
struct Waiting {
  int64_t nanos;
  bool wants_input;
};
// The whole VM is paused until the library is supplied with this piece.
struct NeedsPiece {
  MissingPiece piece;
};
// No thread can ever run again. The report says who holds and awaits what.
struct Deadlocked {
  std::string report;
};
// The stepper has stopped it, and nothing runs until that is told to go on.
struct Paused {};
struct Exited {
  int code;
};
}  // namespace run_state

using RunState = std::variant<run_state::Running, run_state::Waiting, run_state::NeedsPiece, run_state::Deadlocked,
                              run_state::Paused, run_state::Exited>;

// One run of one program. Everything passed by reference, and `trace`, must outlive it.
class Vm {
 public:
  Vm(Host& host, ClassLibrary& library, FileSystem& files, Options options, TraceSink* trace = nullptr);
  // A VM whose program is yet to be named, by `launch`.
  Vm(Host& host, ClassLibrary& library, FileSystem& files);
  ~Vm();

  // Boots as far as is possible without the program (see standby.h). Call it again after supplying the piece.
  ClassLibrary::Fetched<void> boot_ahead();
  // Carries on from `boot_ahead` if the options allow it, and otherwise boots afresh.
  void launch(Options options, TraceSink* trace = nullptr);

  // For a snapshot of a VM whose threads all wait: frees and zeroes what it can.
  void settle();
  // Tells a VM that has booted that the file system's working folder is now another.
  void follow_working_folder();

  // Runs for about `budget` ticks; a million take some milliseconds. What the program does is the same
  // for every budget.
  RunState run(uint64_t budget);

  // Standard input. A thread may wait for it while others run, so ask after every `run`.
  [[nodiscard]] bool wants_input() const;
  void feed_input(std::span<const uint8_t> bytes);
  void close_input();

  // Whether the thread that is running is one that cleans up after the collector.
  [[nodiscard]] bool is_housekeeping() const;
  // Whether the run so far depends on the options' time zone.
  [[nodiscard]] bool has_read_time_zone() const;

  // These are for a VM that was launched with a trace. Neither notes nor stepping cost anything until first asked for.
  Stepper& stepper();
  Tracer& tracer();
  void keep_notes();
  // Those made since the last call.
  EventNotes take_notes();
  // Ask during `Host::write`, to learn which call wrote.
  [[nodiscard]] TracePosition trace_position() const;

 private:
  struct Parts;

  void begin_cold(Options options);
  void begin_using_files();

  Host& host_;
  ClassLibrary& library_;
  FileSystem& files_;
  std::unique_ptr<Parts> parts_;
};

}  // namespace glassjar
