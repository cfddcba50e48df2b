#pragma once

#include <cstdint>
#include <vector>

#include "classfile/class_file.h"
#include "verify/code_map.h"

namespace glassjar {

// What a frame looks like just before each instruction of a valid method: how deep its operand stack is and which
// slots hold references. A long or a double takes two slots, and a return address is not a reference. In a method with
// subroutines only the operand stack is described, because there a local's type can depend on the caller.
class FrameShapes {
 public:
  FrameShapes(const ClassFile& owner, const MethodInfo& method);

  [[nodiscard]] bool is_reachable(uint32_t bci) const { return shapes_[bci].first_word != kUnreachable; }
  // Whether a jump, a handler or a subroutine's return leads here.
  [[nodiscard]] bool is_jump_target(uint32_t bci) const { return map_.is_jump_target(bci); }
  [[nodiscard]] uint32_t stack_depth(uint32_t bci) const { return shapes_[bci].stack_depth; }
  [[nodiscard]] bool local_is_reference(uint32_t bci, uint32_t local) const;
  [[nodiscard]] bool operand_is_reference(uint32_t bci, uint32_t position_from_bottom) const;

  [[nodiscard]] bool has_subroutines() const { return map_.has_subroutines(); }
  // What the method really uses, parameters included, which may be less than it declares.
  [[nodiscard]] uint32_t locals_used() const { return locals_used_; }
  [[nodiscard]] uint32_t stack_used() const { return stack_used_; }

 private:
  class Recorder;
  static constexpr uint32_t kUnreachable = UINT32_MAX;

  // A run of `reference_bits_`, with a bit for each local and then for each operand.
  struct Shape {
    uint32_t first_word = kUnreachable;
    uint16_t local_count = 0, stack_depth = 0;
  };
  [[nodiscard]] bool is_reference(const Shape& shape, uint32_t slot) const;

  CodeMap map_;
  std::vector<Shape> shapes_;  // by offset
  std::vector<uint32_t> reference_bits_;
  uint32_t locals_used_ = 0, stack_used_ = 0;
};

}  // namespace glassjar
