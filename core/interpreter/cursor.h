#pragma once

#include "interpreter/machine.h"

// Invariants of the handlers:
//  - One that returns `Flow::leave` with fuel left, and not at a hot spot, has changed nothing, and its instruction
//  goes to its slow path.
//  - None allocates outside the nursery, collects or throws. Only a native method can make the arena move.
//  - The top frame's `pc` is stale while they run; a caller's points at its call, whose `a` takes the result.
namespace glassjar::handlers {

enum class Flow : uint8_t { go_on, leave };

// Where a boolean is stored or returned, only its lowest bit counts (JVMS 2.3.4).
enum class Boolean : uint8_t {};

// Every handler is inlined into its dispatcher, so that these live in machine registers.
struct Cursor {
  Instruction* pc;
  Slot* slots;
  uint8_t* arena;
  Frame* frame;
  Runtime* runtime;
  Machine* machine;
  int32_t fuel;

  // A value of less than 32 bits is an int in its slot.
  template <typename T>
  [[nodiscard, gnu::always_inline]] T get(SlotIndex slot) const {
    if constexpr (std::is_same_v<T, Boolean>) {
      return static_cast<T>(slots[slot] & 1);
    } else if constexpr (sizeof(T) < sizeof(Slot)) {
      return static_cast<T>(slots[slot]);
    } else {
      return load<T>(slots + slot);
    }
  }
  template <typename T>
  [[gnu::always_inline]] void set(SlotIndex slot, T value) const {
    if constexpr (sizeof(T) < sizeof(Slot)) {
      store(slots + slot, static_cast<int32_t>(value));
    } else {
      store(slots + slot, value);
    }
  }

  template <typename T>
  [[nodiscard, gnu::always_inline]] T read(Ref object, size_t offset) const {
    return load<T>(arena + object.offset + offset);
  }
  template <typename T>
  [[gnu::always_inline]] void write(Ref object, uint32_t offset, T value) const {
    store(arena + object.offset + offset, value);
    if constexpr (std::is_same_v<T, Ref>) {
      if (runtime->heap.must_remember(object, value)) [[unlikely]]
        runtime->heap.remember(object.offset + offset);
    }
  }
  [[nodiscard, gnu::always_inline]] ClassId class_id(Ref object) const { return read<ClassId>(object, 0); }

  [[gnu::always_inline]] Flow next() {
    ++pc;
    return Flow::go_on;
  }
  template <typename T>
  [[gnu::always_inline]] Flow finish(T result) {
    set(pc->a, result);
    return next();
  }
  [[gnu::always_inline]] Flow spend_fuel(int32_t ticks) {
    fuel -= ticks;
    if (fuel < 0) [[unlikely]]
      return Flow::leave;
    return Flow::go_on;
  }
  [[gnu::always_inline]] Flow spend_fuel(int32_t ticks, int32_t& heat, HotSpot spot) {
    if (kProfiles && --heat < 0) [[unlikely]] {
      machine->hot_spot = spot;
      fuel -= ticks;
      return Flow::leave;
    }
    return spend_fuel(ticks);
  }
  // Before an instruction that has ticks of its own. False ends the turn.
  [[gnu::always_inline]] bool can_afford(int32_t ticks) {
    if (fuel >= ticks) [[likely]]
      return true;
    fuel = -1;
    return false;
  }
  [[gnu::always_inline]] Flow pay_and_go_on(int32_t ticks) {
    fuel -= ticks;
    return next();
  }
  [[gnu::always_inline]] Flow jump(int32_t distance) {
    pc = reinterpret_cast<Instruction*>(reinterpret_cast<char*>(pc) + distance);
    if (kProfiles && distance <= 0) return spend_fuel(1, frame->code->loop_heat, HotSpot::loop);
    return kProfiles ? Flow::go_on : spend_fuel(distance <= 0 ? 1 : 0);
  }
  [[gnu::always_inline]] void save() const {
    frame->pc = pc;
    machine->thread->stack.top = frame;
  }
};

// The declaration of a handler.
#define HANDLER [[gnu::always_inline]] inline Flow

HANDLER leave(Cursor& /*at*/) { return Flow::leave; }
HANDLER pass(Cursor& at) { return at.next(); }

}  // namespace glassjar::handlers
