#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "ui/platform/platform.h"
#include "ui/widgets/finger.h"
#include "ui/widgets/painter.h"

namespace glassjar::ui {

class Outbox;

struct Button {
  enum class Look : uint8_t { plain, primary, quiet };

  std::string text;
  Icon before = Icon::none, after = Icon::none;
  Look look = Look::plain;
  bool enabled = true;
  std::string label;  // when the text alone would not tell it from the others
};

// Whether a person types sentences there, and not code.
bool holds_prose(Field field);

// The theme, the fonts and the widgets. It lists each frame's controls for the platform.
class Screen {
 public:
  struct Touch {
    bool hovered = false, pressed = false;
  };

  Screen(Platform& platform, Outbox& outbox);

  void use(Scheme scheme);
  void begin_frame();
  void end_frame();
  // Takes effect in a later frame, one in each.
  void act(ImGuiID control, Gesture gesture);
  [[nodiscard]] bool has_requests() const { return !requests_.empty(); }
  // Whether there is an editor, storage and links.
  [[nodiscard]] bool is_page() const { return platform_.page() != nullptr; }
  [[nodiscard]] Rect bounds() const;
  // What the last frame drew in sight, in the order of drawing. Text that is cut is there in full.
  [[nodiscard]] std::vector<DrawnText> drawn_text() const;

  // A place that can be pressed. The caller draws it.
  Touch control(const Rect& box, const std::string& label, bool enabled = true, bool current = false);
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
  // Both texts wrap. A checked item has a tick at its right.
  bool menu_item(Rect& area, const std::string& text, std::string_view description = "", bool is_checked = false);
  void menu_divider(Rect& area) const;

  // `contents` cuts what it needs from an area that has no bottom. Screen readers say `name`, here and below.
  void scrolling(const std::string& name, const Rect& box, const std::function<void(Rect& area)>& contents);
  // For a pane that scrolls by itself, as `RowList` does. The first makes it a stop of the Tab key, and returns what
  // the keyboard does to it. The second gives the place of a control, drawn since, that has just got the focus.
  std::optional<Gesture> keyboard_stop(const std::string& name, const Rect& box);
  std::optional<Rect> take_focused() { return std::exchange(focused_, std::nullopt); }
  // Has `draw` draw a row of the last `keyboard_stop`, and gives its text to screen readers. `draw` is told whether one
  // of them has pressed the row.
  void row(size_t index, const Rect& box, bool is_current, const std::function<void(bool is_pressed)>& draw);
  // What a pane says when it has nothing to show.
  void placeholder(const Rect& box, std::string_view text) const;
  void tooltip(std::string_view text) const;

  Outbox& emit;
  Theme theme;
  const Fonts fonts;
  Finger finger;

 private:
  struct Request {
    ImGuiID control = 0;
    Gesture gesture = Gesture::press;
  };

  // Returns what the keyboard does to the control in this frame.
  std::optional<Gesture> list(Control control, const Rect& box);
  [[nodiscard]] ImGuiID id_for(std::string_view label) const;
  // Fills the current ImGui window, and scrolls it for the finger and the keyboard.
  void scroll_window(float width, std::optional<Gesture> gesture, const std::function<void(Rect&)>& contents);
  void press_near(ImVec2 tap);

  Platform& platform_;
  std::vector<Control> controls_;
  std::deque<Request> requests_;
  Request request_;
  int frames_owed_ = 0;
  std::optional<Rect> focused_;
  bool in_menu_ = false, in_scrolling_window_ = false;
};

}  // namespace glassjar::ui
