#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "classfile/bytecode.h"
#include "classfile/class_file.h"

namespace glassjar {

// An instruction, with the instructions that pushed the values it takes. An input is null where paths that pushed
// different values meet.
struct Expression {
  Bytecode bytecode;
  std::vector<const Expression*> inputs;
  // For a new array: what is stored in it before it leaves the operand stack.
  std::vector<const Expression*> elements;
  // For invokestatic: a variable that was loaded and dropped just before the arguments, as `pet.kind()` compiles.
  const Expression* dropped_receiver = nullptr;
};

// Rebuilds the expressions of a valid method from its operand stack. One pass forward is enough, because a compiler
// leaves nothing on the stack that a loop changes.
class Expressions {
 public:
  Expressions(const ConstantPool& pool, const CodeAttribute& code);
  Expressions(const Expressions&) = delete;
  Expressions& operator=(const Expressions&) = delete;

  // Null where no instruction starts.
  [[nodiscard]] const Expression* at(uint32_t bci) const;
  [[nodiscard]] const std::map<uint32_t, Expression>& all() const { return expressions_; }

 private:
  std::map<uint32_t, Expression> expressions_;
};

}  // namespace glassjar
