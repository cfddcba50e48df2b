#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "classfile/bytecode.h"
#include "classfile/class_file.h"
#include "verify/frame.h"

namespace glassjar {

// Which instruction pushed each operand, in a valid method. Messages must read as HotSpot's do, so this looks no
// further than HotSpot does: it sweeps the code in order and stops once it has come to the instruction asked about.
class OperandOrigins {
 public:
  OperandOrigins(const ConstantPool& pool, const CodeAttribute& code, uint32_t goal);

  // Of the operand `depth` slots below the top, just before `bci`. Empty when the paths disagree.
  [[nodiscard]] std::optional<Bytecode> origin(uint32_t bci, uint32_t depth) const;
  // Whether the local may no longer hold the argument that it started with.
  [[nodiscard]] bool is_overwritten(uint32_t bci, uint32_t local) const;

 private:
  struct State {
    std::vector<SlotType> stack;
    uint64_t overwritten_locals = 0;
  };

  void step(const Bytecode& instruction);
  void flow_to(uint32_t bci, State& state);

  const ConstantPool& pool_;
  ByteSpan code_;
  std::vector<std::optional<State>> states_;  // by offset
  TypeFrame frame_;
  size_t slots_kept_ = 0;
  bool has_advanced_ = true;
};

}  // namespace glassjar
