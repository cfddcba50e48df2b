#pragma once

#include <compare>
#include <cstdint>
#include <functional>
#include <map>
#include <set>
#include <string>

#include "ui/model/run.h"
#include "worker/messages.h"

namespace glassjar::ui {

struct InstructionName {
  std::string class_name;  // "zoo.Dog"
  std::string method;      // "feed(I)V"
  uint32_t bci = 0;

  auto operator<=>(const InstructionName&) const = default;
};

// Pauses and steps the live run. Its breakpoints outlast a run.
class Debugger {
 public:
  using Post = std::function<void(const worker::Command&)>;

  // `post` reaches the running program's worker.
  explicit Debugger(Post post) : post_(std::move(post)) {}

  // ---- What a person does

  void pause() {}
  void resume() {}
  // Lines count from 1. `file` is a path among the workspace's sources.
  void set_breakpoints(const std::string& file, std::set<uint32_t> lines) { lines_[file] = std::move(lines); }
  void toggle_breakpoint(const InstructionName& at) {
    if (instructions_.erase(at) == 0) instructions_.insert(at);
  }
  // For another program.
  void clear_breakpoints() {
    lines_.clear();
    instructions_.clear();
  }

  // ---- What the session reports

  void begin(worker::Command& /*launch*/, Run& /*run*/) {}
  void receive(const worker::Report& /*report*/, Run& /*run*/) {}
  void end() {}

  // ---- What there is to show

  [[nodiscard]] bool is_paused() const { return false; }
  [[nodiscard]] std::set<uint32_t> breakpoints_in(const std::string& file) const {
    return lines_.contains(file) ? lines_.at(file) : std::set<uint32_t>();
  }
  [[nodiscard]] bool has_breakpoint(const InstructionName& at) const { return instructions_.contains(at); }

 private:
  Post post_;
  std::map<std::string, std::set<uint32_t>> lines_;
  std::set<InstructionName> instructions_;
};

}  // namespace glassjar::ui
