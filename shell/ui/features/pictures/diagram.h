#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "ui/features/calls/call_list.h"

namespace glassjar::ui {

// The theme's colours by their use. The first four are those of the bindings.
enum class Paint : uint8_t {
  static_binding,
  dynamic,
  bootstrap,
  handle,
  text,
  muted,
  faint,
  line,
  pane,
  error,
  card,
  link,
  good,
  literal,
  number
};
enum class Face : uint8_t { plain, strong, code };

Paint paint_of(Tag tag);

// Measures text in the fonts that will show it.
class Ruler {
 public:
  virtual ~Ruler() = default;
  [[nodiscard]] virtual float width(Face face, std::string_view text) const = 0;
  // The longest start of `text` that is no wider than `width`.
  [[nodiscard]] virtual std::string_view fit(Face face, std::string_view text, float width) const = 0;
};

// A picture as a list of shapes, from the lowest to the uppermost. The screen and SVG both draw from it.
class Diagram {
 public:
  static constexpr float kLineHeight = 18;

  enum class Align : uint8_t { left, center, right };
  struct Pen {
    Face face = Face::plain;
    Paint paint = Paint::text;
    Align align = Align::left;
  };
  struct Point {
    float x, y;
  };

  struct Box {
    float left, top, width, height;
    Paint paint;
    float opacity = 1, rounding = 0;
    bool is_outline = false;
  };
  struct Line {
    std::vector<Point> points;
    Paint paint;
    bool is_dashed = false, is_filled = false;
  };
  struct Label {
    Pen pen;
    Point at;  // halfway up the line
    std::string text;
  };
  using Shape = std::variant<Box, Line, Label>;

  Diagram(const Ruler& measure, float room) : ruler(measure), width(room) {}

  void add(Shape shape) { shapes.push_back(std::move(shape)); }
  // Under all that was added since there were `count` shapes: a box's height is known only once its text is set.
  void add_beneath(size_t count, const Box& box);
  // One line, which ends in an ellipsis if it needs more than `room`. Returns its width.
  float write(const Pen& pen, Point at, std::string_view text, float room);
  // As many lines as it takes, down from `corner`. Returns their height.
  float write_wrapped(const Pen& pen, Point corner, std::string_view text, float room);

  const Ruler& ruler;
  float width, height = 0;
  bool has_cut_text = false;
  std::vector<Shape> shapes;
};

// `color_of` gives 0xRRGGBB.
std::string to_svg(const Diagram& diagram, std::string_view title, const std::function<uint32_t(Paint)>& color_of);

}  // namespace glassjar::ui
