#include "jit/wasm/exits.h"

#include <algorithm>

namespace glassjar::jit {
namespace {

uint32_t bytes_stored_by(Op store) {
  if (store == Op::i32_store8) return 1;
  return store == Op::i32_store16 ? 2 : sizeof(Slot);
}

}  // namespace

const Exit& record_exit(Compilation& compilation, const Schedule::PlannedExit& planned, const Homes& homes) {
  const Snapshot& snapshot = *planned.snapshot;
  Exit& exit = compilation.unit.exits.emplace_front(Exit{.unit = &compilation.unit,
                                                         .position = snapshot.position,
                                                         .cause = snapshot.cause,
                                                         .ticks = static_cast<uint8_t>(snapshot.ticks),
                                                         .callee = snapshot.callee});
  for (const Node* object : snapshot.objects)
    exit.objects.push_back({object->bound.klass->id, static_cast<uint32_t>(object->bits)});
  for (const Node* reference : planned.references) exit.references.push_back(homes.offset_of(*reference));
  const auto number_of = [&](const Node* object) {
    return static_cast<uint32_t>(std::ranges::find(snapshot.objects, object) - snapshot.objects.begin());
  };

  // With what is added for the second word of a long or a double.
  const auto source_of = [&](const Node& value, uint32_t half) -> std::pair<Word::Source, uint32_t> {
    if (value.is_constant()) return {Word::constant, static_cast<uint32_t>(value.bits >> (32 * half))};
    if (value.kind == Kind::object) return {Word::cell, compilation.cell_of({static_cast<uint32_t>(value.bits)}).index};
    if (value.is_virtual) return {Word::object, number_of(&value)};
    uint32_t slot = half;
    for (const Node* spilled : planned.in_locals) {
      if (spilled == &value) return {Word::spilled, slot};
      slot += slots_of(spilled->type);
    }
    return {Word::shadow_frame, homes.offset_of(value) + (half * sizeof(Slot))};
  };
  exit.slots.reserve(snapshot.entries.size());
  for (const auto& [value, place, holder, store] : snapshot.entries) {
    for (uint32_t half = 0; half < slots_of(value->type); ++half) {
      const auto [source, number] = source_of(*value, half);
      (holder != nullptr ? exit.objects[number_of(holder)].fields : exit.slots)
          .push_back({place + (half * (holder != nullptr ? uint32_t{sizeof(Slot)} : 1)), source, bytes_stored_by(store),
                      value->type == Type::ref, number});
    }
  }
  return exit;
}

uint32_t java_bytes_at(const Exit& exit) {
  uint32_t slots = 0;
  for (const Position* each = exit.position; each != nullptr; each = each->caller)
    slots = std::max(slots, each->base + each->code->frame_slots);
  return static_cast<uint32_t>((slots * sizeof(Slot)) + ((exit.position->depth + 2) * sizeof(Frame)));
}

}  // namespace glassjar::jit
