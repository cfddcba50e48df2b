#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "jit/wasm_opcodes.h"

// Writes WebAssembly's binary format.
namespace glassjar::wasm {

using Bytes = std::vector<uint8_t>;

struct Signature {
  std::vector<Type> parameters, results;

  bool operator==(const Signature&) const = default;
};

struct Local {
  uint32_t index = 0;
};

// An open block, loop or if.
struct Label {
  uint32_t depth = 0;
};

class Function {
 public:
  explicit Function(Signature signature) : signature_(std::move(signature)) {}

  [[nodiscard]] const Signature& signature() const { return signature_; }
  [[nodiscard]] uint32_t local_count() const {
    return static_cast<uint32_t>(signature_.parameters.size() + locals_.size());
  }
  Local add_local(Type type);

  // Each of these appends one instruction.
  Function& op(Op op);
  Function& op(Op op, uint32_t immediate);
  Function& constant(Type type, uint64_t bits);
  Function& i32(uint32_t value) { return constant(Type::i32, value); }
  Function& get(Local local) { return op(Op::local_get, local.index); }
  Function& set(Local local) { return op(Op::local_set, local.index); }
  Function& tee(Local local) { return op(Op::local_tee, local.index); }
  // A load or a store.
  Function& access(Op op, uint32_t offset);
  Function& call_indirect(uint32_t signature_index);

  Label open(Op kind, Type result = Type::none);
  // An `if` that is seldom taken.
  Label open_unlikely();
  Function& close();
  Function& branch(Label label) { return op(Op::br, depth_ - label.depth); }
  Function& branch_if(Label label) { return op(Op::br_if, depth_ - label.depth); }
  Function& branch_table(std::span<const Label> labels, Label otherwise);

  // A 32-bit constant whose value is given later.
  size_t placeholder();
  void fill(size_t placeholder, uint32_t value);

 private:
  friend class Module;

  Signature signature_;
  std::vector<Type> locals_;
  Bytes code_;
  std::vector<uint32_t> unlikely_branches_;
  uint32_t depth_ = 0;
};

// A module that imports the VM's own memory and function table, as "vm"."memory" and "vm"."table".
class Module {
 public:
  uint32_t signature_index(const Signature& signature);
  [[nodiscard]] uint32_t function_count() const { return static_cast<uint32_t>(functions_.size()); }
  // The name shows in the engine's profiles.
  void add(Function function, std::string name);
  // When it is instantiated, it puts its functions in the table from `first_table_index` on.
  [[nodiscard]] Bytes encode(uint32_t first_table_index);

 private:
  std::vector<Signature> signatures_;
  std::vector<Function> functions_;
  std::vector<std::string> names_;
};

}  // namespace glassjar::wasm
