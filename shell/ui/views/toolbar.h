#pragma once

#include "ui/look/screen.h"
#include "ui/model/session.h"

namespace glassjar::ui {

// Takes the toolbar off the top of `area`, with the progress of downloads and the failure of one.
void draw_toolbar(Screen& screen, Session& session, Rect& area);

// "call 5 of 12 · finished, exit 0".
std::string status_line(Session& session);

}  // namespace glassjar::ui
