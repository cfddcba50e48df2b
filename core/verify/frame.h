#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace glassjar {

// What one slot of a frame is known to hold (JVMS 4.10.1.2). A long or a double is followed by an `upper_half`.
struct SlotType {
  enum Kind : uint8_t {
    top,  // unusable
    integer,
    float_value,
    long_value,
    double_value,
    upper_half,
    return_address,  // detail: where the subroutine starts
    uninitialised_this,
    uninitialised,  // detail: where the `new` is
    null,
    reference,  // detail: the number of its name
  };

  constexpr SlotType(Kind of = top, uint32_t with = 0) : kind(of), detail(with) {}
  bool operator==(const SlotType&) const = default;

  [[nodiscard]] bool is_two_slots() const { return kind == long_value || kind == double_value; }
  [[nodiscard]] bool is_any_reference() const { return kind >= uninitialised_this; }
  [[nodiscard]] bool is_initialised_reference() const { return kind >= null; }

  uint32_t kind : 4;
  uint32_t detail : 28;
};

// A subroutine that has been entered and not left.
struct ActiveSubroutine {
  uint32_t entry;
  std::vector<bool> touched_locals;
};

// The types in a method's frame at one point of its code.
struct TypeFrame {
  std::vector<SlotType> locals;  // only as far as they have been set
  std::vector<SlotType> stack;
  bool this_is_uninitialised = false;
  std::vector<ActiveSubroutine> subroutines;  // the outermost first

  [[nodiscard]] SlotType local(size_t index) const { return index < locals.size() ? locals[index] : SlotType{}; }

  // Overwriting half of a long or a double needs no care here, since a load looks at both halves.
  void set_local(size_t index, SlotType type) {
    if (index >= locals.size()) locals.resize(index + 1);
    locals[index] = type;
  }

  SlotType pop() {
    const SlotType type = stack.back();
    stack.pop_back();
    return type;
  }

  // Copies the top `count` slots to beneath the `under` slots that lie below them.
  void duplicate(uint32_t count, uint32_t under) {
    for (uint32_t i = 0; i < count; ++i) stack.push_back(SlotType(stack[stack.size() - count]));
    std::rotate(stack.end() - (2 * count + under), stack.end() - count, stack.end());
  }

  void swap() { std::swap(stack.back(), stack[stack.size() - 2]); }
};

}  // namespace glassjar
