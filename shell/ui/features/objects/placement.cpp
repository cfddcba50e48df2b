#include "ui/features/objects/placement.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <ranges>

#include "ui/features/objects/structures.h"

namespace glassjar::ui {
namespace {

using Kind = ObjectGraph::Box::Kind;
constexpr size_t kNoBox = ObjectGraph::kNoBox;

constexpr float kTop = Placement::kTop;
constexpr float kFrameGap = 12, kGap = 22, kLevelGap = 26, kSiblingGap = 12;
constexpr float kLanes = 30;  // for the arrows beside the last column
constexpr float kWidestHole = 320;
constexpr float kNew = std::numeric_limits<float>::infinity();

// Boxes that are placed as one: a tree, a list that is laid out afresh, or a single box.
struct Block {
  std::vector<size_t> members;  // their areas count from the block's top, and without a column from its left
  float top = kNew;             // where it was
  bool has_column = false;
  size_t beneath = kNoBox;  // where a new node of a list goes
};

class Placer {
 public:
  Placer(const ObjectGraph& graph, float room, const Ruler& ruler, Places& places);
  Placement finish() &&;

 private:
  Area& area(size_t box) { return placement_.boxes[box].area; }
  [[nodiscard]] const Places::Place* place_of(size_t box) const {
    const auto found = places_.by_id.find(graph_.boxes[box].id);
    return found == places_.by_id.end() ? nullptr : &found->second;
  }
  [[nodiscard]] float top_of(size_t box) const { return place_of(box) != nullptr ? place_of(box)->top : kNew; }
  Area bounds_of(const Block& block);

  void forget_if_little_is_left();
  void add_list(const std::vector<size_t>& nodes);
  void spread(size_t node, size_t depth, std::vector<float>& edges, float& center, bool keeps_places);
  void add_tree(const std::vector<size_t>& nodes);
  float first_free(Area wanted) const;
  void put(const Block& block, float left, float top);
  void put_new(const Block& block);
  void put_from(size_t holder);
  void close_holes();
  void put_table(float frames_bottom);

