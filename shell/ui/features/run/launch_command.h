#pragma once

#include "ui/features/workspace/builds.h"
#include "worker/messages.h"

namespace glassjar::ui {

// What tells a worker to run a workspace that has been built.
worker::Command launch_command(const Workspace& workspace, const Build& build);

}  // namespace glassjar::ui
