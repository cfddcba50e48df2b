#pragma once

#include <cstdint>
#include <optional>

#include "ui/model/session.h"
#include "ui/views/bytecode_view.h"
#include "ui/views/source_view.h"

namespace glassjar::ui {

// The selected call where it is written, as source or as bytecode, and beneath that what the VM made of it.
class CodePane {
 public:
  void draw(Screen& screen, Session& session, Rect pane);

 private:
  void follow_selection(const Run& run, const Fonts& fonts);
  void draw_title(Screen& screen, const Run& run, Rect header);

  bool prefers_bytecode_ = false;
  bool selection_has_source_ = true;
  uint32_t shown_revision_ = 0;
  std::optional<SourceView> source_;
  BytecodeView bytecode_;
};

}  // namespace glassjar::ui