  const ObjectGraph& graph_;
  Places& places_;
  const Structures structures_{graph_};
  float column_gap_, width_, last_column_;
  Placement placement_;
  std::vector<size_t> objects_;
  std::vector<std::vector<size_t>> held_;  // by the first box that leads to each
  std::vector<Block> blocks_;
  std::vector<bool> is_put_;
  std::vector<Area> taken_;  // from the top down
};

Placer::Placer(const ObjectGraph& graph, float room, const Ruler& ruler, Places& places)
    : graph_(graph),
      places_(places),
      column_gap_(room < 440 ? 30 : 52),
      width_(std::clamp(std::floor((room - column_gap_ - kLanes) / 2), 140.0F, 210.0F)),
      held_(graph.boxes.size()),
      is_put_(graph.boxes.size()) {
  const float pitch = width_ + column_gap_;
  placement_.objects_left = pitch;
  last_column_ = std::max(1.0F, std::floor((room - kLanes - width_) / pitch)) * pitch;
  for (size_t box = 0; box < graph.boxes.size(); ++box) {
    placement_.boxes.push_back(geometry_of(graph.boxes[box], structures_.is_in_tree(box), width_, ruler));
    if (graph.boxes[box].kind == Kind::object) objects_.push_back(box);
    if (graph.boxes[box].holder != kNoBox) held_[graph.boxes[box].holder].push_back(box);
  }
  if (std::exchange(places.room, room) != room) places.by_id.clear();
}

// After a long jump, the few old boxes would only be in the way.
void Placer::forget_if_little_is_left() {
  const size_t kept = std::ranges::count_if(objects_, [&](size_t box) { return place_of(box) != nullptr; });
  if (places_.by_id.size() > 4 && 3 * kept < places_.by_id.size()) places_.by_id.clear();
}

Area Placer::bounds_of(const Block& block) {
  Area bounds{.left = kNew};
  for (const size_t box : block.members) bounds.left = std::min(bounds.left, area(box).left);
  for (const size_t box : block.members) {
    bounds.width = std::max(bounds.width, area(box).right() - bounds.left);
    bounds.height = std::max(bounds.height, area(box).bottom());
  }
  return bounds;
}

// A list can be read downwards or upwards. So one that grows at either end, or is reversed, need not move.
void Placer::add_list(const std::vector<size_t>& nodes) {
  const auto tops = nodes | std::views::transform([&](size_t box) { return top_of(box); });
  const size_t highest = nodes[std::ranges::min_element(tops) - tops.begin()];
  const Places::Place* anchor = place_of(highest);
  const bool runs_down = std::ranges::is_sorted(tops);
  const bool is_in_order = (runs_down || std::ranges::is_sorted(tops, std::greater())) && anchor != nullptr &&
                           std::ranges::all_of(nodes, [&](size_t box) {
                             return place_of(box) == nullptr || place_of(box)->left == anchor->left;
                           });
  for (const size_t box : nodes) area(box).left = anchor != nullptr ? anchor->left : 0;
  if (!is_in_order) {
    for (size_t node = 1; node < nodes.size(); ++node) area(nodes[node]).top = area(nodes[node - 1]).bottom() + kGap;
    return blocks_.push_back({nodes, top_of(highest), anchor != nullptr});
  }
  size_t above = kNoBox;
  for (size_t step = 0; step < nodes.size(); ++step) {
    const size_t box = nodes[runs_down ? step : nodes.size() - 1 - step];
    blocks_.push_back({{box}, top_of(box), true, std::exchange(above, box)});
  }
}

// In order, with each node to the right of the one before: so a lone child shows which side it is on. `edges` has the
// first free place on each level.
void Placer::spread(size_t node, size_t depth, std::vector<float>& edges, float& center, bool keeps_places) {
  if (node == kNoBox) return;
  if (edges.size() <= depth) edges.push_back(keeps_places ? placement_.objects_left : 0);
  const std::span<const size_t> children = structures_.children(node);
  const size_t half = (children.size() + 1) / 2;
  for (const size_t child : children.first(half)) spread(child, depth + 1, edges, center, keeps_places);

  Area& box = area(node);
  const bool is_above_its_child = children.size() % 2 == 1 && children[half - 1] != kNoBox;
  const float wanted =
      is_above_its_child ? area(children[half - 1]).center() : center + ((box.width + kSiblingGap) / 2);
  box.left = std::max(std::round(wanted - (box.width / 2)), edges[depth]);
  if (const Places::Place* was = place_of(node); keeps_places && was != nullptr)
    box.left = std::max(box.left, was->left);
  box.top = static_cast<float>(depth);
  edges[depth] = box.right() + kSiblingGap;
  center = std::max(center, box.center());
  for (const size_t child : children.subspan(half)) spread(child, depth + 1, edges, center, keeps_places);
}

void Placer::add_tree(const std::vector<size_t>& nodes) {
  Block block{nodes};
  size_t largest = 0;
  for (const size_t box : nodes) {
    const Places::Place* was = place_of(box);
    if (was == nullptr || was->structure_size <= largest) continue;
    largest = was->structure_size;
    block.top = was->structure_top;
  }
  const auto width_when = [&](bool keeps_places) {
    std::vector<float> edges;
    float center = 0;
    spread(nodes[0], 0, edges, center, keeps_places);
    block.has_column = keeps_places;
    return bounds_of(block).width;
  };
  // Nodes that change sides would make it wider with every step.
  const float least = width_when(false);
  if (largest > 0 && width_when(true) > (1.5F * least) + width_) width_when(false);

  std::vector<float> heights(static_cast<size_t>(area(nodes.back()).top) + 1);
  for (const size_t box : nodes) {
    float& height = heights[static_cast<size_t>(area(box).top)];
    height = std::max(height, area(box).height + kLevelGap);
  }
  for (const size_t box : nodes)
    area(box).top =
        std::ranges::fold_left(heights | std::views::take(static_cast<size_t>(area(box).top)), 0.0F, std::plus());
  blocks_.push_back(std::move(block));
}

float Placer::first_free(Area wanted) const {
  for (const Area& other : taken_) {
    const bool is_beside = other.left >= wanted.right() + kSiblingGap || wanted.left >= other.right() + kSiblingGap;
    if (!is_beside && other.top < wanted.bottom() + kGap) wanted.top = std::max(wanted.top, other.bottom() + kGap);
  }
  return wanted.top;
}

// At `top` or beneath. `left` is for a block that has no column yet.
void Placer::put(const Block& block, float left, float top) {
  Area bounds = bounds_of(block);
  const float shift = block.has_column ? 0 : left - bounds.left;
  bounds = bounds.moved(shift, top);
  bounds.top = first_free(bounds);
  taken_.insert(std::ranges::upper_bound(taken_, bounds.top, {}, &Area::top), bounds);
  for (const size_t box : block.members) {
    area(box) = area(box).moved(shift, bounds.top);
    is_put_[box] = true;
  }
}

// Beside the box that leads to it if there is a column for that, or else beneath that box.
void Placer::put_new(const Block& block) {
  if (block.beneath != kNoBox) {
    if (!is_put_[block.beneath]) put_new(*(&block - 1));
    return put(block, 0, area(block.beneath).bottom());
  }
  const auto held = std::ranges::find_if(block.members, [&](size_t box) {
    return graph_.boxes[box].holder != kNoBox && is_put_[graph_.boxes[box].holder];
  });
  if (held == block.members.end()) return put(block, placement_.objects_left, kTop);
  const size_t holder = graph_.boxes[*held].holder;
  if (graph_.boxes[holder].kind != Kind::object) {
    float bottom = kTop;
    for (const Area& other : taken_) bottom = std::max(bottom, other.bottom());
    return put(block, placement_.objects_left, std::max(kTop, std::min(area(holder).top - kWidestHole / 2, bottom)));
  }
  const float pitch = width_ + column_gap_;
  put(block, std::min(std::ceil(area(holder).right() / pitch) * pitch, last_column_), area(holder).top);
}

void Placer::put_from(size_t holder) {
  if (!is_put_[holder])
    put_new(
        *std::ranges::find_if(blocks_, [&](const Block& each) { return std::ranges::contains(each.members, holder); }));
  for (const size_t box : held_[holder]) put_from(box);
}

void Placer::close_holes() {
  std::ranges::sort(objects_, {}, [&](size_t box) { return area(box).top; });
  float bottom = kTop - kGap;
  float lift = 0;
  for (const size_t box : objects_) {
    if (area(box).top - lift > bottom + kWidestHole && place_of(box) != nullptr) lift = area(box).top - bottom - kGap;
    area(box).top -= lift;
    bottom = std::max(bottom, area(box).bottom());
  }
}

// It is another with each call, so it takes nobody's place.
void Placer::put_table(float frames_bottom) {
  taken_.clear();
  for (const size_t box : objects_) taken_.push_back(area(box));
  Area& table = area(graph_.table);
  const Area beneath = table.moved(area(graph_.receiver).left, area(graph_.receiver).bottom() + kGap + 8);
  const bool is_free = !structures_.is_in_tree(graph_.receiver) && first_free(beneath) == beneath.top;
  table = is_free ? beneath : table.moved(0, frames_bottom + kGap);
}

Placement Placer::finish() && {
  forget_if_little_is_left();
  float frames_bottom = kTop - kFrameGap;
  size_t roots = 0;
  for (; roots < graph_.boxes.size() && graph_.boxes[roots].kind < Kind::object; ++roots) {
    area(roots).top = frames_bottom + kFrameGap;
    frames_bottom = area(roots).bottom();
    is_put_[roots] = true;
  }
  for (const size_t box : objects_) {
    if (structures_.root_of(box) != box) continue;
    structures_.is_in_tree(box) ? add_tree(structures_.members(box)) : add_list(structures_.members(box));
  }

  std::vector<const Block*> kept;
  for (const Block& block : blocks_) {
    if (block.top != kNew) kept.push_back(&block);
  }
  std::ranges::stable_sort(kept, {}, &Block::top);
  for (const Block* block : kept) put(*block, placement_.objects_left, block->top);
  for (size_t box = 0; box < graph_.boxes.size(); ++box) {
    if (graph_.boxes[box].holder == kNoBox && box != graph_.table) put_from(box);
  }
  close_holes();
  if (graph_.table != kNoBox) put_table(frames_bottom);

  places_.by_id.clear();
  for (const Block& block : blocks_) {
    const bool is_tree = structures_.is_in_tree(block.members[0]);
    for (const size_t box : block.members) {
      places_.by_id[graph_.boxes[box].id] = {area(box).left, area(box).top, area(is_tree ? block.members[0] : box).top,
                                             is_tree ? block.members.size() : 1};
    }
  }
  return std::move(placement_);
}

}  // namespace

Placement place(const ObjectGraph& graph, float room, const Ruler& ruler, Places& places) {
  return Placer(graph, room, ruler, places).finish();
}

}  // namespace glassjar::ui
