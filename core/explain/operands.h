#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "classfile/bytecode.h"
#include "classfile/class_file.h"

namespace glassjar {

// An instruction, with the instructions that pushed the values it takes. An input is null where paths that pushed
// different values meet.
struct Operation {
  Bytecode bytecode;
  std::vector<const Operation*> inputs;
  // For a new array: what is stored in it before it leaves the operand stack.
  std::vector<const Operation*> elements;
  // For invokestatic: a variable that was loaded and dropped just before the arguments, as `pet.kind()` compiles.
  const Operation* dropped_receiver = nullptr;
};

// Rebuilds the expressions of a valid method from its operand stack. One pass forward is enough, because a compiler
// leaves nothing on the stack that a loop changes.
class Operations {
 public:
  Operations(const ConstantPool& pool, const CodeAttribute& code);
  Operations(const Operations&) = delete;
  Operations& operator=(const Operations&) = delete;

  // Null where no instruction starts.
  [[nodiscard]] const Operation* at(uint32_t bci) const;
  [[nodiscard]] const std::map<uint32_t, Operation>& all() const { return operations_; }

 private:
  std::map<uint32_t, Operation> operations_;
};

}  // namespace glassjar
