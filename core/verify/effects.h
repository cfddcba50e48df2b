#pragma once

#include <string_view>
#include <utility>

#include "classfile/bytecode.h"
#include "classfile/class_file.h"

// What each instruction does to a frame (JVMS chapter 6), written once for two machines: the CheckingMachine, which
// verifies each step, and the PlainMachine, which trusts it. Types are given as descriptors.
namespace glassjar {

// Stands for any reference, initialised or not.
inline constexpr std::string_view kAnyReference = "R";
inline constexpr std::string_view kObjectDescriptor = "Ljava/lang/Object;";

// The typed instructions come in runs, in this order: iload to aload, iaload to saload, ireturn to areturn and so on.
constexpr std::string_view type_in_run(Opcode opcode, Opcode first) {
  return std::string_view("IJFDRBCS").substr(opcode - first, 1);
}

// The type of the local that an instruction names; empty when it names none.
constexpr std::string_view local_type(Opcode opcode) {
  using enum Opcode;
  if (is_between(opcode, iload, aload)) return type_in_run(opcode, iload);
  if (is_between(opcode, istore, astore)) return type_in_run(opcode, istore);
  return opcode == iinc || opcode == ret ? "I" : "";
}

// The type that ldc pushes; empty for an entry that cannot be loaded.
inline std::string_view constant_type(const ConstantPool& pool, uint16_t index) {
  switch (pool.tag(index)) {
    case ConstantTag::integer: return "I";
    case ConstantTag::float_value: return "F";
    case ConstantTag::long_value: return "J";
    case ConstantTag::double_value: return "D";
    case ConstantTag::string: return "Ljava/lang/String;";
    case ConstantTag::class_name: return "Ljava/lang/Class;";
    case ConstantTag::method_handle: return "Ljava/lang/invoke/MethodHandle;";
    case ConstantTag::method_type: return "Ljava/lang/invoke/MethodType;";
    case ConstantTag::dynamic: return pool.dynamic(index).descriptor;
    default: return {};
  }
}

template <typename Machine>
void apply_listed_effect(Machine& machine, std::string_view effect) {
  const size_t pops = effect.size() - (effect.back() == ':' ? 1 : 2);
  for (size_t i = pops; i > 0; --i) machine.pop(effect.substr(i - 1, 1));
  if (effect.back() != ':') machine.push(effect.substr(pops + 1));
}

template <typename Machine>
void apply_array_access(Machine& machine, Opcode opcode) {
  const bool is_store = opcode >= Opcode::iastore;
  const std::string_view element = type_in_run(opcode, is_store ? Opcode::iastore : Opcode::iaload);
  if (is_store) machine.pop(element == kAnyReference ? kObjectDescriptor : element);
  machine.pop("I");
  const auto array = machine.pop_array(element);
  if (is_store) return;
  if (element == kAnyReference) return machine.push_element_of(array);
  machine.push(element);
}

template <typename Machine>
void apply_member_access(Machine& machine, Opcode opcode, const MemberReference& member) {
  using enum Opcode;
  std::string_view result = member.descriptor;
  if (is_invoke(opcode)) result = machine.pop_arguments(member.descriptor);
  if (opcode == putstatic || opcode == putfield) machine.pop(std::exchange(result, "V"));
  if (opcode != getstatic && opcode != putstatic && opcode != invokestatic) machine.pop_receiver(member);
  machine.push(result);
}

// The instruction's operands must meet the static constraints.
template <typename Machine>
void apply_effect(Machine& machine, const ConstantPool& pool, const Bytecode& instruction) {
  using enum Opcode;
  const Opcode opcode = instruction.opcode;
  const uint16_t index = instruction.pool_index();
  if (!stack_effect(opcode).empty()) return apply_listed_effect(machine, stack_effect(opcode));
  if (is_between(opcode, iload, aload)) return machine.load(local_type(opcode), instruction.local());
  if (is_between(opcode, istore, astore)) return machine.store(local_type(opcode), instruction.local());
  if (is_between(opcode, getstatic, invokeinterface)) return apply_member_access(machine, opcode, pool.member(index));
  if (is_between(opcode, iaload, saload) || is_between(opcode, iastore, sastore)) {
    return apply_array_access(machine, opcode);
  }
  if (is_between(opcode, ireturn, areturn)) return machine.return_value(type_in_run(opcode, ireturn));

  switch (opcode) {
    case aconst_null: return machine.push_null();
    case ldc:
    case ldc2_w: return machine.push(constant_type(pool, index));
    case pop: return machine.discard(1);
    case pop2: return machine.discard(2);
    case dup: return machine.duplicate(1, 0);
    case dup_x1: return machine.duplicate(1, 1);
    case dup_x2: return machine.duplicate(1, 2);
    case dup2: return machine.duplicate(2, 0);
    case dup2_x1: return machine.duplicate(2, 1);
    case dup2_x2: return machine.duplicate(2, 2);
    case swap: return machine.swap();
    case iinc: return machine.increment(instruction.local());
    case jsr: return machine.push_return_address(instruction.target());
    case ret: return machine.use_return_address(instruction.local());
    case return_: return machine.return_nothing();
    case invokedynamic: return machine.push(machine.pop_arguments(pool.dynamic(index).descriptor));
    case new_: return machine.push_uninitialised();
    case newarray: machine.pop("I"); return machine.push(newarray_descriptor(instruction.operand));
    case anewarray: machine.pop("I"); return machine.push_array_of(pool.text(index));
    case multianewarray:
      for (int32_t i = 0; i < instruction.second; ++i) machine.pop("I");
      return machine.push(pool.text(index));
    case arraylength: machine.pop_array(""); return machine.push("I");
    case athrow: machine.pop("Ljava/lang/Throwable;"); return;
    case checkcast: return machine.cast(pool.text(index));
    case instanceof: machine.pop(kObjectDescriptor); return machine.push("I");
    default: std::unreachable();  // decoding leaves no other opcode
  }
}

}  // namespace glassjar
