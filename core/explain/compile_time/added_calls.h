#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "explain/call_scene.h"
#include "text/message.h"

namespace glassjar {

// For a call that the source does not spell out, the construct that javac added it for, in a few words.
std::optional<Message> construct_behind(const CallScene& scene);
// The same as a whole sentence. A written call has one if it goes through an accessor.
std::optional<Message> why_added(const CallScene& scene);
// For the checkcast at `bci` of `method` ("feed(I)V"), if the source does not spell it out. `sources` may be null.
std::optional<Message> why_cast(const SourceAccount* sources, const std::string& class_name, const std::string& method,
                                uint16_t bci);

}  // namespace glassjar
