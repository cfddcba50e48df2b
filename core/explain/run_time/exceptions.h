#pragma once

#include "explain/explanation.h"
#include "explain/names.h"

namespace glassjar {

// Where an exception was thrown, the frames that it left, and why its handler took it.
Explanation explain_throw(const Names& names, const traced::Throw& record);
// What took it, in a few words.
Message taker_in_brief(const Names& names, const traced::Throw& record);
Message origin_in_brief(const traced::Throw& record);

}  // namespace glassjar
