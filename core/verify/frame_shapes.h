#pragma once

#include <cstdint>
#include <vector>

#include "classfile/class_file.h"

namespace glassjar {

// What a frame looks like just before each instruction of a valid method: how deep its operand stack is and which
// slots hold references. A long or a double takes two slots, and a return address is not a reference. In a method with
// subroutines only the operand stack is described, because there a local's type can depend on the caller.
class FrameShapes {
 public:
  FrameShapes(const ClassFile& owner, const MethodInfo& method);

  [[nodiscard]] bool is_reachable(uint32_t bci) const;
  // Whether a jump, a handler or a subroutine's return leads here.
  [[nodiscard]] bool is_jump_target(uint32_t bci) const;
  [[nodiscard]] uint32_t stack_depth(uint32_t bci) const;
  [[nodiscard]] bool local_is_reference(uint32_t bci, uint32_t local) const;
  [[nodiscard]] bool operand_is_reference(uint32_t bci, uint32_t position_from_bottom) const;

  [[nodiscard]] bool has_subroutines() const;
  // What the method really uses, parameters included, which may be less than it declares.
  [[nodiscard]] uint32_t locals_used() const;
  [[nodiscard]] uint32_t stack_used() const;
};

}  // namespace glassjar
