#pragma once

#include "jit/build/walker.h"

namespace glassjar::jit {

// One invoke instruction in the making, once it is known where it goes. Each way ends at `finish`.
class Invocation {
 public:
  Invocation(Walker& at, Signature signature, std::vector<Node*> arguments)
      : signature(std::move(signature)), arguments(std::move(arguments)), at_(at) {}

  // Inlines the body, or calls it. Null stands for one that has never run. True if no call is left.
  bool invoke(const Code* body);
  void inline_body(const InterpretedCode& body);
  // `function` is a place in the table, or 0 for the interpreter to make the call.
  void call(Node* function, const Code* callee = nullptr);
  void finish(Bound result);

  Signature signature;
  std::vector<Node*> arguments;

 private:
  void arrive(Node* result);

  Walker& at_;
  Builder& out_ = at_.out;
  Join results_{out_};
};

}  // namespace glassjar::jit
