#include "ui/widgets/screen.h"

#include <imgui_internal.h>  // to hash a label as it is

#include <utility>

#include "messages/widgets.h"
#include "ui/widgets/prose.h"
#include "ui/widgets/text_log.h"

namespace glassjar::ui {
namespace {

constexpr float kButtonPadding = 12;
constexpr float kIconGap = 6;
constexpr float kButtonGap = 8;
constexpr float kTabPadding = 10;
constexpr float kNoBottom = 1e7;
constexpr float kFingerReach = 12;
constexpr float kKeyboardReach = 2000;  // how far out of sight the Tab key still finds a control
constexpr float kKeyStep = 42;
constexpr int kFramesAfterGesture = 3;

bool is_any_menu_open() { return ImGui::IsPopupOpen(nullptr, ImGuiPopupFlags_AnyPopup); }

// Lets ImGui know how much of the current window `contents` used.
void lay_out(float width, const std::function<void(Rect&)>& contents) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  Rect area{corner.x, corner.y, corner.x + width, kNoBottom};
  contents(area);
  ImGui::SetCursorScreenPos(corner);
  ImGui::Dummy({width, area.top - corner.y});
}

double key_distance(Gesture gesture, double page) {
  switch (gesture) {
    case Gesture::up: return -kKeyStep;
    case Gesture::down: return kKeyStep;
    case Gesture::page_up: return kKeyStep - page;
    case Gesture::page_down: return page - kKeyStep;
    case Gesture::home: return -kNoBottom;
    case Gesture::end: return kNoBottom;
    default: return 0;
  }
}

Rect window_box() {
  const ImVec2 corner = ImGui::GetWindowPos();
  return {corner.x, corner.y, corner.x + ImGui::GetWindowWidth(), corner.y + ImGui::GetWindowHeight()};
}

}  // namespace

bool holds_prose(Field field) {
  return field == Field::lesson_title || field == Field::lesson_question || field == Field::lesson_note;
}

Screen::Screen(Platform& platform, Outbox& outbox) : emit(outbox), fonts(platform), platform_(platform) {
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
                                               {ImGuiCol_PopupBg, scheme == Scheme::light ? theme.pane : theme.button},
                                               {ImGuiCol_Border, faded(theme.faint, 0.5F)},
                                               {ImGuiCol_ScrollbarBg, 0},
                                               {ImGuiCol_ScrollbarGrab, faded(theme.faint, 0.5F)},
                                               {ImGuiCol_ScrollbarGrabHovered, theme.faint},
                                               {ImGuiCol_ScrollbarGrabActive, theme.faint}};
  for (const auto& [use, color] : colors) style.Colors[use] = ImGui::ColorConvertU32ToFloat4(color);
}

void Screen::begin_frame() {
  controls_.clear();
  fonts.log().clear();
  focused_.reset();
  finger.begin_frame();
  request_ = {};
  if (!requests_.empty()) {
    request_ = requests_.front();
    requests_.pop_front();
    frames_owed_ = kFramesAfterGesture;
  }
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(bounds().max());
  ImGui::Begin("screen", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse |
                   ImGuiWindowFlags_NoNav | ImGuiWindowFlags_NoBringToFrontOnFocus);
}

void Screen::end_frame() {
  ImGui::End();
  if (finger.has_tapped() && !ImGui::IsAnyItemHovered()) press_near(ImGui::GetMousePos());
  frames_owed_ = std::max(frames_owed_ - 1, 0);
  if (frames_owed_ > 0 || finger.needs_frames()) platform_.request_frame();
  platform_.place_controls(controls_);
}

void Screen::act(ImGuiID control, Gesture gesture) {
  requests_.push_back({control, gesture});
  platform_.request_frame();
}

// A finger is wider than the smallest controls.
void Screen::press_near(ImVec2 tap) {
  const auto distance = [&](const Control& control) {
    const bool can_be_pressed = control.enabled && control.in_sight && !control.field && !control.is_pane &&
                                !control.is_row && control.in_menu == is_any_menu_open();
    if (!can_be_pressed) return kFingerReach;
    return std::hypot(tap.x - std::clamp(tap.x, control.x, control.x + control.width),
                      tap.y - std::clamp(tap.y, control.y, control.y + control.height));
  };
  const auto nearest = std::ranges::min_element(controls_, {}, distance);
  if (nearest != controls_.end() && distance(*nearest) < kFingerReach) act(nearest->id, Gesture::press);
}

