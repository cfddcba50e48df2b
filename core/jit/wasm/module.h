#pragma once

#include <ankerl/unordered_dense.h>

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "jit/ir/type.h"
#include "jit/wasm/opcodes.h"

// Writes WebAssembly's binary format.
namespace glassjar::wasm {

using Bytes = std::vector<uint8_t>;

using jit::Type;

Op load_of(Type type);
Op store_of(Type type);

class Signature {
 public:
  Signature& takes(Type type);
  // Nothing, for `none`.
  Signature& gives(Type type);

  [[nodiscard]] uint32_t parameter_count() const { return static_cast<uint32_t>(parameters_.size()); }
  [[nodiscard]] std::string encode() const;

 private:
  std::string parameters_, results_;
};

enum class Hint : uint8_t { unlikely, likely, none };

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

  [[nodiscard]] size_t size() const { return code_.size(); }
  [[nodiscard]] uint32_t local_count() const {
    return signature_.parameter_count() + static_cast<uint32_t>(locals_.size());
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

  Label open(Op kind, Hint hint = Hint::none);
  Function& close();
  Function& branch(Label label) { return op(Op::br, depth_ - label.depth); }
  Function& branch_if(Label label, Hint hint);
  Function& branch_table(std::span<const Label> labels, Label otherwise);

 private:
  friend class Module;

  void note(Hint hint);

  Signature signature_;
  std::vector<Type> locals_;
  Bytes code_;
  std::vector<std::pair<uint32_t, Hint>> hints_;  // by offset
  uint32_t depth_ = 0;
};

// A module that imports the VM's own memory and function table, as "vm"."memory" and "vm"."table".
class Module {
 public:
  uint32_t signature_index(const Signature& signature);
  // The index of a function that is yet to be defined.
  uint32_t declare();
  // The name shows in the engine's profiles. Instantiating the module puts the function at that place of the table.
  void define(uint32_t index, Function function, std::string name, std::optional<uint32_t> place = {});
  [[nodiscard]] Bytes encode();

 private:
  struct Definition {
    Function function{{}};
    std::string name;
    std::optional<uint32_t> place;
  };

  ankerl::unordered_dense::set<std::string> signatures_;  // in the order of their indices
  std::vector<Definition> definitions_;
};

}  // namespace glassjar::wasm
