#include "explain/explanation.h"

#include <array>
#include <utility>

namespace glassjar {

std::string_view name_of(Stage stage) {
  constexpr std::array kNames{"compile-time", "link-time", "run-time", "prepare", "link", "invoke", "compiler"};
  return kNames.at(std::to_underlying(stage));
}

}  // namespace glassjar
