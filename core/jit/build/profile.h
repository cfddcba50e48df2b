#pragma once

#include "jit/compilation.h"

// What the interpreter has seen of a method's branches.
namespace glassjar::jit {

// Whether a way that was taken `count` times, and its alternatives `others` times, is left to the interpreter.
bool is_untried(const Compilation& compilation, uint32_t count, uint32_t others);

inline float share_of(uint32_t count, uint32_t others) {
  constexpr float kDoubt = 0.25F;
  return (static_cast<float>(count) + kDoubt) / (static_cast<float>(count + others) + (2 * kDoubt));
}

// The number of instructions that would be compiled, or some number above `limit`.
uint32_t tried_size(const Compilation& compilation, const FlowGraph& flow, uint32_t limit);

}  // namespace glassjar::jit