// At some pixel ratios the display ends within a unit, which must be painted too.
Rect Screen::bounds() const {
  constexpr float kRoundingError = 0.01F;
  const ImVec2 size = ImGui::GetIO().DisplaySize;
  return {0, 0, std::ceil(size.x - kRoundingError), std::ceil(size.y - kRoundingError)};
}

std::vector<DrawnText> Screen::drawn_text() const { return fonts.log().all(); }

// A label may be a user's text: the same as another, or with a "###", before which ImGui would ignore everything.
ImGuiID Screen::id_for(std::string_view label) const {
  ImGuiID id = ImHashData(label.data(), label.size(), ImGui::GetID("control"));
  while (std::ranges::contains(controls_, id, &Control::id)) ++id;
  return id;
}

std::optional<Gesture> Screen::list(Control control, const Rect& box) {
  // ImGui measures a menu in its first frame, and shows it in the next.
  if (in_menu_ && ImGui::IsWindowAppearing()) return std::nullopt;
  const Rect reach = box.inset(0, in_scrolling_window_ && !control.field ? -kKeyboardReach : 0);
  if (!ImGui::IsRectVisible(reach.min(), reach.max())) return std::nullopt;
  control.x = box.left;
  control.y = box.top;
  control.width = box.width();
  control.height = box.height();
  control.in_menu = in_menu_;
  control.in_sight = ImGui::IsRectVisible({box.left, box.middle()}, {box.right, box.middle()});
  // A button that is partly scrolled away has no ring, and takes no tap, over what lies beside its pane.
  if (control.in_sight && !control.field && !control.is_row) {
    control.y = std::max(box.top, clip_box().top);
    control.height = std::min(box.bottom, clip_box().bottom) - control.y;
  }
  const Control& listed = controls_.emplace_back(std::move(control));
  if (listed.id != request_.control) return std::nullopt;
  if (request_.gesture == Gesture::focus && !listed.is_pane) focused_ = box;
  return request_.gesture;
}

std::optional<Gesture> Screen::keyboard_stop(const std::string& name, const Rect& box) {
  const std::string label = msg::widget_pane({.name = name}).plain();
  return list({.id = id_for(label), .label = label, .hint = name, .is_pane = true}, box);
}

void Screen::row(size_t index, const Rect& box, bool is_current, const std::function<void(bool)>& draw) {
  const ImGuiID id = ImHashData(&index, sizeof index, ImGui::GetID("row"));
  const size_t drawn_before = fonts.log().size();
  draw(request_.control == id && request_.gesture == Gesture::press);
  Control control{.id = id, .label = fonts.log().reading_since(drawn_before), .current = is_current};
  control.is_row = true;
  if (!control.label.empty() || is_current) list(std::move(control), box);
}

Screen::Touch Screen::control(const Rect& box, const std::string& label, bool enabled, bool current) {
  if (box.width() < 1 || box.height() < 1) return {};
  const ImGuiID id = id_for(label);
  const auto gesture = list({.id = id, .label = label, .enabled = enabled, .current = current}, box);
  if (!enabled) return {};
  ImGui::SetCursorScreenPos(box.min());
  ImGui::PushID(static_cast<int>(id));
  const bool clicked = ImGui::InvisibleButton("control", {box.width(), box.height()}) && !finger.is_scrolling();
  ImGui::PopID();
  const bool hovered = ImGui::IsItemHovered() && !finger.is_scrolling();
  if (hovered) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  return {hovered, clicked || gesture == Gesture::press};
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
  const Ink ink{button.look == Button::Look::primary ? fonts.strong : fonts.body, color};
  if (button.before == Icon::none && button.after == Icon::none) {
    draw_centered(ink, inside, button.text);
  } else {
    draw_text(ink, inside, button.text);
  }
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
  const Touch touch = control(box, text, /*enabled=*/true, current);
  const float spare = box.width() - text_width(fonts.strong, text);
  Rect inside = box.inset(std::clamp(std::floor(spare / 2), 2.0F, kTabPadding));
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
  const Rect inside = box.inset(10);
  // The page sets a hint a little larger than `fonts.small`.
  const std::string& prompt = text_width(fonts.small, hint) * 1.05F <= inside.width() ? hint : label;
  // The platform's editor would lie on top of a menu, so it makes way.
  if (in_menu_ || !is_any_menu_open()) {
    list({.id = id_for(label), .label = label, .field = field, .text = text, .hint = prompt}, box);
    return;
  }
  const Ink typed{holds_prose(field) ? fonts.body : fonts.code, theme.text};
  draw_text(text.empty() ? Ink{fonts.small, theme.muted} : typed, inside, text.empty() ? prompt : text);
}

