#include "ui/features/objects/object_picture.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/overloaded.h"
#include "messages/labels.h"

namespace glassjar::ui {

void ObjectPicture::show(Moment moment, GraphOptions options) {
  if (moment.heap != now_.heap) {
    identities_.assign(moment, now_);
    before_ = std::exchange(now_, std::move(moment));
  }
  if (options.shows_real_fields != options_.shows_real_fields) places_ = {};
  options_ = std::move(options);
  rebuild();
}

void ObjectPicture::unfold(const Press& press) {
  std::visit(
      Overloaded{[&](press::ShowAllFrames) { unfolded_.all_frames = true; },
                 [&](press::ShowObject object) { unfolded_.objects.insert(object.id); },
                 [&](press::ShowElements page) { unfolded_.pages[page.id] = page.first; }, [](auto /*other*/) {}},
      press);
  rebuild();
}

void ObjectPicture::tidy() {
  unfolded_ = {};
  places_ = {};
  rebuild();
}

void ObjectPicture::rebuild() {
  if (now_.heap) graph_ = graph_of(now_, before_, options_, unfolded_);
  diagram_.reset();
  spots_.clear();
  chosen_.reset();
}

const Diagram& ObjectPicture::diagram(float room, const Ruler& ruler) {
  if (diagram_ && room == places_.room) return *diagram_;
  placement_ = place(graph_, room, ruler, places_);
  spots_ = add_objects(diagram_.emplace(ruler, room), graph_, placement_);
  if (chosen_key_.empty()) return *diagram_;
  const auto found = std::ranges::find_if(spots_, [&](const Spot& spot) { return key_of(spot) == chosen_key_; });
  if (found != spots_.end()) chosen_ = found - spots_.begin();
  return *diagram_;
}

void ObjectPicture::choose(std::optional<size_t> spot) {
  chosen_ = spot;
  chosen_key_ = spot ? key_of(spots_[*spot]) : "";
}

std::string ObjectPicture::key_of(const Spot& spot) const {
  const ObjectGraph::Box& box = graph_.boxes[spot.box];
  const std::string holder = box.id != 0 ? fmt::to_string(box.id) : fmt::format("{} {}", spot.box, box.name);
  return spot.row ? fmt::format("{} {} {}", holder, *spot.row, spot.cell) : holder;
}

const ObjectGraph::Cell* ObjectPicture::cell_at(const Spot& spot) const {
  return spot.row ? &graph_.boxes[spot.box].rows[*spot.row].cells[spot.cell] : nullptr;
}

Press ObjectPicture::press_at(const Spot& spot) const {
  return spot.row ? cell_at(spot)->press : graph_.boxes[spot.box].press;
}

std::string ObjectPicture::describe(const Spot& spot) const {
  const ObjectGraph::Box& box = graph_.boxes[spot.box];
  if (!spot.row) return ui::describe(box);
  return msg::label_named({.name = box.name, .value = ui::describe(box.rows[*spot.row], spot.cell)}).plain();
}

}  // namespace glassjar::ui
