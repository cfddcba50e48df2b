// JVMS 2.10: finding the handler of an exception.
#include <algorithm>

#include "interpreter/interpreter.h"
#include "runtime/threads/java_call.h"
#include "trace/recorder/tracer.h"

namespace glassjar {

Result<bool> Interpreter::catches(const ExceptionHandler& handler, Object exception) {
  if (handler.catch_type == 0) return true;
  Class& owner = *frame().method()->owner;
  // A class of another name cannot match, so it need not be loaded.
  if (!std::ranges::contains(exception.klass().lineage, owner.pool().text(handler.catch_type), &Class::name))
    return false;
  const Result<Class*> type = resolve_class(thread(), owner, handler.catch_type);
  if (type) return exception.klass().is_subclass_of(**type);
  if (type.error().is_exception()) return false;
  // The exception waits in a Java frame, where the collector sees it, and is thrown here again.
  const Arguments arguments{exception, mirror_of(runtime_, owner), int32_t{handler.catch_type}};
  return fail(failure::CallJava{failure::CallJava::Mode::raising, &support_method(runtime_, "resolveAndRethrow"),
                                arguments.slots});
}

Result<> Interpreter::unwind(Object exception) {
  machine_.settle_provisional_links();
  const auto tell_tracer = [&](const ExceptionHandler* taker) {
    if (tracer_ == nullptr) return;
    tracer_->unwound(thread(), exception, frame().method() != nullptr && code_of(frame()).is_traced(), taker);
  };
  for (; frame().method() != nullptr; thread().stack.pop()) {
    if (instruction().operation == Operation::waiting) {
      thrown_to_compiled_code_ = exception.ref();
      return {};
    }
    InterpretedCode& code = code_of(frame());
    const uint32_t bci = frame().bci();
    for (InterpretedCode::Handler& handler : code.handlers) {
      if (!handler.covers(bci) || !TRY(catches(handler.entry, exception))) continue;
      handler.was_entered = true;
      tell_tracer(&handler.entry);
      frame().slots[code.first_operand] = exception.ref().offset;
      frame().pc = code.entry + handler.instruction;
      --machine_.fuel;
      return {};
    }
    // JVMS 2.11.10: a method must not end with a lock that its own instructions took.
    if (runtime_.monitors.exit_all(thread()) > (frame().method()->is_synchronized() ? 1 : 0))
      return raise("java/lang/IllegalMonitorStateException");
    tell_tracer(nullptr);
  }
  tell_tracer(nullptr);
  return resume(exception.ref().offset, true);
}

}  // namespace glassjar
