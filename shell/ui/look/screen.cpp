#include "ui/look/screen.h"

#include <utility>

#include "ui/look/prose.h"

namespace glassjar::ui {
namespace {

constexpr float kButtonPadding = 12;
constexpr float kIconGap = 6;
constexpr float kButtonGap = 8;
constexpr float kTabPadding = 10;
constexpr float kNoBottom = 1e7;

bool is_any_menu_open() { return ImGui::IsPopupOpen(nullptr, ImGuiPopupFlags_AnyPopup); }

// Lets ImGui know how much of the current window `contents` used.
void lay_out(float width, const std::function<void(Rect&)>& contents) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  Rect area{corner.x, corner.y, corner.x + width, kNoBottom};
  contents(area);
  ImGui::SetCursorScreenPos(corner);
  ImGui::Dummy({width, area.top - corner.y});
}

}  // namespace

Screen::Screen(Platform& platform) : platform(platform), fonts(platform) {
  ImGui::GetIO().IniFilename = nullptr;
  ImGuiStyle& style = ImGui::GetStyle();
  style.WindowPadding = style.ItemSpacing = {0, 0};
  style.WindowBorderSize = style.ChildBorderSize = 0;
  style.PopupRounding = 8;
  style.ScrollbarSize = 11;
  style.CircleTessellationMaxError = 0.1F;
  use(Scheme::dark);
}

void Screen::use(Scheme scheme) {
  theme = scheme == Scheme::light ? kLightTheme : Theme{};
  ImGuiStyle& style = ImGui::GetStyle();
  const std::pair<ImGuiCol, Color> colors[] = {{ImGuiCol_WindowBg, theme.pane},
                                               {ImGuiCol_PopupBg, theme.button},
                                               {ImGuiCol_Border, faded(theme.faint, 0.5F)},
                                               {ImGuiCol_ScrollbarBg, 0},
                                               {ImGuiCol_ScrollbarGrab, faded(theme.faint, 0.5F)},
                                               {ImGuiCol_ScrollbarGrabHovered, theme.faint},
                                               {ImGuiCol_ScrollbarGrabActive, theme.faint}};
  for (const auto& [use, color] : colors) style.Colors[use] = ImGui::ColorConvertU32ToFloat4(color);
}

void Screen::begin_frame() {
  controls_.clear();
  press_ = std::exchange(next_press_, 0);
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
  ImGui::Begin("screen", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse |
                   ImGuiWindowFlags_NoNav | ImGuiWindowFlags_NoBringToFrontOnFocus);
  fonts.follow_pixel_ratio();
}

void Screen::end_frame() {
  ImGui::End();
  platform.place_controls(controls_);
}

Rect Screen::bounds() const { return {0, 0, ImGui::GetIO().DisplaySize.x, ImGui::GetIO().DisplaySize.y}; }

void Screen::list(Control control, const Rect& box) {
  if (!ImGui::IsRectVisible(box.min(), box.max())) return;
  control.id = ImGui::GetID(control.label.c_str());
  control.x = box.left;
  control.y = box.top;
  control.width = box.width();
  control.height = box.height();
  controls_.push_back(std::move(control));
}

Screen::Touch Screen::control(const Rect& box, const std::string& label, bool enabled) {
  if (box.width() < 1 || box.height() < 1) return {};
  list({.label = label, .enabled = enabled}, box);
  if (!enabled) return {};
  ImGui::SetCursorScreenPos(box.min());
  ImGui::PushID(label.c_str());
  const bool clicked = ImGui::InvisibleButton("control", {box.width(), box.height()});
  ImGui::PopID();
  const bool hovered = ImGui::IsItemHovered();
  if (hovered) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  return {hovered, clicked || ImGui::GetID(label.c_str()) == press_};
}

float Screen::width_of(const Button& button) const {
  const int icons = (button.before != Icon::none) + (button.after != Icon::none);
  if (button.text.empty()) return kControlHeight;
  const Font& font = button.look == Button::Look::primary ? fonts.strong : fonts.body;
  return text_width(font, button.text) + 2 * kButtonPadding + static_cast<float>(icons) * (kIconSize + kIconGap);
}

bool Screen::button(const Rect& box, const Button& button) {
  const Touch touch = control(box, button.label.empty() ? button.text : button.label, button.enabled);
  const bool primary = button.look == Button::Look::primary && button.enabled;
  const bool quiet = button.look == Button::Look::quiet;
  if (!quiet) fill(box, primary ? theme.accent : faded(theme.button, button.enabled ? 1 : 0.5F), kRounding);
  if (touch.hovered) fill(box, faded(theme.text, 0.08F), kRounding);

  Color color = primary ? theme.on_accent : quiet && !touch.hovered ? theme.muted : theme.text;
  if (!button.enabled) color = theme.faint;
  Rect inside = box.inset(button.text.empty() ? (box.width() - kIconSize) / 2 : kButtonPadding);
  if (button.before != Icon::none) {
    draw_icon(button.before, {inside.left + kIconSize / 2, box.middle()}, color);
    inside.left += kIconSize + kIconGap;
  }
  if (button.after != Icon::none) {
    draw_icon(button.after, {inside.right - kIconSize / 2, box.middle()}, color);
    inside.right -= kIconSize + kIconGap;
  }
  draw_text({button.look == Button::Look::primary ? fonts.strong : fonts.body, color}, inside, button.text);
  return touch.pressed;
}

