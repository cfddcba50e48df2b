// While a thread waited, another may have linked its instruction, so each case checks for itself what is wrong.
#include "interpreter/interpreter.h"
#include "runtime/classes/descriptions.h"
#include "runtime/threads/java_call.h"
#include "trace/recorder/tracer.h"

namespace glassjar {
namespace {

uint64_t result_bits(const Frame& frame, const Instruction& hook) {
  if (hook.c == 0) return 0;
  return hook.c == 2 ? load<uint64_t>(frame.slots + hook.b) : frame.slots[hook.b];
}

}  // namespace

void Interpreter::finish(Object result) {
  frame().slots[instruction().a] = result.ref().offset;
  ++frame().pc;
}

Result<> Interpreter::take_slow_path() {
  const Instruction& current = instruction();
  const SlowPath path = kSlowPaths[std::to_underlying(current.operation)];
  const auto subject = [&]() -> Result<Object> {
    const Object object = current.operation == Operation::monitor_enter_class ? Object{runtime_, current.field.mirror}
                                                                              : operand(current.b);
    if (!object) return raise(kNullPointerException);
    return object;
  };

  switch (path) {
    case SlowPath::none: return {};
    case SlowPath::link: return link();
    case SlowPath::call:
    case SlowPath::handle_primitive: return enter(*TRY(select_callee(current)), current);
    case SlowPath::native: return call_native();
    case SlowPath::resume: return resume(load<uint64_t>(frame().slots + kArgumentsSlot), false);
    case SlowPath::divide: return raise("java/lang/ArithmeticException", "/ by zero");
    case SlowPath::array_access: return explain_array_fault();
    case SlowPath::new_array: return allocate_array();
    case SlowPath::throw_exception: return unwind(TRY(subject()));
    case SlowPath::null_check: TRY(subject()); return {};
    case SlowPath::cast: {
      const Object object = operand(current.b);
      const Class& target = runtime_.classes[current.type.id];
      if (!object || object.klass().is_subtype_of(target)) return {};
      return because(
          {Fault::failed_cast},
          raise("java/lang/ClassCastException", "class {} cannot be cast to class {} ({})", object.klass().java_name(),
                target.java_name(), describe_origins(runtime_, object.klass(), target)));
    }
    case SlowPath::new_object:
      TRY(ensure_room(runtime_, current.allocation.size));
      finish(new_object(runtime_, runtime_.classes[current.allocation.id]));
      return {};
    case SlowPath::monitor_enter:
      TRY(runtime_.monitors.enter(thread(), TRY(subject()).ref()));
      machine_.fuel -= ticks_of(current);
      break;
    case SlowPath::monitor_exit: TRY(runtime_.monitors.exit(thread(), TRY(subject()).ref())); break;
    case SlowPath::release_locks:
      if (runtime_.monitors.exit_all(thread()) != current.c) return raise("java/lang/IllegalMonitorStateException");
      break;
    case SlowPath::finalizable:
      if (!operand(current.b).klass().has_finalizer) break;
      TRY(call_java(thread(), "java/lang/ref/Finalizer.register(Ljava/lang/Object;)V", {operand(current.b)}));
      break;
    case SlowPath::trace_entry:
      tracer_->method_entered(thread());
      if (watcher_ != nullptr) watcher_->entered(thread());
      break;
    case SlowPath::trace_result: tracer_->call_returned(thread(), result_bits(frame(), current)); break;
    case SlowPath::trace_exit: tracer_->method_left(thread(), result_bits(frame(), current)); break;
    case SlowPath::stop:
      is_stopped_ = watcher_->stops(thread());
      if (is_stopped_) return {};
      break;
  }
  ++frame().pc;
  return {};
}

Result<> Interpreter::explain_array_fault() {
  const Object array = operand(instruction().b);
  const auto index = static_cast<int32_t>(frame().slots[instruction().c]);
  if (!array) return raise(kNullPointerException);
  if (index < 0 || index >= array.length())
    return raise(kArrayIndexOutOfBounds, "Index {} out of bounds for length {}", index, array.length());
  return raise(kArrayStoreException, "{}", operand(instruction().a).klass().java_name());
}

Result<> Interpreter::allocate_array() {
  const Instruction& current = instruction();
  const std::span lengths(reinterpret_cast<const int32_t*>(frame().slots + current.b), current.c);
  finish(TRY(new_checked_array(runtime_, runtime_.classes[current.allocation.id], lengths)));
  return {};
}

Result<> Interpreter::call_native() {
  if (!thread().reply) return fail(failure::NeedsMemory{0});  // the handler found a collection due
  NativeCall call{thread(), frame().slots, machine_.native_failure};
  if (!instruction().native(call)) return Failed(*std::exchange(machine_.native_failure, {}));
  const size_t result_bytes = instruction().c * sizeof(Slot);
  thread().stack.pop();
  std::memcpy(frame().slots + instruction().a, &call.result, result_bytes);
  ++frame().pc;
  return {};
}

}  // namespace glassjar
