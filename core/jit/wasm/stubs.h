#pragma once

#include <span>

#include "jit/runtime/units.h"
#include "jit/wasm/module.h"

namespace glassjar::jit {

// A compiled function's own: with the shadow frame and the fuel.
wasm::Signature compiled_signature(const Signature& signature);

// The small functions between compiled code and the VM, one for each signature. They go into the module that is being
// made when they are first wanted.
class Stubs {
 public:
  Stubs(Context& context, Units& units) : context_(context), units_(units) {}

  void begin(wasm::Module& module);
  [[nodiscard]] wasm::Module& module() const { return *module_; }

  // Places in the table. The first stands in for a callee that is not compiled. Through the second, the interpreter
  // calls a compiled function: it takes the slots of the arguments, the shadow frame, the fuel and the function's
  // place.
  uint32_t interpreter_for(const Signature& signature);
  uint32_t adapter_for(const Signature& signature);
  // Called like Java, it records an event with those arguments.
  uint32_t recorder_for(const Signature& signature);

  // Functions of the module, which give what the function that calls them is to return. The first takes the values to
  // spill, the Exit, the shadow frame and the fuel. The second takes the shadow frame, after a call has ended abruptly.
  uint32_t leaving(std::span<const Type> values, Type result);
  uint32_t ending_abruptly(Type result);

  // The arguments are on wasm's stack.
  void call_helper(wasm::Function& out, const void* helper, uint32_t parameter_count, Type result = Type::i32) const;

 private:
  using Cache = ankerl::unordered_dense::map<std::string, uint32_t>;

  template <typename Maker>
  uint32_t in_table(Cache& cache, const Signature& signature, const char* name, Maker make);
  template <typename Maker>
  uint32_t in_module(const wasm::Signature& signature, const char* name, Maker make);
  wasm::Function crossing(const Signature& signature, int32_t (*helper)(Crossings*, uint32_t, int32_t)) const;
  void spill(wasm::Function& out, std::span<const Type> parameters) const;
  void return_result(wasm::Function& out, Type result) const;

  Context& context_;
  Units& units_;
  wasm::Module* module_ = nullptr;
  Cache interpreters_, adapters_, recorders_, of_module_;
};

}  // namespace glassjar::jit