bool Screen::button_at_left(Rect& row, const Button& pressed) {
  const Rect box = row.cut_left(width_of(pressed));
  row.cut_left(kButtonGap);
  return button(box.with_height(std::min(kControlHeight, row.height() - 4)), pressed);
}

bool Screen::button_at_right(Rect& row, const Button& pressed) {
  const Rect box = row.cut_right(width_of(pressed));
  row.cut_right(kButtonGap);
  return button(box.with_height(std::min(kControlHeight, row.height() - 4)), pressed);
}

float Screen::tab_width(std::string_view text) const { return text_width(fonts.strong, text) + 2 * kTabPadding; }

bool Screen::tab(const Rect& box, const std::string& text, bool current) {
  const Touch touch = control(box, text);
  Rect inside = box.inset(kTabPadding);
  draw_centered({current ? fonts.strong : fonts.body, current || touch.hovered ? theme.text : theme.muted}, inside,
                text);
  if (current) fill(inside.cut_bottom(2), theme.accent);
  return touch.pressed;
}

Rect Screen::header(Rect& pane) const {
  Rect header = pane.cut_top(kHeaderHeight);
  fill(header.cut_bottom(1), theme.line);
  return header.inset(kMargin - kTabPadding);
}

void Screen::field(const Rect& box, Field field, const std::string& label, const std::string& text,
                   const std::string& hint) {
  fill(box, theme.bar, kRounding);
  outline(box, theme.line, kRounding);
  // The platform's editor would lie on top of a menu, so it makes way.
  if (!is_any_menu_open()) return list({.label = label, .field = field, .text = text, .hint = hint}, box);
  draw_text(text.empty() ? Ink{fonts.small, theme.muted} : Ink{fonts.code, theme.text}, box.inset(10),
            text.empty() ? hint : text);
}

void Screen::menu(const char* name, ImVec2 corner, float width, const std::function<void(Rect&)>& items) {
  constexpr float kPadding = 6;
  const Rect screen = bounds();
  width = std::min(width, screen.width() - 2 * kMargin);
  if (!ImGui::IsPopupOpen(name)) return;
  ImGui::SetNextWindowPos({std::min(corner.x, screen.right - width - kMargin), corner.y});
  ImGui::SetNextWindowSizeConstraints({0, 0}, {screen.right, std::max(screen.bottom - corner.y - kMargin, 80.0F)});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {kPadding, kPadding});
  const bool open = ImGui::BeginPopup(name, ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav);
  ImGui::PopStyleVar();
  if (!open) return;
  lay_out(width, items);
  // A press from the keyboard on something outside the menu closes it, as a click does.
  if (ImGui::IsKeyPressed(ImGuiKey_Escape) || (press_ != 0 && !ImGui::IsWindowAppearing())) {
    ImGui::CloseCurrentPopup();
  }
  ImGui::EndPopup();
}

bool Screen::menu_item(Rect& area, const std::string& text, std::string_view description) {
  Rect inside = area.inset(10);
  inside.top += 6;
  draw_text({description.empty() ? fonts.body : fonts.strong, theme.text}, inside.cut_top(22), text);
  draw_prose({fonts.small, theme.muted}, inside, description, 18);
  const Rect box = area.cut_top(inside.top + 6 - area.top);
  const Touch touch = control(box, text);
  if (touch.hovered) fill(box, theme.hover, kRounding);
  if (touch.pressed) ImGui::CloseCurrentPopup();
  return touch.pressed;
}

void Screen::scrolling(const char* name, const Rect& box, const std::function<void(Rect&)>& contents) {
  if (box.width() < 1 || box.height() < 1) return;
  ImGui::SetCursorScreenPos(box.min());
  // The scrollbar lies in the right margin, so that text does not move when it appears.
  if (ImGui::BeginChild(name, {box.width(), box.height()}, ImGuiChildFlags_None, ImGuiWindowFlags_NoNav)) {
    lay_out(box.width(), contents);
  }
  ImGui::EndChild();
}

void Screen::placeholder(const Rect& box, std::string_view text) const {
  const Clip clip(box);
  Rect area = box.inset(kMargin, 12);
  draw_prose({fonts.body, theme.muted}, area, text);
}

void Screen::tooltip(std::string_view text) const {
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {10, 6});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, kRounding);
  if (ImGui::BeginTooltip()) {
    lay_out(std::min(std::ceil(text_width(fonts.small, text)) + 2, 380.0F),
            [&](Rect& area) { draw_prose({fonts.small, theme.text}, area, text, 18); });
    ImGui::EndTooltip();
  }
  ImGui::PopStyleVar(2);
}

}  // namespace glassjar::ui
