// The arrows between the boxes of Objects.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "messages/objects.h"
#include "ui/features/objects/object_diagram.h"

namespace glassjar::ui {
namespace {

using Point = Diagram::Point;
using Points = std::vector<Point>;
constexpr size_t kNoBox = ObjectGraph::kNoBox;

constexpr float kHead = 7;
constexpr float kFirstLane = 13, kLaneGap = 6;
constexpr size_t kLanes = 6;

struct Arrow {
  Point from;
  Area source, target;
  float entry;  // how far down it enters the target from the side
  Paint paint;
  bool leaves_downwards;
};

// A cubic curve that leaves and arrives along `pull`.
Points curve(Point from, Point to, Point pull) {
  constexpr int kSteps = 16;
  Points points;
  for (int step = 0; step <= kSteps; ++step) {
    const float t = static_cast<float>(step) / kSteps;
    const float ease = t * t * (3 - (2 * t));
    const float bend = 3 * t * (1 - t) * (1 - (2 * t));
    points.push_back(
        {std::lerp(from.x, to.x, ease) + (pull.x * bend), std::lerp(from.y, to.y, ease) + (pull.y * bend)});
  }
  return points;
}

// The line ends where the head begins. `way` is along an axis.
void add_arrow(Diagram& diagram, Points points, Point way, Paint paint, bool is_dashed = false) {
  const Point base = points.back();
  for (const Point& point : points) {
    diagram.width = std::max(diagram.width, point.x + 1);
    diagram.height = std::max(diagram.height, point.y + 1);
  }
  diagram.add(Diagram::Line{std::move(points), paint, is_dashed});
  constexpr float kWing = 3.5F;
  diagram.add(Diagram::Line{.points = {{base.x + (way.y * kWing), base.y - (way.x * kWing)},
                                       {base.x + (way.x * kHead), base.y + (way.y * kHead)},
                                       {base.x - (way.y * kWing), base.y + (way.x * kWing)}},
                            .paint = paint,
                            .is_filled = true});
}

class Router {
 public:
  Router(Diagram& diagram, const Placement& placement) : diagram_(diagram), placement_(placement) {}

  void add(const Arrow& arrow);

 private:
  struct Lane {
    float x, top, bottom;
  };

  [[nodiscard]] bool is_clear(const Area& between) const {
    return std::ranges::none_of(placement_.boxes, [&](const BoxGeometry& box) {
      return box.area.left < between.right() && between.left < box.area.right() && box.area.top < between.bottom() &&
             between.top < box.area.bottom();
    });
  }
  bool add_downwards(const Arrow& arrow);
  void add_by_lane(const Arrow& arrow, Points points);

