#pragma once

#include "explain/call_scene.h"
#include "text/message.h"

namespace glassjar {

// Whether javac gave the rival the same signature as the method that ran, so that the two are no overloads.
bool has_same_signature(const CallScene& scene, const KnownMethod& rival);
// Why a method of the called name did not run, for a call that reached another.
Message why_it_lost(const CallScene& scene, const KnownMethod& rival);

}  // namespace glassjar
