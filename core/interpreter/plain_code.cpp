// Swaps a method's register code for the plain translation, in which a debugger can stop before any bytecode. The
// InterpretedCode stays where it is, so every cache that points to it stays right.
#include "interpreter/interpreter.h"
#include "interpreter/translator.h"

namespace glassjar {
namespace {

// By bci: the `pass` that the bytecode starts with. Its first real instruction is the next.
std::vector<uint32_t> find_starts(const InterpretedCode& plain) {
  std::vector<uint32_t> starts(plain.method->info->code->bytecode.size());
  // Backwards, since a loop's test is repeated further on.
  for (auto index = static_cast<uint32_t>(plain.instructions.size()); index-- > 0;) {
    if (starts_bytecode(plain.instructions[index].operation)) starts[plain.positions[index].bci] = index;
  }
  return starts;
}

void put_in_slots(std::span<const Emitter::Operand> operands, uint32_t first_operand, Slot* slots) {
  using Kind = Emitter::Operand::Kind;
  for (size_t index = 0; index < operands.size(); ++index) {
    const Emitter::Operand& operand = operands[index];
    if (operand.kind == Kind::in_place) continue;
    slots[first_operand + index] = operand.kind == Kind::copy ? slots[operand.value] : operand.value;
  }
}

}  // namespace

void Interpreter::make_plain(InterpretedCode& code) {
  if (code.is_plain) return;
  if (jit_ != nullptr) jit_->forget(code);
  if (machine_.has_provisional_links(code)) machine_.undo_provisional_links();
  const Shortcuts shortcuts = find_shortcuts(*code.method);
  const std::unique_ptr<InterpretedCode> plain = translate_plainly(*code.method, shortcuts.repeated_tests);
  const std::vector<uint32_t> starts = find_starts(*plain);

  // The trace would see a call site being linked again. Other instructions may link once more.
  for (const Instruction& old : code.instructions) {
    if (!has_site(old.operation)) continue;
    Instruction& call = plain->instructions[starts[code.bci_at(&old)] + 1];
    call.operation = old.operation;
    call.site = old.site;
  }

  for (const auto& [id, each] : runtime_.scheduler.threads()) {
    for (Frame& moved : each->stack.frames()) {
      if (moved.code != &code) continue;
      auto index = static_cast<uint32_t>(moved.pc - code.entry);
      if (index >= code.prologue_size) {
        put_in_slots(shortcuts.operands[index], code.first_operand, moved.slots);
        const bool has_begun = &moved != each->stack.top || each->pause != Pause::none;
        // A thread that has yielded has yet to record that call's result.
        const bool is_after_call = moved.pc->operation == Operation::trace_result;
        index = is_after_call ? starts[code.bci_at(moved.pc - 1)] + 2 : starts[moved.bci()] + (has_begun ? 1 : 0);
      }
      moved.pc = plain->entry + index;
    }
  }

  code.instructions = std::move(plain->instructions);
  code.positions = std::move(plain->positions);
  code.handlers = std::move(plain->handlers);
  code.switches = std::move(plain->switches);
  code.entry = code.instructions.data();
  code.is_plain = true;
}

void Interpreter::place_stops(InterpretedCode& code, const std::function<bool(uint32_t)>& is_wanted) {
  make_plain(code);
  const bool had_stops = std::exchange(code.has_stops, false);
  for (Instruction& each : code.instructions) {
    if (!starts_bytecode(each.operation)) continue;
    each.operation = is_wanted(code.bci_at(&each)) ? Operation::stop : Operation::pass;
    code.has_stops |= each.operation == Operation::stop;
  }
  if (code.has_stops && !had_stops && jit_ != nullptr) jit_->forget(code);
}

}  // namespace glassjar
