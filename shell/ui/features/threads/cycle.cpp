#include "ui/features/threads/cycle.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <ranges>

#include "messages/lanes.h"
#include "trace/records/spelling.h"

namespace glassjar::ui {
namespace {

using Point = Diagram::Point;

constexpr float kBoxHeight = 26, kGap = 30, kShortestArrow = 104, kWayBack = 14, kWidestBox = 200;
constexpr size_t kMostDrawn = 50;

// Its last stretch is level or upright.
void add_arrow(Diagram& diagram, std::vector<Point> points, Paint paint) {
  const Point tip = points.back();
  const Point before = points[points.size() - 2];
  const float length = std::abs(tip.x - before.x) + std::abs(tip.y - before.y);
  const float x = (tip.x - before.x) / length, y = (tip.y - before.y) / length;
  diagram.add(Diagram::Line{std::move(points), paint});
  diagram.add(Diagram::Line{{{tip.x - (6 * x) - (4 * y), tip.y - (6 * y) - (4 * x)},
                             tip,
                             {tip.x - (6 * x) + (4 * y), tip.y - (6 * y) + (4 * x)}},
                            paint});
}

void add_box(Diagram& diagram, Point corner, float width, Paint paint, Face face, std::string_view text) {
  diagram.add(Diagram::Box{corner.x, corner.y, width, kBoxHeight, paint, 0.9F, 5, true});
  diagram.write({face, paint, Diagram::Align::center}, {corner.x + std::floor(width / 2), corner.y + (kBoxHeight / 2)},
                text, width - 10);
}

// Of the arrows from the threads to the locks, which carry words.
float arrow_length(const Ruler& ruler, const traced::Deadlock& deadlock) {
  float widest = ruler.width(Face::plain, msg::lanes_waits_for().plain());
  for (const auto& [thread, lock, place] : deadlock.cycle | std::views::take(kMostDrawn)) {
    if (place.line >= 0)
      widest = std::max(widest, ruler.width(Face::plain, msg::lanes_on_line({.line = place.line}).plain()));
  }
  return std::max(kShortestArrow, std::ceil(widest) + 12);
}

}  // namespace

Paint paint_of_lock(traced::Id lock) {
  constexpr std::array kPaints = {Paint::dynamic, Paint::bootstrap, Paint::static_binding, Paint::handle};
  return kPaints[lock % kPaints.size()];
}

void add_cycle(Diagram& diagram, const Catalog& catalog, const traced::Deadlock& deadlock) {
  const float arrow = arrow_length(diagram.ruler, deadlock);
  const float width = std::min(kWidestBox, std::floor((diagram.width - kWayBack - arrow) / 2));
  const float threads = kWayBack, locks = threads + width + arrow, between = locks - (arrow / 2);
  const float first_middle = diagram.height + 6 + (kBoxHeight / 2);
  const Diagram::Pen aside{Face::plain, Paint::muted, Diagram::Align::center};
  const size_t count = std::min(deadlock.cycle.size(), kMostDrawn);
  diagram.height += 6;
  for (size_t index = 0; index < count; ++index) {
    const auto& [thread, lock, place] = deadlock.cycle[index];
    const Paint paint = paint_of_lock(lock);
    const float top = diagram.height, middle = top + (kBoxHeight / 2), below = top + kBoxHeight + (kGap / 2);
    add_box(diagram, {threads, top}, width, Paint::text, Face::strong, printable(catalog.thread(thread).name));
    add_box(diagram, {locks, top}, width, paint, Face::code, catalog.lock(lock).name);
    add_arrow(diagram, {{threads + width, middle}, {locks, middle}}, Paint::error);
    diagram.write(aside, {between, middle - 10}, msg::lanes_waits_for().plain(), arrow);
    if (place.line >= 0)
      diagram.write(aside, {between, middle + 10}, msg::lanes_on_line({.line = place.line}).plain(), arrow);

    const float from = locks + 16, to = threads + std::floor(width / 2);
    std::vector<Point> way{{from, top + kBoxHeight}, {from, below}};
    if (index + 1 < count) {
      way.append_range(std::array{Point{to, below}, Point{to, top + kBoxHeight + kGap}});
    } else {
      way.append_range(std::array{Point{2, below}, Point{2, first_middle}, Point{threads, first_middle}});
    }
    add_arrow(diagram, std::move(way), paint);
    const size_t omitted = index + 1 < count ? 0 : deadlock.cycle.size() - count;
    diagram.write({Face::plain, Paint::muted}, {from + 6, below - 3},
                  (omitted == 0 ? msg::lanes_held_by() : msg::lanes_more({.count = omitted})).plain(), width - 16);
    diagram.height += kBoxHeight + kGap;
  }
  diagram.height -= (kGap / 2) - 8;
}

}  // namespace glassjar::ui
