#include "ui/features/lessons/examples.h"

#include <nlohmann/json.hpp>

#include "text/language.h"

namespace glassjar::ui {
namespace {

using Json = nlohmann::json;

std::vector<InputFile> read_sources(const Json& listed) {
  std::vector<InputFile> sources;
  for (const Json& file : listed) {
    const std::string text = file.at("text");
    sources.push_back({file.at("path"), {text.begin(), text.end()}});
  }
  return sources;
}

// The ids are those of tools/messages/lesson_texts.ts.
std::string translated(const std::string& id, const Json& english) {
  const std::string_view text = spoken_language().text(id);
  return text.empty() ? english.get<std::string>() : std::string(text);
}

void read_texts(const Json& lesson, Example& example) {
  const auto part = [&](std::string_view name, const Json& english) {
    return translated(fmt::format("lesson-{}-{}", example.name, name), english);
  };
  const Json& chapter = lesson.at("chapter");
  example.chapter = translated("chapter-" + chapter.at("name").get<std::string>(), chapter.at("title"));
  example.description = part("description", lesson.at("description"));
  example.text = {.title = part("title", lesson.at("title")), .question = part("question", lesson.at("question"))};
  for (const Json& choice : lesson.at("choices"))
    example.choices.push_back(part(fmt::format("choice-{}", example.choices.size() + 1), choice));
  example.answer = part("answer", lesson.at("answer"));
  for (const Json& moment : lesson.at("moments")) {
    const Json& at = moment.at("at");
    example.text.moments.push_back(
        {.at = {at.value("event", "call"), at.value("caller", ""), at.value("line", -1), at.value("symbolic", ""),
                at.value("occurrence", 0U)},
         .view = LessonText::view_named(moment.at("view").get<std::string>()),
         .note = part(fmt::format("moment-{}", example.text.moments.size() + 1), moment.at("note"))});
  }
  const Json& task = lesson.at("task");
  const auto list = [&](const char* key) { return task.value(key, std::vector<std::string>()); };
  example.task = {part("task", task.at("text")), list("runs"), list("prints"), list("never_prints")};
}

Document read_document(const Json& lesson) {
  Document document{.main_class = lesson.at("main")};
  const std::vector<InputFile> sources = read_sources(lesson.at("sources"));
  for (const auto& [path, bytes] : sources) document.files.push_back({.path = path, .bytes = bytes});
  for (const InputFile& older : read_sources(lesson.at("older"))) {
    if (document.compilations.empty()) document.compilations = {sources};
    InputFile& first = *std::ranges::find(document.compilations.front(), older.path, &InputFile::path);
    const InputFile upgraded = std::exchange(first, older);
    document.compilations.push_back({upgraded});
  }
  return document;
}

}  // namespace

Workspace Example::workspace() const {
  Workspace built(document);
  built.set_built(built.plan());
  return built;
}

Builds Example::builds() const {
  const Workspace sources(document);
  Builds builds;
  for (const std::string& report : reports) builds.add(builds.next_step(sources), classes, report);
  return builds;
}

std::vector<Example> read_examples(std::span<const uint8_t> json) {
  std::vector<Example> examples;
  for (const Json& lesson : Json::parse(json.data(), json.data() + json.size())) {
    Example example{.name = lesson.at("name"),
                    .right = lesson.at("right"),
                    .document = read_document(lesson),
                    .reports = lesson.at("reports")};
    read_texts(lesson, example);
    example.document.selected = example.text.moments.at(0).at;
    for (const Json& file : lesson.at("classes"))
      example.classes.push_back({file.at("path"), file.at("bytes").get<std::vector<uint8_t>>()});
    examples.push_back(std::move(example));
  }
  return examples;
}

}  // namespace glassjar::ui
