#include "runtime/stack.h"

#include <algorithm>
#include <cstring>

namespace glassjar {
namespace {

// Small, since there may be 100,000 threads.
constexpr size_t kInitialBytes = 1024;

}  // namespace

Stack::Stack(size_t max_bytes) : max_bytes_(max_bytes) {}

Slot* Stack::free_slots() const {
  return top == end_ ? reinterpret_cast<Slot*>(buffer_.get()) : top->slots + top->code->frame_slots;
}

size_t Stack::bytes_left() const {
  const size_t used =
      ((free_slots() - reinterpret_cast<Slot*>(buffer_.get())) * sizeof(Slot)) + ((depth() + 4) * sizeof(Frame));
  return max_bytes_ - std::min(used, max_bytes_);
}

Result<> Stack::reserve(uint32_t frame_count, uint32_t slots) {
  auto* const old_slots = reinterpret_cast<Slot*>(buffer_.get());
  const auto used_slots = static_cast<size_t>(free_slots() - old_slots);
  const size_t needed = ((used_slots + slots) * sizeof(Slot) / sizeof(Frame)) + 1 + depth() + frame_count;
  const auto capacity = static_cast<size_t>(end_ - buffer_.get());
  if (needed <= capacity) return {};
  const size_t limit = max_bytes_ / sizeof(Frame);
  if (needed > limit) return fail(failure::StackOverflow{});

  const size_t grown = std::min(std::max({needed, capacity * 2, kInitialBytes / sizeof(Frame)}), limit);
  auto buffer = std::make_unique_for_overwrite<Frame[]>(grown);
  auto* const new_slots = reinterpret_cast<Slot*>(buffer.get());
  std::copy_n(old_slots, used_slots, new_slots);
  Frame* const new_top = buffer.get() + grown - depth();
  std::ranges::transform(frames(), new_top, [&](Frame frame) {
    frame.slots = new_slots + (frame.slots - old_slots);
    return frame;
  });
  top = new_top;
  end_ = buffer.get() + grown;
  buffer_ = std::move(buffer);
  return {};
}

void Stack::visit_references(const std::function<void(Ref&)>& visit) const {
  // Arguments belong to the callee, which may have overwritten them.
  const Slot* callee_slots = free_slots();
  for (const Frame& frame : frames()) {
    frame.code->visit_references(frame.pc, frame.slots, static_cast<uint32_t>(callee_slots - frame.slots), visit);
    callee_slots = frame.slots;
  }
}

}  // namespace glassjar
