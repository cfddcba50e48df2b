#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "ui/features/pictures/diagram.h"
#include "ui/features/run/run.h"

namespace glassjar::ui {

// Events as arrows between classes. A row depends only on its own event, so any stretch of a long run can be drawn
// alone. The library classes that make no traced call share the first lane with the JVM.
class Sequence {
 public:
  static constexpr float kHeadHeight = 32;
  static constexpr float kRowHeight = 36;

  // A lane for each class that these outcomes touch, in order of appearance, spread over at least `room`.
  Sequence(const Run& run, std::span<const traced::Id> outcomes, const Ruler& ruler, float room);

  [[nodiscard]] float width() const { return width_; }
  // How far to the left and the right an event reaches.
  [[nodiscard]] std::pair<float, float> stretch_of(size_t event) const;

  // Each goes below what the diagram already holds. Only what lies between `left` and `right` is sure to be drawn.
  void add_heads(Diagram& diagram, float left, float right) const;
  void add_event(Diagram& diagram, size_t event, float left, float right) const;

 private:
  struct Lane {
    std::string name;
    float width = 0, center = 0;
  };

  [[nodiscard]] std::span<const Lane> lanes_between(float left, float right) const;
  [[nodiscard]] std::pair<float, float> ends_of(traced::Id outcome) const;

  const Run* run_;
  std::vector<Lane> lanes_;
  std::map<traced::Id, size_t> lane_of_;  // by class
  float width_ = 0;
};

// The outcomes that the list shows, in the order in which they first occur.
std::vector<traced::Id> listed_outcomes(const Run& run);

// A whole diagram of some events.
Diagram sequence_diagram(const Run& run, std::span<const uint32_t> events, const Ruler& ruler);

}  // namespace glassjar::ui
