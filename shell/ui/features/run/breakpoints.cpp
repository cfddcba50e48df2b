#include "ui/features/run/breakpoints.h"

#include <fmt/format.h>

#include <algorithm>

#include "classfile/disassembly.h"
#include "file_system/path.h"
#include "messages/timeline.h"
#include "trace/records/spelling.h"

namespace glassjar::ui {
namespace {

// Without the spaces around them.
std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  for (const auto part : std::views::split(text, '\n')) {
    std::string_view line(part);
    line.remove_prefix(std::min(line.find_first_not_of(" \t\r"), line.size()));
    lines.push_back(line.substr(0, line.find_last_not_of(" \t\r") + 1));
  }
  return lines;
}

// What the method does, whatever numbers its constants and lines have.
std::string code_of(const InstructionName& at, const Run& run) {
  const ClassFile* file = run.classes.find(at.class_name);
  std::string code;
  if (file == nullptr) return code;
  for (const MethodInfo& method : file->methods) {
    if (traced_name_of(method) != at.method) continue;
    for (const DisassembledInstruction& each : disassemble(*file, method)) {
      code += fmt::format("{} {} {}\n", each.bci, each.mnemonic, each.comment.empty() ? each.operands : each.comment);
    }
  }
  return code;
}

}  // namespace

std::string describe(const InstructionName& at) {
  const std::string_view method = at.method;
  const size_t descriptor = method.find('(');
  const std::string name =
      fmt::format("{}.{}{}", short_class_name(at.class_name), printable(method.substr(0, descriptor)),
                  short_parameters(method.substr(descriptor)));
  return msg::timeline_instruction_place({.method = name, .offset = at.bci}).plain();
}

std::optional<uint32_t> follow_line(std::string_view before, std::string_view after, uint32_t line) {
  const std::vector<std::string_view> old_lines = lines_of(before), new_lines = lines_of(after);
  if (line == 0 || line > old_lines.size()) return std::nullopt;
  const auto start = static_cast<uint32_t>(std::ranges::mismatch(old_lines, new_lines).in1 - old_lines.begin());
  if (line <= start) return line;

  std::span older = std::span(old_lines).subspan(start), newer = std::span(new_lines).subspan(start);
  while (!older.empty() && !newer.empty() && older.back() == newer.back()) {
    older = older.first(older.size() - 1);
    newer = newer.first(newer.size() - 1);
  }
  if (line > start + older.size()) return line - older.size() + newer.size();

  // It lies in the stretch that changed. Lines of the same text keep their order, if there are as many as before.
  const std::string_view text = old_lines[line - 1];
  const auto line_of = [&](auto found) { return static_cast<uint32_t>(start + 1 + (found - newer.begin())); };
  if (std::ranges::count(older, text) == std::ranges::count(newer, text)) {
    auto found = std::ranges::find(newer, text);
    for (auto earlier = std::ranges::count(older.first(line - 1 - start), text); earlier > 0; --earlier) {
      found = std::find(found + 1, newer.end(), text);
    }
    return line_of(found);
  }
  // Or else it was edited itself, split, or joined to a neighbour.
  const auto begins_alike = [&](std::string_view other) {
    return !other.empty() && !text.empty() && (other.contains(text) || text.starts_with(other));
  };
  if (older.size() == 1 && newer.size() == 1 && !newer.front().empty()) return line_of(newer.begin());
  const auto found = std::ranges::find_if(newer, begins_alike);
  return older.size() <= 2 && found != newer.end() ? std::optional(line_of(found)) : std::nullopt;
}

void Breakpoints::toggle(const std::string& path, uint32_t line) {
  if (lines_[path].erase(line) == 0) lines_[path].insert(line);
}

void Breakpoints::toggle(const InstructionName& at, const Run& run) {
  if (instructions_.erase(at) == 0) instructions_[at] = code_of(at, run);
}

void Breakpoints::follow(const std::string& path, std::string_view before, std::string_view after) {
  if (!lines_.contains(path)) return;
  for (const uint32_t line : std::exchange(lines_[path], {})) {
    if (const auto moved = follow_line(before, after, line)) lines_[path].insert(*moved);
  }
}

void Breakpoints::follow(const Workspace& before, const Workspace& after) {
  std::erase_if(lines_, [&](const auto& file) {
    return before.source(file.first) == nullptr || after.source(file.first) == nullptr;
  });
  for (const std::string& path : lines_ | std::views::keys) {
    follow(path, before.source(path)->bytes.text(), after.source(path)->bytes.text());
  }
}

void Breakpoints::rename(const std::string& before, const std::string& after) {
  if (auto lines = lines_.extract(before)) lines_[after] = std::move(lines.mapped());
}

std::vector<InstructionName> Breakpoints::drop_changed(const Run& run) {
  std::vector<InstructionName> dropped;
  for (const auto& [at, code] : instructions_) {
    if (code != code_of(at, run)) dropped.push_back(at);
  }
  for (const InstructionName& at : dropped) instructions_.erase(at);
  return dropped;
}

std::vector<uint32_t> Breakpoints::lines_in(const std::string& path) const {
  return lines_.contains(path) ? std::vector(std::from_range, lines_.at(path)) : std::vector<uint32_t>();
}

std::vector<InstructionName> Breakpoints::instructions() const {
  return instructions_ | std::views::keys | std::ranges::to<std::vector>();
}

size_t Breakpoints::size() const {
  size_t count = instructions_.size();
  for (const auto& lines : lines_ | std::views::values) count += lines.size();
  return count;
}

debug::Breakpoints Breakpoints::for_run(const Run& run, const Workspace& workspace) const {
  debug::Breakpoints all{.instructions = instructions()};
  const auto& compiled = run.build->sources;
  const auto name_of = [](const SourceText& source) { return last_name(source.path()); };
  for (const SourceText& source : compiled) {
    const InputFile* now = workspace.source(source.path());
    if (now == nullptr || !lines_.contains(source.path())) continue;
    // A file need not be in its package's folder, so the folder counts only where the name alone will not do.
    const bool is_unique = std::ranges::count(compiled, name_of(source), name_of) == 1;
    for (const uint32_t line : lines_.at(source.path())) {
      if (const auto then = follow_line(now->bytes.text(), source.text(), line)) {
        all.lines.push_back({is_unique ? std::string(name_of(source)) : source.path(), *then});
      }
    }
  }
  return all;
}

}  // namespace glassjar::ui
