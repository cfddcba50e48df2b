#include "jit/build/slot_usage.h"

#include "jit/build/operation_types.h"

namespace glassjar::jit {
namespace {

using Op = Operation;

// Sizes in slots; 0 where the instruction does not use that field.
SlotUsage usage(const Instruction& instruction, uint32_t result, uint32_t b, uint32_t c = 0, uint32_t stored = 0) {
  return {.reads = {{{instruction.b, b}, {instruction.c, c}, {instruction.a, stored}}},
          .writes = {{{instruction.a, result}}}};
}

// For an instruction whose bytecode names a constant, whether or not it is linked yet.
SlotUsage usage_by_bytecode(const InterpretedCode& code, uint32_t index) {
  const Instruction& instruction = code.instructions[index];
  const Bytecode source = bytecode_of(code, index);
  if (is_invoke(source.opcode)) {
    const std::string_view descriptor = member_descriptor(code, source);
    return usage(instruction, slot_count(result_descriptor(descriptor)),
                 parameter_slots(descriptor) + (has_receiver(source.opcode) ? 1 : 0));
  }
  const uint32_t size =
      is_between(source.opcode, Opcode::getstatic, Opcode::putfield) ? slot_count(member_descriptor(code, source)) : 1;
  switch (source.opcode) {
    case Opcode::ldc2_w: return usage(instruction, 2, 0);
    case Opcode::ldc:
    case Opcode::new_:
    case Opcode::getstatic: return usage(instruction, size, 0);
    case Opcode::putstatic: return usage(instruction, 0, 0, 0, size);
    case Opcode::putfield: return usage(instruction, 0, 1, 0, size);
    case Opcode::checkcast: return usage(instruction, 0, 1);
    case Opcode::multianewarray: return usage(instruction, 1, instruction.c);
    default: return usage(instruction, size, 1);
  }
}

}  // namespace

Bytecode bytecode_of(const InterpretedCode& code, uint32_t index) {
  return decode_bytecode(code.method->info->code->bytecode, code.positions[index].bci);
}

std::string_view member_descriptor(const InterpretedCode& code, const Bytecode& source) {
  const ConstantPool& pool = code.method->owner->pool();
  return source.opcode == Opcode::invokedynamic ? pool.dynamic(source.pool_index()).descriptor
                                                : pool.member(source.pool_index()).descriptor;
}

SlotUsage slot_usage(const InterpretedCode& code, uint32_t index) {
  const Instruction& instruction = code.instructions[index];
  const Operation operation = instruction.operation;
  if (const auto types = arithmetic_types(operation)) {
    return usage(instruction, slots_of(types->result), slots_of(types->left),
                 types->right_is_constant ? 0 : slots_of(types->right));
  }
  if (is_between(operation, Op::load_byte, Op::load_wide))
    return usage(instruction, operation == Op::load_wide ? 2 : 1, 1, 1);
  if (is_between(operation, Op::store_byte, Op::store_reference))
    return usage(instruction, 0, 1, 1, operation == Op::store_wide ? 2 : 1);
  switch (operation) {
    case Op::move:
    case Op::array_length: return usage(instruction, 1, 1);
    case Op::move_wide: return usage(instruction, 2, 2);
    case Op::move_two:
    case Op::move_three: {
      const auto& more = instruction.more_slots;
      const uint32_t third = operation == Op::move_three ? 1 : 0;
      return {.reads = {{{instruction.b, 1}, {more[1], 1}, {more[3], third}}},
              .writes = {{{instruction.a, 1}, {more[0], 1}, {more[2], third}}}};
    }
    case Op::constant: return usage(instruction, 1, 0);
    case Op::constant_wide: return usage(instruction, 2, 0);
    case Op::table_switch:
    case Op::lookup_switch:
    case Op::return_from_subroutine:
    case Op::throw_exception:
    case Op::monitor_enter:
    case Op::monitor_exit:
    case Op::return_boolean:
    case Op::return_word: return usage(instruction, 0, 1);
    case Op::return_wide: return usage(instruction, 0, 2);
    case Op::trace_entry: return usage(instruction, 0, code.method->argument_slots);
    case Op::trace_result:
    case Op::trace_exit: return usage(instruction, 0, instruction.c);
    case Op::jump:
    case Op::pass:
    case Op::return_void:
    case Op::monitor_enter_class:
    case Op::release_locks: return {};
    default: return usage_by_bytecode(code, index);
  }
}

}  // namespace glassjar::jit
