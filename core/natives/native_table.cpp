#include "natives/native_table.h"

namespace glassjar {

bool native_binding::refuse(NativeCall& call, Failure&& failure) {
  call.failure = std::move(failure);
  return false;
}

bool native_binding::refuse_null(NativeCall& call) { return refuse(call, raise(kNullPointerException).error()); }

void NativeTable::insert(std::string_view name, const NativeMethod& method) { functions_[name] = method; }

void NativeTable::add_no_op(std::string_view name) {
  add_leaf(name, kOnlyReads, [] {});
}

NativeMethod NativeTable::find(const Method& method) const {
  if (method.owner->in_program) return {};
  fmt::memory_buffer name;
  for (const std::string_view part : {std::string_view(method.owner->name), {"."}, method.name, method.descriptor})
    name.append(part);
  const auto found = functions_.find(std::string_view(name.data(), name.size()));
  if (found != functions_.end()) return found->second;
  // In the JDK's C code, such a method only looks up the fields that its other functions use.
  static constexpr auto kNoOp = [] {};
  const bool only_caches = method.flags.is_native() && method.name == "initIDs" && method.descriptor.ends_with('V');
  return {only_caches ? &native_binding::Thunk<std::remove_const_t<decltype(kNoOp)>>::run : nullptr};
}

}  // namespace glassjar
