#pragma once

#include <cstddef>
#include <cstdint>
#include <expected>
#include <functional>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "debugger/records.h"
#include "program/inputs.h"

// A piece of work as it is saved and shared. A link, a .glassjar file and the browser's storage all hold it in the
// format that docs/sharing.md describes.
namespace glassjar {

// An event, named so that a later release finds it again although its trace may differ.
struct EventName {
  std::string event = "call";
  std::string caller;  // empty, like `line`, for an event that has no site
  int32_t line = -1;
  std::string symbolic;  // for a callback, the method entered
  uint32_t occurrence = 0;

  bool operator==(const EventName&) const = default;
};

// What a lesson asks, and the moments of the run that it then walks through. Pairs of backticks enclose code.
struct LessonText {
  enum class View : uint8_t { why, bytecode, pool, sites, classes, sequence, threads, objects };
  struct Moment {
    EventName at;
    std::optional<debug::Position> after;  // as in `Document`
    View view = View::why;
    std::string note;

    bool operator==(const Moment&) const = default;
  };
  static constexpr size_t kMaxMoments = 200, kMaxTextBytes = 20'000;

  // A name that a later release may have added gives `why`.
  static View view_named(std::string_view name);
  [[nodiscard]] bool is_within_limits() const;
  bool operator==(const LessonText&) const = default;

  std::string title, question;
  std::vector<Moment> moments;
};

// The sources that javac was given each time: first all of them, then any that was compiled alone over the rest.
using Compilations = std::vector<std::vector<InputFile>>;

// What a link means if it names no zone.
inline constexpr std::string_view kUniversalTime = "Etc/UTC";
inline constexpr size_t kMaxCompilations = 100;

struct Document {
  enum class Role : uint8_t { program, library, data };
  struct File {
    std::string path;
    Role role = Role::program;
    SharedBytes bytes;
    bool is_typed = false;  // written or changed in the editor

    bool operator==(const File&) const = default;
  };

  std::vector<File> files;
  std::string folder;
  Compilations compilations;               // empty when the sources are compiled together, as they stand
  Compilations built;                      // the last that succeeded, over which a file can be compiled alone
  std::set<std::string> replaced_classes;  // declared in a source, and dropped later as class files or in a jar
  std::string main_class, arguments, packages;
  std::string options;  // java's
  bool traces_libraries = false;
  uint32_t schedule = 0;
  std::string encoding;   // of the sources, and of the names in zips, that are not UTF-8
  std::string time_zone;  // the sender's, if the program asked for it
  std::string input;
  bool input_ends = false;
  std::optional<EventName> selected;
  std::optional<debug::Position> after;  // the instruction after that event at which the run stands; no `event` is kept
  std::optional<LessonText> lesson;      // that its author wrote on it

  bool operator==(const Document&) const = default;
};

// Once unpacked.
inline constexpr size_t kMaxWorkspaceBytes = size_t{1} << 30;
inline constexpr size_t kMaxLinkedBytes = size_t{64} << 20;

// Saved work keeps files' bytes apart from its record, under their hashes. The first gives a file's hash, or nothing to
// have it in the record. The second gives the bytes of a hash, or nothing if they are lost: the file is then left out.
using KeepApart = std::function<std::string(const std::string& path, const SharedBytes& bytes)>;
using FindApart = std::function<std::optional<SharedBytes>(const std::string& path, const std::string& hash)>;

// A failure is the end of a sentence about the link or the file: "is cut short or damaged".
std::expected<Document, std::string> read_workspace_file(std::span<const uint8_t> bytes,
                                                         size_t limit = kMaxWorkspaceBytes, const FindApart& find = {});
std::vector<uint8_t> write_workspace_file(const Document& document, const KeepApart& keep = {});

}  // namespace glassjar
