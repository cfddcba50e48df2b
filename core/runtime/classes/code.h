#pragma once

#include <cstdint>
#include <functional>

#include "runtime/failure.h"

namespace glassjar {

struct Instruction;

// A method in the form that runs. The runtime needs to know only this much of it.
class Code {
 public:
  virtual ~Code() = default;

  [[nodiscard]] virtual uint32_t bci_at(const Instruction* pc) const = 0;
  // Visits the references among the first `slot_count` slots of a frame that is about to execute `pc`.
  virtual void visit_references(const Instruction* pc, Slot* slots, uint32_t slot_count,
                                const std::function<void(Ref&)>& visit) const = 0;

  static constexpr int32_t kCallsUntilHot = 1000, kLoopsUntilHot = 5000;
  // Calls or loops, for a hot method that cannot be compiled yet.
  static constexpr int32_t kUntilNextOffer = 5000;

  Instruction* entry = nullptr;
  uint32_t frame_slots = 0;
  int32_t entry_ticks =
      0;  // for the program's methods that make calls, and those that change a collection or take a lock
  Method* method = nullptr;  // null for the frames that the VM puts beneath its own calls to Java

  // Where there is a compiler: these count down, and the method is hot once one is negative.
  mutable int32_t call_heat = kCallsUntilHot, loop_heat = kLoopsUntilHot;
  uint32_t compiled_function = 0;  // its place in wasm's function table
};

}  // namespace glassjar
