#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "trace/records/records.h"

// What a debugger asks of the stepper, and what it is told. Text is UTF-8.
namespace glassjar::debug {

struct LineName {
  // "Dog.java" means that file in any package, and "src/zoo/Dog.java" only the one whose folders spell its package.
  std::string file;
  uint32_t line = 0;

  bool operator==(const LineName&) const = default;
};

struct InstructionName {
  std::string class_name;  // "zoo.Dog"
  std::string method;      // "feed(I)V"
  uint32_t bci = 0;

  auto operator<=>(const InstructionName&) const = default;
};

struct Breakpoints {
  std::vector<LineName> lines;
  std::vector<InstructionName> instructions;

  bool operator==(const Breakpoints&) const = default;
};

struct Step {
  enum class Way : uint8_t { into, over, out };
  enum class Unit : uint8_t { instruction, line, call };  // a step by call ends at any thread's next event

  Way way = Way::into;
  Unit unit = Unit::instruction;
};

// A moment of a run, in terms that hold whichever tier ran the code: an event of the trace, or an instruction that the
// event's thread was about to run before its next event.
struct Position {
  struct Local {
    uint32_t slot = 0, bits = 0;

    auto operator<=>(const Local&) const = default;
  };

  uint32_t event = 0;
  InstructionName next;
  // The how-manieth time since the event that the thread came to `next`. Where nobody counted from the event on, this
  // is too low, and the moment is the first from there at which the frame has these integers.
  uint64_t visit = 0;
  std::vector<Local> locals;
  // At least how many traced instructions the thread had come to since the event. Without `visit`, exactly how many.
  uint64_t steps = 0;

  [[nodiscard]] bool is_at_event() const { return visit == 0 && steps == 0; }
  bool operator==(const Position&) const = default;
};

// A local or an operand.
struct Variable {
  uint32_t slot = 0;  // an operand's counts from the bottom of the stack
  std::string name;   // empty where the class file gives none
  std::string type;   // a local's as declared, if that is known; else "int", "long", "float", "double", "reference"...
  std::string value;  // empty if compiled code had no more use for it, and let it go
};

struct PausedFrame {
  traced::Id method = traced::kNone;
  std::string full_name;  // "zoo.Dog.feed(I)V", since ids may differ between a run and its replay
  uint32_t bci = 0;       // about to run, or in progress
  int32_t line = -1;
  std::vector<Variable> locals;
  std::vector<Variable> operands;  // from the bottom up, without the arguments of a call in progress
};

struct Stop {
  enum class Reason : uint8_t { pause, step, breakpoint, event };
  // What the innermost traced frame is doing.
  enum class Activity : uint8_t { ready, calling, sleeping, reading, locking, waiting };
  static constexpr uint32_t kMaxFrames = 100;

  Reason reason = Reason::pause;
  Activity activity = Activity::ready;
  std::string thread;
  std::vector<PausedFrame> frames;  // the traced ones, innermost first; none if no thread is in traced code
  uint32_t omitted_frames = 0;
  // In a call, that of the thread's last event. None once the trace only counts, or before its first event.
  std::optional<Position> position;
  uint32_t events = 0;  // how many all threads have had
};

}  // namespace glassjar::debug
