#pragma once

#include <string>

#include "debugger/records.h"
#include "ui/features/run/run.h"

namespace glassjar::ui {

// "Paused before 16: iconst_1 · thread main"
std::string heading_of(const Run& run, const debug::Stop& stop);

}  // namespace glassjar::ui
