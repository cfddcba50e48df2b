#pragma once

#include <cstdint>

#include "ui/app/state.h"
#include "ui/features/calls/sites_view.h"
#include "ui/features/pictures/classes_view.h"
#include "ui/features/pictures/sequence_view.h"
#include "ui/features/threads/threads_view.h"
#include "ui/widgets/row_list.h"

namespace glassjar::ui {

// The run's events as a list, by call site, by their classes or as a sequence diagram, with the filters.
class CallsPane {
 public:
  void draw(Screen& screen, const State& state, Rect pane);
  // The arrow keys and their kin move the selection.
  void take_keys(Screen& screen, const State& state) const;

 private:
  void draw_fields(Screen& screen, const State& state, Rect& pane);
  void draw_list(Screen& screen, const State& state, const Rect& pane);

  RowList list_;
  std::pair<uint32_t, uint32_t> shown_;  // the revisions of the selection and the filter
  SitesView sites_;
  ClassesView classes_;
  SequenceView sequence_;
  ThreadsView threads_;
};

// Empty unless the run had more events than were kept.
std::string truncation_notice(const StoredTrace& trace);

}  // namespace glassjar::ui
