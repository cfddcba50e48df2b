#include "verify/static_constraints.h"

#include <fmt/format.h>

#include <algorithm>

#include "classfile/descriptor.h"
#include "verify/effects.h"

namespace glassjar {
namespace {

using enum Opcode;

class OperandCheck {
 public:
  OperandCheck(const MethodUnderCheck& subject, const Bytecode& instruction)
      : subject_(subject),
        file_(subject.file),
        verdict_(subject.verdict),
        instruction_(instruction),
        opcode_(instruction.opcode),
        index_(instruction.pool_index()) {}

  void run() {
    if ((opcode_ == jsr || opcode_ == ret) && !verdict_.infers_types()) return refuse_subroutine();
    if (!local_type(opcode_).empty()) return check_local();
    if (is_switch(opcode_)) check_switch();
    if (is_switch(opcode_) || is_branch(opcode_)) return check_targets();
    if (is_between(opcode_, getstatic, putfield)) return check_field();
    if (is_invoke(opcode_)) return check_call();
    if (opcode_ == ldc || opcode_ == ldc2_w) return check_constant();
    if (opcode_ == newarray && newarray_descriptor(instruction_.operand).empty()) {
      return verdict_.refuse_as({"Illegal newarray instruction", "Bad type passed to newarray"});
    }
    if (operand_format(opcode_) == OperandFormat::constant || opcode_ == multianewarray) check_class();
  }

 private:
  [[nodiscard]] ConstantTag tag() const { return file_.pool.tag(index_); }
  [[nodiscard]] uint8_t byte_at(uint32_t offset) const { return subject_.code.bytecode[instruction_.bci + offset]; }

  void refuse_subroutine() {
    verdict_.refuse(
        Opcode{byte_at(0)} == wide ? "Bad wide instruction" : fmt::format("Bad instruction: {:02x}", byte_at(0)),
        "Only class files before version 51 may have subroutines");
  }

  void check_local() {
    if (instruction_.local() + slot_count(local_type(opcode_)) <= subject_.code.max_locals) return;
    const bool loads_two = opcode_ == lload || opcode_ == dload;
    verdict_.refuse_as({loads_two ? "get long/double overflows locals" : "Local variable table overflow",
                        "Illegal local variable number"},
                       fmt::format("Local index {} is invalid", instruction_.local()));
  }

  void check_switch() {
    const uint32_t padded_length = switch_table_start(instruction_.bci) - instruction_.bci;
    for (uint32_t offset = 1; offset < padded_length && file_.major_version < kJava7; ++offset) {
      if (byte_at(offset) == 0) continue;
      verdict_.refuse_as({"Nonzero padding byte in lookupswitch or tableswitch", "Non zero padding bytes in switch"});
    }
    const SwitchTable table = decode_switch(subject_.code.bytecode, instruction_.bci);
    if (std::ranges::adjacent_find(table.cases, std::greater_equal{}, &SwitchCase::key) != table.cases.end()) {
      verdict_.refuse_as({"Bad lookupswitch instruction", "Unsorted lookup switch"}, "The keys must ascend");
    }
  }

  // Type checking demands more: a stack map frame at each target.
  void check_targets() {
    if (!verdict_.infers_types()) return;
    std::string_view message =
        is_switch(opcode_) ? "Illegal default target in switch" : "Illegal target of jump or branch";
    for_each_target(subject_.code.bytecode, instruction_, [&](uint32_t target) {
      if (!subject_.map.starts_instruction(target)) {
        verdict_.refuse(message, fmt::format("No instruction starts at {}", static_cast<int32_t>(target)));
      }
      message = "Illegal branch in tableswitch";
    });
  }

  bool require_entry(bool is_suitable) {
    if (is_suitable) return true;
    const bool is_in_pool = index_ > 0 && index_ < file_.pool.size();
    const std::string_view fault = is_in_pool ? "Illegal type at constant pool entry" : "Illegal constant pool index";
    verdict_.refuse_as({fmt::format("{} {} in class {}", fault, index_, dotted(file_.name)),
                        is_in_pool ? "Illegal type in constant pool" : fault},
                       fmt::format("Constant pool index {} is invalid", index_));
    return false;
  }

  void check_constant() {
    const std::string_view type = constant_type(file_.pool, index_);
    require_entry(!type.empty() && slot_count(type) == (opcode_ == ldc ? 1U : 2U) &&
                  (tag() != ConstantTag::class_name || file_.major_version >= kJava5));
  }

  void check_class() {
    if (!require_entry(tag() == ConstantTag::class_name)) return;
    const uint32_t dimensions = array_dimensions(file_.pool.text(index_));
    if (opcode_ == new_ && dimensions > 0) {
      verdict_.refuse_as({"Illegal new instruction", "Illegal creation of multi-dimensional array"});
    }
    if (opcode_ == anewarray && dimensions >= kMaxArrayDimensions) {
      verdict_.refuse_as(
          {"Illegal anewarray instruction, array has more than 255 dimensions", "Array with too many dimensions"});
    }
    if (opcode_ == multianewarray && (instruction_.second == 0 || std::cmp_greater(instruction_.second, dimensions))) {
      verdict_.refuse_as({dimensions == 0
                              ? "Illegal constant pool index in multianewarray instruction"
                              : fmt::format("Illegal dimension in multianewarray instruction: {}", instruction_.second),
                          "Illegal dimension argument"});
    }
  }

  void check_field() {
    if (!require_entry(tag() == ConstantTag::field_ref) || verdict_.infers_types()) return;
    if (opcode_ >= getfield && file_.pool.member(index_).class_name.starts_with('[')) {
      verdict_.refuse(fmt::format("Expecting reference to class in class {} at constant pool index {}",
                                  dotted(file_.name), index_));
    }
  }

