#pragma once

#include <imgui.h>

#include <memory>

#include "ui/platform/platform.h"
#include "ui/widgets/clusters.h"

namespace glassjar::ui {

class LineBreaks;
class SystemFont;
class TextLog;

struct Font {
  ImFont* face = nullptr;
  float size = 0;      // from ascent to descent, as ImGui measures
  float baseline = 0;  // below the middle of a line; equal for fonts that share lines
  SystemFont* fallback = nullptr;
  bool is_monospaced = false;
  // All fonts share these two.
  LineBreaks* line_breaks = nullptr;
  TextLog* log = nullptr;

  // Its glyphs at the screen's density.
  [[nodiscard]] ImFontBaked& baked() const;
  // The number by which `baked` knows the cluster's glyph.
  [[nodiscard]] ImWchar code_of(const Cluster& cluster) const;
};

// Inter and JetBrains Mono, each backed by the system's fonts for the characters that it lacks.
class Fonts {
 public:
  explicit Fonts(Platform& platform);
  ~Fonts();

  Font title, lead, body, strong, small, small_strong, tiny, lead_code, code, small_code;

  [[nodiscard]] TextLog& log() const { return *log_; }

 private:
  std::unique_ptr<SystemFont[]> fallbacks_;
  std::unique_ptr<LineBreaks> line_breaks_;
  std::unique_ptr<TextLog> log_;
};

}  // namespace glassjar::ui
