#pragma once

#include "interpreter/cursor.h"

// Fields, arrays, allocation, type tests and monitors.
namespace glassjar::handlers {

// Whose field or monitor an instruction means: the object's in `b`, or a class's.
enum class Holder : uint8_t { object, mirror };

template <Holder kHolder>
[[gnu::always_inline]] inline Ref holder(const Cursor& at) {
  if constexpr (kHolder == Holder::object) return at.get<Ref>(at.pc->b);
  const Ref mirror = at.runtime->heap.cells()[at.pc->field.mirror];
  __builtin_assume(mirror.offset != 0);
  return mirror;
}

template <typename T, Holder kHolder>
HANDLER get_field(Cursor& at) {
  const Ref object = holder<kHolder>(at);
  if (!object) [[unlikely]]
    return Flow::leave;
  return at.finish(at.read<T>(object, at.pc->field.offset));
}

template <typename T, Holder kHolder>
HANDLER put_field(Cursor& at) {
  const Ref object = holder<kHolder>(at);
  const int32_t ticks = at.pc->c;
  if (!at.can_afford(ticks) || !object) [[unlikely]]
    return Flow::leave;
  at.write(object, at.pc->field.offset, at.get<T>(at.pc->a));
  return at.pay_and_go_on(ticks);
}

HANDLER array_length(Cursor& at) {
  const auto array = at.get<Ref>(at.pc->b);
  if (!array) [[unlikely]]
    return Flow::leave;
  return at.finish(at.read<uint32_t>(array, kLengthOffset));
}

// The bytes at offset 0 of the arena are zeros, so null looks like an empty array.
[[gnu::always_inline]] inline bool has_element(const Cursor& at, Ref array, uint32_t index) {
  return index < at.read<uint32_t>(array, kLengthOffset);
}

template <typename T>
HANDLER load_element(Cursor& at) {
  const auto array = at.get<Ref>(at.pc->b);
  const auto index = at.get<uint32_t>(at.pc->c);
  if (!has_element(at, array, index)) [[unlikely]]
    return Flow::leave;
  return at.finish(at.read<T>(array, kElementsOffset + (index * sizeof(T))));
}

[[gnu::always_inline]] inline bool can_hold(const Cursor& at, Ref array, Ref value) {
  if (!value) return true;
  const Class& component = *at.runtime->classes[at.class_id(array)].component;
  return &component == at.runtime->known.object || component.id == at.class_id(value) ||
         at.runtime->classes[at.class_id(value)].is_subtype_of(component);
}

template <typename T>
HANDLER store_element(Cursor& at) {
  const auto array = at.get<Ref>(at.pc->b);
  const auto index = at.get<uint32_t>(at.pc->c);
  auto value = at.get<T>(at.pc->a);
  const int32_t ticks = at.pc->store_ticks;
  if (!at.can_afford(ticks) || !has_element(at, array, index)) [[unlikely]]
    return Flow::leave;
  if constexpr (std::is_same_v<T, Ref>) {
    if (!can_hold(at, array, value)) [[unlikely]]
      return Flow::leave;
  } else if constexpr (sizeof(T) == 1) {
    if (at.class_id(array) == at.runtime->known.boolean_array->id) value &= 1;
  }
  at.write(array, static_cast<uint32_t>(kElementsOffset + (index * sizeof(T))), value);
  return at.pay_and_go_on(ticks);
}

HANDLER new_object(Cursor& at) {
  const Ref object = at.runtime->heap.try_allocate(at.pc->allocation.id, at.pc->allocation.size);
  return object ? at.finish(object) : Flow::leave;
}

HANDLER new_array(Cursor& at) {
  const auto length = at.get<uint32_t>(at.pc->b);
  const uint64_t size = array_size(at.pc->allocation.size, length);
  const Ref array = size < Heap::kLargeObjectBytes
                        ? at.runtime->heap.try_allocate(at.pc->allocation.id, static_cast<uint32_t>(size))
                        : Ref{};
  if (!array) [[unlikely]]
    return Flow::leave;
  at.write(array, kLengthOffset, length);
  return at.finish(array);
}

HANDLER construct_object(Cursor& at) {
  return at.runtime->classes[at.class_id(at.get<Ref>(at.pc->b))].has_finalizer ? Flow::leave : at.next();
}

HANDLER get_class(Cursor& at) {
  const auto object = at.get<Ref>(at.pc->b);
  if (!object) [[unlikely]]
    return Flow::leave;
  return at.finish(at.runtime->heap.cells()[at.runtime->classes[at.class_id(object)].mirror]);
}

[[gnu::always_inline]] inline bool is_of_tested_type(const Cursor& at, ClassId id) {
  return id == at.pc->type.id || at.runtime->classes[id].is_subtype_of(at.runtime->classes[at.pc->type.id]);
}

// Null reads as class 0.
HANDLER check_cast(Cursor& at) {
  const ClassId id = at.class_id(at.get<Ref>(at.pc->b));
  if (id != at.pc->type.last_seen && id != 0) {
    if (!is_of_tested_type(at, id)) return Flow::leave;
    at.pc->type.last_seen = id;
  }
  return at.next();
}

HANDLER instance_of(Cursor& at) {
  const ClassId id = at.class_id(at.get<Ref>(at.pc->b));
  if (id != at.pc->type.last_seen) {
    at.pc->c = id != 0 && is_of_tested_type(at, id) ? 1 : 0;
    at.pc->type.last_seen = id;
  }
  return at.finish(at.pc->c);
}

template <Holder kHolder>
HANDLER monitor_enter(Cursor& at) {
  Thread& thread = *at.machine->thread;
  const Ref object = holder<kHolder>(at);
  const bool has_entered = at.can_afford(at.pc->c) && object &&
                           Monitors::try_enter(at.runtime->heap, thread, object, thread.stack.depth_of(at.frame));
  return has_entered ? at.pay_and_go_on(at.pc->c) : Flow::leave;
}

HANDLER monitor_exit(Cursor& at) {
  Thread& thread = *at.machine->thread;
  return Monitors::try_exit(at.runtime->heap, thread, at.get<Ref>(at.pc->b), thread.stack.depth_of(at.frame))
             ? at.next()
             : Flow::leave;
}

// `c` is the number of locks that the frame should hold.
HANDLER release_locks(Cursor& at) {
  Thread& thread = *at.machine->thread;
  return Monitors::try_release(at.runtime->heap, thread, at.pc->c, thread.stack.depth_of(at.frame)) ? at.next()
                                                                                                    : Flow::leave;
}

}  // namespace glassjar::handlers
