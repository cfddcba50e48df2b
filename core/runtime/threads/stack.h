#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "runtime/classes/code.h"

namespace glassjar {

struct Frame {
  const Code* code;
  Instruction* pc;  // about to run, or the call in progress
  Slot* slots;      // locals, then operands

  [[nodiscard]] Method* method() const { return code->method; }
  [[nodiscard]] uint32_t bci() const { return code->bci_at(pc); }
};

// Stacks lie outside the heap, and share a limit of their own.
struct StackSpace {
  uint64_t max_bytes = 0, used_bytes = 0;

  [[nodiscard]] bool is_full() const { return used_bytes >= max_bytes; }
};

// A thread's frames, as data. Slots grow up from the start of one buffer and Frame records down from its end, so one
// comparison guards a call. A callee's first locals are the slots in which its caller left the arguments.
class Stack {
 public:
  Stack(StackSpace& space, size_t max_bytes) : space_(space), max_bytes_(max_bytes) {}
  Stack(const Stack&) = delete;
  Stack& operator=(const Stack&) = delete;
  ~Stack() { space_.used_bytes -= capacity() * sizeof(Frame); }

  // The innermost frame comes first, and its caller follows it in memory.
  [[nodiscard]] std::span<Frame> frames() const { return {top, end_}; }
  [[nodiscard]] uint32_t depth() const { return depth_of(top); }
  [[nodiscard]] uint32_t depth_of(const Frame* frame) const { return static_cast<uint32_t>(end_ - frame); }
  // The first slot that no frame uses.
  [[nodiscard]] Slot* free_slots() const;

  [[gnu::always_inline]] static bool has_room(const Frame* top, const Slot* slots_end) {
    return reinterpret_cast<uintptr_t>(slots_end) <= reinterpret_cast<uintptr_t>(top - 1);
  }
  // Makes sure of room for more frames, with `slots` between them above the free slots. The frames may move.
  Result<> reserve(uint32_t frame_count, uint32_t slots);
  // How much more the frames may take, with a margin.
  [[nodiscard]] size_t bytes_left() const;
  void push(const Code& code, Slot* slots) { *--top = {&code, code.entry, slots}; }
  void pop() { ++top; }

  void visit_references(const std::function<void(Ref&)>& visit) const;

  Frame* top = nullptr;
  // Frames that only stand for compiled code, which keeps their values elsewhere. The innermost are last.
  struct Depths {
    uint32_t first, last;
  };
  std::vector<Depths> hollow;

 private:
  [[nodiscard]] size_t capacity() const { return static_cast<size_t>(end_ - buffer_.get()); }

  StackSpace& space_;
  std::unique_ptr<Frame[]> buffer_;
  Frame* end_ = nullptr;
  size_t max_bytes_;
};

}  // namespace glassjar
