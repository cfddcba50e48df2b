#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "inputs/inputs.h"

namespace glassjar::ui {

// It ships compiled, with javac's report, so that opening one never downloads javac.
struct Example {
  std::string title, description, main_class;
  std::vector<InputFile> sources, classes;
  std::string report;
};

// Reads the examples.json that web/build.ts writes.
std::vector<Example> read_examples(std::span<const uint8_t> json);

}  // namespace glassjar::ui
