#include "ui/platform/desktop/keyboard.h"

#include <imgui_internal.h>  // to keep keys from the app, and to leave a field
#include <misc/cpp/imgui_stdlib.h>

namespace glassjar::ui {
namespace {

constexpr std::pair<ImGuiKey, Gesture> kPaneKeys[] = {
    {ImGuiKey_UpArrow, Gesture::up},       {ImGuiKey_DownArrow, Gesture::down}, {ImGuiKey_LeftArrow, Gesture::left},
    {ImGuiKey_RightArrow, Gesture::right}, {ImGuiKey_PageUp, Gesture::page_up}, {ImGuiKey_PageDown, Gesture::page_down},
    {ImGuiKey_Home, Gesture::home},        {ImGuiKey_End, Gesture::end}};

bool has_menu(std::span<const Control> controls) { return std::ranges::any_of(controls, &Control::in_menu); }

}  // namespace

const Control* Keyboard::focused() const {
  const auto found = std::ranges::find(controls_, focus_, &Control::id);
  return found == controls_.end() ? nullptr : &*found;
}

void Keyboard::place(std::span<const Control> controls) {
  if (has_menu(controls) && !has_menu(controls_)) {
    before_menu_ = focus_;
    if (focus_ != 0) focus_ = std::ranges::find_if(controls, &Control::in_menu)->id;
  } else if (!has_menu(controls) && has_menu(controls_)) {
    focus_ = before_menu_;
  }
  // A program that starts to read gets what is typed.
  const auto input = std::ranges::find(controls, Field::input, &Control::field);
  if (input != controls.end() && !std::ranges::contains(controls_, input->id, &Control::id)) {
    focus_ = input->id;
    focus_has_moved_ = true;
  }
  controls_.assign(controls.begin(), controls.end());
}

void Keyboard::focus(Screen& screen, uint32_t id) {
  if (const Control* left = focused()) {
    screen.act(left->id, Gesture::blur);
    if (left->field && !ImGui::IsMouseDown(ImGuiMouseButton_Left)) ImGui::ClearActiveID();
  }
  focus_ = id;
  focus_has_moved_ = true;
  if (id != 0) screen.act(id, Gesture::focus);
}

void Keyboard::move_focus(Screen& screen, int step) {
  const bool in_menu = has_menu(controls_);
  std::vector<uint32_t> stops;
  for (const Control& control : controls_) {
    if (control.in_menu == in_menu && !control.is_row) stops.push_back(control.id);
  }
  if (stops.empty()) return;
  if (step < 0) std::ranges::reverse(stops);
  const auto next = static_cast<size_t>(std::ranges::find(stops, focus_) - stops.begin()) + 1;
  focus(screen, stops[next < stops.size() ? next : 0]);
}

void Keyboard::take_keys(Screen& screen) {
  const bool in_menu = has_menu(controls_);
  if (ImGui::IsKeyPressed(ImGuiKey_Tab)) move_focus(screen, ImGui::GetIO().KeyShift ? -1 : 1);
  if (in_menu && ImGui::IsKeyPressed(ImGuiKey_DownArrow)) move_focus(screen, 1);
  if (in_menu && ImGui::IsKeyPressed(ImGuiKey_UpArrow)) move_focus(screen, -1);
  if (!in_menu && ImGui::IsKeyPressed(ImGuiKey_Escape)) focus(screen, 0);

  const Control* control = focused();
  if (control != nullptr && !control->field) {
    for (const ImGuiKey key : {ImGuiKey_Enter, ImGuiKey_Space}) {
      if (ImGui::IsKeyPressed(key, /*repeat=*/false)) screen.act(focus_, Gesture::press);
    }
    for (const auto& [key, gesture] : kPaneKeys) {
      if (control->is_pane && ImGui::IsKeyPressed(key)) screen.act(focus_, gesture);
    }
  }
}

void Keyboard::edit(Screen& screen, const State& state, const Control& control, Field field) {
  const Font& font = holds_prose(field) ? screen.fonts.body : screen.fonts.code;
  ImGui::SetNextWindowPos({control.x, control.y});
  ImGui::SetNextWindowSize({control.width, control.height});
  ImGui::Begin(control.label.c_str(), nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoFocusOnAppearing | ImGuiWindowFlags_NoNavInputs);
  ImGui::PushFont(font.face, font.size);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {10, (control.height - font.size) / 2});
  const std::pair<ImGuiCol, Color> colors[] = {{ImGuiCol_FrameBg, 0},
                                               {ImGuiCol_NavCursor, 0},
                                               {ImGuiCol_Text, screen.theme.text},
                                               {ImGuiCol_InputTextCursor, screen.theme.text}};
  for (const auto& [use, color] : colors) ImGui::PushStyleColor(use, color);

  if (control.id == focus_ && std::exchange(focus_has_moved_, false)) {
    ImGui::SetKeyboardFocusHere();
    screen.act(control.id, Gesture::focus);  // for the frames that this takes
  }
  ImGui::SetNextItemWidth(control.width);
  std::string text = state.text(field);
  const bool entered = ImGui::InputText("##text", &text, ImGuiInputTextFlags_EnterReturnsTrue);
  if (text.empty()) {
    const Rect box{control.x, control.y, control.x + control.width, control.y + control.height};
    draw_text({screen.fonts.small, screen.theme.muted}, box.inset(10), control.hint);
  }
  if (ImGui::IsItemActivated()) focus_ = control.id;
  if (text != state.text(field)) screen.emit(action::Type{field, std::move(text)});
  if (entered) {
    screen.emit(action::Submit{field});
    focus_has_moved_ = true;  // Enter has made ImGui leave the field
  }
  if (field == Field::input && control.id == focus_ && ImGui::IsKeyChordPressed(ImGuiMod_Ctrl | ImGuiKey_D)) {
    screen.emit(action::EndInput{});
  }

  ImGui::PopStyleColor(std::size(colors));
  ImGui::PopStyleVar();
  ImGui::PopFont();
  ImGui::End();
}

void Keyboard::draw(Screen& screen, const State& state) {
  if (focus_ != 0 && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) focus(screen, 0);
  take_keys(screen);
  for (const Control& control : controls_) {
    if (control.field) edit(screen, state, control, *control.field);
  }

  const Control* control = focused();
  if (has_menu(controls_) || (control != nullptr && (control->is_pane || control->field))) {
    for (const ImGuiKey key : kPaneKeys | std::views::keys) {
      ImGui::SetKeyOwner(key, ImHashStr("keyboard"), ImGuiInputFlags_LockThisFrame);
    }
  }
  if (control == nullptr) return;
  ImGui::GetForegroundDrawList()->AddRect({control->x, control->y},
                                          {control->x + control->width, control->y + control->height},
                                          screen.theme.link, kRounding, ImDrawFlags_None, 2);
}

}  // namespace glassjar::ui
