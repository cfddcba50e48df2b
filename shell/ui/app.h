#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "ui/look/screen.h"
#include "ui/model/session.h"
#include "ui/platform.h"
#include "ui/views/calls_pane.h"
#include "ui/views/code_pane.h"
#include "ui/views/output_pane.h"
#include "ui/views/why_pane.h"

namespace glassjar::ui {

// The whole playground, on any platform. An ImGui context must outlive it.
class App {
 public:
  explicit App(Platform& platform);

  Session& session() { return session_; }
  Screen& screen() { return screen_; }

  // Between ImGui's `NewFrame` and `Render`.
  void draw();
  // Tells the platform what has changed in the text that it mirrors. This needs no frame.
  void update_mirrors();

 private:
  // What belongs to one run, and starts afresh with the next.
  struct Panes {
    CodePane code;
    CallsPane calls;
    WhyPane why;
    OutputPane output;
  };
  enum class Front : uint8_t { code, calls, why };

  void draw_side_by_side(Rect area);
  void draw_stacked(Rect area);
  Panes& panes();

  Screen screen_;
  Session session_;
  Panes panes_;
  uint32_t panes_run_ = 0;
  Front front_ = Front::calls;
  // Shares of the window, which a person can drag.
  float why_share_ = 0.32F, code_share_ = 0.555F, output_share_ = 0.22F;
  std::array<std::string, 4> mirrored_;
};

}  // namespace glassjar::ui
