// Branches, jumps and switches.
#include "interpreter/translation.h"

namespace glassjar {
namespace {

int32_t distance_between(uint32_t from, uint32_t to) { return static_cast<int32_t>((to - from) * sizeof(Instruction)); }

}  // namespace

// lcmp and its kin are nearly always followed by a branch on their result.
bool Translation::fuse_comparison() {
  using enum Opcode;
  const Bytecode branch = decode_bytecode(source_.bytecode, current_.next_bci);
  if (!is_between(branch.opcode, ifeq, ifle) || shapes_.is_jump_target(branch.bci)) return false;
  const Opcode opcode = current_.opcode;
  const auto condition = static_cast<Condition>(branch.opcode - ifeq);
  // The fused forms take NaN as neither less nor greater, which is what javac asks for.
  const bool nan_is_less = opcode == fcmpl || opcode == dcmpl;
  if (opcode != lcmp && condition >= kLess && nan_is_less == (condition <= kNotLess)) return false;
  current_ = branch;
  if (opcode == lcmp) {
    emit_integer_branch(Operation::if_long_eq, condition, 2);
    return true;
  }
  const bool is_float = opcode <= fcmpg;
  const uint32_t size = is_float ? 1 : 2;
  const Operation first = is_float ? Operation::if_float_eq : Operation::if_double_eq;
  emit_branch({first + condition, 0, out_.slot_of(2 * size, size), out_.slot_of(size, size)}, 2 * size);
  return true;
}

// `first` is if_int_eq or if_long_eq; their forms with a constant follow them.
void Translation::emit_integer_branch(Operation first, Condition condition, uint32_t size) {
  const SlotIndex left = out_.slot_of(2 * size, size);
  const auto bits = out_.constant_of(size, size);
  if (bits && (size == 1 || std::in_range<int32_t>(static_cast<int64_t>(*bits)))) {
    const Operation with_constant = first + (Operation::if_int_constant_eq - Operation::if_int_eq);
    return emit_branch({.operation = with_constant + condition, .b = left, .branch = {0, static_cast<int32_t>(*bits)}},
                       2 * size);
  }
  emit_branch({first + condition, 0, left, out_.slot_of(size, size)}, 2 * size);
}

void Translation::translate_branch() {
  using enum Opcode;
  const Opcode opcode = current_.opcode;
  if (is_between(opcode, if_icmpeq, if_acmpne)) {
    return emit_integer_branch(Operation::if_int_eq,
                               static_cast<Condition>(opcode - (opcode >= if_acmpeq ? if_acmpeq : if_icmpeq)), 1);
  }
  emit_branch({Operation::if_int_constant_eq + (opcode - (opcode >= ifnull ? ifnull : ifeq)), 0, out_.slot_of(1)}, 1);
}

// The distance holds the target's bci until every label is known.
void Translation::emit_branch(Instruction instruction, uint32_t popped, uint32_t target) {
  out_.materialize_all(popped);
  instruction.branch = {static_cast<int32_t>(target), instruction.branch.constant};
  branches_.push_back(out_.next_index());
  out_.emit(instruction, popped);
}

// A jump back to a loop's test repeats the test, reversed, and so saves an instruction on each turn. Plain code does so
// in the same places, since a thread's turn counts backward jumps.
bool Translation::repeat_loop_test() {
  if (shapes_.has_subroutines()) return false;  // traced, such a method is plain from the start
  const uint32_t head = labels_[current_.target()];
  const auto branch = std::ranges::lower_bound(branches_, head);
  if (branch == branches_.end() || code_.instructions[*branch].operation == Operation::jump) return false;
  const auto exit = static_cast<uint32_t>(code_.instructions[*branch].branch.distance);
  if (style_ == Style::fast) {
    // If both ways of the test stay in the loop, that would get two entries, and wasm has no such loops.
    if (*branch != head || exit <= current_.bci) return false;
    if (shortcuts_ != nullptr) shortcuts_->repeated_tests.push_back(current_.bci);
  } else if (!std::ranges::binary_search(shortcuts_->repeated_tests, current_.bci)) {
    return false;
  }
  out_.materialize_all();
  out_.repeat(head, *branch);
  Instruction test = code_.instructions[*branch];
  test.operation = Operation::if_int_eq + ((test.operation - Operation::if_int_eq) ^ 1);
  test.branch.distance = distance_between(out_.next_index(), *branch + 1);
  out_.emit(test);
  emit_branch({Operation::jump}, 0, exit);
  return true;
}

void Translation::translate_jump() {
  switch (current_.opcode) {
    case Opcode::goto_:
      if (shapes_.stack_depth(current_.bci) > 0 || !repeat_loop_test()) emit_branch({Operation::jump}, 0);
      return;
    case Opcode::jsr:
      out_.materialize_all();
      out_.emit({.operation = Operation::constant,
                 .a = out_.own_slot(0),
                 .bits = encode_return_address(out_.next_index() + 2)});
      return emit_branch({Operation::jump}, 0);
    case Opcode::ret: out_.materialize_all(); return out_.emit({Operation::return_from_subroutine, 0, local('R')});
    default: return translate_switch();
  }
}

void Translation::translate_switch() {
  const SwitchTable source = decode_switch(source_.bytecode, current_.bci);
  Switch& table = code_.switches.emplace_front(static_cast<int32_t>(source.default_target));
  for (const auto [key, target] : source.cases) {
    table.keys.push_back(key);
    table.distances.push_back(static_cast<int32_t>(target));
  }
  table.counts.resize(table.keys.size() + 1);
  const Operation operation =
      current_.opcode == Opcode::tableswitch ? Operation::table_switch : Operation::lookup_switch;
  const SlotIndex key = out_.slot_of(1);
  out_.materialize_all(1);
  switches_.emplace_back(out_.next_index(), &table);
  out_.emit({.operation = operation, .b = key, .table = &table}, 1);
}

void Translation::resolve_labels() {
  const auto resolve = [&](uint32_t from, int32_t& target) { target = distance_between(from, labels_[target]); };
  for (const uint32_t index : branches_) resolve(index, code_.instructions[index].branch.distance);
  for (const auto& [index, table] : switches_) {
    resolve(index, table->default_distance);
    for (int32_t& target : table->distances) resolve(index, target);
  }
  for (const ExceptionHandler& entry : source_.handlers) {
    if (labels_[entry.handler] != kNoInstruction) code_.handlers.push_back({entry, labels_[entry.handler]});
  }
  code_.entry = code_.instructions.data();
}

}  // namespace glassjar
