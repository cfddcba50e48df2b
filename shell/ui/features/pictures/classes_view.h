#pragma once

#include <cstdint>
#include <optional>

#include "ui/app/state.h"
#include "ui/widgets/screen.h"

namespace glassjar::ui {

// The pictures of the selected call: its class hierarchy, the method tables, and its handle tree.
class ClassesView {
 public:
  void draw(Screen& screen, const State& state, const Rect& box);

 private:
  void follow_selection(const Run& run);

  std::optional<uint32_t> shown_;  // the selection's revision
  ClassPictures pictures_;
  std::optional<HandleNode> handle_;
};

}  // namespace glassjar::ui
