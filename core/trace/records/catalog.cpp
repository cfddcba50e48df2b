#include "trace/records/catalog.h"

#include <algorithm>
#include <ranges>
#include <set>
#include <utility>

#include "trace/records/fields.h"

namespace glassjar {
namespace {

// What a value holds outside itself.
template <typename T>
size_t owned_bytes(const T& value) {
  if constexpr (traced::Record<T>) {
    return std::apply([](const auto&... field) { return (owned_bytes(field) + ...); }, traced::fields(value));
  } else if constexpr (std::ranges::range<T> && requires { value.capacity(); }) {
    size_t bytes = value.capacity() * sizeof(typename T::value_type);
    if constexpr (traced::Record<typename T::value_type>) {
      for (const auto& element : value) bytes += owned_bytes(element);
    }
    return bytes;
  } else if constexpr (requires { value.has_value(); }) {
    return value ? owned_bytes(*value) : 0;
  } else if constexpr (requires { value.index(); }) {
    return std::visit([](const auto& held) { return owned_bytes(held); }, value);
  } else {
    return 0;
  }
}

traced::Id call_site_made_by(const traced::Outcome& outcome) {
  if (const auto* call = std::get_if<traced::Call>(&outcome)) return call->call_site;
  if (const auto* link = std::get_if<traced::Link>(&outcome)) return link->call_site;
  return traced::kNone;
}

}  // namespace

void Catalog::add(traced::Definition definition) {
  std::visit(
      [this](auto& defined) {
        bytes_ += sizeof(defined) + owned_bytes(defined);
        store(std::move(defined));
      },
      definition);
}

std::vector<traced::Id> Catalog::forget(const traced::Forgotten& gone) {
  const auto has_ended = [&](traced::Id outcome) { return std::ranges::binary_search(gone.outcomes, outcome); };
  for (const traced::Id id : gone.methods) methods_.forget(id);
  for (const traced::Id id : gone.sites) sites_.forget(id);
  for (const traced::Id id : gone.outcomes) outcomes_.forget(id);
  std::erase_if(origins_, [&](const auto& origin) { return has_ended(origin.second); });
  std::erase_if(makers_, [&](const auto& maker) { return !sites_.has(maker.second); });

  std::vector<traced::Id> wanted;
  for (const auto& [id, entry] : sites_.remaining()) {
    std::erase_if(entry->outcomes, has_ended);
    wanted.append_range(entry->site.first_arguments);
  }
  std::set<traced::Id> needed{traced::kNone};
  while (!wanted.empty()) {
    const traced::Id id = wanted.back();
    wanted.pop_back();
    if (!needed.insert(id).second) continue;
    wanted.push_back(class_at(id).super);
    wanted.append_range(class_at(id).interfaces);
  }

  unloaded_.append_range(gone.classes);
  const auto unneeded = std::ranges::partition(unloaded_, [&](traced::Id id) { return needed.contains(id); });
  std::vector dropped(unneeded.begin(), unneeded.end());
  unloaded_.erase(unneeded.begin(), unneeded.end());
  for (const traced::Id id : dropped) classes_.forget(id);
  return dropped;
}

traced::Id Catalog::site_of(traced::Id outcome_id) const {
  if (const auto* call = std::get_if<traced::Call>(&outcome(outcome_id))) return call->site;
  if (const auto* link = std::get_if<traced::Link>(&outcome(outcome_id))) return link->site;
  return traced::kNone;
}

traced::Place Catalog::place_of(traced::Id outcome_id) const {
  if (const traced::Id id = site_of(outcome_id); id != traced::kNone)
    return {site(id).caller, site(id).bci, site(id).line};
  return std::visit(
      [](const auto& held) -> traced::Place {
        if constexpr (requires { held.place; }) return held.place;
        return {};
      },
      outcome(outcome_id));
}

traced::Id Catalog::maker_of(traced::Id class_id) const {
  const auto found = makers_.find(class_id);
  return found == makers_.end() ? traced::kNone : found->second;
}

traced::Id Catalog::origin_of(traced::Id call_site) const {
  const auto found = origins_.find(call_site);
  return found == origins_.end() ? traced::kNone : found->second;
}

void Catalog::store(traced::Class defined) { classes_.add(std::move(defined)); }
void Catalog::store(traced::Method defined) { methods_.add(std::move(defined)); }
void Catalog::store(traced::Thread defined) { threads_.add(std::move(defined)); }
void Catalog::store(traced::Lock defined) { locks_.push_back(std::move(defined)); }
void Catalog::store(traced::Site defined) { sites_.add({.site = std::move(defined)}); }

void Catalog::store(traced::Decision defined) {
  sites_.at(defined.site).decisions.push_back(std::move(defined));
  ++decision_count_;
}

void Catalog::store(traced::Outcome defined) {
  const traced::Id id = outcome_count();
  if (const traced::Id made = call_site_made_by(defined); made != traced::kNone) origins_.emplace(made, id);
  if (const auto* link = std::get_if<traced::Link>(&defined); link != nullptr && link->made_class != traced::kNone)
    makers_.emplace(link->made_class, link->site);
  outcomes_.add({std::move(defined), class_count()});
  if (const traced::Id site = site_of(id); site != traced::kNone) sites_.at(site).outcomes.push_back(id);
}

}  // namespace glassjar
