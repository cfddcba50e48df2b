#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "text/language.h"
#include "ui/app/code_pane.h"
#include "ui/app/output_pane.h"
#include "ui/app/store.h"
#include "ui/app/toolbar.h"
#include "ui/features/calls/calls_pane.h"
#include "ui/features/editor/editor_view.h"
#include "ui/features/why/why_pane.h"
#include "ui/widgets/screen.h"

namespace glassjar::ui {

// The whole playground, on any platform. An ImGui context must outlive it.
//
// State flows one way: the views draw it and emit actions, and the store applies those when the frame is done.
class App {
 public:
  explicit App(Platform& platform);

  [[nodiscard]] const State& state() const { return store_.state(); }
  Screen& screen() { return screen_; }

  // Between ImGui's `NewFrame` and `Render`.
  void draw();
  // What the platform reports. It needs no frame, and may not come during one.
  void apply(Action action);

 private:
  // What belongs to one run, and starts afresh with the next.
  struct Panes {
    CodePane code;
    CallsPane calls;
    WhyPane why;
    ObjectsView objects;
    OutputPane output;
  };

  void draw_side_by_side(Rect area);
  void draw_compact(Rect area);
  void draw_stacked(Rect area);
  // Tabs for some panes, and the one in front.
  void draw_tabbed(std::vector<FrontPane> choices, Rect area);
  // `header` is what the tabs have left, for a pane that has none of its own.
  void draw_pane(FrontPane pane, const Rect& header, const Rect& area);
  // Cuts a pane off one side of `area`, with a line that can be dragged.
  Rect split(Edge edge, Rect& area);
  void update_page(Page& page);
  // Tells the platform what has changed in the text that it mirrors.
  void update_mirrors();
  void mirror(Region region, std::string_view text);

  Platform& platform_;
  const Language language_;
  const Speaking speaking_{language_};
  Outbox outbox_;
  Screen screen_;
  Store store_;
  Toolbar toolbar_;
  EditorView editor_;
  std::unique_ptr<Panes> panes_ = std::make_unique<Panes>();
  uint32_t panes_run_ = 0;
  std::optional<Rect> editor_box_;  // in this frame
  std::optional<bool> is_light_;
  std::array<std::string, 8> mirrored_;
};

}  // namespace glassjar::ui
