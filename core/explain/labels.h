#pragma once

#include <string_view>

#include "explain/compile_time/candidate.h"
#include "text/message.h"

// What people read in place of the names that the JSON trace has.
namespace glassjar {

// `tag` is a headline's: "dynamic", "callback"...
Message tag_in_words(std::string_view tag);
Message in_words(Verdict verdict);
// `role` is a handle's: "target", "argument 2"...
Message role_in_words(std::string_view role);

}  // namespace glassjar
