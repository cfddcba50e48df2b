#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <tuple>

#include "ui/app/state.h"
#include "ui/features/objects/object_picture.h"
#include "ui/features/pictures/pictures.h"

namespace glassjar::ui {

// The frames at the present position, and the objects that they reach, as boxes and arrows.
class ObjectsView {
 public:
  // Once a frame, in sight or not, since screen readers follow it.
  void update(const State& state);
  // `header` is what the tabs have left.
  void draw(Screen& screen, const State& state, Rect header, Rect pane);
  [[nodiscard]] const std::string& text() const { return text_; }
  // Of the latest pause, or of what has been chosen since.
  [[nodiscard]] const std::string& announcement() const { return announced_; }

 private:
  void draw_buttons(Screen& screen, const State& state, Rect header);
  void draw_heading(Screen& screen, const State& state, Rect& pane) const;
  void draw_choice(Screen& screen, const Rect& bar);
  void draw_picture(Screen& screen, const Rect& pane);
  void take_key(Screen& screen, Gesture gesture, const Rect& sight);
  void choose(std::optional<size_t> spot);
  // Chooses it, and unfolds it or goes to its frame.
  void press(Screen& screen, size_t spot);
  void reveal(const Area& area, const Rect& sight);
  void reveal_news(const Rect& sight);

  ObjectPicture picture_;
  std::optional<FontRuler> ruler_;
  std::optional<std::tuple<uint32_t, uint32_t, bool, bool, debug::Step::Unit>> made_for_;
  bool has_picture_ = false;
  std::string heading_, text_, announced_;

  float room_ = 0;  // the width that it is laid out for
  Scroll scroll_;
  std::string followed_frame_;
  bool has_news_ = false;      // which have yet to be scrolled to
  bool was_scrolled_ = false;  // by a person, since the current frame became another
};

}  // namespace glassjar::ui
