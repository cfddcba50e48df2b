#include "jit/build/invocation.h"

#include "jit/build/exceptions.h"
#include "jit/build/inlining.h"
#include "jit/build/natives.h"
#include "jit/build/objects.h"
#include "jit/build/tracing.h"
#include "jit/wasm/stubs.h"

namespace glassjar::jit {

// Where a program ignores what a VarHandle returns, the library calls the method behind it as if it were void.
void Invocation::arrive(Node* result) {
  const bool has_result = signature.result != Type::none && out_.block() != nullptr;
  results_.arrive(has_result ? out_.as(signature.result, result) : nullptr);
}

bool Invocation::invoke(const Code* callee) {
  if (callee == nullptr) {
    out_.leave();
    return false;
  }
  const auto& body = static_cast<const InterpretedCode&>(*callee);
  out_.compilation.depend_on(*body.method->owner);
  // A leaf may fail and be run again, so its call cannot be recorded beforehand.
  if (!out_.context.is_recorded(at_.code) && needs_no_frame(out_, body, arguments)) {
    TracedCall traced(at_, arguments);
    Node* result = call_leaf(out_, body, arguments);
    traced.note();
    arrive(result);
    return true;
  }
  if (should_inline(at_, body)) {
    inline_body(body);
    return true;
  }
  const Root& root = out_.compilation.root;
  call(root.code == &body && !root.loop_head ? nullptr : out_.load_word(&body.compiled_function), &body);
  return false;
}

void Invocation::inline_body(const InterpretedCode& body) {
  if (out_.compilation.is_logging()) out_.compilation.log("inlined {}", name_of(*body.method));
  TracedCall(at_, arguments).note();
  if (out_.compilation.counts_turns) out_.tick(body.entry_ticks);
  Activation frame{body, nullptr, &at_, out_.snapshot(at_, true), at_.base + at_.instruction().b};
  uint32_t slot = 0;
  for (Node* argument : arguments) {
    frame.slots[slot] = argument;
    slot += slots_of(argument->type);
  }
  Join returns(out_);
  Walker callee(out_, std::move(frame), &returns);
  callee.walk(callee.facts.order);
  arrive(returns.finish());
}

// A null `function` is the one that is being compiled.
void Invocation::call(Node* function, const Code* callee) {
  Signature called = signature;
  if (callee != nullptr) called.result = type_of(result_descriptor(callee->method->descriptor)[0]);
  std::vector<Node*> inputs = arguments;
  if (function != nullptr)
    inputs.push_back(out_.select({function}, function, out_.i32(out_.compilation.stubs.interpreter_for(called))));
  // The interpreter records the calls that it makes, which may fail.
  const auto note = [&]() -> Node* { return TracedCall(at_, arguments).note(), nullptr; };
  function != nullptr&& out_.context.is_recorded(at_.code)
      ? choose(out_, {function}, note, []() -> Node* { return nullptr; })
      : note();
  out_.spend_ticks();
  Snapshot* snapshot = out_.snapshot(at_, true);
  snapshot->callee = callee;
  const bool is_caught = expects_exceptions(at_);
  Node* result = out_.append({.kind = Kind::call,
                              .type = called.result,
                              .is_caught = is_caught,
                              .bits = function == nullptr ? 1U : 0U,
                              .snapshot = snapshot},
                             inputs);
  out_.begin_era();
  out_.path.unchecked_ticks = 0;
  if (is_caught) {
    constexpr float kOddsOfThrowing = 0.1F;
    Path returned = out_.fork({out_.append({.kind = Kind::has_thrown, .type = Type::i32})}, kOddsOfThrowing);
    // The callee may have thrown with some of its ticks unchecked.
    if (out_.compilation.counts_turns) out_.path.unchecked_ticks = kMaxUncheckedTicks;
    dispatch_exception(at_, out_.append({.kind = Kind::caught, .type = Type::ref, .is_non_null = true}));
    out_.follow(std::move(returned));
  }
  arrive(result);
}

void Invocation::finish(Bound bound) {
  Node* result = results_.finish();
  if (result != nullptr) out_.narrow(result, bound);
  at_.finish(result);
}

}  // namespace glassjar::jit
