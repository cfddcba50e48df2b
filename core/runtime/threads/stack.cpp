#include "runtime/threads/stack.h"

#include <algorithm>
#include <cstring>

namespace glassjar {
namespace {

// Small, since there may be 100,000 threads.
constexpr size_t kInitialBytes = 1024;
// So that the thread which is told that no more can start has the stack to deal with that.
constexpr uint64_t kOverdraftBytes = 64 << 20;

// How large a stack may grow, given what the others have taken.
size_t limit_of(size_t max_bytes, size_t held_bytes, const StackSpace& space) {
  const uint64_t all = space.max_bytes + kOverdraftBytes;
  const uint64_t reach = held_bytes + (all - std::min(space.used_bytes, all));
  return static_cast<size_t>(std::min<uint64_t>(max_bytes, std::max<uint64_t>(reach, kInitialBytes)));
}

}  // namespace

Slot* Stack::free_slots() const {
  return top == end_ ? reinterpret_cast<Slot*>(buffer_.get()) : top->slots + top->code->frame_slots;
}

size_t Stack::bytes_left() const {
  const size_t used =
      ((free_slots() - reinterpret_cast<Slot*>(buffer_.get())) * sizeof(Slot)) + ((depth() + 4) * sizeof(Frame));
  const size_t limit = limit_of(max_bytes_, capacity() * sizeof(Frame), space_);
  return limit - std::min(used, limit);
}

Result<> Stack::reserve(uint32_t frame_count, uint32_t slots) {
  auto* const old_slots = reinterpret_cast<Slot*>(buffer_.get());
  const auto used_slots = static_cast<size_t>(free_slots() - old_slots);
  const size_t needed = ((used_slots + slots) * sizeof(Slot) / sizeof(Frame)) + 1 + depth() + frame_count;
  if (needed <= capacity()) return {};
  const size_t limit = limit_of(max_bytes_, capacity() * sizeof(Frame), space_) / sizeof(Frame);
  if (needed > limit) return fail(failure::StackOverflow{});

  const size_t grown = std::min(std::max({needed, capacity() * 2, kInitialBytes / sizeof(Frame)}), limit);
  auto buffer = std::make_unique_for_overwrite<Frame[]>(grown);
  auto* const new_slots = reinterpret_cast<Slot*>(buffer.get());
  std::copy_n(old_slots, used_slots, new_slots);
  Frame* const new_top = buffer.get() + grown - depth();
  std::ranges::transform(frames(), new_top, [&](Frame frame) {
    frame.slots = new_slots + (frame.slots - old_slots);
    return frame;
  });
  space_.used_bytes += (grown - capacity()) * sizeof(Frame);
  top = new_top;
  end_ = buffer.get() + grown;
  buffer_ = std::move(buffer);
  return {};
}

void Stack::visit_references(const std::function<void(Ref&)>& visit) const {
  // Arguments belong to the callee, which may have overwritten them.
  const Slot* callee_slots = free_slots();
  auto depths = hollow.rbegin();
  for (const Frame& frame : frames()) {
    while (depths != hollow.rend() && depths->first > depth_of(&frame)) ++depths;
    if (depths == hollow.rend() || depths->last < depth_of(&frame))
      frame.code->visit_references(frame.pc, frame.slots, static_cast<uint32_t>(callee_slots - frame.slots), visit);
    callee_slots = frame.slots;
  }
}

}  // namespace glassjar
