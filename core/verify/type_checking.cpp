#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <utility>

#include "verify/checking_machine.h"
#include "verify/method_under_check.h"
#include "verify/stack_map.h"
#include "verify/static_constraints.h"

// JVMS 4.10.1: one pass in the order of the code. Wherever paths join the compiler has declared a frame, and each
// path that leads there must fit it.
namespace glassjar {
namespace {

void check_variable_table(const MethodUnderCheck& subject) {
  for (const LocalVariable& variable : subject.code.variables) {
    subject.verdict.move_to(variable.start);
    if (!subject.map.starts_instruction(variable.start)) {
      subject.verdict.refuse_table({fmt::format("Illegal local variable table start_pc {}", variable.start), {}});
    }
    if (!subject.map.is_boundary(uint32_t{variable.start} + variable.length)) {
      subject.verdict.refuse_table({fmt::format("Illegal local variable table length {}", variable.length), {}});
    }
  }
}

class TypeChecker {
 public:
  explicit TypeChecker(const MethodUnderCheck& subject)
      : subject_(subject),
        verdict_(subject.verdict),
        declared_(read_stack_map(subject)),
        frame_(subject.entry_frame()) {}

  void run() {
    subject_.for_each_instruction([&](const Bytecode& instruction) { check(instruction); });
    check_encoding(subject_);
    verdict_.move_to(static_cast<uint32_t>(subject_.code.bytecode.size()));
    if (is_fallen_into_) verdict_.refuse("Control flow falls through code end");
  }

 private:
  void check(const Bytecode& instruction) {
    const Opcode opcode = instruction.opcode;
    adopt_declared_frame(instruction.bci);
    if (subject_.map.starts_handled_range(instruction.bci)) suits_handlers_ = false;
    is_fallen_into_ = falls_through(opcode);
    if (is_between(opcode, Opcode::istore, Opcode::astore)) return check_store(instruction);
    check_operands(subject_, instruction);
    if (verdict_.has_failed()) return;
    if (!subject_.code.handlers.empty() && calls_constructor(instruction)) return check_constructor_call(instruction);
    CheckingMachine::execute(subject_, instruction, frame_);
    for_each_target(subject_.code.bytecode, instruction, [&](uint32_t target) { check_jump(instruction.bci, target); });
    check_handlers_once(instruction.bci);
  }

  [[nodiscard]] bool calls_constructor(const Bytecode& instruction) const {
    return instruction.opcode == Opcode::invokespecial &&
           subject_.file.pool.member(instruction.pool_index()).name == "<init>";
  }

  // A handler sees the locals as they were before the store.
  void check_store(const Bytecode& instruction) {
    check_handlers_once(instruction.bci);
    const size_t local = instruction.local();
    const auto stored = [&] { return std::pair(frame_.local(local), frame_.local(local + 1)); };
    const auto before = stored();
    CheckingMachine::execute(subject_, instruction, frame_);
    if (stored() != before) suits_handlers_ = false;
    check_operands(subject_, instruction);
  }

  // A constructor that throws may or may not have initialised its object, so a handler must suit both.
  void check_constructor_call(const Bytecode& instruction) {
    TypeFrame thrown_from = frame_;
    CheckingMachine::execute(subject_, instruction, frame_);
    if (!suits_handlers_) check_handlers(instruction.bci, thrown_from);
    suits_handlers_ = frame_.locals == thrown_from.locals && !thrown_from.this_is_uninitialised;
    if (suits_handlers_) return;
    thrown_from.locals = frame_.locals;
    check_handlers(instruction.bci, thrown_from);
  }

  void check_jump(uint32_t bci, uint32_t target) {
    const auto offset = static_cast<int32_t>(target - bci);
    if (offset < -UINT16_MAX || offset > UINT16_MAX) {
      verdict_.refuse(fmt::format("Illegal target of jump or branch (bci {} + offset {})", bci, offset));
    }
    check_edge(target, frame_, frame_.stack, "Inconsistent stackmap frames at branch target");
  }

