#include "verify/checking_machine.h"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#include "classfile/descriptor.h"
#include "verify/effects.h"

namespace glassjar {
namespace {

using enum Opcode;

constexpr Wording kUnderflow{"Operand stack underflow", "Unable to pop operand off an empty stack"};
constexpr std::string_view kExpectingObject = "Expecting to find object/array on stack";
constexpr std::string_view kWrongReturn = "Wrong return type in function";

std::string_view unrelated_class_wording(Opcode opcode) {
  if (opcode == athrow) return "Can only throw Throwable objects";
  return is_invoke(opcode) ? "Incompatible argument to function" : "Bad type in putfield/putstatic";
}

bool is_array_of(std::string_view array, std::string_view element) {
  if (!array.starts_with('[')) return false;
  const std::string_view actual = array.substr(1);
  if (element == kAnyReference) return is_reference_descriptor(actual);
  return element.empty() || actual == element || (element == "B" && actual == "Z");
}

std::string array_wording(std::string_view element) {
  if (element.empty()) return "array";
  if (element == kAnyReference) return "array of objects or arrays";
  return fmt::format("array of {}s{}", java_type_name(element), element == "B" ? " or Booleans" : "");
}

}  // namespace

void CheckingMachine::execute(const MethodUnderCheck& subject, const Bytecode& instruction, TypeFrame& frame) {
  CheckingMachine machine(subject, instruction, frame);
  apply_effect(machine, subject.file.pool, instruction);
  subject.check_size_of(frame);
}

std::string CheckingMachine::not_assignable(SlotType found, std::string_view wanted) const {
  return fmt::format("Type {} is not assignable to {}", types_.spell(found), wanted);
}

void CheckingMachine::push(std::string_view descriptor) {
  if (descriptor != "V") push_type(types_.described(descriptor));
}

void CheckingMachine::push_element_of(SlotType array) {
  push_type(types_.is_array(array) ? types_.described(types_.name_of(array).substr(1)) : SlotType::null);
}

void CheckingMachine::push_type(SlotType type) {
  append_value(frame_.stack, type);
  check_depth();
}

void CheckingMachine::check_depth() {
  if (frame_.stack.size() <= subject_.code.max_stack) return;
  verdict_.refuse_as({"Operand stack overflow", "Stack size too large"}, "Exceeded max stack size.");
}

SlotType CheckingMachine::pop_slot() {
  if (!frame_.stack.empty()) return frame_.pop();
  verdict_.refuse_as(kUnderflow, "Attempt to pop empty stack.");
  return SlotType::top;
}

SlotType CheckingMachine::pop_any_reference() {
  const SlotType found = pop_slot();
  const Opcode opcode = instruction_.opcode;
  // Inference lets an uninitialised object only be stored, or compared with null.
  const bool may_be_new = !verdict_.infers_types() || opcode == astore || opcode == ifnull || opcode == ifnonnull;
  if (found.is_initialised_reference() || (found.is_any_reference() && may_be_new)) return found;
  if (opcode == astore && found.kind == SlotType::return_address) return found;
  verdict_.refuse_as({kBadOperand, kExpectingObject}, not_assignable(found, "reference type"));
  return SlotType::null;
}

SlotType CheckingMachine::pop_type(SlotType expected, const Wording& unrelated_class) {
  // HotSpot's type checker counts the slots before it looks at them, except in a return, a field access or a call.
  const bool counts_first = instruction_.opcode < ireturn && !verdict_.infers_types();
  if (counts_first && expected.is_two_slots() && frame_.stack.size() == 1) frame_.stack.clear();
  SlotType found = pop_slot();
  const bool is_whole = !expected.is_two_slots() || found.kind == SlotType::upper_half;
  if (expected.is_two_slots() && is_whole) found = pop_slot();
  if (is_whole && types_.is_assignable(found, expected)) return found;

  const std::string reason = not_assignable(found, types_.spell(expected));
  if (expected.kind != SlotType::reference) {
    verdict_.refuse_as({kBadOperand, fmt::format("Expecting to find {} on stack", types_.spell(expected))}, reason);
  } else if (found.is_initialised_reference()) {
    verdict_.refuse_as(unrelated_class, reason);
  } else {
    verdict_.refuse_as({unrelated_class.type_checking,
                        instruction_.opcode == athrow ? "Expecting to find object on stack" : kExpectingObject},
                       reason);
  }
  return expected;
}

SlotType CheckingMachine::pop_value(std::string_view descriptor) {
  if (descriptor == kAnyReference) return pop_any_reference();
  return pop_type(types_.described(descriptor), {kBadOperand, unrelated_class_wording(instruction_.opcode)});
}

void CheckingMachine::pop(std::string_view descriptor) { pop_value(descriptor); }

SlotType CheckingMachine::pop_array(std::string_view element) {
  const SlotType found = pop_slot();
  if (found.kind == SlotType::null || is_array_of(types_.name_of(found), element)) return found;
  const std::string where = found.is_any_reference() ? fmt::format(" in {}", mnemonic(instruction_.opcode)) : "";
  verdict_.refuse_as(
      {fmt::format("{}{}", kBadOperand, where), fmt::format("Expecting to find {} on stack", array_wording(element))},
      not_assignable(found, "an " + array_wording(element)));
  return SlotType::null;
}

std::string_view CheckingMachine::pop_arguments(std::string_view descriptor) {
  std::vector<std::string_view>& parameters = subject_.parameters;
  parameters.clear();
  const std::string_view result =
      for_each_parameter(descriptor, [&](std::string_view type) { parameters.push_back(type); });
  for (size_t i = parameters.size(); i > 0 && !verdict_.has_failed(); --i) pop(parameters[i - 1]);
  return result;
}

// Whether the top `count` slots, and the `under` slots below them, are each made of whole, usable values.
bool CheckingMachine::holds_whole_values(uint32_t count, uint32_t under) {
  const std::vector<SlotType>& stack = frame_.stack;
  for (uint32_t depth = 1; depth <= count + under; ++depth) {
    if (depth > stack.size()) {
      verdict_.refuse_as(kUnderflow, "Attempt to pop empty stack.");
      return false;
    }
    const SlotType found = stack[stack.size() - depth];
    const bool is_split = found.kind == SlotType::upper_half && (depth == count || depth == count + under);
    if (is_split || found.kind == SlotType::top) {
      verdict_.refuse_as({kBadOperand, "Attempt to split long or double on the stack"},
                         not_assignable(found, "category1 type"));
      return false;
    }
  }
  return true;
}

void CheckingMachine::discard(uint32_t count) {
  if (holds_whole_values(count, 0)) frame_.stack.resize(frame_.stack.size() - count);
}

void CheckingMachine::duplicate(uint32_t count, uint32_t under) {
  if (holds_whole_values(count, under)) frame_.duplicate(count, under);
  check_depth();
}

void CheckingMachine::swap() {
  if (holds_whole_values(1, 1)) frame_.swap();
}

SlotType CheckingMachine::checked_local(std::string_view descriptor, uint32_t local) {
  const SlotType found = frame_.local(local);
  const bool wants_reference = descriptor == kAnyReference;
  const bool is_pair = slot_count(descriptor) == 2;
  const bool is_whole = !is_pair || frame_.local(local + 1).kind == SlotType::upper_half;
  if (is_whole && (wants_reference ? found.is_any_reference() : found == types_.described(descriptor))) return found;

  const std::string which = is_pair ? fmt::format("pair {}/{}", local, local + 1) : fmt::to_string(local);
  std::string message = fmt::format("Register {} contains wrong type", which);
  if (wants_reference && found.kind == SlotType::return_address)
    message = "Cannot load return address from register " + which;
  const auto later_locals = frame_.locals | std::views::drop(local + slot_count(descriptor) - 1);
  if (std::ranges::all_of(later_locals, [](SlotType type) { return type.kind == SlotType::top; })) {
    message = "Accessing value from uninitialized register " + which;
  }
  const std::string wanted = wants_reference ? "reference type" : types_.spell(types_.described(descriptor));
  const bool overflows = is_pair && local + 2 > frame_.locals.size();
  verdict_.refuse_as({overflows ? "get long/double overflows locals" : "Bad local variable type", message},
                     fmt::format("Local {}: {}", which, not_assignable(found, wanted)));
  return SlotType::top;
}

void CheckingMachine::load(std::string_view descriptor, uint32_t local) { push_type(checked_local(descriptor, local)); }

void CheckingMachine::store(std::string_view descriptor, uint32_t local) {
  const SlotType value = pop_value(descriptor);
  frame_.set_local(local, value);
  if (value.is_two_slots()) frame_.set_local(local + 1, SlotType::upper_half);
}

void CheckingMachine::use_return_address(uint32_t local) {
  if (frame_.local(local).kind == SlotType::return_address) return;
  verdict_.refuse(fmt::format("Register {} contains wrong type", local), "It holds no return address");
}

void CheckingMachine::cast(std::string_view class_name) {
  pop(kObjectDescriptor);
  push_type(types_.named(class_name));
}

void CheckingMachine::return_value(std::string_view descriptor) {
  const SlotType value = pop_value(descriptor);
  const std::string_view declared = result_descriptor(subject_.method.descriptor);
  if (declared == "V") return verdict_.refuse_as({"Method does not expect a return value", kWrongReturn});
  const SlotType wanted = types_.described(declared);
  if (types_.is_assignable(value, wanted)) return;
  verdict_.refuse_as({"Bad return type", kWrongReturn}, not_assignable(value, types_.spell(wanted)));
}

void CheckingMachine::return_nothing() {
  if (result_descriptor(subject_.method.descriptor) != "V") {
    verdict_.refuse_as({"Method expects a return value", kWrongReturn});
  }
  if (frame_.this_is_uninitialised && subject_.method.name == "<init>") {
    verdict_.refuse_as(
        {"Constructor must call super() or this() before return", "Constructor must call super() or this()"});
  }
}

}  // namespace glassjar
