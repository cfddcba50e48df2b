#pragma once

#include <imgui.h>

#include <memory>

#include "ui/platform.h"

namespace glassjar::ui {

struct Font {
  ImFont* face = nullptr;
  float size = 0;      // from ascent to descent, as ImGui measures
  float baseline = 0;  // below the middle of a line; equal for fonts that share lines
};

// Inter and JetBrains Mono, each backed by the system's fonts for the characters that it lacks.
class Fonts {
 public:
  explicit Fonts(Platform& platform);
  ~Fonts();

  // Once a frame, since the pixel ratio can change.
  void follow_pixel_ratio() const;

  Font title, lead, body, strong, small, small_strong, tiny, lead_code, code, small_code;

 private:
  struct Fallback;
  std::unique_ptr<Fallback[]> fallbacks_;
};

}  // namespace glassjar::ui