  Diagram& diagram_;
  const Placement& placement_;
  std::vector<Lane> lanes_;
};

// To the next node of a list, or to a child in a tree.
bool Router::add_downwards(const Arrow& arrow) {
  const auto& [from, source, target, entry, paint, leaves_downwards] = arrow;
  const bool is_straight = from.x > target.left + 10 && from.x < target.right() - 10;
  const Point to{is_straight ? from.x : std::round(target.center()), target.top - kHead};
  const float fall = to.y - source.bottom();
  const float left = std::min(from.x, to.x);
  const bool is_a_line = from.x > source.right() - 20;
  if (!leaves_downwards || fall <= 0 || (is_a_line && !is_straight) ||
      !is_clear({left, source.bottom() + 1, std::abs(to.x - from.x) + 1, fall})) {
    return false;
  }
  Points points = curve({from.x, source.bottom()}, to, {0, fall * 0.7F});
  points.insert(points.begin(), from);
  add_arrow(diagram_, std::move(points), {0, 1}, paint);
  return true;
}

// Out to the right of all that it passes, and back in.
void Router::add_by_lane(const Arrow& arrow, Points points) {
  const Point from = points.back();
  Lane lane{std::max(arrow.source.right(), arrow.target.right()), std::min(from.y, arrow.entry),
            std::max(from.y, arrow.entry)};
  for (const BoxGeometry& box : placement_.boxes) {
    const bool is_passed = box.area.top < lane.bottom && lane.top < box.area.bottom();
    if (is_passed && box.area.left < lane.x + kFirstLane) lane.x = std::max(lane.x, box.area.right());
  }
  lane.x += kFirstLane;
  const auto is_taken = [&](const Lane& other) {
    return other.x == lane.x && other.top <= lane.bottom + 3 && lane.top <= other.bottom + 3;
  };
  for (size_t tried = 1; tried < kLanes && std::ranges::any_of(lanes_, is_taken); ++tried) lane.x += kLaneGap;
  lanes_.push_back(lane);
  points.append_range(Points{{lane.x, from.y}, {lane.x, arrow.entry}, {arrow.target.right() + kHead, arrow.entry}});
  add_arrow(diagram_, std::move(points), {-1, 0}, arrow.paint);
}

void Router::add(const Arrow& arrow) {
  diagram_.add(Diagram::Box{arrow.from.x - 2.5F, arrow.from.y - 2.5F, 6, 6, arrow.paint, 1, 3});
  if (add_downwards(arrow)) return;
  Points points{arrow.from};
  // One that starts along the bottom of its box first gets clear of its neighbours there.
  if (arrow.from.x < arrow.source.right() - 20) points.push_back({arrow.from.x, arrow.source.bottom() + 8});
  if (arrow.target.left < arrow.source.right() + (2 * kHead)) return add_by_lane(arrow, std::move(points));
  const Point start{arrow.source.right(), points.back().y};
  const Point to{arrow.target.left - kHead, arrow.entry};
  points.append_range(curve(start, to, {(to.x - start.x) * 0.6F, 0}));
  add_arrow(diagram_, std::move(points), {1, 0}, arrow.paint);
}

void add_table_arrow(Diagram& diagram, const Area& receiver, const Area& table) {
  if (table.left == receiver.left) {
    const float x = std::round(receiver.center());
    add_arrow(diagram, {{x, receiver.bottom()}, {x, table.top - kHead}}, {0, 1}, Paint::dynamic, /*is_dashed=*/true);
    diagram.write({Face::plain, Paint::muted}, {x + 8, (receiver.bottom() + table.top) / 2},
                  msg::objects_its_class().plain(), table.width);
    return;
  }
  const Point from{receiver.left, receiver.bottom() - 10};
  const Point to{table.right() + kHead, table.top + 14};
  add_arrow(diagram, curve(from, to, {(to.x - from.x) * 0.6F, 0}), {-1, 0}, Paint::dynamic, /*is_dashed=*/true);
}

float entry_of(const ObjectGraph& graph, const Placement& placement, const ObjectGraph::Cell& cell) {
  const BoxGeometry& target = placement.boxes[cell.target];
  if (!cell.target_row) return std::round(target.header().middle());
  const std::vector<ObjectGraph::Row>& rows = graph.boxes[cell.target].rows;
  const auto row = std::ranges::find(rows, fmt::format("[{}]", *cell.target_row), &ObjectGraph::Row::name);
  return target.cell(row - rows.begin(), 0).middle();
}

}  // namespace

void add_arrows(Diagram& diagram, const ObjectGraph& graph, const Placement& placement) {
  std::vector<Arrow> arrows;
  for (size_t index = 0; index < graph.boxes.size(); ++index) {
    const ObjectGraph::Box& box = graph.boxes[index];
    const BoxGeometry& geometry = placement.boxes[index];
    for (size_t row = 0; row < box.rows.size(); ++row) {
      if (box.rows[row].cells.empty() || box.rows[row].cells[0].target == kNoBox) continue;
      const ObjectGraph::Cell& cell = box.rows[row].cells[0];
      const bool is_variable = box.kind != ObjectGraph::Box::Kind::object;
      const Paint paint = is_variable && cell.target == graph.receiver ? Paint::dynamic
                          : cell.is_changed                            ? Paint::good
                          : box.is_current                             ? Paint::link
                                                                       : Paint::faint;
      arrows.push_back({dot_of(geometry, row), geometry.area, placement.boxes[cell.target].area,
                        entry_of(graph, placement, cell), paint, box.rows[row].is_link});
    }
  }
  // The short ones get the inner lanes.
  std::ranges::stable_sort(arrows, {}, [](const Arrow& arrow) { return std::abs(arrow.entry - arrow.from.y); });
  Router router(diagram, placement);
  for (const Arrow& arrow : arrows) router.add(arrow);
  if (graph.table != kNoBox)
    add_table_arrow(diagram, placement.boxes[graph.receiver].area, placement.boxes[graph.table].area);
}

}  // namespace glassjar::ui
