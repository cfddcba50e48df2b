#pragma once

#include <optional>
#include <vector>

#include "ui/look/row_list.h"
#include "ui/model/call_marks.h"
#include "ui/model/run.h"
#include "ui/model/source_text.h"

namespace glassjar::ui {

// Where there is no editor: one source file, read-only, with its call sites underlined by binding and javac's errors
// marked.
class SourceView {
 public:
  // `source` must outlive the view.
  SourceView(const SourceText& source, const Fonts& fonts);

  [[nodiscard]] const SourceText& source() const { return *source_; }
  void reveal(const SourceRange& range, const Fonts& fonts);
  void draw(Screen& screen, Run& run, const std::vector<Diagnostic>& problems, const Rect& box);

 private:
  class Line;

  void draw_marks(Screen& screen, Run& run, const Line& line, const RowList::Row& row) const;

  const SourceText* source_;
  float widest_line_ = 0;
  RowList list_;
  CallMarks calls_;
};

}  // namespace glassjar::ui
