#include "trace/recorder/decisions.h"

#include <algorithm>

#include "classfile/modified_utf8.h"
#include "trace/recorder/values.h"

namespace glassjar {

traced::ClassMention Decisions::mention(const Class* klass) const {
  if (klass == nullptr) return {};
  return {traced_name(*klass), definitions_.find(*klass)};
}

void Decisions::report(const CompilerDecision& decision, uint64_t events_so_far) {
  if (decision.site == traced::kNone || !sink_.wants_decisions()) return;
  traced::Decision record{.site = decision.site,
                          .treatment = decision.treatment,
                          .ground = decision.ground,
                          .culprit = mention(decision.culprit)};
  for (const Class* receiver : decision.receivers) {
    if (receiver != nullptr) record.receivers.push_back(mention(receiver));
  }
  if (const Method* method = decision.method) {
    record.owner = mention(method->owner);
    record.name = modified_to_utf8(method->name);
    record.descriptor = modified_to_utf8(method->descriptor);
  }

  const auto is_taken_back = [](const traced::Decision& each) {
    return each.treatment == traced::Treatment::taken_back;
  };
  const auto is_same = [&](const traced::Decision& other) {
    const auto name = &traced::ClassMention::name;
    return other.treatment == record.treatment && other.ground == record.ground && other.name == record.name &&
           other.owner.name == record.owner.name && other.culprit.name == record.culprit.name &&
           std::ranges::is_permutation(other.receivers, record.receivers, {}, name, name);
  };
  std::vector<traced::Decision>& standing = standing_[record.site];
  if (std::ranges::any_of(standing, is_same)) return;
  if (is_taken_back(record) || std::ranges::any_of(standing, is_taken_back)) standing.clear();
  record.events_before = static_cast<uint32_t>(std::min<uint64_t>(events_so_far, UINT32_MAX));
  standing.push_back(record);
  sink_.define(std::move(record));
}

void Decisions::forget(const traced::Forgotten& gone) {
  for (const traced::Id site : gone.sites) standing_.erase(site);
}

}  // namespace glassjar
