#include "tracer/definitions.h"

#include <algorithm>

#include "classfile/descriptor.h"
#include "classfile/modified_utf8.h"
#include "runtime/strings.h"

namespace glassjar {

traced::Id Definitions::of(const Class* klass) {
  if (klass == nullptr) return traced::kNone;
  if (const auto found = classes_.find(klass->id); found != classes_.end()) return found->second;
  const std::string_view name = klass->name;
  traced::Class record{.name = modified_to_utf8(dotted(klass->is_hidden ? name.substr(0, name.rfind('+')) : name)),
                       .super = of(klass->super),
                       .loader = klass->loader->id,
                       .in_program = klass->in_program,
                       .hidden = klass->is_hidden};
  for (const Class* interface : klass->interfaces) record.interfaces.push_back(of(interface));
  if (klass->file) record.bytes = klass->file->bytes;
  sink_.define(std::move(record));
  return classes_.emplace(klass->id, static_cast<traced::Id>(classes_.size())).first->second;
}

traced::Id Definitions::of(Method* method) {
  if (method == nullptr) return traced::kNone;
  const uint32_t key = runtime_.classes.id_of(*method);
  if (const auto found = methods_.find(key); found != methods_.end()) return found->second;
  sink_.define(traced::Method{of(method->owner), modified_to_utf8(method->name), modified_to_utf8(method->descriptor),
                              method->flags.bits,
                              method->table_slot == Method::kNoTableSlot ? traced::kNone : method->table_slot});
  return methods_.emplace(key, static_cast<traced::Id>(methods_.size())).first->second;
}

traced::Id Definitions::of(Thread& thread) {
  if (thread.trace_id != traced::kNone) return thread.trace_id;
  const Object object{runtime_, thread.object};
  const Object name = object ? object.get<Object>("name") : Object{};
  std::string text = name ? utf8_of(name) : "";
  sink_.define(
      traced::Thread{text.empty() && object ? fmt::format("#{}", object.get<int64_t>("tid")) : std::move(text)});
  return thread.trace_id = thread_count_++;
}

std::vector<traced::Id> Definitions::of(const SearchPath& path) {
  std::vector<traced::Id> ids;
  for (const Class* klass : path) ids.push_back(of(klass));
  return ids;
}

traced::Id Definitions::of_call_site(Object call_site) {
  Cells& cells = runtime_.heap.cells();
  const auto found = std::ranges::find(call_sites_, call_site.ref(), [&](Cell cell) { return cells[cell]; });
  const auto id = static_cast<traced::Id>(found - call_sites_.begin());
  if (found == call_sites_.end()) call_sites_.push_back(cells.add(call_site.ref(), Cells::Hold::weak));
  return id;
}

traced::Id Definitions::add(traced::Site site) {
  sink_.define(std::move(site));
  return site_count_++;
}

traced::Id Definitions::add(traced::Outcome outcome) {
  sink_.define(std::move(outcome));
  return outcome_count_++;
}

}  // namespace glassjar
