#pragma once

#include <string>

namespace glassjar {

// As Java prints a float or a double: the fewest digits that tell it from its neighbours.
std::string java_number(float value);
std::string java_number(double value);

}  // namespace glassjar
