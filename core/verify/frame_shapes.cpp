#include "verify/frame_shapes.h"

#include <algorithm>

#include "verify/dataflow.h"
#include "verify/plain_machine.h"

namespace glassjar {
namespace {

constexpr uint32_t kWordBits = 32;
constexpr uint32_t kUsualSlots = 16;

size_t word_count(size_t bits) { return (bits + kWordBits - 1) / kWordBits; }

// Sets the bit of each reference among `types`, the first of which is in `slot`.
void set_bits(uint32_t* words, uint32_t slot, std::span<const SlotType> types) {
  for (const SlotType type : types) {
    words[slot / kWordBits] |= uint32_t{type.kind == SlotType::reference} << slot % kWordBits;
    ++slot;
  }
}

TypeFrame entry_frame(const MethodInfo& method) {
  TypeFrame frame;
  frame.stack.reserve(kUsualSlots);
  PlainMachine caller(frame, 0);
  if (!method.flags.is_static()) caller.push(kAnyReference);
  for_each_parameter(method.descriptor, [&](std::string_view type) { caller.push(type); });
  std::swap(frame.locals, frame.stack);
  frame.stack.reserve(kUsualSlots);
  return frame;
}

}  // namespace

// Notes the frame each time an instruction is reached, so that the last note is the final one.
class FrameShapes::Recorder final : public Dataflow {
 public:
  Recorder(FrameShapes& result, const ConstantPool& pool, const CodeAttribute& code)
      : Dataflow(code, result.map_), result_(result), pool_(pool) {}

 private:
  bool execute(const Bytecode& instruction, TypeFrame& frame) override {
    if (instruction.bci == 0 || result_.is_jump_target(instruction.bci)) {
      local_bits_.assign(word_count(frame.locals.size()), 0);
      set_bits(local_bits_.data(), 0, frame.locals);
    }
    record(result_.shapes_[instruction.bci], frame);
    // Without the places that values come from, types that merge are mostly equal.
    PlainMachine machine(frame, 0);
    apply_effect(machine, pool_, instruction);
    if (is_between(instruction.opcode, Opcode::istore, Opcode::astore)) note_store(instruction, frame);
    return true;
  }

  SlotType merge(SlotType known, SlotType arriving) override {
    const bool are_references = known.kind == SlotType::reference && arriving.kind == SlotType::reference;
    return are_references || known.kind == SlotType::integer ? known : SlotType::integer;
  }

  SlotType caught_by(const ExceptionHandler& /*handler*/) override { return SlotType::reference; }
  void refuse(std::string_view /*message*/) override {}  // valid code breaks no rule

  void note_store(const Bytecode& store, const TypeFrame& frame) {
    local_bits_.resize(word_count(frame.locals.size()));
    const uint32_t end = store.local() + slot_count(local_type(store.opcode));
    for (uint32_t local = store.local(); local < end; ++local) {
      local_bits_[local / kWordBits] &= ~(1U << local % kWordBits);
      set_bits(local_bits_.data(), local, {&frame.locals[local], 1});
    }
  }

  void record(Shape& shape, const TypeFrame& frame) {
    std::vector<uint32_t>& words = result_.reference_bits_;
    const size_t count = word_count(frame.locals.size() + frame.stack.size());
    // Merging never makes a frame larger, so the room taken on the first visit is enough for the later ones.
    const bool is_first_visit = shape.first_word == kUnreachable;
    if (is_first_visit) shape.first_word = static_cast<uint32_t>(words.size());
    for (size_t i = 0; i < count; ++i) {
      const uint32_t word = i < local_bits_.size() ? local_bits_[i] : 0;
      if (is_first_visit) {
        words.push_back(word);
      } else {
        words[shape.first_word + i] = word;
      }
    }
    shape.local_count = static_cast<uint16_t>(frame.locals.size());
    shape.stack_depth = static_cast<uint16_t>(frame.stack.size());
    set_bits(words.data() + shape.first_word, shape.local_count, frame.stack);
    result_.locals_used_ = std::max<uint32_t>(result_.locals_used_, shape.local_count);
    result_.stack_used_ = std::max<uint32_t>(result_.stack_used_, shape.stack_depth);
  }

  FrameShapes& result_;
  const ConstantPool& pool_;
  std::vector<uint32_t> local_bits_;  // of the frame being followed
};

FrameShapes::FrameShapes(const ClassFile& owner, const MethodInfo& method)
    : map_(*method.code), shapes_(method.code->bytecode.size()) {
  reference_bits_.reserve(map_.instruction_count());
  Recorder(*this, owner.pool, *method.code).run(entry_frame(method));
}

bool FrameShapes::local_is_reference(uint32_t bci, uint32_t local) const {
  return local < shapes_[bci].local_count && is_reference(shapes_[bci], local);
}

bool FrameShapes::operand_is_reference(uint32_t bci, uint32_t position_from_bottom) const {
  const Shape& shape = shapes_[bci];
  return position_from_bottom < shape.stack_depth && is_reference(shape, shape.local_count + position_from_bottom);
}

bool FrameShapes::is_reference(const Shape& shape, uint32_t slot) const {
  return ((reference_bits_[shape.first_word + (slot / kWordBits)] >> slot % kWordBits) & 1U) != 0;
}

}  // namespace glassjar
