#include "jit/wasm/node_writer.h"

#include "jit/runtime/crossings.h"
#include "jit/wasm/stubs.h"

namespace glassjar::jit {

using wasm::Hint;

NodeWriter::NodeWriter(Compilation& compilation, const Homes& homes, wasm::Function& out, uint32_t own_index)
    : frame{static_cast<uint32_t>(compilation.graph.signature.parameters.size())},
      fuel{frame.index + 1},
      compilation_(compilation),
      homes_(homes),
      out_(out),
      own_index_(own_index) {}

void NodeWriter::push(const Node& value) {
  if (value.is_constant()) {
    out_.constant(value.type, value.bits);
  } else if (value.kind == Kind::object) {
    const Cell cell = compilation_.cell_of({static_cast<uint32_t>(value.bits)});
    load_word(heap_.cells().data() + cell.index);
  } else if (value.is_folded) {
    push_expression(value);
  } else {
    out_.get(homes_.local_of(value));
  }
}

void NodeWriter::push(Condition condition) {
  push(*condition.value);
  if (condition.is_negated) out_.op(Op::i32_eqz);
}

void NodeWriter::push_expression(const Node& node) {
  if (node.kind == Kind::has_thrown) {
    out_.get(fuel).i32(0).op(Op::i32_lt_s);
  } else if (node.kind == Kind::load) {
    push_address(node);
    out_.access(node.op, offset_of(node));
  } else {
    for (const Node* input : node.inputs) push(*input);
    const bool names_lane = node.op == Op::i32x4_extract_lane || node.op == Op::i64x2_extract_lane;
    names_lane ? out_.op(node.op, static_cast<uint32_t>(node.bits)) : out_.op(node.op);
  }
}

void NodeWriter::push_address(const Node& access) {
  push(*access.base());
  if (access.index() == nullptr) return;
  push(*access.index());
  if (access.shift != 0) out_.i32(access.shift).op(Op::i32_shl);
  out_.op(Op::i32_add);
}

uint32_t NodeWriter::offset_of(const Node& access) const {
  return static_cast<uint32_t>(access.bits) + (access.base()->type == Type::ref ? address_of(heap_.base()) : 0);
}

void NodeWriter::store(const Node& value) {
  out_.get(frame).get(homes_.local_of(value)).access(wasm::store_of(value.type), homes_.offset_of(value));
}

void NodeWriter::reload(const Node& value) {
  out_.get(frame).access(wasm::load_of(value.type), homes_.offset_of(value)).set(homes_.local_of(value));
}

// The young collection must be told of every old slot that points into the nursery.
void NodeWriter::write_barrier(const Node& store) {
  const uint32_t old_start = heap_.nursery().end;
  push(*store.base());
  out_.i32(old_start).op(Op::i32_ge_u);
  push(*store.inputs[0]);
  out_.i32(1).op(Op::i32_sub).i32(old_start - 1).op(Op::i32_lt_u).op(Op::i32_and).open(Op::if_, Hint::unlikely);
  out_.i32(address_of(&heap_));
  push_address(store);
  out_.i32(static_cast<uint32_t>(store.bits)).op(Op::i32_add);
  compilation_.stubs.call_helper(out_, reinterpret_cast<const void*>(helpers::remember), 2, Type::none);
  out_.close();
}

void NodeWriter::write_allocation(const Node& node, wasm::Label exit) {
  const Heap::Nursery nursery = heap_.nursery();
  const wasm::Local object = homes_.local_of(node);
  load_word(nursery.top);
  out_.tee(object);
  node.inputs.empty() ? void(out_.i32(static_cast<uint32_t>(node.bits))) : push(*node.inputs[0]);
  out_.op(Op::i32_add).tee(scratch_);
  load_word(nursery.limit);
  out_.op(Op::i32_gt_u).open(Op::if_, Hint::unlikely);
  out_.i32(address_of(&context_)).get(scratch_);
  compilation_.stubs.call_helper(out_, reinterpret_cast<const void*>(helpers::extend_nursery), 2);
  out_.op(Op::i32_eqz).branch_if(exit, Hint::none).close();
  out_.i32(0).get(scratch_).access(Op::i32_store, address_of(nursery.top));
  out_.get(object).i32(node.bound.klass->id).access(Op::i32_store, address_of(heap_.base()));
}

void NodeWriter::write_poll(wasm::Label exit) {
  out_.get(fuel).i32(0).op(Op::i32_lt_s).open(Op::if_, Hint::unlikely);
  out_.i32(address_of(context_.crossings)).i32(address_of(&compilation_.unit)).get(fuel);
  compilation_.stubs.call_helper(out_, reinterpret_cast<const void*>(&Crossings::refuel), 3);
  out_.tee(fuel).i32(0).op(Op::i32_lt_s).branch_if(exit, Hint::none).close();
}

void NodeWriter::write_spend(const Node& node) {
  out_.get(fuel);
  if (node.inputs.empty()) {
    out_.i32(static_cast<uint32_t>(node.bits)).op(Op::i32_sub).set(fuel);
    return;
  }
  push(*node.inputs[0]);
  out_.op(Op::i32_sub).tee(fuel).i32(0).get(fuel).i32(0).op(Op::i32_gt_s).op(Op::select).set(fuel);
}

void NodeWriter::write_helper(const Node& node) {
  wasm::Signature signature;
  for (const Node* input : node.inputs) {
    push(*input);
    signature.takes(input->type);
  }
  out_.i32(static_cast<uint32_t>(node.bits))
      .call_indirect(compilation_.stubs.module().signature_index(signature.gives(node.type)));
}

void NodeWriter::write_call(const Node& node, const Exit& record) {
  const bool is_direct = node.bits != 0;
  Signature signature;
  signature.result = node.type;
  out_.get(frame).i32(address_of(&record)).access(Op::i32_store, 0);
  for (const Node* argument : node.inputs.first(node.inputs.size() - (is_direct ? 0 : 1))) {
    push(*argument);
    signature.parameters.push_back(argument->type);
  }
  out_.get(frame).i32(compilation_.unit.weight).op(Op::i32_add).get(fuel);
  if (is_direct) {
    out_.op(Op::call, own_index_);
  } else {
    push(*node.inputs.back());
    out_.call_indirect(compilation_.stubs.module().signature_index(compiled_signature(signature)));
  }
  out_.set(fuel);
  if (!node.is_caught) out_.get(fuel).i32(0).op(Op::i32_lt_s).branch_if(abrupt, Hint::unlikely);
}

void NodeWriter::write_catch() {
  static_assert(Ending::threw == Ending{0});
  load_word(&context_.ending);
  out_.branch_if(abrupt, Hint::unlikely);
  load_word(&context_.fuel);
  out_.set(fuel);
  load_word(&context_.exception);
}

void NodeWriter::write(const Node& node, wasm::Label exit, const Exit* record) {
  switch (node.kind) {
    case Kind::parameter: return;
    case Kind::allocate: return write_allocation(node, exit);
    case Kind::poll: return write_poll(exit);
    case Kind::spend: return write_spend(node);
    case Kind::store:
      push_address(node);
      push(*node.inputs[0]);
      out_.access(node.op, offset_of(node));
      if (node.needs_barrier) write_barrier(node);
      return;
    case Kind::guard:
      push(!node.condition());
      out_.branch_if(exit, Hint::unlikely);
      return;
    case Kind::enter:
      out_.i32(context_.stack_limit() - compilation_.unit.weight).get(frame).op(Op::i32_sub).get(fuel).op(Op::i32_or);
      out_.i32(0).op(Op::i32_lt_s).branch_if(exit, Hint::unlikely);
      return;
    case Kind::helper: write_helper(node); break;
    case Kind::call: write_call(node, *record); break;
    case Kind::caught: write_catch(); break;
    default: push_expression(node);
  }
  if (node.type != Type::none) out_.set(homes_.local_of(node));
}

}  // namespace glassjar::jit
