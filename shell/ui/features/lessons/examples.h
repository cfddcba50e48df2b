#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "document/document.h"
#include "text/sentence.h"
#include "ui/features/lessons/recorded_run.h"
#include "ui/features/workspace/builds.h"

namespace glassjar::ui {

// A lesson. It ships compiled, with javac's reports, so that opening one never downloads javac.
struct Example {
  std::string title, description;
  Sentence question, look;
  Document document;
  std::vector<InputFile> classes;
  std::vector<std::string> reports;             // one for each compilation
  std::shared_ptr<const RecordedRun> recorded;  // only in the page

  [[nodiscard]] Workspace workspace() const;
  [[nodiscard]] Builds builds() const;
};

// Reads the examples.json that web/examples.ts writes.
std::vector<Example> read_examples(std::span<const uint8_t> json);

}  // namespace glassjar::ui