void Screen::menu(const char* name, ImVec2 corner, float width, const std::function<void(Rect&)>& items) {
  constexpr float kPadding = 6;
  const Rect screen = bounds();
  width = std::min(width, screen.width() - 2 * (kMargin + kPadding));
  if (!ImGui::IsPopupOpen(name)) return;
  ImGui::SetNextWindowPos({std::min(corner.x, screen.right - width - 2 * kPadding - kMargin), corner.y});
  ImGui::SetNextWindowSizeConstraints({0, 0}, {screen.right, std::max(screen.bottom - corner.y - kMargin, 80.0F)});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {kPadding, kPadding});
  const bool open = ImGui::BeginPopup(name, ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav);
  ImGui::PopStyleVar();
  if (!open) return;
  const size_t first_item = controls_.size();
  const bool was_in_menu = std::exchange(in_menu_, true);
  scroll_window(width, std::nullopt, items);
  in_menu_ = was_in_menu;
  // A press from the keyboard on something outside the menu closes it, as a click does.
  const bool is_left = request_.control != 0 && request_.gesture == Gesture::press && !ImGui::IsWindowAppearing() &&
                       !std::ranges::contains(std::span(controls_).subspan(first_item), request_.control, &Control::id);
  if (is_left || request_.gesture == Gesture::escape || ImGui::IsKeyPressed(ImGuiKey_Escape)) {
    ImGui::CloseCurrentPopup();
  }
  ImGui::EndPopup();
}

bool Screen::menu_item(Rect& area, const std::string& text, std::string_view description, bool is_checked) {
  constexpr float kLineHeight = 22;
  Rect inside = area.inset(10);
  inside.top += 6;
  if (is_checked) {
    const Rect tick = inside.cut_right(kIconSize + kIconGap);
    draw_icon(Icon::check, {tick.right - kIconSize / 2, tick.top + kLineHeight / 2}, theme.good);
  }
  draw_prose({description.empty() ? fonts.body : fonts.strong, theme.text}, inside, text, kLineHeight);
  draw_prose({fonts.small, theme.muted}, inside, description, 18);
  const Rect box = area.cut_top(inside.top + 6 - area.top);
  const Touch touch = control(box, text, /*enabled=*/true, is_checked);
  if (touch.hovered) fill(box, theme.hover, kRounding);
  if (touch.pressed) ImGui::CloseCurrentPopup();
  return touch.pressed;
}

void Screen::menu_divider(Rect& area) const { fill(area.cut_top(9).inset(10, 4), faded(theme.faint, 0.4F)); }

void Screen::scrolling(const std::string& name, const Rect& box, const std::function<void(Rect&)>& contents) {
  if (box.width() < 1 || box.height() < 1) return;
  ImGui::SetCursorScreenPos(box.min());
  // The scrollbar lies in the right margin, so that text does not move when it appears.
  if (ImGui::BeginChild(name.c_str(), {box.width(), box.height()}, ImGuiChildFlags_None, ImGuiWindowFlags_NoNav)) {
    scroll_window(box.width(), ImGui::GetScrollMaxY() > 0 ? keyboard_stop(name, box) : std::nullopt, contents);
  }
  ImGui::EndChild();
}

void Screen::scroll_window(float width, std::optional<Gesture> gesture, const std::function<void(Rect&)>& contents) {
  Rect sight = window_box();
  Scroll scroll{.top = ImGui::GetScrollY(), .lowest = ImGui::GetScrollMaxY()};
  if (scroll.lowest > 0) sight.right -= ImGui::GetStyle().ScrollbarSize;
  const double before = scroll.top;
  finger.scroll(ImGui::GetID("window"), sight, scroll);
  if (gesture) scroll.top += key_distance(*gesture, sight.height());

  focused_.reset();
  const bool was_in_one = std::exchange(in_scrolling_window_, true);
  lay_out(width, contents);
  in_scrolling_window_ = was_in_one;
  if (const auto focused = take_focused()) scroll.show(*focused, sight, kMargin);
  scroll.clamp();
  if (scroll.top != before) ImGui::SetScrollY(static_cast<float>(scroll.top));
}

void Screen::placeholder(const Rect& box, std::string_view text) const {
  const Clip clip(box);
  Rect area = box.inset(kMargin, 12);
  draw_prose({fonts.body, theme.muted}, area, text);
}

void Screen::tooltip(std::string_view text) const {
  if (Finger::is_pointer() && !finger.is_resting()) return;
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
