#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "ui/look/painter.h"
#include "ui/platform.h"

namespace glassjar::ui {

struct Button {
  enum class Look : uint8_t { plain, primary, quiet };

  std::string text;
  Icon before = Icon::none, after = Icon::none;
  Look look = Look::plain;
  bool enabled = true;
  std::string label;  // when the text alone would not tell it from the others
};

// The theme, the fonts and the widgets. It lists each frame's controls for the platform.
class Screen {
 public:
  struct Touch {
    bool hovered = false, pressed = false;
  };

  explicit Screen(Platform& platform);

  void use(Scheme scheme);
  void begin_frame();
  void end_frame();
  // Presses a control in the next frame, for a keyboard or a screen reader.
  void press(ImGuiID id) { next_press_ = id; }
  [[nodiscard]] Rect bounds() const;

  // A place that can be pressed. The caller draws it.
  Touch control(const Rect& box, const std::string& label, bool enabled = true);
  [[nodiscard]] float width_of(const Button& button) const;
  bool button(const Rect& box, const Button& button);
  // These two cut their own room from `row`.
  bool button_at_left(Rect& row, const Button& button);
  bool button_at_right(Rect& row, const Button& button);

  [[nodiscard]] float tab_width(std::string_view text) const;
  bool tab(const Rect& box, const std::string& text, bool current);
  // Takes a pane's header off its top, and returns the room for tabs and buttons.
  Rect header(Rect& pane) const;

  void field(const Rect& box, Field field, const std::string& label, const std::string& text, const std::string& hint);

  // Draws the menu, if `ImGui::OpenPopup(name)` has opened it. `items` cuts what it needs from the area.
  void menu(const char* name, ImVec2 corner, float width, const std::function<void(Rect& area)>& items);
  bool menu_item(Rect& area, const std::string& text, std::string_view description = "");

  // `contents` cuts what it needs from an area that has no bottom.
  void scrolling(const char* name, const Rect& box, const std::function<void(Rect& area)>& contents);
  // What a pane says when it has nothing to show.
  void placeholder(const Rect& box, std::string_view text) const;
  void tooltip(std::string_view text) const;

  Platform& platform;
  Theme theme;
  const Fonts fonts;

 private:
  void list(Control control, const Rect& box);

  std::vector<Control> controls_;
  ImGuiID press_ = 0, next_press_ = 0;
};

}  // namespace glassjar::ui
