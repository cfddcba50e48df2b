#pragma once

#include <imgui.h>

#include <string>
#include <string_view>
#include <vector>

#include "ui/platform/platform.h"
#include "ui/widgets/rect.h"

namespace glassjar::ui {

// The text that a frame has drawn in sight. It is kept in every frame, so it reuses its memory.
class TextLog {
 public:
  struct Place {
    float x = 0, middle = 0, width = 0;
    bool is_code = false, is_cut = false;
  };

  // The pieces that are added while one lives continue each other.
  class Paragraph {
   public:
    explicit Paragraph(TextLog& log) : log_(log) { log_.paragraph_start_ = log_.size(); }
    Paragraph(const Paragraph&) = delete;
    Paragraph& operator=(const Paragraph&) = delete;
    ~Paragraph() { log_.paragraph_start_ = SIZE_MAX; }

   private:
    TextLog& log_;
  };

  void clear();
  // Leaves out what the current window clips away.
  void add(std::string_view text, Place place);

  [[nodiscard]] size_t size() const { return pieces_.size(); }
  [[nodiscard]] std::vector<DrawnText> all() const;
  // What the current window has got since the log was of that size, in the order in which it is read.
  [[nodiscard]] std::string reading_since(size_t earlier_size) const;

 private:
  struct Piece {
    Place place;
    size_t start, size;  // in `bytes_`
    const ImDrawList* window;
    bool continues;
  };

  std::vector<Piece> pieces_;
  std::string bytes_;
  size_t paragraph_start_ = SIZE_MAX;
};

// What the current window lets be seen.
Rect clip_box();

}  // namespace glassjar::ui
