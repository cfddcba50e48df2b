#include "classfile/java_number.h"

#include <fmt/format.h>

#include <cmath>
#include <cstdlib>

namespace glassjar {
namespace {

template <typename Real>
std::string spell(Real value) {
  if (std::isnan(value)) return "NaN";
  if (std::isinf(value)) return value < 0 ? "-Infinity" : "Infinity";
  std::string text = fmt::format("{}", value);
  if (value == 0 || (std::abs(value) >= Real{0.001} && std::abs(value) < Real{1e7})) {
    return text.contains('.') ? text : text + ".0";
  }
  for (int digits = 1;; ++digits) {
    text = fmt::format("{:.{}e}", value, digits);
    if (static_cast<Real>(std::strtod(text.c_str(), nullptr)) != value) continue;
    const size_t exponent = text.find('e');
    return fmt::format("{}E{}", text.substr(0, exponent), std::stoi(text.substr(exponent + 1)));
  }
}

}  // namespace

std::string java_number(float value) { return spell(value); }
std::string java_number(double value) { return spell(value); }

}  // namespace glassjar
