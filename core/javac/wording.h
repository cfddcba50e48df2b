#pragma once

#include <string>
#include <vector>

namespace glassjar {

// The options by which the driver's Wording.java learns the spoken language, and the texts of its own messages.
std::vector<std::string> wording_options();

}  // namespace glassjar
