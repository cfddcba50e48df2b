#pragma once

#include <deque>

#include "ui/features/objects/object_graph.h"

namespace glassjar::ui {

// Makes the cells of a graph's rows, and decides which of the objects in them get a box and which stay folded. It goes
// breadth first, so what is nearest to a variable is shown.
class GraphBuilder {
 public:
  using Cell = ObjectGraph::Cell;

  // An object that has a box, whose rows are yet to be made.
  struct Visit {
    uint32_t object = debug::kNoObject;  // none for a frame or a class's statics
    size_t box = ObjectGraph::kNoBox;
    uint32_t depth = 0;    // from the nearest variable, or from what was unfolded
    size_t allowance = 0;  // among the counts of boxes that may still be added
    bool is_linked = false;
  };
  // The elements that are shown of an array or a collection.
  struct Page {
    uint32_t first, count;
  };

  GraphBuilder(const Moment& present, const Moment& earlier, const GraphOptions& wishes, const Unfolded& opened);

  // `was` is its value before. Without one it counts as changed if `is_new`.
  Cell cell_of(const Visit& from, const debug::HeapValue& value, const debug::HeapValue* was, bool is_new,
               bool is_link = false);
  size_t box_of_root(uint32_t object) { return admit({}, object, /*is_link=*/false); }
  std::optional<Visit> next_visit();
  // Says of each fold how many objects lie behind it.
  void count_folded();

  [[nodiscard]] const debug::HeapClass& class_of(uint32_t object) const;
  // Whether its text stands in the row that holds it.
  [[nodiscard]] bool is_inline(const debug::HeapValue& value) const;
  [[nodiscard]] bool is_grid(uint32_t object) const { return grids_.contains(object); }
  [[nodiscard]] bool shows(const debug::Declaration& field) const;
  [[nodiscard]] Page page_of(uint32_t object) const;

  const Moment& now;
  const Moment& before;
  const debug::HeapSnapshot& heap;
  const GraphOptions& options;
  const Unfolded& unfolded;
  ObjectGraph graph;

 private:
  void find_grids();
  size_t admit(const Visit& from, uint32_t object, bool is_link);
  [[nodiscard]] std::string title_of(uint32_t object) const;

  std::deque<Visit> visits_;
  std::vector<uint32_t> allowances_;
  ankerl::unordered_dense::map<uint32_t, size_t> boxes_;  // by object
  ankerl::unordered_dense::set<uint32_t> grids_;
  ankerl::unordered_dense::map<uint32_t, std::pair<uint32_t, uint32_t>> grid_rows_;  // each one's grid and place there
  uint32_t unnumbered_ = 0;
};

// "List<Animal>"; empty where it is not known.
std::string type_of(const debug::Declaration& declaration);
// "1,000"
std::string grouped(uint64_t number);
ObjectGraph::Row remark_row(std::string text, Press press = {});
void add_object_rows(GraphBuilder& builder, const GraphBuilder::Visit& visit);

}  // namespace glassjar::ui
