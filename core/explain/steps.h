#pragma once

#include "explain/call_scene.h"
#include "explain/explanation.h"

// The three decisions behind an ordinary call.
namespace glassjar {

// JLS 15.12.2: which signature.
Step compile_step(const CallScene& scene);
// The same from javac's account alone, which is all there is for a call that does not compile.
Step compile_step(const CallAccount& account);
// JVMS 5.4.3.3 and 5.4.3.4: which declaration.
Step link_step(const CallScene& scene);
// JVMS 5.4.6: which body.
Step run_step(const CallScene& scene);

}  // namespace glassjar
