#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "document/document.h"
#include "ui/app/actions.h"
#include "ui/features/bytecode/class_browser.h"
#include "ui/features/calls/site_table.h"

namespace glassjar::ui {

// How the documents and the run are looked at. None of it changes what runs, so none of it is saved. How far a list is
// scrolled, and which menu is open, are the widgets' own.
struct ViewState {
  enum class Copying : uint8_t { asked, done, refused };

  FrontPane front = FrontPane::code;
  CodeTab code_tab = CodeTab::source;
  CallsTab calls_tab = CallsTab::calls;
  OutputTab output_tab = OutputTab::console;
  FrontPane at_right = FrontPane::why;                     // or the objects
  std::array<float, 4> shares{0.38F, 0.53F, 0.26F, 0.6F};  // of the window, by `Edge`
  bool is_light = false;
  bool reruns = true;  // a short program, after a pause in typing
  bool shows_options = false;
  LessonText::View latest = LessonText::View::why;  // that was chosen, and so what a new moment opens

  std::string shown_source;  // one of the workspace's, if it has any
  bool selection_has_source = true;
  bool is_typing = false;  // the file in front then stays there when a run selects its first call
  ClassBrowser browser;

  CallFilter filter;
  Folding folding = Folding::folded;  // of the explanation
  bool shows_packages = false;
  bool shows_real_fields = false, has_wide_objects = false;
  SiteTable::Order site_order = SiteTable::Order::first_run;

  std::optional<Notice> notice;
  SavedList saved;
  std::string doomed;  // the saved work whose Delete has been pressed once
  Link link;
  std::vector<std::string> shared_contents;
  Copying copying = Copying::done;  // of the link

  // Each counts requests, so that a view can tell a new one without clearing anything.
  uint32_t editor_requests = 0, main_choice_requests = 0;
  // What the code pane has followed.
  uint32_t followed_run = 0, followed_selection = 0;

  void show(OutputTab tab) { output_tab = tab; }
  void show(FrontPane pane) {
    front = pane;
    if (pane == FrontPane::why || pane == FrontPane::objects) at_right = pane;
  }
  // Wherever the window has them.
  void show_objects() {
    show(FrontPane::objects);
    show(OutputTab::objects);
  }
  float& share(Edge edge) { return shares[std::to_underlying(edge)]; }
  [[nodiscard]] float share(Edge edge) const { return shares[std::to_underlying(edge)]; }
};

}  // namespace glassjar::ui
