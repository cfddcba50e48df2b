#include "ui/features/pictures/sequence_view.h"

#include "messages/pictures.h"
#include "ui/app/actions.h"
#include "ui/features/pictures/pictures.h"

namespace glassjar::ui {
namespace {

constexpr size_t kMostSaved = 200;
constexpr float kSideRoom = 12;  // for the scrollbar

}  // namespace

void SequenceView::draw_button(Screen& screen, const Run& run, Rect& row) {
  if (!save_button(screen, row, Figure::sequence_diagram)) return;
  // The rows around the selected one.
  const auto rows = run.calls.rows();
  const size_t count = std::min(rows.size(), kMostSaved);
  const size_t selected = run.calls.row_from(run.selection().event.value_or(0));
  const size_t first = std::min(selected - std::min(selected, count / 2), rows.size() - count);
  const FontRuler ruler(screen.fonts);
  save_diagram(screen, sequence_diagram(run, rows.subspan(first, count), ruler), Figure::sequence_diagram);
}

void SequenceView::draw(Screen& screen, const Run& run, Rect box) {
  const FontRuler ruler(screen.fonts);
  const float room = box.width() - kSideRoom;
  const std::tuple now(run.trace.catalog().outcome_count(), run.calls.revision(), room);
  if (std::exchange(made_from_, now) != now || !sequence_) {
    sequence_.emplace(run, listed_outcomes(run), ruler, room);
  }
  const Selection& selection = run.selection();
  if (const std::pair revisions(selection.revision, run.calls.revision());
      std::exchange(shown_, revisions) != revisions && selection.event) {
    list_.reveal(run.calls.row_from(*selection.event));
    const auto [left, right] = sequence_->stretch_of(*selection.event);
    list_.reveal_between(left, right);
  }

  const Rect heads = box.cut_top(Sequence::kHeadHeight);
  float scrolled = 0;
  const RowList::Shape shape{
      .rows = run.calls.rows().size(), .row_height = Sequence::kRowHeight, .content_width = sequence_->width()};
  list_.draw(screen, msg::picture_sequence_pane().plain(), box, shape, [&](const RowList::Row& row) {
    const size_t event = run.calls.rows()[row.index];
    if (row.clicked) screen.emit(action::SelectEvent{event});
    draw_row_ground(screen.theme, row.box, selection.event == event, row.hovered);
    scrolled = row.scrolled;
    Diagram diagram(ruler, sequence_->width());
    sequence_->add_event(diagram, event, scrolled, scrolled + room);
    draw_diagram(screen, diagram, {row.box.left - scrolled, row.box.top});
  });

  const Clip clip(heads);
  Diagram diagram(ruler, sequence_->width());
  sequence_->add_heads(diagram, scrolled, scrolled + room);
  draw_diagram(screen, diagram, {heads.left - scrolled, heads.top});
}

}  // namespace glassjar::ui
