#pragma once

#include <vector>

#include "jit/runtime/unit.h"

namespace glassjar::jit {

// While a compiled function is in a call, all its values are in its shadow frame, after the address of an Exit that
// says which is where. So the VM can read and change them, and turn them into the interpreter's frames, without its
// help.
//
// A run is the compiled functions between two entries of the interpreter. When the interpreter is called from one, its
// frames are first shown on the thread's stack, where they would have been: whatever counts or walks frames finds them.
// Their slots stay hollow, unless the run must leave for good.
class ShadowStack {
 public:
  struct Run {
    uint32_t base;       // the address of its first shadow frame
    uint32_t top;        // where its frames that are in calls end, while it is shown
    uint32_t ceiling;    // where the next run may start
    uint32_t depth;      // on the thread's stack, of the frame that it was entered from
    size_t first_lock;   // among the thread's
    uint32_t shown = 0;  // how many frames
  };

  explicit ShadowStack(Context& context) : context_(context) {}

  [[nodiscard]] bool is_empty() const { return runs_.empty(); }
  // For the thread's top frame. None if there is no room.
  std::optional<uint32_t> begin_run();
  void end_run() { runs_.pop_back(); }
  Run& run() { return runs_.back(); }

  // Puts the innermost run's frames below `top` on the stack, and returns the last one's call.
  const Exit& show(uint32_t top, uint32_t ceiling);
  // Gives the frames that are shown their values.
  void fill();
  // Takes them off again, or leaves them to the interpreter.
  void hide();
  void release();
  // Pushes the frames of a function that leaves, with their values. The outermost of a run replace the top frame.
  Result<> push_frames(const Exit& exit, uint32_t frame);

  void visit_references(const std::function<void(Ref&)>& visit) const;
  [[nodiscard]] bool has_invalid_code() const;

  static const Exit& exit_in(uint32_t frame) { return **reinterpret_cast<const Exit**>(uintptr_t{frame}); }

 private:
  template <typename Visitor>
  static void for_each_frame(const Run& run, Visitor visit) {
    for (uint32_t frame = run.base; frame < run.top; frame += exit_in(frame).unit->weight) visit(exit_in(frame), frame);
  }
  [[nodiscard]] Stack& stack() const { return context_.machine.thread->stack; }
  void place_frames(const Position& innermost, Slot* slots);
  void give_locks_depths(const Position& position, uint32_t outermost_depth, size_t first_lock) const;
  void write_values(const Exit& exit, uint32_t frame, std::span<Slot> slots) const;

  Context& context_;
  std::vector<Run> runs_;
  size_t next_lock_ = 0;  // after those of the frames that have been placed
};

}  // namespace glassjar::jit
