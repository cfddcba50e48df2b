#pragma once

#include "natives/native_table.h"
#include "runtime/runtime.h"

// A VM can boot before its program is known. It then rehearses what most programs do, and waits. A host that saves
// its memory at that moment has a snapshot, from which any number of programs start without booting.
namespace glassjar {

// The natives of java.lang.GlassjarStandby.
void add_standby_natives(NativeTable& natives);

// Before the VM first runs.
void begin_standby(Runtime& runtime);
// Once no thread can run: clears the rehearsal away.
void settle_standby(Runtime& runtime);
// The library reads the working folder only as it boots.
void replace_cached_folder(Runtime& runtime);

// Whether the VM is waiting, and would be as it is had it booted with these options.
bool can_resume(Runtime& runtime, const Options& options);
void resume(Runtime& runtime, Options options);

}  // namespace glassjar
