#pragma once

#include <array>
#include <optional>
#include <vector>

#include "jit/flow_graph.h"
#include "jit/wasm_module.h"

namespace glassjar {

// What the compiler knows of a value.
struct Facts {
  std::optional<uint64_t> bits;
  Ref object;  // where it is now; compiled code still has to load it
  const Class* exact_class = nullptr;
  bool is_non_null = false;
  // Allocated by this very activation. No collection happens under compiled code, so it is still in the nursery.
  bool is_young = false;

  // Keeps what also holds for `other`.
  void meet(const Facts& other);
};

// The wasm locals of a function: for each slot, one of each type that it ever holds. Slots count from the outermost
// frame, so an inlined method finds its arguments where its caller left them.
class SlotLocals {
 public:
  explicit SlotLocals(wasm::Function& function) : function_(function) {}

  [[nodiscard]] wasm::Function& function() const { return function_; }
  wasm::Local of(uint32_t slot, wasm::Type type);
  void assign(uint32_t slot, wasm::Type type, wasm::Local local) { entry(slot, type) = local; }

 private:
  std::optional<wasm::Local>& entry(uint32_t slot, wasm::Type type);

  wasm::Function& function_;
  std::vector<std::array<std::optional<wasm::Local>, 4>> locals_;
};

// Where each slot of one frame has its value at one point of the code. The interpreter's slots have no types, so any
// slot can be read as any type; that costs something only where the bytecode really splits or reinterprets a value.
class SlotValues {
 public:
  SlotValues(SlotLocals& locals, uint32_t base, uint32_t size) : locals_(&locals), base_(base), slots_(size) {}

  // These two push a value on, and take one from, wasm's operand stack.
  void push(uint32_t slot, wasm::Type type) const;
  void pop(uint32_t slot, wasm::Type type, const Facts& facts = {});
  void copy(uint32_t to, uint32_t from, uint32_t size);
  // The slot's local already has the value.
  void declare(uint32_t slot, wasm::Type type, const Facts& facts = {});

  [[nodiscard]] Facts& facts(uint32_t slot) { return slots_[slot].facts; }
  [[nodiscard]] std::optional<uint64_t> constant(uint32_t slot, wasm::Type type) const;
  // The type in which `size` slots are held now.
  [[nodiscard]] wasm::Type held_type(uint32_t slot, uint32_t size) const;

  // The frame of a method that is inlined with its arguments from `first` on.
  [[nodiscard]] SlotValues callee_frame(uint32_t first, uint32_t argument_slots, uint32_t size) const;
  // On a jump: puts the live values where `target` has them.
  void move_into(const SlotValues& target, const SlotSet& live) const;
  void meet(const SlotValues& other);
  void forget(const SlotSet& slots);
  // Stores the live values in an image of the outermost frame's slots at `address`.
  void spill(const SlotSet& live, uint32_t address) const;

 private:
  struct Value {
    wasm::Type type = wasm::Type::none;
    bool is_upper_half = false;
    Facts facts;
  };

  [[nodiscard]] bool is_whole_wide(uint32_t slot) const;
  [[nodiscard]] wasm::Local local(uint32_t slot, wasm::Type type) const { return locals_->of(base_ + slot, type); }
  void push_word(uint32_t slot) const;

  SlotLocals* locals_;
  uint32_t base_;
  std::vector<Value> slots_;
};

}  // namespace glassjar
