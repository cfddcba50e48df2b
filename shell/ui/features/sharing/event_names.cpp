#include "ui/features/sharing/event_names.h"

#include <algorithm>
#include <functional>
#include <vector>

#include "trace/records/spelling.h"

namespace glassjar::ui {
namespace {

// That of the outcome's first occurrence.
EventName name_outcome(const Catalog& catalog, traced::Id id) {
  const traced::Outcome& outcome = catalog.outcome(id);
  if (const auto* callback = std::get_if<traced::Callback>(&outcome)) {
    return {.event = "callback", .symbolic = full_method_name(catalog, callback->selected)};
  }
  if (std::holds_alternative<traced::Retarget>(outcome)) return {.event = "retarget"};
  if (const auto* initialization = std::get_if<traced::Initialization>(&outcome))
    return {.event = "initialize", .symbolic = catalog.class_at(initialization->type).name};
  if (catalog.site_of(id) == traced::kNone) {
    const traced::Place place = catalog.place_of(id);
    if (std::holds_alternative<traced::Throw>(outcome))
      return {"throw", full_method_name(catalog, place.method), place.line};
    return {std::holds_alternative<traced::FieldUse>(outcome) ? "field" : "failure",
            full_method_name(catalog, place.method), place.line};
  }
  const traced::Site& site = catalog.site(catalog.site_of(id));
  return {std::holds_alternative<traced::Link>(outcome) ? "link" : "call", full_method_name(catalog, site.caller),
          site.line, full_reference(site)};
}

// "speak" in "zoo.Dog.speak(I)V".
std::string_view method_name_in(std::string_view symbolic) {
  const std::string_view named = symbolic.substr(0, symbolic.find_first_of(":("));
  return named.substr(named.rfind('.') + 1);
}

using Likeness = std::function<bool(const EventName&)>;

Likeness same_but_for_occurrence(EventName name) {
  name.occurrence = 0;
  return [name](const EventName& other) { return other == name; };
}

// The events whose outcomes have such a name, as a lazy range of their indices.
auto events_like(const StoredTrace& trace, const Likeness& is_like) {
  std::vector<bool> alike(trace.catalog().outcome_count());
  for (traced::Id id = 0; id < alike.size(); ++id) alike[id] = is_like(name_outcome(trace.catalog(), id));
  const size_t searched = std::ranges::contains(alike, true) ? trace.events().size() : 0;
  return std::views::iota(size_t{0}, searched) |
         std::views::filter([&trace, alike](size_t event) -> bool { return alike[trace.events()[event].outcome]; });
}

std::optional<size_t> nth_like(const StoredTrace& trace, const Likeness& is_like, uint32_t occurrence) {
  for (const size_t event : events_like(trace, is_like)) {
    if (occurrence-- == 0) return event;
  }
  return std::nullopt;
}

}  // namespace

EventName name_event(const StoredTrace& trace, size_t event) {
  EventName name = name_outcome(trace.catalog(), trace.events()[event].outcome);
  for (const size_t other : events_like(trace, same_but_for_occurrence(name))) {
    if (other == event) break;
    ++name.occurrence;
  }
  return name;
}

std::optional<size_t> find_event(const StoredTrace& trace, const EventName& name) {
  return nth_like(trace, same_but_for_occurrence(name), name.occurrence);
}

std::optional<size_t> find_site(const StoredTrace& trace, const EventName& name) {
  const auto calls_the_same = [&](const EventName& other) {
    return other.event == name.event && other.symbolic == name.symbolic;
  };
  // An edit may have made javac choose another class's method, or another overload.
  const auto has_same_place_and_name = [&](const EventName& other) {
    return other.event == name.event && other.caller == name.caller && other.line == name.line &&
           method_name_in(other.symbolic) == method_name_in(name.symbolic);
  };
  for (const Likeness& is_like : std::initializer_list<Likeness>{
           same_but_for_occurrence(name), has_same_place_and_name,
           [&](const EventName& other) { return calls_the_same(other) && other.caller == name.caller; },
           [&](const EventName& other) { return calls_the_same(other) && other.line == name.line; }}) {
    if (const auto event = nth_like(trace, is_like, 0)) return event;
  }
  return std::nullopt;
}

}  // namespace glassjar::ui
