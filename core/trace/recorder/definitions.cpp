#include "trace/recorder/definitions.h"

#include "classfile/modified_utf8.h"
#include "dispatch/method_table.h"
#include "trace/recorder/values.h"
#include "trace/records/wire.h"

namespace glassjar {

traced::Id Definitions::of(const Class* klass) {
  if (klass == nullptr) return traced::kNone;
  if (const auto found = classes_.find(klass->id); found != classes_.end()) return found->second;
  traced::Class record{.name = traced_name(*klass),
                       .super = of(klass->super),
                       .loader = klass->loader->id,
                       .in_program = klass->in_program,
                       .hidden = klass->is_hidden,
                       .is_traced = filter_.traces(*klass),
                       .is_defined_by_code = klass->origin.is_defined_by_code};
  for (const Class* interface : klass->interfaces) record.interfaces.push_back(of(interface));
  if (klass->file) record.bytes = klass->file->bytes;
  const traced::Id id = classes_[klass->id] = class_count_++;
  for (const Method* method : table_of(*klass))
    record.table.push_back(
        {of(method->owner), static_cast<uint16_t>(method->info - method->owner->file->methods.data())});
  sink_.define(std::move(record));
  return id;
}

traced::Id Definitions::of(Method* method) {
  if (method == nullptr) return traced::kNone;
  const uint32_t key = runtime_.classes.id_of(*method);
  if (const auto found = methods_.find(key); found != methods_.end()) return found->second;
  traced::Method record{of(method->owner), modified_to_utf8(method->name), modified_to_utf8(method->descriptor),
                        method->flags.bits,
                        method->table_slot == Method::kNoTableSlot ? traced::kNone : method->table_slot};
  lifetimes_.add(method_count_, record);
  sink_.define(std::move(record));
  return methods_[key] = method_count_++;
}

traced::Id Definitions::find(const Class& klass) const {
  const auto found = classes_.find(klass.id);
  return found == classes_.end() ? traced::kNone : found->second;
}

traced::Id Definitions::of(Thread& thread) {
  if (thread.trace_id != traced::kNone) return thread.trace_id;
  sink_.define(traced::Thread{traced_name(thread)});
  return thread.trace_id = thread_count_++;
}

std::vector<traced::Id> Definitions::of(const SearchPath& path) {
  std::vector<traced::Id> ids;
  for (const Class* klass : path) ids.push_back(of(klass));
  return ids;
}

traced::Place Definitions::place_of(const Frame& frame) {
  return {of(frame.method()), static_cast<uint16_t>(frame.bci()), frame.method()->info->code->line_at(frame.bci())};
}

traced::Id Definitions::of_call_site(Object call_site) {
  if (call_sites_.find(call_site) == traced::kNone) call_sites_.set(call_site, call_site_count_++);
  return call_sites_.find(call_site);
}

traced::Id Definitions::add(traced::Site site) {
  lifetimes_.add(site_count_, site);
  sink_.define(std::move(site));
  return site_count_++;
}

traced::Id Definitions::add(traced::Outcome outcome) {
  lifetimes_.add(outcome_count_, outcome);
  sink_.define(std::move(outcome));
  return outcome_count_++;
}

traced::Id Definitions::add_once(traced::Outcome outcome) {
  TraceEncoder encoder;
  encoder.define(outcome);
  const std::vector<uint8_t> packed = encoder.take_batch();
  const auto [entry, is_new] = outcomes_.try_emplace(std::string(packed.begin(), packed.end()));
  if (is_new) entry->second = add(std::move(outcome));
  return entry->second;
}

traced::Forgotten Definitions::forget_unloaded() {
  unloaded_count_ = runtime_.classes.unloaded_count();
  std::vector<traced::Id> unloaded;
  for (const auto& [klass, id] : classes_) {
    if (!runtime_.classes.all_classes()[klass]) unloaded.push_back(id);
  }
  traced::Forgotten gone = lifetimes_.end_with(std::move(unloaded));
  erase_values(classes_, gone.classes);
  erase_values(methods_, gone.methods);
  erase_values(outcomes_, gone.outcomes);
  return gone;
}

}  // namespace glassjar
