#include "ui/features/pictures/classes_view.h"

#include "messages/pictures.h"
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
  const bool changed = std::exchange(shown_, run.selection().revision) != run.selection().revision;
  if (changed) follow_selection(run);
  if (pictures_.hierarchy.empty() && !handle_) {
    return screen.placeholder(box, msg::picture_no_call().plain());
  }

  screen.scrolling(msg::picture_classes_pane().plain(), box, [&](Rect& area) {
    if (changed) ImGui::SetScrollY(0);
    area = area.inset(kMargin, 4);
    const auto figure = [&](Figure subject, const Layout& layout) {
      draw_figure(screen, area, subject, layout);
      area.cut_top(12);
    };
    if (handle_) figure(Figure::handle_tree, [&](Diagram& diagram) { add_handle_tree(diagram, *handle_); });
    if (!pictures_.hierarchy.empty()) {
      figure(Figure::class_hierarchy,
             [&](Diagram& diagram) { add_hierarchy(diagram, pictures_.hierarchy, pictures_.interfaces); });
    }
    if (pictures_.tables) {
      figure(Figure::method_tables, [&](Diagram& diagram) { add_method_tables(diagram, *pictures_.tables); });
    }
  });
}

}  // namespace glassjar::ui
