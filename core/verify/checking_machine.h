#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "verify/method_under_check.h"

namespace glassjar {

// Runs one instruction on a frame of types, and refuses it unless it is type safe (JVMS 4.10.1.9). The public
// functions are the steps that effects.h builds instructions from.
class CheckingMachine {
 public:
  // The instruction's operands must have passed `check_operands`.
  static void execute(const MethodUnderCheck& subject, const Bytecode& instruction, TypeFrame& frame);

  void push(std::string_view descriptor);
  void push_null() { push_type(SlotType::null); }
  void push_uninitialised() { push_type({SlotType::uninitialised, instruction_.bci}); }
  void push_array_of(std::string_view class_name) { push_type(types_.array_of(class_name)); }
  void push_element_of(SlotType array);
  void push_return_address(uint32_t subroutine) { push_type({SlotType::return_address, subroutine}); }

  void pop(std::string_view descriptor);
  // Any array when `element` is empty.
  SlotType pop_array(std::string_view element);
  // Returns the descriptor of the result.
  std::string_view pop_arguments(std::string_view descriptor);
  void pop_receiver(const MemberReference& member);

  void discard(uint32_t count);
  void duplicate(uint32_t count, uint32_t under);
  void swap();

  void load(std::string_view descriptor, uint32_t local);
  void store(std::string_view descriptor, uint32_t local);
  void increment(uint32_t local) { checked_local("I", local); }
  void use_return_address(uint32_t local);

  void cast(std::string_view class_name);
  void return_value(std::string_view descriptor);
  void return_nothing();

 private:
  CheckingMachine(const MethodUnderCheck& subject, const Bytecode& instruction, TypeFrame& frame)
      : subject_(subject), types_(subject.types), verdict_(subject.verdict), instruction_(instruction), frame_(frame) {}

  void push_type(SlotType type);
  SlotType pop_slot();
  SlotType pop_any_reference();
  SlotType pop_type(SlotType expected, const Wording& unrelated_class);
  SlotType pop_value(std::string_view descriptor);
  SlotType checked_local(std::string_view descriptor, uint32_t local);
  bool holds_whole_values(uint32_t count, uint32_t under);
  void check_depth();

  // In receivers.cpp.
  void initialise_object(const MemberReference& constructor);
  bool may_construct(SlotType object, const MemberReference& constructor);
  bool sets_own_field_early(const MemberReference& field) const;

  [[nodiscard]] std::string not_assignable(SlotType found, std::string_view wanted) const;

  static constexpr std::string_view kBadOperand = "Bad type on operand stack";

  const MethodUnderCheck& subject_;
  TypeSystem& types_;
  ClassVerdict& verdict_;
  const Bytecode& instruction_;
  TypeFrame& frame_;
};

}  // namespace glassjar
