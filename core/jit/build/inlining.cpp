#include "jit/build/inlining.h"

#include "jit/build/profile.h"

namespace glassjar::jit {
namespace {

// In instructions that have been tried. A trivial method takes no more code than a call of it.
constexpr uint32_t kTrivialSize = 7, kTinySize = 14, kSmallSize = 28, kHotSize = 100;
// In nodes: of the whole function, and of a callee that has been compiled by itself.
constexpr uint32_t kBudget = 1200, kBudgetForGlue = 6000, kMaxCompiledSize = 350;
constexpr uint32_t kMaxDepth = 10, kMaxDepthWithGlue = 40;
// For each run of the function.
constexpr float kRare = 0.05F, kFrequent = 0.4F;

}  // namespace

bool should_inline(const Walker& at, const InterpretedCode& body, float share) {
  Compilation& compilation = at.out.compilation;
  if (!body.shapes || body.has_stops) return false;
  uint32_t frames = 0, depth = 0, recursions = 0;
  for (const Walker* frame = &at; frame != nullptr; frame = frame->calling_walker(), ++frames) {
    if (!frame->facts.is_glue) ++depth;
    if (&frame->code == &body) ++recursions;
  }
  const uint32_t spent = compilation.graph.node_count();
  // Most of a method that is much larger than the limit would have to be untried.
  if (spent > kBudgetForGlue || frames >= kMaxDepthWithGlue || body.instructions.size() > 8 * kHotSize) return false;
  const MethodFacts& facts = compilation.knowledge.of(body);
  if (facts.is_never_inlined) return false;
  const float frequency = at.out.block()->frequency * share;
  if (facts.is_glue) return frequency >= kRare || at.facts.is_glue;

  const uint32_t size = tried_size(compilation, facts.flow, kHotSize);
  if (recursions > 1 || (recursions == 1 && size > kSmallSize)) return false;
  if (size <= kTrivialSize) return true;
  if (spent > kBudget || depth >= kMaxDepth || frequency < kRare || facts.compiled_size > kMaxCompiledSize)
    return false;
  const bool is_warm = body.call_heat < Code::kCallsUntilHot * 3 / 4;
  return size <= (is_warm && frequency >= kFrequent ? kHotSize : kSmallSize);
}

bool is_small(Compilation& compilation, const InterpretedCode& body) {
  return tried_size(compilation, compilation.knowledge.of(body).flow, kTinySize) <= kTinySize;
}

}  // namespace glassjar::jit
