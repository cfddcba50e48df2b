#include "ui/features/pictures/classes_view.h"

#include "ui/features/pictures/class_diagrams.h"
#include "ui/features/pictures/pictures.h"

namespace glassjar::ui {

void ClassesView::follow_selection(const Run& run) {
  const Selection& selection = run.selection();
  pictures_ = run.pictures();
  handle_.reset();
  for (const Step& step : selection.explanation.steps) {
    if (step.handle) handle_ = step.handle;
  }
  if (handle_) pictures_ = {};  // the classes of java.lang.invoke decide nothing
}

void ClassesView::draw(Screen& screen, const State& state, const Rect& box) {
  const Run& run = state.run();
  const std::pair now(run.selection().revision, run.selection().is_hidden);
  const bool changed = std::exchange(shown_, now) != now;
  if (changed) follow_selection(run);
  if (pictures_.hierarchy.empty() && !handle_) {
    return screen.placeholder(box, "Select a call to see its classes and their method tables.");
  }

  screen.scrolling("classes", box, [&](Rect& area) {
    if (changed) ImGui::SetScrollY(0);
    area = area.inset(kMargin, 4);
    const auto figure = [&](const std::string& subject, const Layout& layout) {
      draw_figure(screen, area, subject, layout);
      area.cut_top(12);
    };
    if (handle_) figure("handle tree", [&](Diagram& diagram) { add_handle_tree(diagram, *handle_); });
    if (!pictures_.hierarchy.empty()) {
      figure("class hierarchy",
             [&](Diagram& diagram) { add_hierarchy(diagram, pictures_.hierarchy, pictures_.interfaces); });
    }
    if (pictures_.tables) {
      figure("method tables", [&](Diagram& diagram) { add_method_tables(diagram, *pictures_.tables); });
    }
  });
}

}  // namespace glassjar::ui
