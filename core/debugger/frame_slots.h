#pragma once

#include <string_view>
#include <vector>

#include "runtime/classes/class.h"
#include "runtime/threads/thread.h"

namespace glassjar {

// A local or an operand that holds a value.
struct TypedSlot {
  uint32_t number = 0;          // an operand's counts from the bottom of the stack
  std::string_view name;        // empty where the class file gives none
  std::string_view descriptor;  // as declared, if that is known; else "I", "J", "F", "D" or "L"; empty after a jsr
  const LocalVariable* declared = nullptr;
  const Slot* value = nullptr;

  // Compiled code had no more use for it, and let it go.
  [[nodiscard]] bool is_lost() const;
};

struct FrameSlots {
  std::vector<TypedSlot> locals;
  std::vector<TypedSlot> operands;  // from the bottom up, without the arguments of a call in progress
};

// One of the thread's frames, which runs plain code, as JVMS 2.6 would have it.
FrameSlots slots_of(const Thread& thread, const Frame& frame);

}  // namespace glassjar
