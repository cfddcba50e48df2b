#include "jit/build/exceptions.h"

#include <algorithm>

#include "jit/build/objects.h"

namespace glassjar::jit {
namespace {

constexpr float kEvenOdds = 0.5F;

// The interpreter goes on unwinding, from this frame.
void hand_over(Walker& frame, Node* exception, bool is_in_call) {
  Builder& out = frame.out;
  out.store_word(&out.context.exception, exception);
  Snapshot* snapshot = out.snapshot(frame, is_in_call);
  snapshot->cause = Cause::exception;
  out.end({.kind = Kind::leave, .snapshot = snapshot});
}

// Whether the handler takes the exception or, if its class is not resolved, whether it might.
Condition may_catch(Walker& frame, const ExceptionHandler& handler, Node* exception) {
  Builder& out = frame.out;
  const Class& owner = *frame.code.method->owner;
  if (handler.catch_type == 0) return {out.i32(1)};
  if (const Class* type = owner.constants[handler.catch_type].klass) return is_instance(out, exception, *type);
  return {out.call_helper(helpers::may_catch, {out.address(&out.runtime), out.address(&owner),
                                               out.i32(handler.catch_type), class_id(out, exception)})};
}

void try_handlers(Walker& frame, Node* exception, bool is_in_call) {
  Builder& out = frame.out;
  for (const uint32_t number : frame.present_block().handlers) {
    const InterpretedCode::Handler& handler = frame.code.handlers[number];
    const uint16_t type = handler.entry.catch_type;
    const bool is_resolved = type == 0 || frame.code.method->owner->constants[type].klass != nullptr;
    const Condition matches = may_catch(frame, handler.entry, exception);
    const std::optional<bool> known = out.truth(matches);
    if (known == false) continue;
    std::optional<Path> other;
    if (!known) other = out.fork(matches, kEvenOdds);
    if (handler.was_entered && is_resolved && frame.can_enter_handler(number)) {
      frame.enter_handler(number, exception);
    } else {
      hand_over(frame, exception, is_in_call);
    }
    if (!other) return;
    out.follow(*std::move(other));
  }
}

void dispatch(Walker& at, Node* exception, bool is_in_call) {
  Builder& out = at.out;
  out.has_effect();
  // The tracer hears of each frame that an exception meets.
  if (out.context.is_recording()) return hand_over(at, exception, is_in_call);
  for (Walker* frame = &at; frame != nullptr; frame = frame->calling_walker(), is_in_call = true) {
    try_handlers(*frame, exception, is_in_call);
    if (out.block() == nullptr) return;
    if (frame->locks > 0) return hand_over(*frame, exception, is_in_call);
  }
  out.spend_ticks();
  out.store_word(&out.context.exception, exception);
  out.end({Kind::propagate});
}

}  // namespace

void build_throw(Walker& at) {
  Node* exception = at.read(at.instruction().b, Type::ref);
  at.out.guard({exception});
  if (!at.out.path.is_doomed) dispatch(at, exception, false);
}

bool expects_exceptions(const Walker& at) {
  if (at.out.context.is_recording()) return false;
  for (const Walker* frame = &at; frame != nullptr; frame = frame->calling_walker()) {
    const auto was_entered = [&](uint32_t number) { return frame->code.handlers[number].was_entered; };
    if (std::ranges::any_of(frame->present_block().handlers, was_entered)) return true;
  }
  return false;
}

void dispatch_exception(Walker& at, Node* exception) { dispatch(at, exception, true); }

}  // namespace glassjar::jit
