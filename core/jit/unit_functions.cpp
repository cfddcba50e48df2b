#include "jit/unit_functions.h"

#include "classfile/modified_utf8.h"
#include "jit/lowering.h"
#include "jit/slot_usage.h"

namespace glassjar {
namespace {

using wasm::Op;
using wasm::Type;

// An upper estimate of a function's frame on the engine's stack, whose overflow wasm cannot catch.
constexpr uint32_t kEngineFrameBytes = 96, kEngineLocalBytes = 12;

const wasm::Signature kEntrySignature{{Type::i32, Type::i32, Type::i32}, {Type::i32}};
constexpr wasm::Local kEntrySlots{0};

// The type in which a loop will want a local, going by the next bytecode that loads it. Any choice is correct.
Type likely_type(const InterpretedCode& code, uint32_t first_instruction, uint32_t slot) {
  const ByteSpan bytes = code.method->info->code->bytecode;
  for (const uint32_t start : {code.positions[first_instruction].bci, 0U}) {
    for (uint32_t bci = start; bci < bytes.size();) {
      const Bytecode source = decode_bytecode(bytes, bci);
      if (is_between(source.opcode, Opcode::iload, Opcode::aload) && source.local() == slot) {
        return wasm_type("IJFDL"[source.opcode - Opcode::iload]);
      }
      bci = source.next_bci;
    }
  }
  return Type::i32;
}

void load_live_slots(FunctionState& state, const Unit& unit, SlotValues& values) {
  const SlotSet& live = state.jit_state.graph_of(*unit.code)->live_before(unit.first_instruction);
  for (uint32_t slot = 0; slot < unit.code->frame_slots; ++slot) {
    if (!live[slot]) continue;
    Type type = likely_type(*unit.code, unit.first_instruction, slot);
    if (wasm::is_wide(type) && !live[slot + 1]) type = Type::i32;
    state.out.get(kEntrySlots).access(wasm::load_of(type), slot * sizeof(Slot));
    values.pop(slot, type);
    if (wasm::is_wide(type)) ++slot;
  }
}

void declare_arguments(FunctionState& state, const Method& method, const JavaSignature& signature, SlotValues& values) {
  uint32_t slot = 0;
  for (uint32_t index = 0; index < signature.parameters.size(); ++index) {
    const Type type = signature.parameters[index];
    state.locals.assign(slot, type, {index});
    values.declare(slot, type, {.is_non_null = index == 0 && !method.flags.is_static()});
    slot += slots_of(type);
  }
}

wasm::Function compile_body(JitState& jit_state, uint32_t unit_index, wasm::Module& module,
                            const JavaSignature& signature) {
  const Unit& unit = jit_state.units[unit_index];
  wasm::Function out(unit.is_loop ? kEntrySignature : compiled_signature(signature));
  FunctionState state(jit_state, unit_index, module, out);
  SlotValues values(state.locals, 0, unit.code->frame_slots);
  if (unit.is_loop) {
    load_live_slots(state, unit, values);
  } else {
    declare_arguments(state, *unit.code->method, signature, values);
  }

  const wasm::Label left = out.open(Op::block);
  const wasm::Label returned = out.open(Op::block);
  out.get(state.room);
  const size_t weight = out.placeholder();
  out.op(Op::i32_sub).set(state.room);
  Lowering(state, *unit.code, {.left = left, .returned = returned}, values).lower_outermost(unit.first_instruction);
  out.close();
  if (signature.result != Type::none) {
    if (unit.is_loop) out.get(kEntrySlots);
    out.get(state.temporary(signature.result));
    if (unit.is_loop) out.access(wasm::store_of(signature.result), 0);
  }
  out.get(state.fuel).op(Op::return_).close();

  out.i32(address_of(&jit_state.context)).get(state.exit).i32(state.slot_count).get(state.fuel);
  state.call_helper(helpers::depart);
  if (!unit.is_loop && signature.result != Type::none) out.constant(signature.result, 0);
  out.i32(-1);

  // Room also stands for the Java stack that these frames would take, should they be handed to the interpreter.
  const size_t java_bytes =
      (state.slot_count * sizeof(Slot)) + ((state.max_depth + 1) * std::max<size_t>(sizeof(Frame), kRoomUnitBytes));
  const size_t bytes = std::max<size_t>(java_bytes, kEngineFrameBytes + (out.local_count() * kEngineLocalBytes));
  out.fill(weight, static_cast<uint32_t>((bytes / kRoomUnitBytes) + 1) << kFrameCountBits);
  return out;
}

// Calls the method with the arguments in an interpreter's frame, and leaves the result there.
wasm::Function compile_entry(const JavaSignature& signature, uint32_t method_function) {
  wasm::Function out(kEntrySignature);
  const wasm::Local room{1}, fuel{2};
  if (signature.result != Type::none) out.get(kEntrySlots);
  uint32_t slot = 0;
  for (const Type type : signature.parameters) {
    out.get(kEntrySlots).access(wasm::load_of(type), slot * sizeof(Slot));
    slot += slots_of(type);
  }
  out.get(room).get(fuel).op(Op::call, method_function).set(fuel);
  if (signature.result != Type::none) out.access(wasm::store_of(signature.result), 0);
  out.get(fuel);
  return out;
}

}  // namespace

wasm::Signature compiled_signature(const JavaSignature& signature) {
  wasm::Signature compiled{signature.parameters, {Type::i32}};
  compiled.parameters.insert(compiled.parameters.end(), {Type::i32, Type::i32});
  if (signature.result != Type::none) compiled.results.insert(compiled.results.begin(), signature.result);
  return compiled;
}

void compile_unit(JitState& jit_state, uint32_t unit, wasm::Module& module) {
  const Method& method = *jit_state.units[unit].code->method;
  const JavaSignature signature(method.descriptor, !method.flags.is_static());
  const std::string name = modified_to_utf8(fmt::format("{}.{}", method.owner->java_name(), method.name));
  const bool is_loop = jit_state.units[unit].is_loop;
  module.add(compile_body(jit_state, unit, module, signature), is_loop ? name + " (loop)" : name);
  if (!is_loop) module.add(compile_entry(signature, module.function_count() - 1), "(entry)");
}

}  // namespace glassjar
