#pragma once

#include "jit/compilation.h"
#include "jit/wasm/homes.h"

namespace glassjar::jit {

// Writes the wasm of a function's nodes, but for the ends of its blocks.
class NodeWriter {
 public:
  NodeWriter(Compilation& compilation, const Homes& homes, wasm::Function& out, uint32_t own_index);

  void push(const Node& value);
  // Not zero if the condition holds.
  void push(Condition condition);
  void store(const Node& value);
  void reload(const Node& value);
  // `exit` is for a node that has a snapshot: its label or, for a call, its record.
  void write(const Node& node, wasm::Label exit, const Exit* record);

  const wasm::Local frame, fuel;
  wasm::Label abrupt;

 private:
  void push_expression(const Node& node);
  void push_address(const Node& access);
  [[nodiscard]] uint32_t offset_of(const Node& access) const;
  void write_barrier(const Node& store);
  void write_allocation(const Node& node, wasm::Label exit);
  void write_poll(wasm::Label exit);
  void write_spend(const Node& node);
  void write_helper(const Node& node);
  void write_call(const Node& node, const Exit& record);
  void write_catch();
  void load_word(const void* address) { out_.i32(0).access(Op::i32_load, address_of(address)); }

  Compilation& compilation_;
  Context& context_ = compilation_.context;
  Heap& heap_ = compilation_.runtime.heap;
  const Homes& homes_;
  wasm::Function& out_;
  uint32_t own_index_;
  wasm::Local scratch_ = out_.add_local(Type::i32);
};

}  // namespace glassjar::jit
