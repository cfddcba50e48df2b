#pragma once

#include <cstdint>
#include <expected>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "explain/source_account.h"
#include "inputs/inputs.h"
#include "ui/model/source_text.h"
#include "worker/messages.h"

namespace glassjar::ui {

// The workspace's sources, and what javac made of them.
struct Build {
  std::vector<SourceText> sources;
  bool compiled = false;
  std::vector<InputFile> classes;
  SourceAccount account;
};

// The files that a person has handed over. A delivery with a new main method replaces the program; any other adds to
// it. Data files stay, and a bad file changes nothing.
class Workspace {
 public:
  enum class Role : uint8_t { program, library, data };  // that of the delivery that a file came in
  struct Entry {
    InputFile file;
    Role role;
    bool used = false;
  };
  struct Intake {
    std::optional<Role> role;  // none when no file was taken
    std::vector<std::string> problems;
    bool has_sources = false;
    std::string why_no_main;
  };
  struct Mains {
    std::vector<std::string> classes;
    std::expected<std::string, std::string> obvious;  // or why there is none
  };

  Intake add(std::vector<InputFile> files);
  void remove(size_t index);
  void set_compiled(std::vector<InputFile> classes, SourceAccount account);
  // After a run or a failed compilation. A library that was part of one goes when the next program comes.
  void mark_used();

  [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
  [[nodiscard]] bool has_program() const;
  [[nodiscard]] std::shared_ptr<const Build> build() const { return build_; }
  [[nodiscard]] bool needs_compiling() const { return !build_->sources.empty() && !build_->compiled; }
  [[nodiscard]] worker::Program program() const;
  [[nodiscard]] Mains mains() const;

 private:
  void forget_build();

  std::vector<Entry> entries_;
  std::string folder_;  // "project/", when the program came as one folder
  std::shared_ptr<const Build> build_ = std::make_shared<Build>();
};

}  // namespace glassjar::ui
