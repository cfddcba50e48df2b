#pragma once

#include <functional>

#include "interpreter/interpreter.h"
#include "jit/runtime/shadow_stack.h"
#include "jit/runtime/units.h"

namespace glassjar::jit {

// The ways from the interpreter into compiled code, and back. The interpreter runs nested under the compiled code that
// needs it: for a callee that is not compiled, or for the rest of a function that has left. Only when the thread must
// stop, or running code is thrown away, do all compiled functions depart.
class Crossings {
 public:
  Crossings(Interpreter& interpreter, Context& context, Units& units, CodeInstaller& clock);

  // Runs the top frame, as far as it goes. Returns the exception that the new top frame must deal with, if any.
  Ref enter(const Unit& unit);
  void revalidate();
  // Whether a nested interpreter may go on, after a refill of its fuel if need be.
  bool may_go_on(int32_t needed_fuel);
  void begin_turn();
  void depart() { must_depart_ = !shadow_.is_empty(); }
  [[nodiscard]] const ShadowStack& shadow_stack() const { return shadow_; }

  std::function<void(const Exit&, Cause)> on_exit;

  // For compiled code. Each returns its fuel, and leaves any result in the Context.
  static int32_t leave(Crossings* self, const Exit* exit, uint32_t frame, int32_t fuel);
  static int32_t end_abruptly(Crossings* self, uint32_t frame);
  // `frame` is the callee's, and the arguments are spilled.
  static int32_t call_interpreter(Crossings* self, uint32_t frame, int32_t fuel);
  // Likewise, for the event of a traced entry or call. The result is 0 if that is left to the interpreter.
  static int32_t record(Crossings* self, uint32_t frame, int32_t fuel);
  static int32_t refuel(Crossings* self, Unit* unit, int32_t fuel);

 private:
  Cause cause_of(const Exit& exit, uint32_t frame, int32_t fuel);
  Result<> push_frames(const Exit& exit, uint32_t frame);
  int32_t hand_over(const Exit& exit, uint32_t frame, Ref exception);
  template <typename Start>
  int32_t nest(uint32_t top, uint32_t ceiling, Start start);
  std::span<Slot> take_arguments(const Instruction& instruction);
  int32_t end(Ending ending, Ref exception);

  Interpreter& interpreter_;
  Context& context_;
  Machine& machine_ = context_.machine;
  Units& units_;
  CodeInstaller& clock_;
  ShadowStack shadow_{context_};
  bool must_depart_ = false;
  std::optional<int64_t> away_since_;  // from the host
};

}  // namespace glassjar::jit
