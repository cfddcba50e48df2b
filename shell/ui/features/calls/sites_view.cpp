#include "ui/features/calls/sites_view.h"

#include "messages/calls.h"
#include "ui/app/actions.h"
#include "ui/features/pictures/pictures.h"

namespace glassjar::ui {
namespace {

constexpr size_t kMostSaved = 500;

}  // namespace

void SitesView::save(const Screen& screen) {
  const auto layout = [&](Diagram& diagram) {
    for (size_t row = 0; row < std::min(table_->size(), kMostSaved); ++row) table_->add_row(diagram, row);
    if (table_->size() <= kMostSaved) return;
    diagram.height +=
        diagram.write_wrapped({Face::plain, Paint::muted}, {0, diagram.height + 4},
                              msg::calls_more_sites({.count = table_->size() - kMostSaved}).plain(), diagram.width);
  };
  if (table_) save_diagram(screen, layout, Figure::call_sites);
}

void SitesView::draw_buttons(Screen& screen, SiteTable::Order order, Rect& row) {
  using enum SiteTable::Order;
  if (save_button(screen, row, Figure::call_sites)) save(screen);
  const bool by_calls = order == most_calls;
  const Button sort{.text = (by_calls ? msg::calls_sort_by_order() : msg::calls_sort_by_calls()).plain(),
                    .look = Button::Look::quiet};
  if (screen.button_at_right(row, sort)) screen.emit(action::ToggleSiteOrder{});
}

void SitesView::move_selection(Screen& screen, const Run& run, int64_t rows) const {
  if (!table_ || table_->size() == 0) return;
  const std::optional<size_t> current = table_->row_of(run.selection().site);
  const int64_t wanted = (current ? static_cast<int64_t>(*current) : -1) + rows;
  const auto row = static_cast<size_t>(std::clamp<int64_t>(wanted, 0, std::ssize(*table_) - 1));
  if (row != current) screen.emit(action::SelectSite{table_->site(row)});
}

void SitesView::draw(Screen& screen, const Run& run, const std::string& filter, SiteTable::Order order,
                     const Rect& box) {
  const std::tuple now(run.trace.total_events(), run.trace.catalog().decision_count(), run.calls.revision(), filter,
                       order);
  if (std::get<SiteTable::Order>(made_from_) != order) shown_revision_.reset();
  if (std::exchange(made_from_, now) != now || !table_) table_.emplace(run, order);
  if (table_->size() == 0) return screen.placeholder(box, msg::calls_no_site_passes().plain());
  if (std::exchange(shown_revision_, run.selection().revision) != run.selection().revision) {
    if (const auto row = table_->row_of(run.selection().site)) list_.reveal(*row);
  }

  list_.draw(screen, msg::calls_sites().plain(), box, {.rows = table_->size(), .row_height = SiteTable::kRowHeight},
             [&](const RowList::Row& row) {
               if (row.clicked) screen.emit(action::SelectSite{table_->site(row.index)});
               draw_row_ground(screen.theme, row.box, run.selection().site == table_->site(row.index), row.hovered);
               Rect inside = row.box.inset(kMargin);
               bool is_cut = false;
               draw_diagram(screen, inside, [&](Diagram& diagram) {
                 table_->add_row(diagram, row.index);
                 is_cut = diagram.has_cut_text;
               });
               if (row.hovered && is_cut) screen.tooltip(table_->describe(row.index));
             });
}

}  // namespace glassjar::ui
