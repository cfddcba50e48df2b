#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "debugger/records.h"
#include "launch/program.h"
#include "replay/recording.h"
#include "replay/seek.h"
#include "runtime/host.h"
#include "trace/records/event_notes.h"

namespace glassjar {
struct Journey;
}

// What the shell and a worker say to each other. Both ends are of one build.
namespace glassjar::worker {

// How much of a program's latest output is kept, by the worker between reports and by the console.
inline constexpr size_t kMaxOutputBytes = size_t{8} << 20;

// `launch` compiles the program first unless that has been done, and `compile` stops there. `replay` is the
// launch of a run that was recorded, and then does nothing but `seek`.
struct Command {
  enum class Kind : uint8_t {
    compile,
    launch,
    replay,
    feed_input,
    close_input,
    stop,
    set_breakpoints,
    pause,
    step,
    resume,
    seek
  };

  Kind kind = Kind::stop;
  Program program;
  std::string main_class, preferred_main;  // as in Launch::Wishes
  std::vector<std::string> arguments, trace_include, trace_exclude;
  std::vector<std::string> vm_options;
  bool trace_libraries = false;
  uint32_t schedule = 0;
  uint64_t valued_events = 0;  // as in TraceSink
  std::string time_zone;       // empty for the system's
  int64_t most_nanos = 0;      // unless 0, the run is stopped once it has taken so long, downloads aside
  std::string input;
  bool wants_notes = false, starts_paused = false;  // of a launch
  debug::Breakpoints breakpoints;                   // of a launch too
  debug::Step step;
  Recording recording;  // of a seek: what the worker has not had yet
  debug::Seek seek;
};

struct Output {
  Stream stream = Stream::out;
  std::string bytes;  // may end in the middle of a character
};

// Where the trace stood for the output from `offset` on, which counts through all of a report's.
struct OutputMark {
  uint32_t offset = 0;
  TracePosition position;
};

struct Ending {
  enum class Kind : uint8_t { exited, stopped, deadlocked, no_main, bad_options };

  Kind kind = Kind::exited;
  int exit_code = 0;
  int64_t nanos = 0;  // that it took, downloads aside
  std::string cause;  // the deadlock, or why the program did not start
  std::vector<InputFile> written;
  std::vector<std::string> too_large;  // written, but not handed over
};

struct Compiled {
  bool succeeded = false;
  std::vector<InputFile> classes;
  std::string output, report;
};

// The outcome of looking for the main class.
struct Mains {
  std::string chosen;  // empty when the run ends for want of one
  std::vector<std::string> found;
};

// All that happened since the last report.
struct Report {
  std::vector<std::string> problems;  // with the program's files
  std::optional<Mains> mains;
  bool output_dropped = false;  // some that came before `output`
  std::vector<Output> output;
  std::vector<uint8_t> trace;
  // Only for a launch that wants notes.
  EventNotes notes;
  std::vector<OutputMark> marks;
  Recording recording;
  std::string time_zone;  // once the program has asked for it
  bool wants_input = false;
  std::optional<debug::Stop> stop;
  std::vector<uint8_t> heap;              // at that stop, as debugger/heap_wire.h packs it
  std::optional<debug::Landing> landing;  // only a replay reports this, with a stop or the notes that were sought
  std::optional<Ending> ending;
  std::optional<Compiled> compiled;
};

// The files' bytes can be large, so they travel beside the rest, in the order of `program.files`.
std::vector<uint8_t> pack(const Command& command);
std::vector<uint8_t> pack(const Report& report);
std::vector<uint8_t> pack(const Journey& journey);
Command unpack_command(std::span<const uint8_t> bytes, std::vector<SharedBytes> file_bytes);
Report unpack_report(std::span<const uint8_t> bytes);
Journey unpack_journey(std::span<const uint8_t> bytes);

}  // namespace glassjar::worker
