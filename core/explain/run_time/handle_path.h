#pragma once

#include <optional>
#include <span>

#include "explain/call_scene.h"
#include "explain/explanation.h"
#include "trace/records/catalog.h"

namespace glassjar {

// Why a call never gets into its handle, where their two types prove that.
std::optional<Message> type_mismatch(const CallScene& scene);
// Whether a call of the handle can go more than one way.
bool has_branches(const traced::Handle& handle);

// Marks in `tree`, which shows `handle`, the way that one call went. `entered` are the traced methods that the handle
// called, in order. Only what holds for every way that could have called just those is marked.
void mark_path(const Catalog& catalog, const traced::Handle& handle, std::span<const traced::Id> entered,
               HandleNode& tree);

// A call site that is met again among its own targets, where the tree stops.
inline bool is_repeated_site(const traced::Handle& handle) {
  return handle.call_site != traced::kNone && handle.parts.empty();
}

}  // namespace glassjar
