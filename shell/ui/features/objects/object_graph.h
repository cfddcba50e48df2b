#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <variant>
#include <vector>

#include "ui/features/objects/moment.h"

namespace glassjar::ui {

// What a press on a part of the picture asks for.
namespace press {
// clang-format off
struct ShowFrame { size_t index; };
struct ShowAllFrames {};
struct ShowObject { ObjectId id; };
struct ShowElements { ObjectId id; uint32_t first; };
// clang-format on
}  // namespace press
using Press =
    std::variant<std::monostate, press::ShowFrame, press::ShowAllFrames, press::ShowObject, press::ShowElements>;

// What has been unfolded.
struct Unfolded {
  bool all_frames = false;
  std::set<ObjectId> objects;
  std::map<ObjectId, uint32_t> pages;  // the first element of each
};

struct GraphOptions {
  bool shows_real_fields = false;
  bool shows_operands = false;  // and the locals that have no name
  size_t current_frame = 0;
  std::string called_method;  // what the call that is about to be made selects, if that is known
};

// As much of a moment as is shown, in boxes that have no size or place yet.
struct ObjectGraph {
  static constexpr size_t kNoBox = SIZE_MAX;

  struct Cell {
    enum class Look : uint8_t { plain, number, literal, keyword, remark, fold };

    std::string text;  // with a target, that object's name
    Look look = Look::plain;
    size_t target = kNoBox;
    std::optional<size_t> target_row;  // of a grid
    bool is_changed = false;
    std::optional<debug::Location> location;
    Press press;
  };

  struct Row {
    std::string name;  // none for a remark or a fold
    std::string type, origin;
    std::string short_origin;  // for when the whole does not fit; may be empty
    std::vector<Cell> cells;   // one, unless it is of a grid; none for a heading
    bool is_link = false;      // to the next node of a list, or a child in a tree
    bool is_marked = false;    // the slot of the method that runs
  };

  struct Box {
    enum class Kind : uint8_t { frame, statics, object, table };
    // How its rows are set: each on a line, side by side, in a matrix, or with its links along the bottom.
    enum class Form : uint8_t { lines, strip, grid, fork };

    Kind kind = Kind::object;
    Form form = Form::lines;
    ObjectId id = 0;
    std::string title, remark;
    std::string short_remark;  // for when the whole does not fit; may be empty
    std::string name;          // which tells it from the others
    std::vector<Row> rows;
    size_t holder = kNoBox;  // the first box that leads to it
    bool is_current = false;
    bool is_changed = false;  // it was not there before, or has lost elements
    Press press;
  };

  // The statics and the frames from the outermost in, then the objects, then the method table.
  std::vector<Box> boxes;
  size_t receiver = kNoBox, table = kNoBox;
};

// What differs from `before` is marked.
ObjectGraph graph_of(const Moment& now, const Moment& before, const GraphOptions& options, const Unfolded& unfolded);

// "eaten = 2 (int, from Animal), changed", for one of a row's cells or for all.
std::string describe(const ObjectGraph::Row& row, std::optional<size_t> cell = std::nullopt);
// "Cat #2, the receiver"
std::string describe(const ObjectGraph::Box& box);
// For screen readers and the clipboard. The innermost frame comes first.
std::string to_text(const ObjectGraph& graph);

}  // namespace glassjar::ui
