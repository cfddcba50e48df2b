#pragma once

#include <memory>

#include "jit/build/block_order.h"

namespace glassjar::jit {

// What the compiler has worked out about a method with bytecode.
struct MethodFacts {
  explicit MethodFacts(const InterpretedCode& code);

  ClassId owner;
  FlowGraph flow;
  BlockOrder order{flow};
  // Of method handles and lambdas, which is worth nothing unless it is inlined.
  bool is_glue;
  bool is_never_inlined;
  uint32_t compiled_size = 0;  // in nodes, as last compiled by itself
  // The heads of its loops from which a moved check has failed.
  std::vector<uint32_t> timid_loops;
};

// What all compilations of a VM share.
class Knowledge {
 public:
  explicit Knowledge(const Runtime& runtime) : runtime_(runtime) {}

  MethodFacts& of(const InterpretedCode& code);
  // Before version 53, any method of a class may set its final fields.
  bool is_set_outside_initializer(const Field& field);
  void forget(const InterpretedCode& code) { methods_.erase(&code); }
  void forget_unloaded();

 private:
  const Runtime& runtime_;
  ankerl::unordered_dense::map<const Code*, std::unique_ptr<MethodFacts>> methods_;
  ankerl::unordered_dense::map<ClassId, std::vector<const Field*>> reassigned_finals_;
};

}  // namespace glassjar::jit
