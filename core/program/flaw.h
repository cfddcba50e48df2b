#pragma once

#include <expected>
#include <functional>
#include <string>

#include "text/message.h"

namespace glassjar {

// What is wrong with a file. Whoever finds that seldom knows the file's name, so it is worded once that is given.
using Flaw = std::function<Message(const std::string& file)>;

template <typename T = void>
using Outcome = std::expected<T, Flaw>;

// For a message whose first argument is the file. `rest` are the others, in their order.
template <typename Arguments, typename... Rest>
std::unexpected<Flaw> flaw(Message (*message)(const Arguments&), Rest... rest) {
  return std::unexpected<Flaw>([=](const std::string& file) { return message({file, rest...}); });
}

}  // namespace glassjar
