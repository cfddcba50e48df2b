#include "interpreter/interpreter.h"

#include <algorithm>

#include "classfile/descriptor.h"
#include "runtime/objects/strings.h"
#include "runtime/threads/backtrace.h"
#include "runtime/threads/java_call.h"
#include "trace/recorder/tracer.h"

namespace glassjar {

using Mode = failure::CallJava::Mode;

static bool is_chore(Runtime& runtime, const failure::CallJava& call) {
  const Method& method = *call.method;
  const auto first = [&] { return Object{runtime, Ref{call.arguments[0]}}; };
  if (method.owner == runtime.known.support) return method.name == "initialize" && !first().mirrored().in_program;
  if (method.name == "loadClass" && !method.flags.is_static()) return !first().klass().in_program;
  return method.owner->name == "java/lang/invoke/GlassjarLinker";
}

Interpreter::Interpreter(Runtime& runtime, NativeFinder find_native)
    : runtime_(runtime), find_native_(std::move(find_native)), machine_{runtime} {
  // The first stands for the call: the callee returns past it, to the second.
  trampoline_.instructions = {{Operation::resume, kArgumentsSlot, kArgumentsSlot}, {Operation::resume}};
  trampoline_.entry = trampoline_.instructions.data();
  trampoline_.frame_slots = kArgumentsSlot + 2;
}

std::optional<MissingPiece> Interpreter::run_turn(Thread& thread, int32_t fuel) {
  machine_.thread = &thread;
  if (std::exchange(turn_is_over_, false)) machine_.fuel = fuel;
  revise_fuel();
  machine_.settle_provisional_links();
  if (jit_ != nullptr) jit_->begin_turn();
  if (Method* entry_point = std::exchange(thread.entry_point, nullptr))
    recover(Failure(failure::CallJava{Mode::prerequisite, entry_point}));

  while (can_go_on() && machine_.fuel >= 0) step();
  machine_.thread = nullptr;
  if ((std::exchange(is_stopped_, false) && !turn_is_over_) || missing_piece_) return std::exchange(missing_piece_, {});
  turn_is_over_ = true;
  if (thread.stack.depth() == 0) runtime_.scheduler.remove(thread);
  runtime_.scheduler.end_turn();
  return {};
}

NestedEnd Interpreter::run_nested(Result<> start) {
  if (!start) recover(std::move(start.error()));
  offer_hot_code();
  const auto has_returned = [&] { return instruction().operation == Operation::returned; };
  while (!thrown_to_compiled_code_ && !has_returned() && can_go_on() && jit_->may_go_on()) step();
  return {has_returned(), std::exchange(thrown_to_compiled_code_, {})};
}

void Interpreter::step() {
  execute(machine_);
  if (machine_.native_failure) {
    recover(*std::exchange(machine_.native_failure, {}));
  } else if (machine_.fuel >= 0 && machine_.hot_spot == HotSpot::none) {
    if (Result<> done = take_slow_path(); !done) recover(std::move(done.error()));
  }
  offer_hot_code();
}

void Interpreter::revise_fuel() {
  if (runtime_.scheduler.revises_fuel()) machine_.fuel = runtime_.scheduler.revise_fuel(machine_.fuel);
}

void Interpreter::offer_hot_code() {
  revise_fuel();
  // The code of an inner loop may leave at the head of the loop around it.
  while (machine_.hot_spot != HotSpot::none) {
    const HotSpot spot = std::exchange(machine_.hot_spot, HotSpot::none);
    if (jit_ == nullptr || (watcher_ != nullptr && watcher_->needs_every_entry())) {
      (spot == HotSpot::loop ? frame().code->loop_heat : frame().code->call_heat) = Code::kUntilNextOffer;
    } else if (const Ref exception = machine_.fuel >= 0 ? jit_->run_hot(spot) : Ref{}) {
      if (Result<> caught = unwind({runtime_, exception}); !caught) recover(std::move(caught.error()));
      revise_fuel();
    }
  }
}

void Interpreter::use_jit(HotCodeRunner& jit) {
  jit_ = &jit;
  if (!runtime_.options.compile_at_first_call) return;
  for (const auto& klass : runtime_.classes.all_classes()) {
    for (const Method& method : klass ? std::span(klass->methods) : std::span<Method>{}) {
      if (method.code) method.code->call_heat = method.code->loop_heat = 0;
    }
  }
}

void Interpreter::recover(Failure failure) {
  for (Result<> outcome = act_on(std::move(failure)); !outcome;) outcome = act_on(std::move(outcome.error()));
}

Result<> Interpreter::act_on(Failure failure) {
  if (auto* call = failure.as<failure::CallJava>()) return push_java_call(std::move(*call));
  if (const auto* raised = failure.as<failure::Raise>()) {
    if (is_traced()) trace_failure({dotted(raised->class_name), raised->message, raised->diagnosis});
    const Arguments arguments{intern(runtime_, raised->class_name), new_optional_string(runtime_, raised->message),
                              Object{runtime_, raised->cause}};
    return push_java_call({Mode::raising, &support_method(runtime_, "raise"), arguments.slots});
  }
  if (const auto* thrown = failure.as<failure::Throw>()) {
    const Object exception{runtime_, thrown->exception};
    if (is_traced())
      trace_failure({exception.klass().java_name(), optional_text_of(exception.get<Object>("detailMessage"))});
    return unwind(exception);
  }
  if (failure.as<failure::StackOverflow>())
    return fail(failure::Throw{new_vm_error(thread(), *runtime_.known.stack_overflow_error, {}).ref()});
  if (const auto* memory = failure.as<failure::NeedsMemory>()) {
    if (runtime_.make_room(memory->bytes)) return {};
    return fail(failure::Throw{new_vm_error(thread(), *runtime_.known.out_of_memory_error, "Java heap space").ref()});
  }
  if (auto* piece = failure.as<MissingPiece>()) {
    missing_piece_ = std::move(*piece);
  } else {
    turn_is_over_ = true;
  }
  return {};
}

Result<> Interpreter::push_java_call(failure::CallJava call) {
  Stack& stack = thread().stack;
  const Result<const Code*> body = code_for(*call.method);
  if (!body || !stack.reserve(2, trampoline_.frame_slots + (*body)->frame_slots)) {
    const Ref overflow = new_vm_error(thread(), *runtime_.known.stack_overflow_error, {}).ref();
    if (call.mode == Mode::question) return answer({call.method, call.topic, overflow.offset, true});
    return call.mode == Mode::raising ? unwind({runtime_, overflow}) : fail(failure::Throw{overflow});
  }
  Slot* const slots = stack.free_slots();
  slots[kModeSlot] = std::to_underlying(call.mode);
  slots[kMethodSlot] = runtime_.classes.id_of(*call.method);
  store(slots + kTopicSlot, call.topic);
  std::ranges::copy(call.arguments, slots + kArgumentsSlot);
  stack.push(trampoline_, slots);
  if (runtime_.scheduler.counts_turns() && is_chore(runtime_, call)) runtime_.scheduler.begin_chore(thread());
  stack.push(**body, slots + kArgumentsSlot);
  machine_.fuel -= (*body)->entry_ticks;
  return {};
}

// A call of the VM's own is over, and its trampoline is on top.
Result<> Interpreter::resume(uint64_t bits, bool is_exception) {
  const Slot* slots = frame().slots;
  const auto mode = static_cast<Mode>(slots[kModeSlot]);
  const Reply reply{runtime_.classes.method(slots[kMethodSlot]), load<uint64_t>(slots + kTopicSlot), bits,
                    is_exception};
  runtime_.scheduler.end_chore(thread());
  thread().stack.pop();
  if (thread().stack.depth() == 0) return fail(failure::Blocked{});
  if (mode == Mode::question) return answer(reply);
  if (!is_exception) return {};
  const Ref exception{static_cast<uint32_t>(bits)};
  return mode == Mode::raising ? unwind({runtime_, exception}) : fail(failure::Throw{exception});
}

// Runs the instruction that asked at once, since nothing keeps the reply's reference up to date.
Result<> Interpreter::answer(const Reply& reply) {
  thread().reply = reply;
  Result<> outcome = take_slow_path();
  thread().reply.reset();
  return outcome;
}

}  // namespace glassjar
