#include "interpreter/translator.h"

#include "interpreter/translation.h"

namespace glassjar {
namespace {

// Above the operand stack: room for a call's appendix, or for swapping.
constexpr uint32_t kSpareSlots = 2;

Operation return_operation(std::string_view type) {
  if (type == "V") return Operation::return_void;
  if (type == "Z") return Operation::return_boolean;
  return slot_count(type) == 2 ? Operation::return_wide : Operation::return_word;
}

// So that a turn can end between a check and an act, or between two locks, where the library does both. With two ticks,
// the shortest turn always does.
int32_t library_entry_ticks(const Method& method) {
  constexpr auto kActs =
      std::to_array<std::string_view>({"acquire", "add", "decrementAndGet", "getAnd", "incrementAndGet", "lock",
                                       "offer", "poll", "pop", "push", "put", "remove", "set"});
  const bool is_act = method.owner->name.starts_with("java/util/") &&
                      std::ranges::any_of(kActs, [&](std::string_view act) { return method.name.starts_with(act); });
  return is_act ? 2 : 0;
}

std::unique_ptr<InterpretedCode> lay_out_frame(Method& method) {
  auto code = std::make_unique<InterpretedCode>();
  code->method = &method;
  code->entry_ticks = library_entry_ticks(method);
  const FrameShapes& shapes = code->shapes.emplace(*method.owner->file, *method.info);
  code->first_operand = shapes.locals_used() * (shapes.has_subroutines() ? 2 : 1);
  code->frame_slots = code->first_operand + shapes.stack_used() + kSpareSlots;
  return code;
}

}  // namespace

Translation::Translation(InterpretedCode& code, Style style, Shortcuts* shortcuts)
    : code_(code),
      style_(style),
      shortcuts_(shortcuts),
      out_(code, style == Style::fast && shortcuts != nullptr ? &shortcuts->operands : nullptr),
      labels_(source_.bytecode.size(), kNoInstruction) {}

void Translation::run(Tracing tracing) {
  code_.instructions.reserve(source_.bytecode.size() / 2);
  code_.positions.reserve(source_.bytecode.size() / 2);
  code_.is_plain = style_ == Style::plain;
  tracing_ = tracing;
  translate_prologue();
  bool falls_in = false;
  for (uint32_t bci = 0; bci < source_.bytecode.size(); bci = current_.next_bci) {
    current_ = decode_bytecode(source_.bytecode, bci);
    if (!shapes_.is_reachable(bci)) continue;
    out_.move_to(bci);
    if (code_.is_plain || !falls_in || shapes_.is_jump_target(bci)) {
      if (falls_in) out_.materialize_all();
      out_.start_block(shapes_.stack_depth(bci));
      labels_[bci] = out_.next_index();
    }
    if (code_.is_plain) out_.emit({Operation::pass});
    translate_current();
    falls_in = falls_through(current_.opcode);
  }
  resolve_labels();
}

void Translation::translate_prologue() {
  if (tracing_ == Tracing::on) out_.emit({Operation::trace_entry});
  if (method_.is_synchronized()) {
    out_.emit({.operation = method_.flags.is_static() ? Operation::monitor_enter_class : Operation::monitor_enter,
               .c = ticks_,
               .field = {.mirror = method_.owner->mirror}});
  }
  if (shapes_.has_subroutines()) {
    for (uint32_t each = 0; each < shapes_.locals_used(); ++each)
      out_.emit({Operation::constant, reference_local(each)});
    for_each_reference_argument(method_, [&](uint32_t slot) {
      out_.emit({Operation::move, reference_local(slot), static_cast<SlotIndex>(slot)});
    });
  }
  code_.prologue_size = out_.next_index();
}

void Translation::translate_current() {
  using enum Opcode;
  const Opcode opcode = current_.opcode;
  constexpr std::string_view kTypes = "IJFDR";
  if (opcode <= ldc2_w) return translate_constant();
  if (opcode <= aload) return out_.push_local(local(kTypes[opcode - iload]), size_of(kTypes[opcode - iload]));
  if (is_between(opcode, istore, astore))
    return out_.store_local(local(kTypes[opcode - istore]), size_of(kTypes[opcode - istore]));
  if (opcode <= sastore) return translate_array_access();
  if (opcode <= swap) return translate_stack_shuffle();
  if (opcode <= dcmpg) return translate_arithmetic();
  if (opcode <= if_acmpne || opcode == ifnull || opcode == ifnonnull) return translate_branch();
  if (opcode <= lookupswitch) return translate_jump();
  if (opcode <= return_) return translate_return();
  if (opcode <= putfield) return translate_field_access();
  if (opcode <= invokedynamic) return translate_call();
  translate_object_operation();
}

void Translation::emit_hook(Operation hook, uint32_t result_size) {
  if (tracing_ == Tracing::off) return;
  out_.emit({hook, 0, result_size > 0 ? out_.slot_of(result_size, result_size) : SlotIndex{0},
             static_cast<SlotIndex>(result_size)});
}

void Translation::translate_return() {
  const std::string_view type = result_descriptor(method_.descriptor);
  const uint32_t size = slot_count(type);
  if (takes_locks_)
    out_.emit({.operation = Operation::release_locks, .c = static_cast<SlotIndex>(method_.is_synchronized() ? 1 : 0)});
  // JVMS 6.5, ireturn: the value is narrowed to the method's type. The library's already are.
  if (const size_t narrow = std::string_view("BCS").find(type);
      narrow != std::string_view::npos && !method_.owner->is_trusted) {
    out_.emit({Operation::i2b + static_cast<int>(narrow), 0, out_.slot_of(1)}, 1, 1);
  }
  emit_hook(Operation::trace_exit, size);
  out_.emit({return_operation(type), 0, size > 0 ? out_.slot_of(size, size) : SlotIndex{0}}, size);
}

void Translation::translate_field_access() {
  const uint32_t size = slot_count(pool_.member(current_.pool_index()).descriptor);
  switch (current_.opcode) {
    case Opcode::getstatic: return out_.emit({Operation::link}, 0, size);
    case Opcode::putstatic: return out_.emit({Operation::link, out_.slot_of(size, size), 0, ticks_}, size);
    case Opcode::getfield: return out_.emit({Operation::link, 0, out_.slot_of(1)}, 1, size);
    default: return out_.emit({Operation::link, out_.slot_of(size, size), out_.slot_of(size + 1), ticks_}, size + 1);
  }
}

void Translation::translate_call() {
  const Opcode opcode = current_.opcode;
  const uint16_t index = current_.pool_index();
  const std::string_view descriptor =
      opcode == Opcode::invokedynamic ? pool_.dynamic(index).descriptor : pool_.member(index).descriptor;
  const uint32_t arguments = parameter_slots(descriptor) + (has_receiver(opcode) ? 1 : 0);
  if (method_.owner->in_program) code_.entry_ticks = 1;
  out_.materialize(arguments);
  // Even a void call has a place for a result: the library drops a VarHandle's by calling its method as void.
  out_.emit({Operation::link, out_.own_slot(arguments), out_.own_slot(arguments), out_.own_slot(0)}, arguments,
            slot_count(result_descriptor(descriptor)));
  // By then the frame has the shape of the next bytecode.
  out_.move_to(current_.next_bci);
  emit_hook(Operation::trace_result, slot_count(result_descriptor(descriptor)));
}

void Translation::translate_object_operation() {
  switch (current_.opcode) {
    case Opcode::new_: return out_.emit({Operation::link}, 0, 1);
    case Opcode::arraylength: return out_.emit({Operation::array_length, 0, out_.slot_of(1)}, 1, 1);
    case Opcode::athrow: return out_.emit({Operation::throw_exception, 0, out_.slot_of(1)}, 1);
    case Opcode::checkcast: return out_.emit({Operation::link, 0, out_.slot_of(1)});
    case Opcode::monitorenter: return out_.emit({Operation::monitor_enter, 0, out_.slot_of(1), ticks_}, 1);
    case Opcode::monitorexit: return out_.emit({Operation::monitor_exit, 0, out_.slot_of(1)}, 1);
    case Opcode::multianewarray: {
      const auto dimensions = static_cast<SlotIndex>(current_.second);
      out_.materialize(dimensions);
      return out_.emit({Operation::link, 0, out_.own_slot(dimensions), dimensions}, dimensions, 1);
    }
    default: return out_.emit({Operation::link, 0, out_.slot_of(1), 1}, 1, 1);  // newarray, anewarray, instanceof
  }
}

std::unique_ptr<InterpretedCode> translate(Method& method, Tracing tracing) {
  std::unique_ptr<InterpretedCode> code = lay_out_frame(method);
  if (!std::in_range<SlotIndex>(code->frame_slots)) return nullptr;
  // A return address names an instruction, so a frame that may hold one could not be moved to plain code later.
  if (tracing == Tracing::on && code->shapes->has_subroutines()) return translate_plainly(method, {});
  Translation(*code, Translation::Style::fast, nullptr).run(tracing);
  return code;
}

Shortcuts find_shortcuts(Method& method) {
  Shortcuts shortcuts;
  Translation(*lay_out_frame(method), Translation::Style::fast, &shortcuts).run(Tracing::on);
  return shortcuts;
}

std::unique_ptr<InterpretedCode> translate_plainly(Method& method, std::vector<uint32_t> repeated_tests) {
  std::unique_ptr<InterpretedCode> code = lay_out_frame(method);
  Shortcuts shortcuts{.repeated_tests = std::move(repeated_tests)};
  Translation(*code, Translation::Style::plain, &shortcuts).run(Tracing::on);
  return code;
}

std::unique_ptr<InterpretedCode> wrap_instruction(Method& method, Instruction body) {
  auto code = std::make_unique<InterpretedCode>();
  code->method = &method;
  code->frame_slots = method.argument_slots + kSpareSlots;
  code->instructions = {body, {return_operation(result_descriptor(method.descriptor)), 0, body.a}};
  code->entry = code->instructions.data();
  return code;
}

}  // namespace glassjar
