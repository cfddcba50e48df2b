#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "interpreter/machine.h"
#include "runtime/classes/native_method.h"

namespace glassjar {

class Tracer;
struct Refusal;

// Neither is set if the thread must stop.
struct NestedEnd {
  bool has_returned = false;
  Ref exception;
};

// Runs threads. The handlers do all that is quick and cannot fail; the rest is here, on the slow paths, which may end
// in any Failure. A slow path does its instruction's work, or only removes what stopped the handler.
class Interpreter {
 public:
  using NativeFinder = std::function<NativeMethod(const Method&)>;

  Interpreter(Runtime& runtime, NativeFinder find_native);
  // Code that has already run stays untraced.
  void set_tracer(Tracer* tracer) { tracer_ = tracer; }

  // Runs `thread` for a turn of `fuel`, or until it blocks or ends. If the library lacks a piece, returns that. Then,
  // or when the watcher has stopped the thread, the next call carries on with the same turn.
  std::optional<MissingPiece> run_turn(Thread& thread, int32_t fuel);

  Machine& machine() { return machine_; }
  void use_jit(HotCodeRunner& jit);

  // For compiled code, whose frame is `waiting`. `start` is what came of pushing frames on it with the others.
  NestedEnd run_nested(Result<> start);
  // For the top frame's arguments.
  Result<const Code*> select_callee(const Instruction& call);
  Result<> enter(const Code& body, const Instruction& current);
  Result<> unwind(Object exception);

  void use_watcher(Watcher& watcher) { watcher_ = &watcher; }
  [[nodiscard]] bool may_stop_at_next_event() const {
    return watcher_ != nullptr && watcher_->may_stop_at_next_event();
  }
  // For the watcher, during a slow path. The next call of `run_turn` carries on with the same turn.
  void stop_after_instruction() { is_stopped_ = true; }
  // plain_code.cpp. Both are for traced code, and keep every frame that runs it valid.
  void make_plain(InterpretedCode& code);
  void place_stops(InterpretedCode& code, const std::function<bool(uint32_t bci)>& is_wanted);

 private:
  [[nodiscard]] Thread& thread() const { return *machine_.thread; }
  [[nodiscard]] Frame& frame() const { return *thread().stack.top; }
  [[nodiscard]] Instruction& instruction() const { return *frame().pc; }
  [[nodiscard]] Bytecode bytecode() const {
    return decode_bytecode(frame().method()->info->code->bytecode, frame().bci());
  }
  [[nodiscard]] Object operand(SlotIndex slot) const { return {runtime_, Ref{frame().slots[slot]}}; }
  [[nodiscard]] bool is_traced() const;

  // interpreter.cpp: acting on failures
  void revise_fuel();
  [[nodiscard]] bool can_go_on() const { return !turn_is_over_ && !missing_piece_ && !is_stopped_; }
  void step();
  void offer_hot_code();
  void recover(Failure failure);
  Result<> act_on(Failure failure);
  Result<> push_java_call(failure::CallJava call);
  Result<> resume(uint64_t bits, bool is_exception);
  Result<> answer(const Reply& reply);

  // unwinding.cpp
  Result<bool> catches(const ExceptionHandler& handler, Object exception);

  // slow_paths.cpp
  Result<> take_slow_path();
  Result<> explain_array_fault();
  Result<> allocate_array();
  Result<> call_native();
  void finish(Object result);

  // quickening.cpp
  Result<> link();
  Result<> link_constant(const Bytecode& source);
  Result<> link_field(const Bytecode& source);
  Result<> link_type(const Bytecode& source);
  Result<> require_initialized(Class& klass);

  // calls.cpp
  Result<> link_invoke(const Bytecode& source);
  Result<const Code*> select_at_site(const Instruction& call);
  Result<const Code*> select_for_handle(const Instruction& call);
  Result<const Code*> code_for(Method& method);
  void trace_failure(const Refusal& refusal);

  Runtime& runtime_;
  NativeFinder find_native_;
  Tracer* tracer_ = nullptr;
  Watcher* watcher_ = nullptr;
  HotCodeRunner* jit_ = nullptr;
  Machine machine_;
  std::optional<MissingPiece> missing_piece_;
  Ref thrown_to_compiled_code_;
  bool turn_is_over_ = true;
  bool is_stopped_ = false;
  // The code of the frame that goes beneath each call of the VM's own.
  InterpretedCode trampoline_;
};

// The slots of that frame. The call's arguments, and then its result, start at the last.
enum TrampolineSlot : SlotIndex { kModeSlot, kMethodSlot, kTopicSlot, kArgumentsSlot = kTopicSlot + 2 };

}  // namespace glassjar
