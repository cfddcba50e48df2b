#include "ui/model/examples.h"

#include <nlohmann/json.hpp>

namespace glassjar::ui {
namespace {

std::vector<InputFile> read_files(const nlohmann::json& listed) {
  std::vector<InputFile> files;
  for (const auto& file : listed) files.push_back({file.at("path"), file.at("bytes")});
  return files;
}

}  // namespace

std::vector<Example> read_examples(std::span<const uint8_t> json) {
  std::vector<Example> examples;
  for (const auto& each : nlohmann::json::parse(json.data(), json.data() + json.size())) {
    examples.push_back({each.at("title"), each.at("description"), each.at("main"), read_files(each.at("sources")),
                        read_files(each.at("classes")), each.at("report")});
  }
  return examples;
}

}  // namespace glassjar::ui
