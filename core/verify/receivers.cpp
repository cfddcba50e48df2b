#include <fmt/format.h>

#include <algorithm>

#include "verify/checking_machine.h"

// The object that a field instruction or a call works on.
namespace glassjar {
namespace {

using enum Opcode;

constexpr std::string_view kBadProtectedAccess = "Bad access to protected data";

std::string_view inference_wording(Opcode opcode) {
  if (opcode == invokespecial) return "Incompatible object argument for invokespecial";
  return is_invoke(opcode) ? "Incompatible object argument for function call"
                           : "Incompatible type for getting or setting field";
}

}  // namespace

void CheckingMachine::pop_receiver(const MemberReference& member) {
  const Opcode opcode = instruction_.opcode;
  if (opcode == invokespecial && member.name == "<init>") return initialise_object(member);
  if (opcode == putfield && sets_own_field_early(member)) {
    frame_.pop();
    return;
  }
  const SlotType owner = opcode == invokespecial ? types_.current_class() : types_.named(member.class_name);
  const SlotType receiver = pop_type(
      owner, {opcode == putfield ? "Bad type on operand stack in putfield" : kBadOperand, inference_wording(opcode)});
  if (opcode == invokespecial || opcode == invokeinterface || types_.allows_protected_access(member, receiver)) return;
  verdict_.refuse_as({fmt::format("{} in {}", kBadProtectedAccess, mnemonic(opcode)), kBadProtectedAccess},
                     not_assignable(receiver, types_.spell(types_.current_class())));
}

// A constructor may set its own class's fields before it calls another constructor, as inner classes do.
bool CheckingMachine::sets_own_field_early(const MemberReference& field) const {
  if (frame_.stack.empty() || frame_.stack.back().kind != SlotType::uninitialised_this) return false;
  return field.class_name == subject_.file.name && std::ranges::any_of(subject_.file.fields, [&](const FieldInfo& own) {
           return own.name == field.name && own.descriptor == field.descriptor;
         });
}

void CheckingMachine::initialise_object(const MemberReference& constructor) {
  const SlotType object = pop_slot();
  if (!may_construct(object, constructor)) return;
  const bool is_this = object.kind == SlotType::uninitialised_this;
  const SlotType initialised = is_this ? types_.current_class() : types_.named(constructor.class_name);
  if (!is_this && !types_.allows_protected_access(constructor, initialised)) {
    verdict_.refuse_as({"Bad access to protected <init> method", kBadProtectedAccess});
  }
  std::ranges::replace(frame_.locals, object, initialised);
  std::ranges::replace(frame_.stack, object, initialised);
  if (is_this) frame_.this_is_uninitialised = false;
}

bool CheckingMachine::may_construct(SlotType object, const MemberReference& constructor) {
  constexpr std::string_view kWrongConstructor = "Call to wrong initialization method";
  const ClassFile& file = subject_.file;
  if (object.kind == SlotType::uninitialised_this) {
    if (constructor.class_name == file.name || constructor.class_name == file.super_name) return true;
    verdict_.refuse_as({"Bad <init> method call", kWrongConstructor},
                       fmt::format("'{}' is neither this class nor its superclass", constructor.class_name));
  } else if (object.kind == SlotType::uninitialised) {
    // A stack map can name a `new` that lies ahead and has not been checked yet.
    const uint16_t created = decode_bytecode(subject_.code.bytecode, object.detail).pool_index();
    if (file.pool.tag(created) == ConstantTag::class_name && file.pool.text(created) == constructor.class_name) {
      return true;
    }
    verdict_.refuse_as(
        {"Call to wrong <init> method", kWrongConstructor},
        fmt::format("The object created at {} is no '{}'", uint32_t{object.detail}, constructor.class_name));
  } else {
    verdict_.refuse_as({object.is_any_reference() ? "Bad operand type when invoking <init>" : kBadOperand,
                        "Expecting to find uninitialized object on stack"},
                       not_assignable(object, "an uninitialized object"));
  }
  return false;
}

}  // namespace glassjar
