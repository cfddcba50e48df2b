#include "explain/run_time/handle_path.h"

#include <algorithm>
#include <map>
#include <set>

#include "classfile/descriptor.h"
#include "messages/call_sites.h"
#include "trace/records/spelling.h"

namespace glassjar {
namespace {

using Parts = std::set<const traced::Handle*>;
// By how many of the entered methods they account for: the parts that all such ways have run.
using Ways = std::map<size_t, Parts>;

bool is_choice(const traced::Handle& handle) { return handle.kind == "guardWithTest" || handle.kind == "tableSwitch"; }
bool is_alternative(const traced::Handle& handle, const traced::Handle& part) {
  return is_choice(handle) && part.role != "test";
}

void merge(Ways& into, size_t count, Parts ran) {
  const auto [way, is_new] = into.try_emplace(count, ran);
  if (!is_new) std::erase_if(way->second, [&](const traced::Handle* part) { return !ran.contains(part); });
}

struct Follower {
  const Catalog& catalog;
  std::span<const traced::Id> entered;

  // A virtual call can enter an override.
  [[nodiscard]] bool can_enter(const traced::Handle& handle, traced::Id method) const {
    const bool is_virtual = handle.kind == "invokeVirtual" || handle.kind == "invokeInterface";
    const traced::Method& named = catalog.method(handle.method);
    return handle.method == method || (is_virtual && named.name == catalog.method(method).name &&
                                       named.descriptor == catalog.method(method).descriptor);
  }

  // Any method may leave no event: it may be untraced, or only be passed as a value.
  [[nodiscard]] Ways follow(const traced::Handle& handle, Ways ways) const {
    for (const traced::Handle& part : handle.parts) {
      if (!is_alternative(handle, part)) ways = follow(part, std::move(ways));
    }
    Ways after = ways;
    for (const traced::Handle& part : handle.parts) {
      if (!is_alternative(handle, part)) continue;
      for (auto& [count, ran] : follow(part, ways)) merge(after, count, std::move(ran));
    }
    if (handle.method == traced::kNone) return after;
    for (auto& [count, ran] : ways) {
      if (count == entered.size() || !can_enter(handle, entered[count])) continue;
      ran.insert(&handle);
      merge(after, count + 1, std::move(ran));
    }
    return after;
  }
};

// Loops repeat their parts, and the others can call handles that the tree does not show.
bool can_be_followed(const traced::Handle& handle) {
  return handle.kind != "loop" && handle.kind != "invoker" && handle.kind != "..." && !is_repeated_site(handle) &&
         std::ranges::all_of(handle.parts, can_be_followed);
}

bool mark(const traced::Handle& handle, const Parts& ran, HandleNode& node) {
  bool has_run = ran.contains(&handle);
  bool has_chosen = false;
  for (size_t i = 0; i < handle.parts.size(); ++i) {
    if (!mark(handle.parts[i], ran, node.parts[i])) continue;
    has_run = true;
    has_chosen = has_chosen || is_alternative(handle, handle.parts[i]);
  }
  for (size_t i = 0; has_chosen && i < handle.parts.size(); ++i) {
    if (is_alternative(handle, handle.parts[i]) && node.parts[i].course != Course::ran)
      node.parts[i].course = Course::not_taken;
  }
  if (has_run) node.course = Course::ran;
  return has_run;
}

// Of a type as people read it: "(int, String)void".
size_t count_parameters(std::string_view type) {
  return type.starts_with("()") ? 0 : std::ranges::count(type, ',') + 1;
}

}  // namespace

std::optional<Message> type_mismatch(const CallScene& scene) {
  if (!scene.call.target) return std::nullopt;
  const std::string& handle = scene.call.target->type;
  const std::string call = short_parameters(scene.descriptor) + short_type_name(result_descriptor(scene.descriptor));
  if (scene.name == "invokeExact" && call != handle)
    return msg::handle_wrong_type({.call = code(call), .handle = code(handle)});
  const bool may_collect_varargs = handle.contains("[])");
  if (scene.name == "invoke" && !may_collect_varargs && count_parameters(call) != count_parameters(handle))
    return msg::handle_wrong_count({.call = code(call), .handle = code(handle)});
  return std::nullopt;
}

bool has_branches(const traced::Handle& handle) {
  return is_choice(handle) || handle.kind == "catchException" || handle.kind == "loop" ||
         std::ranges::any_of(handle.parts, has_branches);
}

void mark_path(const Catalog& catalog, const traced::Handle& handle, std::span<const traced::Id> entered,
               HandleNode& tree) {
  if (!can_be_followed(handle)) return;
  const Ways ways = Follower{catalog, entered}.follow(handle, {{0, {}}});
  if (const auto whole = ways.find(entered.size()); whole != ways.end()) mark(handle, whole->second, tree);
}

}  // namespace glassjar
