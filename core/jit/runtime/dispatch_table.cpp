#include "jit/runtime/dispatch_table.h"

namespace glassjar::jit {

std::optional<DispatchTable::Row> DispatchTable::row_for(const LinkedCall& call) {
  if (starts_.size() == kSize) return {};
  // Odd, so that no two rows start together, and near the golden section, so that they start far apart.
  constexpr uint32_t kStride = 40'503;
  const ClassId checked = call.checks_receiver() ? call.referenced->id : 0;
  const auto start = static_cast<uint32_t>(starts_.size() * kStride % kSize);
  return Row{call, starts_.try_emplace({checked, runtime_.classes.id_of(*call.resolved)}, start).first->second};
}

const uint32_t* DispatchTable::find(const Row& row, ClassId receiver) {
  static constexpr uint32_t kNoFunction = 0;
  const Result<Method*> selected = select_body(runtime_, row.call, &runtime_.classes[receiver]);
  if (!selected || !(*selected)->code) return &kNoFunction;
  return (entries_[(row.start + receiver) % kSize] = {receiver, &(*selected)->code->compiled_function}).function;
}

void DispatchTable::clear() {
  if (!starts_.empty()) entries_ = Zeros<Entry>(kSize);
  starts_.clear();
}

}  // namespace glassjar::jit
