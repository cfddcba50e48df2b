#include "ui/features/pictures/sequence.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "explain/labels.h"
#include "explain/run_time/handles.h"
#include "messages/pictures.h"
#include "trace/records/spelling.h"

namespace glassjar::ui {
namespace {

using traced::kNone;
using Line = Diagram::Line;

constexpr float kNarrowestLane = 64;
constexpr float kWidestName = 150;
constexpr float kLoopWidth = 16;

// The class whose code makes the call, and the class whose code runs. None stands for the JVM.
std::pair<traced::Id, traced::Id> classes_of(const Catalog& catalog, traced::Id outcome) {
  const auto owner = [&](traced::Id method) { return method == kNone ? kNone : catalog.method(method).owner; };
  const traced::Outcome& record = catalog.outcome(outcome);
  if (const auto* callback = std::get_if<traced::Callback>(&record)) {
    // A lambda, a handle or reflection stands between the caller and the method.
    return {callback->via == traced::Via::library ? owner(callback->from) : kNone, owner(callback->selected)};
  }
  const traced::Id at = owner(catalog.place_of(outcome).method);
  if (const auto* initialization = std::get_if<traced::Initialization>(&record)) return {at, initialization->type};
  if (const auto* use = std::get_if<traced::FieldUse>(&record)) return {at, use->owner};
  if (catalog.site_of(outcome) == kNone) return {at, at};
  const traced::Site& site = catalog.site(catalog.site_of(outcome));
  if (const auto* link = std::get_if<traced::Link>(&record)) return {owner(site.caller), owner(link->bootstrap)};
  const auto& call = std::get<traced::Call>(record);
  return {owner(site.caller), call.error.empty() ? owner(call.selected) : site.referenced_class};
}

std::string label_of(const Run& run, const traced::Event& event) {
  const Catalog& catalog = run.trace.catalog();
  const Headline& line = run.calls.headline(event.outcome);
  const auto* call = std::get_if<traced::Call>(&catalog.outcome(event.outcome));
  const bool names_body = line.call == line.target || run.calls.tag(event.outcome) == Tag::callback ||
                          (call != nullptr && call->selected != kNone);
  std::string label = names_body ? line.target : fmt::format("{} → {}", line.call, line.target);
  if (catalog.thread_count() > 1) label += fmt::format("  [{}]", printable(catalog.thread(event.thread).name));
  return label;
}

}  // namespace

Sequence::Sequence(const Run& run, std::span<const traced::Id> outcomes, const Ruler& ruler, float room)
    : run_(&run), lanes_{{msg::picture_jvm_lane().plain()}} {
  const Catalog& catalog = run.trace.catalog();
  std::set<traced::Id> callers;
  for (const traced::Id outcome : outcomes) {
    if (catalog.site_of(outcome) != kNone) callers.insert(classes_of(catalog, outcome).first);
  }
  for (const traced::Id outcome : outcomes) {
    const auto [from, to] = classes_of(catalog, outcome);
    for (const traced::Id type : {from, to}) {
      if (type == kNone || !(catalog.class_at(type).in_program || callers.contains(type))) continue;
      if (lane_of_.try_emplace(type, lanes_.size()).second) lanes_.push_back({short_class_name(catalog, type)});
    }
  }
  float needed = 0;
  for (Lane& lane : lanes_) {
    lane.width = std::max(kNarrowestLane, std::ceil(std::min(ruler.width(Face::strong, lane.name), kWidestName)) + 18);
    needed += lane.width;
  }
  const float spare = std::floor(std::max(0.0F, room - needed) / static_cast<float>(lanes_.size()));
  for (Lane& lane : lanes_) {
    lane.center = width_ + std::floor((lane.width + spare) / 2);
    width_ += lane.width + spare;
  }
}

std::pair<float, float> Sequence::ends_of(traced::Id outcome) const {
  const auto center = [&](traced::Id type) {
    const auto lane = lane_of_.find(type);
    return lanes_[lane == lane_of_.end() ? 0 : lane->second].center;
  };
  const auto [from, to] = classes_of(run_->trace.catalog(), outcome);
  return {center(from), center(to)};
}

std::pair<float, float> Sequence::stretch_of(size_t event) const {
  const auto [from, to] = ends_of(run_->trace.events()[event].outcome);
  return {std::min(from, to) - kNarrowestLane, std::max(from, to) + kNarrowestLane};
}

std::span<const Sequence::Lane> Sequence::lanes_between(float left, float right) const {
  return {std::ranges::lower_bound(lanes_, left, {}, &Lane::center),
          std::ranges::upper_bound(lanes_, right, {}, &Lane::center)};
}

void Sequence::add_heads(Diagram& diagram, float left, float right) const {
  const float top = diagram.height + 6;
  for (const Lane& lane : lanes_between(left - kWidestName, right + kWidestName)) {
    const float width = lane.width - 4;
    diagram.add(
        Diagram::Box{lane.center - std::floor(width / 2), top, width, kHeadHeight - 6, Paint::faint, 0.7F, 5, true});
    diagram.write({Face::strong, &lane == &lanes_.front() ? Paint::muted : Paint::text, Diagram::Align::center},
                  {lane.center, top + 13}, lane.name, kWidestName);
  }
  diagram.height += kHeadHeight;
}

void Sequence::add_event(Diagram& diagram, size_t event, float left, float right) const {
  const traced::Event& record = run_->trace.events()[event];
  const Tag tag = run_->calls.tag(record.outcome);
  const bool failed = run_->calls.headline(record.outcome).failed;
  const Paint paint = failed ? Paint::error : paint_of(tag);
  const auto [from, to] = ends_of(record.outcome);
  const float y = diagram.height + 27;

  // The words stay in sight, wherever the arrow is, and no lifeline runs through them.
  const std::string label = label_of(*run_, record);
  const std::string tag_word = tag_in_words(name_of(tag)).plain();
  const float word = diagram.ruler.width(Face::plain, tag_word) + 6;
  const float needed = word + diagram.ruler.width(Face::code, label);
  const float x = std::max(left + 8, std::min(std::min(from, to) + 6, right - 8 - needed));
  for (const Lane& lane : lanes_between(left, right)) {
    const float gap = lane.center > x - 3 && lane.center < x + needed + 3 ? 21 : 0;
    diagram.add(Diagram::Box{lane.center, diagram.height + gap, 1, kRowHeight - gap, Paint::faint, 0.35F});
  }

  if (from == to) {
    diagram.add(Line{{{from, y - 5}, {from + kLoopWidth, y - 5}, {from + kLoopWidth, y + 3}, {from, y + 3}}, paint});
  } else {
    diagram.add(Line{{{from, y}, {to, y}}, paint, tag > Tag::handle});
  }
  const float tip = from == to ? y + 3 : y;
  const float back = to > from ? to - 6 : to + 6;
  diagram.add(Line{{{back, tip - 4}, {to, tip}, {back, tip + 4}}, paint});

  diagram.write({Face::plain, paint}, {x, y - 14}, tag_word, word);
  diagram.write({Face::code, failed ? Paint::error : Paint::text}, {x + word, y - 14}, label, right - 8 - x - word);
  diagram.height += kRowHeight;
}

std::vector<traced::Id> listed_outcomes(const Run& run) {
  const EventIndex& index = run.explainer.index_of(run.trace);
  std::vector<traced::Id> outcomes;
  for (traced::Id outcome = 0; outcome < run.trace.catalog().outcome_count(); ++outcome) {
    if (run.calls.shows(outcome) && !index.events_of(outcome).empty()) outcomes.push_back(outcome);
  }
  std::ranges::sort(outcomes, {}, [&](traced::Id outcome) { return index.events_of(outcome).front(); });
  return outcomes;
}

Diagram sequence_diagram(const Run& run, std::span<const uint32_t> events, const Ruler& ruler) {
  constexpr float kNarrowest = 720;
  std::vector<traced::Id> outcomes;
  for (const uint32_t event : events) outcomes.push_back(run.trace.events()[event].outcome);
  const Sequence sequence(run, outcomes, ruler, kNarrowest);
  Diagram diagram(ruler, sequence.width());
  sequence.add_heads(diagram, 0, diagram.width);
  for (const uint32_t event : events) sequence.add_event(diagram, event, 0, diagram.width);
  return diagram;
}

}  // namespace glassjar::ui
