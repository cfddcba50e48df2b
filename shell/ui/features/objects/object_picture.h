#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ui/features/objects/object_diagram.h"

namespace glassjar::ui {

// The picture of one run's objects as it goes from moment to moment: what is unfolded, where each box is, and which
// part is chosen. It needs no window.
class ObjectPicture {
 public:
  // What differs from the moment before is marked. The same snapshot again changes only the options.
  void show(Moment moment, GraphOptions options);
  void unfold(const Press& press);
  // Folds it all again, and forgets where the boxes were.
  void tidy();
  // Lays it out, if anything has changed. The ruler must outlive the picture.
  const Diagram& diagram(float room, const Ruler& ruler);

  [[nodiscard]] const ObjectGraph& graph() const { return graph_; }
  // These two are of the last diagram.
  [[nodiscard]] const Placement& placement() const { return placement_; }
  [[nodiscard]] const std::vector<Spot>& spots() const { return spots_; }

  // The choice stays with an object's part from moment to moment.
  void choose(std::optional<size_t> spot);
  [[nodiscard]] std::optional<size_t> chosen() const { return chosen_; }
  // Null for a header.
  [[nodiscard]] const ObjectGraph::Cell* cell_at(const Spot& spot) const;
  [[nodiscard]] Press press_at(const Spot& spot) const;
  // "Cat #2: eaten = 2 (int, from Animal)"
  [[nodiscard]] std::string describe(const Spot& spot) const;

 private:
  void rebuild();
  [[nodiscard]] std::string key_of(const Spot& spot) const;

  Identities identities_;
  Moment now_, before_;
  GraphOptions options_;
  Unfolded unfolded_;
  ObjectGraph graph_;
  Places places_;
  Placement placement_;
  std::optional<Diagram> diagram_;
  std::vector<Spot> spots_;
  std::optional<size_t> chosen_;
  std::string chosen_key_;
};

}  // namespace glassjar::ui
