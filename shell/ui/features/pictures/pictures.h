#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>

#include "explain/explanation.h"
#include "ui/features/pictures/diagram.h"
#include "ui/widgets/screen.h"

// Diagrams on the screen and in files.
namespace glassjar::ui {

class FontRuler final : public Ruler {
 public:
  explicit FontRuler(const Fonts& fonts) : fonts_(fonts) {}

  [[nodiscard]] float width(Face face, std::string_view text) const override;
  [[nodiscard]] std::string_view fit(Face face, std::string_view text, float width) const override;

 private:
  const Fonts& fonts_;
};

using Layout = std::function<void(Diagram&)>;

Color color_of(const Theme& theme, Paint paint);
void draw_diagram(const Screen& screen, const Diagram& diagram, ImVec2 corner);
// Lays it out as wide as `area`, and takes the room that it used off the top.
void draw_diagram(const Screen& screen, Rect& area, const Layout& layout);

// What a diagram shows, which gives it a title and the name of its file.
enum class Figure : uint8_t {
  call_sites,
  class_hierarchy,
  deadlock,
  first_target,
  handle,
  handle_tree,
  method_tables,
  objects,
  sequence_diagram
};

// "Save SVG of the class hierarchy"
std::string offer_to_save(Figure figure);
// In the theme's colours.
void save_diagram(const Screen& screen, const Diagram& diagram, Figure figure);
void save_diagram(const Screen& screen, const Layout& layout, Figure figure);
// Cuts its room from the right of `row`.
bool save_button(Screen& screen, Rect& row, Figure figure);
// A diagram under a line that has its title and its button.
void draw_figure(Screen& screen, Rect& area, Figure figure, const Layout& layout);

void draw_receivers(const Screen& screen, std::string_view title, std::span<const SeenReceiver> receivers, Rect& area);

// The ground of a row in a list.
void draw_row_ground(const Theme& theme, const Rect& row, bool selected, bool hovered);

}  // namespace glassjar::ui
