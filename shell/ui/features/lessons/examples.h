#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "document/document.h"
#include "ui/features/lessons/recorded_run.h"
#include "ui/features/lessons/task.h"
#include "ui/features/workspace/builds.h"

namespace glassjar::ui {

// A lesson of the course, in the language that is spoken. It ships compiled, with javac's reports, so that opening one
// never downloads javac.
struct Example {
  std::string name;  // its folder in examples/, and its address
  std::string chapter, description;
  LessonText text;
  std::vector<std::string> choices;
  size_t right = 0;
  std::string answer;
  Task task;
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
