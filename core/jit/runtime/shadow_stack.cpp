#include "jit/runtime/shadow_stack.h"

#include <algorithm>
#include <stdexcept>

namespace glassjar::jit {
namespace {

// Below this, compiled code would leave at once.
constexpr uint32_t kMinRoomBytes = 4 << 10;

uint8_t* at(uint32_t address) { return reinterpret_cast<uint8_t*>(uintptr_t{address}); }

}  // namespace

// A shadow frame weighs at least as much as its Java frames, so a run that starts late enough ends where they would.
std::optional<uint32_t> ShadowStack::begin_run() {
  const Thread& thread = *context_.machine.thread;
  const uint32_t limit = context_.stack_limit();
  const auto java_room = static_cast<uint32_t>(std::min<size_t>(thread.stack.bytes_left(), kStackBytes)) & ~7U;
  const uint32_t base = std::max(limit - java_room, runs_.empty() ? 0 : run().ceiling);
  if (base + kMinRoomBytes > limit) return {};
  const uint32_t depth = thread.stack.depth();
  size_t first_lock = thread.locks.size();
  while (first_lock > 0 && thread.locks[first_lock - 1].depth == depth) --first_lock;
  runs_.push_back({base, base, base, depth, first_lock});
  return base;
}

void ShadowStack::give_locks_depths(const Position& position, uint32_t outermost_depth, size_t first_lock) const {
  size_t end = first_lock + position.locks_with_callers();
  for (const Position* each = &position; each != nullptr; each = each->caller) {
    for (uint32_t lock = 0; lock < each->locks; ++lock)
      context_.machine.thread->locks[--end].depth = outermost_depth + each->depth;
  }
}

void ShadowStack::place_frames(const Position& innermost, Slot* slots) {
  if (next_lock_ < context_.machine.thread->locks.size()) {
    give_locks_depths(innermost, stack().depth() + 1, next_lock_);
    next_lock_ += innermost.locks_with_callers();
  }
  Frame* frame = stack().top -= innermost.depth + 1;
  for (const Position* each = &innermost; each != nullptr; each = each->caller)
    *frame++ = {each->code, each->instruction, slots + each->base};
}

const Exit& ShadowStack::show(uint32_t top, uint32_t ceiling) {
  Run& shown = run();
  shown.top = top;
  shown.ceiling = ceiling;
  if (!stack().reserve(0, (top - shown.base) / sizeof(Slot)))
    throw std::logic_error("compiled code ran past the stack's limit");
  Slot* slots = stack().top->slots;
  stack().pop();
  next_lock_ = shown.first_lock;
  const Exit* last = nullptr;
  for_each_frame(shown, [&](const Exit& exit, uint32_t) {
    place_frames(*exit.position, slots);
    slots += exit.position->base + exit.position->instruction->b;
    last = &exit;
  });
  shown.shown = stack().depth() + 1 - shown.depth;
  stack().hollow.push_back({shown.depth, stack().depth()});
  return *last;
}

void ShadowStack::write_values(const Exit& exit, uint32_t frame, std::span<Slot> slots) const {
  Heap& heap = context_.runtime.heap;
  std::vector<Ref> objects;
  for (const VirtualObject& object : exit.objects) objects.push_back(heap.allocate(object.id, object.size));
  const auto value_of = [&](Word word) -> uint32_t {
    switch (word.source) {
      case Word::constant: return word.value;
      case Word::cell: return heap.cells()[Cell{word.value}].offset;
      case Word::shadow_frame: return load<uint32_t>(at(frame + word.value));
      case Word::spilled: return context_.spilled[word.value];
      default: return objects[word.value].offset;
    }
  };
  for (size_t index = 0; index < objects.size(); ++index) {
    for (const Word field : exit.objects[index].fields) {
      const uint32_t value = value_of(field);
      if (field.is_reference) {
        heap.set(objects[index], field.place, Ref{value});
      } else {
        std::memcpy(heap.address(objects[index], field.place), &value, field.bytes);
      }
    }
  }
  std::ranges::fill(slots, kLostSlot);
  for (const Word word : exit.slots) slots.data()[word.place] = value_of(word);
}

void ShadowStack::fill() {
  Slot* slots = stack().frames()[stack().depth() - run().depth].slots;
  for_each_frame(run(), [&](const Exit& exit, uint32_t frame) {
    const uint32_t below_arguments = exit.position->base + exit.position->instruction->b;
    write_values(exit, frame, {slots, below_arguments});
    slots += below_arguments;
  });
  stack().hollow.back().last = 0;
}

void ShadowStack::hide() {
  stack().top += run().shown - 1;
  release();
}

void ShadowStack::release() {
  stack().hollow.pop_back();
  run().top = run().base;
}

Result<> ShadowStack::push_frames(const Exit& exit, uint32_t frame) {
  const Position& position = *exit.position;
  uint32_t size = 0;
  for (const Position* each = &position; each != nullptr; each = each->caller)
    size = std::max(size, each->base + each->code->frame_slots);
  const bool is_outermost = frame == run().base;
  const uint32_t first = is_outermost ? 0 : stack().top->pc->b;
  const uint32_t taken = stack().top->code->frame_slots;
  TRY(stack().reserve(position.depth + (is_outermost ? 0 : 1), std::max(first + size, taken) - taken));
  Slot* const slots = stack().top->slots + first;
  if (is_outermost) {
    stack().pop();
    next_lock_ = run().first_lock;
  }
  place_frames(position, slots);
  write_values(exit, frame, {slots, size});
  return {};
}

void ShadowStack::visit_references(const std::function<void(Ref&)>& visit) const {
  const Runtime& runtime = context_.runtime;
  // What the frames would be given must outlive them. The copies are only marked, or moved as their cells are.
  const auto keep = [&](Ref object) {
    if (object) visit(object);
  };
  const auto keep_constants = [&](std::span<const Word> words) {
    for (const Word word : words) {
      if (word.source == Word::cell) keep(runtime.heap.cells()[Cell{word.value}]);
    }
  };
  for (const Run& each : runs_) {
    for_each_frame(each, [&](const Exit& exit, uint32_t frame) {
      for (const uint32_t offset : exit.references) {
        Ref& reference = *reinterpret_cast<Ref*>(at(frame + offset));
        if (reference && reference.offset % 2 == 0) visit(reference);
      }
      keep_constants(exit.slots);
      for (const VirtualObject& object : exit.objects) {
        keep(runtime.heap.cells()[runtime.classes[object.id].mirror]);
        keep_constants(object.fields);
      }
    });
  }
}

bool ShadowStack::has_invalid_code() const {
  bool is_found = false;
  for (const Run& each : runs_)
    for_each_frame(each, [&](const Exit& exit, uint32_t) { is_found |= exit.unit->state == Unit::State::invalid; });
  return is_found;
}

}  // namespace glassjar::jit
