#pragma once

#include <array>

#include "interpreter/machine.h"
#include "jit/runtime/class_table.h"
#include "jit/runtime/dispatch_table.h"
#include "jit/runtime/statistics.h"

namespace glassjar {
class Tracer;
}

// A compiled function takes two arguments after the method's own, and returns the second after its result:
//  - the address of its shadow frame, where it keeps its values during a call (shadow_stack.h);
//  - fuel: the interpreter's, less a margin. It is negative on return if the function has ended abruptly.
namespace glassjar::jit {

class Crossings;

// Compiled code looks at its fuel only now and then, and leaves the last ticks of a turn to the interpreter.
inline constexpr int32_t kFuelMargin = 64;
inline constexpr uint32_t kMaxUncheckedTicks = 24;

// Of the engine's stack, which is about a megabyte, and less in a worker. Wasm cannot catch its overflow.
inline constexpr uint32_t kStackBytes = 256 << 10;

enum class Ending : uint32_t {
  threw,
  departed,  // the frames are the interpreter's now
};

// What compiled code works with at run time.
struct Context {
  static constexpr uint32_t kSpilledSlots = 64 << 10;

  Context(Machine& machine, Tracer* tracer, CodeInstaller& installer)
      : machine(machine),
        runtime(machine.runtime),
        tracer(tracer),
        statistics(installer, runtime.options.compiler_log) {}

  // Whether the trace still keeps each event, and whether this code has any.
  [[nodiscard]] bool is_recording() const;
  [[nodiscard]] bool is_recorded(const InterpretedCode& code) const { return code.is_traced() && is_recording(); }
  [[nodiscard]] uint32_t stack_limit() const { return address_of(shadow_stack.data()) + kStackBytes; }

  // Of a function that has ended abruptly.
  Ending ending = Ending::departed;
  Ref exception;
  int32_t fuel = 0;
  // Set by a helper whose failure is no surprise.
  std::optional<Cause> cause;

  uint64_t result = 0;  // on its way into or out of the interpreter
  Ref member;           // what a linkTo method is about to call
  Method* const* methods = nullptr;
  // For leaves. The call is made anew for each turn's thread.
  alignas(uint64_t) std::array<Slot, 16> native_slots{};
  std::optional<Failure> native_failure;
  std::optional<NativeCall> native_call;
  // The values of a function that leaves, or the arguments for an interpreted callee.
  Zeros<Slot> spilled{kSpilledSlots};
  Zeros<uint8_t> shadow_stack{kStackBytes};

  Machine& machine;
  Runtime& runtime;
  Tracer* tracer;
  Crossings* crossings = nullptr;
  ClassTable classes{runtime};
  DispatchTable dispatch{runtime};
  Statistics statistics;
};

// Until turns are counted, ticks only pace the host, and each compiled function that is entered takes one.
inline int32_t entry_ticks(const Context& context, const Code& code) {
  return context.runtime.scheduler.counts_turns() ? code.entry_ticks : 1;
}

}  // namespace glassjar::jit
