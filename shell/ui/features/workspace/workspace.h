#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "bridge/bridge.h"
#include "document/document.h"
#include "launch/program.h"

namespace glassjar::ui {

// A person's files, how they are compiled, and how they are run. It is its document and nothing more, so it is the same
// workspace after it has been saved and opened.
class Workspace {
 public:
  using File = Document::File;
  using Role = Document::Role;
  using Field = bridge::Field;

  Workspace() = default;
  // Without the input and the selected call, which belong to a run.
  explicit Workspace(Document document);
  [[nodiscard]] const Document& document() const { return document_; }

  // Makes the file if there is none.
  void write_source(const std::string& path, std::string_view text);
  void remove(size_t file);
  // Names a typed file after its class, once it has no class of its own name. Returns the old and the new paths.
  std::vector<std::pair<std::string, std::string>> rename_typed_sources();

  // The next run has this file compiled alone, over the classes that were last built.
  void plan_alone(const std::string& path);
  [[nodiscard]] bool can_compile_alone(const std::string& path) const;
  void plan_together() { document_.compilations.clear(); }
  // These compilations have succeeded.
  void set_built(const Compilations& compilations);

  void set_main_class(std::string name);
  // Of any field but the filter and the input.
  void set_text(Field field, std::string text);
  void trace_libraries(bool does) { document_.traces_libraries = does; }
  void use_schedule(uint32_t schedule) { document_.schedule = schedule; }
  // The text of the fields, the schedule, and whether libraries are traced. Returns whether any has changed.
  bool take_settings(const Document& from);
  void set_encoding(std::string name);
  void set_lesson(std::optional<LessonText> lesson) { document_.lesson = std::move(lesson); }

  [[nodiscard]] const std::vector<File>& files() const { return document_.files; }
  // None for a source that is inside an archive.
  [[nodiscard]] std::optional<size_t> file_at(const std::string& path) const;
  [[nodiscard]] bool has_program() const;
  // Other files only wait for a program.
  [[nodiscard]] bool can_run() const { return has_program() || !sources_.empty(); }
  // A few file names to know it by.
  [[nodiscard]] std::string title() const;
  // Where a file of that path lies when the program runs.
  [[nodiscard]] std::string placed(const std::string& path) const;
  // As they stand now, those inside archives too.
  [[nodiscard]] const std::vector<InputFile>& sources() const { return sources_; }
  [[nodiscard]] const InputFile* source(const std::string& path) const;
  // Whether a source, or a name in a zip, is not UTF-8 as it was given.
  [[nodiscard]] bool has_other_encoding() const { return has_other_encoding_; }
  // What the next run's classes come from. Empty without source.
  [[nodiscard]] Compilations plan() const;
  [[nodiscard]] bool is_known_to_compile() const { return document_.built == plan(); }
  [[nodiscard]] Program program() const;

 private:
  [[nodiscard]] bool is_in_archive(const std::string& source_path) const;

  Document document_;
  std::vector<InputFile> sources_;
  bool has_other_encoding_ = false;
};

// Keeps the order, and puts `file` in the place of the one with its path.
void overlay(std::vector<InputFile>& files, InputFile file);

}  // namespace glassjar::ui
