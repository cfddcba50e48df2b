#pragma once

#include <string>

#include "ui/features/run/debugger.h"

namespace glassjar::ui {

// "Paused before 16: iconst_1 · thread main"
std::string heading_of(const Run& run, const Debugger& debugger);

}  // namespace glassjar::ui
