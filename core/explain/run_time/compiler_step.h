#pragma once

#include <cstddef>
#include <span>
#include <string_view>

#include "explain/explanation.h"
#include "explain/names.h"

namespace glassjar {

DecisionText tell_decision(const Names& names, const traced::Decision& decision);
// For a call that had `events_before` it, at a site about which the compiler made these decisions.
Step compiler_step(const Names& names, std::span<const traced::Decision> decisions, size_t events_before);

// As the JSON trace has it: "taken-back".
std::string_view name_of(traced::Treatment treatment);

}  // namespace glassjar
