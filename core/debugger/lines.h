#pragma once

#include <algorithm>

#include "runtime/classes/class.h"
#include "runtime/threads/thread.h"

namespace glassjar {

// Where a frame stood. Stepping forward and back agree on where lines start, since both ask this.
struct FramePlace {
  uint32_t depth = 0;
  const Code* code = nullptr;
  uint32_t bci = 0;

  static FramePlace of(const Thread& thread, const Frame& frame) {
    return {thread.stack.depth_of(&frame), frame.code, frame.bci()};
  }

  // Whether a step by line from here ends at the thread's top frame.
  [[nodiscard]] bool is_left_for_new_line(const Thread& thread) const {
    const Frame& frame = *thread.stack.top;
    if (thread.stack.depth() != depth || frame.code != code) return true;
    const CodeAttribute& source = *frame.method()->info->code;
    // A loop that is all on one line stops on each turn.
    const bool starts_again =
        frame.bci() <= bci && std::ranges::contains(source.lines, frame.bci(), &LineNumber::start);
    return source.lines.empty() || source.line_at(frame.bci()) != source.line_at(bci) || starts_again;
  }
};

}  // namespace glassjar
