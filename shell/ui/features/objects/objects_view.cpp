#include "ui/features/objects/objects_view.h"

#include <fmt/format.h>

#include <algorithm>

#include "messages/interface.h"
#include "messages/objects.h"
#include "trace/records/spelling.h"
#include "ui/features/objects/heading.h"
#include "ui/widgets/prose.h"
#include "ui/widgets/scrolling.h"

namespace glassjar::ui {
namespace {

using Look = Button::Look;

constexpr const char* kId = "objects";
constexpr float kBorder = 10;
constexpr float kHeadingHeight = 28, kCardHeight = 66, kBarHeight = 36;
constexpr float kTallPane = 420;

// Before the instruction has run, only the selected call can tell.
std::string called_method(const Run& run) {
  const Catalog& catalog = run.trace.catalog();
  if (!run.selection().event || run.selection().outcome == traced::kNone) return "";
  const auto* call = std::get_if<traced::Call>(&catalog.outcome(run.selection().outcome));
  return call != nullptr && call->selected != traced::kNone ? short_method_name(catalog, call->selected) : "";
}

Rect on_screen(const Area& area, ImVec2 corner) {
  return {corner.x + area.left, corner.y + area.top, corner.x + area.right(), corner.y + area.bottom()};
}

ImVec2 corner_of(const Rect& sight, const Scroll& scroll) {
  return {sight.left + kBorder - static_cast<float>(std::round(scroll.left)),
          sight.top + (kBorder / 2) - static_cast<float>(std::round(scroll.top))};
}

}  // namespace

void ObjectsView::update(const State& state) {
  const Run& run = state.run();
  const Debugger& debugger = state.debugger();
  const bool is_hidden = run.curtain().is_drawn();
  const std::tuple now(run.selection().revision, debugger.revision(), is_hidden, state.view.shows_real_fields,
                       debugger.unit);
  if (std::exchange(made_for_, now) == now) return;

  has_picture_ = !is_hidden && debugger.heap();
  if (is_hidden) {
    heading_ = msg::ui_hidden_until_answered().plain();
    text_.clear();
    announced_.clear();
    return;
  }
  heading_ = heading_of(run, debugger);
  // The last picture stays until the next has come.
  if (!has_picture_ || debugger.is_seeking()) {
    text_ = heading_ + "\n";
    return;
  }
  const debug::Stop& stop = *debugger.stop();
  picture_.show({debugger.heap(), stop.thread, stop.omitted_frames},
                {.shows_real_fields = state.view.shows_real_fields,
                 .shows_operands = debugger.unit == debug::Step::Unit::instruction,
                 .current_frame = debugger.selected_frame(),
                 .called_method = called_method(run)});
  text_ = heading_ + "\n" + to_text(picture_.graph());
  has_news_ = true;

  const auto& frames = debugger.heap()->frames;
  const std::string frame = fmt::format("{} {}", frames.size(), debugger.selected_frame());
  if (std::exchange(followed_frame_, frame) != frame) was_scrolled_ = false;
  if (stop.reason == debug::Stop::Reason::event || (debugger.is_at_present() && !debugger.is_paused())) return;
  const auto current = std::ranges::find_if(picture_.graph().boxes, &ObjectGraph::Box::is_current);
  announced_ = current == picture_.graph().boxes.end()
                   ? heading_
                   : msg::objects_announcement({.heading = heading_, .frame = describe(*current)}).plain();
}

void ObjectsView::draw(Screen& screen, const State& state, Rect header, Rect pane) {
  if (!ruler_) ruler_.emplace(screen.fonts);
  if (state.debugger().awaits_look() && !state.run().curtain().is_drawn()) screen.emit(action::LookAtPosition{});
  if (!has_picture_ || picture_.graph().boxes.empty()) {
    if (state.view.has_wide_objects) draw_buttons(screen, state, header);
    return screen.placeholder(pane, heading_);
  }
  room_ = pane.width() - kBorder - kScrollbar;
  draw_buttons(screen, state, header);
  draw_heading(screen, state, pane);
  picture_.diagram(room_, *ruler_);  // which finds the chosen part again
  const Rect bar = pane.cut_bottom(picture_.chosen() ? kBarHeight : 0);
  draw_picture(screen, pane);
  if (bar.height() > 0) draw_choice(screen, bar);
}

void ObjectsView::draw_buttons(Screen& screen, const State& state, Rect header) {
  const ImVec2 corner{header.right, header.bottom};
  if (screen.button_at_right(header,
                             {.before = Icon::more, .look = Look::quiet, .label = msg::objects_more_menu().plain()}))
    ImGui::OpenPopup(kId);
  const auto if_it_fits = [&](const Button& button) {
    return header.width() >= screen.width_of(button) && screen.button_at_right(header, button);
  };
  const bool is_real = state.view.shows_real_fields;
  const std::string fields = (is_real ? msg::objects_contents() : msg::objects_real_fields()).plain();
  const bool is_wide = state.view.has_wide_objects;
  if (screen.bounds().width() >= kSideBySideWidth &&
      if_it_fits({.text = (is_wide ? msg::objects_narrow() : msg::objects_widen()).plain(), .look = Look::quiet}))
    screen.emit(action::ToggleWideObjects{});
  if (if_it_fits({.text = fields, .look = Look::quiet})) screen.emit(action::ToggleRealFields{});

  screen.menu(kId, corner, 280, [&](Rect& area) {
    if (screen.menu_item(area, (is_real ? msg::objects_show_contents() : msg::objects_show_real_fields()).plain()))
      screen.emit(action::ToggleRealFields{});
    if (screen.menu_item(area, msg::objects_tidy().plain())) {
      picture_.tidy();
      if (has_picture_) text_ = heading_ + "\n" + to_text(picture_.graph());
      scroll_ = {};
    }
    if (screen.menu_item(area, msg::objects_copy().plain())) screen.emit(action::Copy{text_});
    if (has_picture_ && screen.menu_item(area, offer_to_save(Figure::objects)))
      save_diagram(screen, picture_.diagram(room_, *ruler_), Figure::objects);
  });
}

// Its height is the same at every position, so that the boxes stay put.
void ObjectsView::draw_heading(Screen& screen, const State& state, Rect& pane) const {
  const Selection& selection = state.run().selection();
  const bool is_tall = pane.height() >= kTallPane;
  Rect box = pane.cut_top(is_tall ? kCardHeight : kHeadingHeight).inset(kBorder);
  const Sentence summary = selection.event ? Sentence(selection.explanation.summary) : Sentence();
  const std::string text = summary.empty() ? heading_ : summary.plain();
  bool is_cut = text_width(screen.fonts.small, text) > box.width();
  if (is_tall) {
    box.cut_top(8);
    fill(box, screen.theme.card, 8);
    const Clip clip(box.inset(0, 1));
    Rect inside = box.inset(10, 2);
    if (text_width(screen.fonts.small_code, text) < 2 * inside.width()) inside.top += is_cut ? 9 : 18;
    const Ink plain{screen.fonts.small, screen.theme.text};
    summary.empty() ? draw_prose(plain, inside, text, 18)
                    : draw_prose({plain, {screen.fonts.small_code, screen.theme.link}, 18}, inside, summary);
    is_cut = inside.top > box.bottom;
  } else {
    draw_text({screen.fonts.small, screen.theme.muted}, box, text);
  }
  if (is_cut && ImGui::IsWindowHovered() && box.contains(ImGui::GetMousePos())) screen.tooltip(text);
}

void ObjectsView::draw_choice(Screen& screen, const Rect& bar) {
  if (!picture_.chosen()) return;
  fill(bar, screen.theme.bar);
  Rect row = bar.inset(kBorder);
  const Spot& spot = picture_.spots()[*picture_.chosen()];
  const ObjectGraph::Cell* cell = picture_.cell_at(spot);
  if (cell != nullptr && cell->location &&
      screen.button_at_right(row, {.text = msg::objects_last_write().plain(),
                                   .before = Icon::back,
                                   .label = msg::objects_last_write_label().plain()})) {
    screen.emit(action::GoToLastWrite{*cell->location});
  }
  const std::string text = picture_.describe(spot);
  draw_text({screen.fonts.small_code, screen.theme.text}, row, text);
  if (ImGui::IsWindowHovered() && row.contains(ImGui::GetMousePos())) screen.tooltip(text);
}

void ObjectsView::choose(std::optional<size_t> spot) {
  picture_.choose(spot);
  if (spot) announced_ = picture_.describe(picture_.spots()[*spot]);
}

void ObjectsView::press(Screen& screen, size_t spot) {
  const Press asked = picture_.press_at(picture_.spots()[spot]);
  choose(spot);
  if (const auto* frame = std::get_if<press::ShowFrame>(&asked)) return screen.emit(action::SelectFrame{frame->index});
  if (std::holds_alternative<std::monostate>(asked)) return;
  picture_.unfold(asked);
  text_ = heading_ + "\n" + to_text(picture_.graph());
}

void ObjectsView::reveal(const Area& area, const Rect& sight) {
  scroll_.show(on_screen(area, corner_of(sight, scroll_)), sight, Placement::kTop + kBorder);
}

// The current frame comes last, and so wins if not all is in sight at once.
void ObjectsView::reveal_news(const Rect& sight) {
  const ObjectGraph& graph = picture_.graph();
  const auto& boxes = picture_.placement().boxes;
  if (graph.receiver != ObjectGraph::kNoBox) reveal(boxes[graph.receiver].area, sight);
  const auto changed = std::ranges::find_if(picture_.spots(), [&](const Spot& spot) {
    const ObjectGraph::Box& box = graph.boxes[spot.box];
    return box.kind == ObjectGraph::Box::Kind::object &&
           (spot.row ? picture_.cell_at(spot)->is_changed : box.is_changed);
  });
  if (changed != picture_.spots().end()) reveal(changed->area, sight);
  const auto current = std::ranges::find_if(graph.boxes, &ObjectGraph::Box::is_current);
  if (current != graph.boxes.end()) reveal(boxes[current - graph.boxes.begin()].area, sight);
}

// Up and Down go from part to part, Left and Right from box to box or along an arrow, and Enter presses.
void ObjectsView::take_key(Screen& screen, Gesture gesture, const Rect& sight) {
  const std::vector<Spot>& spots = picture_.spots();
  const std::optional<size_t> chosen = picture_.chosen();
  const auto header_of = [&](size_t box) { return std::ranges::find(spots, box, &Spot::box) - spots.begin(); };
  const ObjectGraph::Cell* cell = chosen ? picture_.cell_at(spots[*chosen]) : nullptr;
  const size_t box = chosen ? spots[*chosen].box : 0;
  size_t next = 0;
  switch (gesture) {
    case Gesture::home: break;
    case Gesture::end: next = spots.size(); break;
    case Gesture::up: next = std::max<size_t>(chosen.value_or(0), 1) - 1; break;
    case Gesture::down: next = chosen ? *chosen + 1 : 0; break;
    case Gesture::left: next = header_of(cell != nullptr || box == 0 ? box : box - 1); break;
    case Gesture::right:
      next = header_of(cell != nullptr && cell->target != ObjectGraph::kNoBox ? cell->target : box + 1);
      break;
    case Gesture::page_up: scroll_.top -= sight.height() - kKeyStep; return;
    case Gesture::page_down: scroll_.top += sight.height() - kKeyStep; return;
    case Gesture::press:
      if (cell != nullptr && cell->location && cell->press.index() == 0)
        return screen.emit(action::GoToLastWrite{*cell->location});
      if (chosen) press(screen, *chosen);
      return;
    default: return;
  }
  choose(std::min(next, spots.size() - 1));
  reveal(spots[*picture_.chosen()].area, sight);
}

void ObjectsView::draw_picture(Screen& screen, const Rect& pane) {
  if (pane.width() <= 2 * kScrollbar || pane.height() <= 2 * kScrollbar) return;
  const auto lay_out = [&]() -> const Diagram& { return picture_.diagram(room_, *ruler_); };
  const float width = lay_out().width + kBorder + 2;
  const float height = lay_out().height + (2 * kBorder);
  Rect sight = pane;
  const Rect upright_track = sight.cut_right(height > sight.height() ? kScrollbar : 0);
  const Rect sideways_track = sight.cut_bottom(width > sight.width() ? kScrollbar : 0);
  scroll_.lowest = std::max(0.0F, height - sight.height());
  scroll_.rightmost = std::max(0.0F, width - sight.width());
  scroll_.clamp();
  if (std::exchange(has_news_, false) && !was_scrolled_) reveal_news(sight);
  const std::pair before(scroll_.left, scroll_.top);
  if (const auto gesture = screen.keyboard_stop(msg::objects_pane().plain(), pane)) take_key(screen, *gesture, sight);

  ImGui::PushID(kId);
  ImGui::SetCursorScreenPos(sight.min());
  const bool released = ImGui::InvisibleButton("picture", {sight.width(), sight.height()});
  const bool hovered = ImGui::IsItemHovered() && !screen.finger.is_scrolling();
  scroll_by_pointer(screen, pane, sight, ImGui::IsItemActive(), scroll_);
  scroll_.clamp();
  const ImVec2 corner = corner_of(sight, scroll_);
  const auto under_pointer = [&]() -> std::optional<size_t> {
    lay_out();
    const ImVec2 mouse = ImGui::GetMousePos();
    const auto found = std::ranges::find_if(
        picture_.spots(), [&](const Spot& spot) { return spot.area.contains(mouse.x - corner.x, mouse.y - corner.y); });
    return hovered && found != picture_.spots().end() ? std::optional<size_t>(found - picture_.spots().begin())
                                                      : std::nullopt;
  };
  if (hovered && released && !is_mouse_drag()) {
    const auto spot = under_pointer();
    spot ? press(screen, *spot) : choose(std::nullopt);
  }

  {
    const Clip clip(sight);
    draw_diagram(screen, lay_out(), corner);
    if (const auto spot = under_pointer()) {
      fill(on_screen(picture_.spots()[*spot].area, corner), screen.theme.hover, 4);
      ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    }
    if (const auto spot = picture_.chosen())
      outline(on_screen(picture_.spots()[*spot].area, corner).inset(1), screen.theme.link, 4);
  }
  scrollbar(screen.theme, upright_track, scroll_.top, height);
  scrollbar(screen.theme, sideways_track, scroll_.left, width);
  was_scrolled_ |= before != std::pair(scroll_.left, scroll_.top);
  ImGui::PopID();
}

}  // namespace glassjar::ui
