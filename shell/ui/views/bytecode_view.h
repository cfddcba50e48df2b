#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "classfile/disassembly.h"
#include "ui/look/row_list.h"
#include "ui/model/session.h"

namespace glassjar::ui {

// The method that holds the selected call, with that instruction marked.
class BytecodeView {
 public:
  enum class Part : uint8_t { bytecode, pool };

  // In the room that the pane's tabs leave.
  void draw_title(Screen& screen, Session& session, Rect header);
  void draw(Screen& screen, Session& session, const Rect& box);

  Part part = Part::bytecode;

 private:
  void follow_selection(const Run& run, const Fonts& fonts);
  void draw_instruction(Screen& screen, Run& run, const RowList::Row& row) const;

  RowList list_;
  uint32_t shown_revision_ = 0;
  traced::Id method_ = traced::kNone;
  std::vector<DisassembledInstruction> instructions_;
  float width_ = 0;
  std::map<uint32_t, traced::Id> sites_;  // by bci
  traced::Id sites_seen_ = 0;
};

}  // namespace glassjar::ui