  [[nodiscard]] bool suits_call() const {
    if (opcode_ == invokedynamic) return tag() == ConstantTag::invoke_dynamic;
    if (opcode_ == invokeinterface) return tag() == ConstantTag::interface_method_ref;
    if (tag() == ConstantTag::interface_method_ref) return opcode_ != invokevirtual && file_.major_version >= kJava8;
    return tag() == ConstantTag::method_ref;
  }

  void check_call() {
    if (opcode_ == invokedynamic && verdict_.infers_types()) {
      return verdict_.refuse("invokedynamic bytecode is not supported in this class file version");
    }
    if (!require_entry(suits_call())) return;
    if (opcode_ == invokedynamic) {
      if (byte_at(3) != 0 || byte_at(4) != 0) {
        verdict_.refuse("Third and fourth operand bytes of invokedynamic must be zero");
      }
      return check_callee_name(file_.pool.dynamic(index_).name);
    }
    const MemberReference callee = file_.pool.member(index_);
    if (opcode_ == invokeinterface) {
      if (byte_at(3) != parameter_slots(callee.descriptor) + 1) {
        verdict_.refuse_as(
            {"Inconsistent args count operand in invokeinterface", "Inconsistent args_size for invokeinterface"});
      }
      if (byte_at(4) != 0) verdict_.refuse("Fourth operand byte of invokeinterface must be zero");
    }
    if (opcode_ != invokespecial || callee.name != "<init>") check_callee_name(callee.name);
    if (opcode_ != invokespecial) return;
    if (callee.name != "<init>") return check_special_owner(callee.class_name);
    if (result_descriptor(callee.descriptor) != "V") verdict_.refuse("Return type must be void in <init> method");
  }

  void check_callee_name(std::string_view name) {
    if (!name.starts_with('<')) return;
    constexpr std::string_view kInternal = "Illegal call to internal method";
    verdict_.refuse_as({kInternal, name == "<init>" ? "Must call initializers using invokespecial" : kInternal});
  }

  // JVMS 4.9.2: invokespecial names the current class, a superclass or a direct superinterface.
  void check_special_owner(std::string_view owner) {
    TypeSystem& types = subject_.types;
    if (owner == file_.name || owner == file_.super_name) return;
    if (verdict_.infers_types()) {
      if (!types.is_superclass(owner)) verdict_.refuse("Illegal use of nonvirtual function call");
    } else if (!std::ranges::contains(file_.interfaces, owner)) {
      if (!types.is_assignable(types.current_class(), types.named(owner))) {
        verdict_.refuse("Bad invokespecial instruction: current class isn't assignable to reference class.");
      } else if (tag() == ConstantTag::interface_method_ref) {
        verdict_.refuse("Bad invokespecial instruction: interface method to invoke is not in a direct superinterface.");
      }
    }
  }

  const MethodUnderCheck& subject_;
  const ClassFile& file_;
  ClassVerdict& verdict_;
  const Bytecode& instruction_;
  Opcode opcode_;
  uint16_t index_;
};

}  // namespace

void check_encoding(const MethodUnderCheck& subject) {
  const auto fault = subject.map.undecodable();
  if (!fault) return;
  const Opcode opcode{subject.code.bytecode[fault->bci]};
  const bool is_cut = fault->error == DecodeError::truncated && !is_switch(opcode);
  const std::string code = subject.map.is_complete() ? fmt::format(": {:02x}", std::to_underlying(opcode)) : "";
  const char* inference = is_cut ? "Code stops in the middle of instruction  starting" : "Illegal instruction found";
  subject.verdict.move_to(fault->bci);
  subject.verdict.refuse_as({"Bad instruction" + code, fmt::format("{} at offset {}", inference, fault->bci)},
                            is_cut ? "The code ends within the instruction" : "These bytes are no instruction");
}

void check_handler_table(const MethodUnderCheck& subject) {
  ClassVerdict& verdict = subject.verdict;
  const auto require = [&](bool holds, std::string_view field, uint32_t bci, std::string_view inference_wording) {
    if (!holds) verdict.refuse_table({fmt::format("Illegal exception table {} {}", field, bci), inference_wording});
  };
  for (const ExceptionHandler& entry : subject.code.handlers) {
    verdict.move_to(entry.handler);
    constexpr std::string_view kBadRange = "Illegal exception table range";
    require(subject.map.starts_instruction(entry.start), "start_pc", entry.start, kBadRange);
    require(subject.map.is_boundary(entry.end), "end_pc", entry.end, kBadRange);
    require(subject.map.starts_instruction(entry.handler) && (entry.handler > 0 || !verdict.infers_types()),
            "handler_pc", entry.handler, "Illegal exception table handler");

    const SlotType caught = subject.caught_by(entry);
    // Loaded now, since there may be no memory or stack left for that when it is needed.
    if (entry.catch_type != 0 && subject.types.name_of(caught) == kThrowableName) subject.types.facts(kThrowableName);
    if (subject.types.is_assignable(caught, subject.types.named(kThrowableName))) continue;
    verdict.refuse_as({fmt::format("Catch type is not a subclass of Throwable in exception handler {}", entry.handler),
                       "catch_type not a subclass of Throwable"},
                      fmt::format("Type {} is not assignable to '{}'", subject.types.spell(caught), kThrowableName));
  }
}

void check_operands(const MethodUnderCheck& subject, const Bytecode& instruction) {
  OperandCheck(subject, instruction).run();
}

}  // namespace glassjar
