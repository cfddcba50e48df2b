#pragma once

#include "interpreter/cursor.h"
#include "runtime/classes/native_method.h"

// Calls and returns. These only replay what the slow path has found with the rules of dispatch/selection.h.
namespace glassjar::handlers {

// `body` is null when the slow path has yet to find or translate it.
HANDLER enter(Cursor& at, const Code* body) {
  Slot* const arguments = at.slots + at.pc->b;
  if (body == nullptr || !Stack::has_room(at.frame, arguments + body->frame_slots)) [[unlikely]]
    return Flow::leave;
  at.frame->pc = at.pc;
  --at.frame;
  at.frame->code = body;
  at.frame->slots = at.slots = arguments;
  at.pc = body->entry;
  return at.spend_fuel(body->entry_ticks, body->call_heat, HotSpot::call);
}

[[gnu::always_inline]] inline const Code* body_of(const Method* method) {
  return method != nullptr ? method->code.get() : nullptr;
}

// Null reads as class 0, which no cache holds.
[[gnu::always_inline]] inline ClassId receiver_class(const Cursor& at) { return at.class_id(at.get<Ref>(at.pc->b)); }

[[gnu::always_inline]] inline const Code* from_method_table(const Cursor& at, ClassId receiver, uint32_t slot) {
  return receiver != 0 ? body_of(at.runtime->classes[receiver].method_table[slot]) : nullptr;
}

HANDLER invoke_static(Cursor& at) {
  __builtin_assume(at.pc->callee != nullptr);
  return enter(at, at.pc->callee);
}

HANDLER invoke_direct(Cursor& at) { return at.get<Ref>(at.pc->b) ? invoke_static(at) : Flow::leave; }

template <typename Lookup>
HANDLER invoke_cached(Cursor& at, Lookup look_up) {
  CallSite& site = *at.pc->site;
  const ClassId receiver = receiver_class(at);
  if (receiver == site.cached_class) [[likely]]
    return enter(at, site.cached_body);
  if (site.cached_class == 0) return Flow::leave;
  if constexpr (kProfiles) site.note_other_receiver(receiver);
  return enter(at, look_up(receiver, site.selector));
}

HANDLER invoke_virtual(Cursor& at) {
  return invoke_cached(at, [&](ClassId receiver, uint32_t slot) { return from_method_table(at, receiver, slot); });
}

HANDLER invoke_interface(Cursor& at) {
  return invoke_cached(
      at, [&](ClassId receiver, uint32_t selector) { return at.machine->interface_cache.find(receiver, selector); });
}

// `c` is the slot after the last argument.
HANDLER invoke_dynamic(Cursor& at) {
  const CallSite& site = *at.pc->site;
  at.set(at.pc->c, at.runtime->heap.cells()[site.linked.invoker.appendix]);
  return enter(at, site.cached_body);
}

HANDLER invoke_handle(Cursor& at) { return at.get<Ref>(at.pc->b) ? invoke_dynamic(at) : Flow::leave; }

[[gnu::always_inline]] inline const Method* member_method(const Cursor& at, Ref member) {
  return at.runtime->classes.method(at.read<uint32_t>(member, kVmIdOffset));
}

// A method handle's behaviour is the method of its LambdaForm.
HANDLER invoke_basic(Cursor& at) {
  const auto handle = at.get<Ref>(at.pc->b);
  if (!handle) [[unlikely]]
    return Flow::leave;
  const WellKnown& known = at.runtime->known;
  return enter(at, body_of(member_method(at, at.read<Ref>(at.read<Ref>(handle, known.handle_form), known.form_entry))));
}

// The last argument is a MemberName, which says what to call with the others.
[[gnu::always_inline]] inline const Method* linked_method(const Cursor& at) {
  return member_method(at, at.get<Ref>(at.pc->c - 1));
}

HANDLER link_to_static(Cursor& at) { return enter(at, body_of(linked_method(at))); }

HANDLER link_to_special(Cursor& at) { return at.get<Ref>(at.pc->b) ? link_to_static(at) : Flow::leave; }

HANDLER link_to_interface(Cursor& at) {
  return enter(at, at.machine->interface_cache.find(receiver_class(at), linked_method(at)->id));
}

HANDLER link_to_virtual(Cursor& at) {
  const uint32_t slot = linked_method(at)->table_slot;
  return slot != Method::kNoTableSlot ? enter(at, from_method_table(at, receiver_class(at), slot))
                                      : link_to_interface(at);
}

HANDLER return_void(Cursor& at) {
  ++at.frame;
  at.slots = at.frame->slots;
  at.pc = at.frame->pc;
  return at.next();
}

template <typename T>
HANDLER return_result(Cursor& at, T result) {
  return_void(at);
  at.set(at.pc[-1].a, result);
  return Flow::go_on;
}

template <typename T>
HANDLER return_value(Cursor& at) {
  return return_result(at, at.get<T>(at.pc->b));
}

// Out of line, since a handler that ends in a tail call cannot lend out the address of a local.
[[gnu::noinline]] inline uint64_t run_native(Machine& machine, NativeFunction function, const Slot* arguments) {
  NativeCall call{*machine.thread, arguments, machine.native_failure};
  function(call);
  return call.result;
}

// `c` is the size of the result.
HANDLER call_native(Cursor& at) {
  if (at.runtime->heap.collection_is_due()) [[unlikely]]
    return Flow::leave;
  at.save();
  const uint64_t result = run_native(*at.machine, at.pc->native, at.slots);
  if (at.machine->native_failure) [[unlikely]]
    return Flow::leave;
  at.arena = at.runtime->heap.base();
  if (at.runtime->scheduler.revises_fuel()) [[unlikely]]
    at.fuel = at.runtime->scheduler.revise_fuel(at.fuel);
  if (at.pc->c == 0) {
    return_void(at);
    return at.spend_fuel(0);  // the methods that yield have no result
  }
  return at.pc->c == 1 ? return_result(at, static_cast<uint32_t>(result)) : return_result(at, result);
}

}  // namespace glassjar::handlers
