#pragma once

#include <cstdint>

#include "ui/look/row_list.h"
#include "ui/model/session.h"

namespace glassjar::ui {

// The list of events, with its filters.
class CallsPane {
 public:
  void draw(Screen& screen, Session& session, Rect pane);
  // The arrow keys and their kin move the selection.
  void take_keys(Run& run) const;

 private:
  void draw_tags(Screen& screen, const CallList& calls, Rect& pane);

  RowList list_;
  CallFilter filter_;
  uint32_t shown_revision_ = 0;
};

// Empty unless the run had more events than were kept.
std::string truncation_notice(const StoredTrace& trace);

}  // namespace glassjar::ui
