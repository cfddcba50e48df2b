#include "jit/build/tracing.h"

#include "jit/build/objects.h"
#include "jit/build/slot_usage.h"
#include "jit/wasm/stubs.h"
#include "trace/recorder/tracer.h"

namespace glassjar::jit {
namespace {

Node* find_counter(Builder& out, const CallSite& site, Arguments arguments) {
  const Class* receiver = site.linked.has_receiver() ? exact_class(out, arguments[0]) : nullptr;
  if (receiver != nullptr || !site.linked.has_receiver())
    return out.address(&out.context.tracer->counter_of(site.trace_id, site.linked, receiver));

  CounterCache& cache = out.compilation.unit.counter_caches.emplace_front(CounterCache{.site = &site});
  Node* id = class_id(out, arguments[0]);
  Node* place = out.apply(Op::i32_mul, out.apply(Op::i32_and, id, out.i32(CounterCache::kSize - 1)),
                          out.i32(sizeof(CounterCache::Entry)));
  const uint32_t entries = address_of(cache.entries.data());
  out.checkpoint();
  return choose(
      out, out.equal(out.load_word(place, entries), id),
      [&] { return out.load_word(place, entries + offsetof(CounterCache::Entry, counter)); },
      [&] {
        Node* found = out.call_helper(helpers::find_counter, {out.address(&out.context), out.address(&cache), id});
        out.guard({found});
        return found;
      });
}

// The tracer looks at the stack, so this is a call like those of Java. See Crossings::record.
void record(Walker& at, Arguments arguments, bool is_in_call) {
  Builder& out = at.out;
  Signature signature;
  signature.result = Type::i32;
  for (const Node* argument : arguments) signature.parameters.push_back(argument->type);
  std::vector<Node*> inputs(arguments.begin(), arguments.end());
  inputs.push_back(out.i32(out.compilation.stubs.recorder_for(signature)));
  // The fuel comes back as it went, and a negative one would read as an abrupt end.
  if (out.path.unchecked_ticks > 0) out.poll();
  Node* is_recorded =
      out.append({.kind = Kind::call, .type = Type::i32, .snapshot = out.snapshot(at, is_in_call)}, inputs);
  out.has_effect();
  out.guard({is_recorded});
  out.has_effect();
}

}  // namespace

void build_trace_hook(Walker& at) {
  Builder& out = at.out;
  const Instruction& hook = at.instruction();
  if (!out.context.is_recorded(at.code)) return;
  if (hook.operation == Operation::trace_entry) {
    std::vector<Node*> arguments(at.slots.begin(), at.slots.begin() + at.code.method->argument_slots);
    std::erase(arguments, nullptr);
    return record(at, arguments, false);
  }
  if (hook.c != 0) out.store_word(&out.context.result, at.slots[hook.b]);
  out.call_helper(hook.operation == Operation::trace_result ? helpers::record_result : helpers::record_return,
                  {out.address(&out.context)});
  out.has_effect();
}

TracedCall::TracedCall(Walker& at, Arguments arguments) : at_(at), arguments_(arguments) {
  const Instruction& call = at.instruction();
  if (call.operation == Operation::invoke_traced && !at.out.context.is_recorded(at.code))
    counter_ = find_counter(at.out, *call.site, arguments);
}

void TracedCall::note() {
  Builder& out = at_.out;
  if (out.block() == nullptr) return;
  if (out.context.is_recorded(at_.code)) return record(at_, arguments_, true);
  if (counter_ == nullptr) return;
  Node* count = out.append({.kind = Kind::load, .type = Type::i64, .op = Op::i64_load, .location = location::kCounter},
                           {counter_});
  out.append({.kind = Kind::store, .op = Op::i64_store, .location = location::kCounter},
             {out.apply(Op::i64_add, count, out.i64(1)), counter_});
  out.has_effect();
}

}  // namespace glassjar::jit