  void adopt_declared_frame(uint32_t bci) {
    if (next_declared_ == declared_.size() || declared_[next_declared_].bci != bci) {
      if (!is_fallen_into_) verdict_.refuse("Expecting a stack map frame", kNoFrame);
      return;
    }
    const TypeFrame& declared = declared_[next_declared_++].frame;
    if (const auto reason = is_fallen_into_ ? misfit(frame_, frame_.stack, declared) : std::nullopt) {
      verdict_.refuse("Instruction type does not match stack map", *reason);
    }
    frame_ = declared;
    suits_handlers_ = false;
  }

  void check_handlers_once(uint32_t bci) {
    if (!std::exchange(suits_handlers_, true)) check_handlers(bci, frame_);
  }

  void check_handlers(uint32_t bci, const TypeFrame& frame) {
    for (const ExceptionHandler& entry : subject_.code.handlers) {
      if (bci < entry.start || bci >= entry.end) continue;
      const SlotType exception = subject_.caught_by(entry);
      check_edge(entry.handler, frame, {&exception, 1}, "Stack map does not match the one at exception handler");
    }
  }

  void check_edge(uint32_t target, const TypeFrame& frame, std::span<const SlotType> stack, std::string_view fault) {
    const auto declared = std::ranges::lower_bound(declared_, target, {}, &DeclaredFrame::bci);
    if (declared == declared_.end() || declared->bci != target) {
      verdict_.refuse(fmt::format("Expecting a stackmap frame at branch target {}", static_cast<int32_t>(target)),
                      kNoFrame);
    } else if (const auto reason = misfit(frame, stack, declared->frame)) {
      verdict_.refuse(fmt::format("{} {}", fault, target), *reason);
    }
  }

  // JVMS 4.10.1.4: why the locals of `frame`, with `stack`, are not assignable to a declared frame.
  std::optional<std::string> misfit(const TypeFrame& frame, std::span<const SlotType> stack,
                                    const TypeFrame& declared) {
    if (stack.size() != declared.stack.size()) return "Current frame's stack size doesn't match stackmap.";
    if (auto reason = slot_misfit("locals", frame.locals, declared.locals)) return reason;
    if (auto reason = slot_misfit("stack", stack, declared.stack)) return reason;
    if (frame.this_is_uninitialised && !declared.this_is_uninitialised) {
      return "Current frame's flags are not assignable to stack map frame's.";
    }
    return std::nullopt;
  }

  std::optional<std::string> slot_misfit(std::string_view part, std::span<const SlotType> slots,
                                         std::span<const SlotType> declared) {
    TypeSystem& types = subject_.types;
    for (size_t i = 0; i < declared.size(); ++i) {
      const SlotType found = i < slots.size() ? slots[i] : SlotType{};
      if (types.is_assignable(found, declared[i])) continue;
      return fmt::format("Type {0} (current frame, {2}[{3}]) is not assignable to {1} (stack map, {2}[{3}])",
                         types.spell(found), types.spell(declared[i]), part, i);
    }
    return std::nullopt;
  }

  static constexpr std::string_view kNoFrame = "Expected stackmap frame at this location.";

  const MethodUnderCheck& subject_;
  ClassVerdict& verdict_;
  std::vector<DeclaredFrame> declared_;
  size_t next_declared_ = 0;
  TypeFrame frame_;
  bool is_fallen_into_ = true;
  bool suits_handlers_ = false;  // checked already, with the same locals and no new handler
};

}  // namespace

void check_types(const MethodUnderCheck& subject) {
  if (!subject.map.is_complete()) check_encoding(subject);
  check_handler_table(subject);
  check_variable_table(subject);
  if (!subject.verdict.has_failed()) TypeChecker(subject).run();
}

}  // namespace glassjar
