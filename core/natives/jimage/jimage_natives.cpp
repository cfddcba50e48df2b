#include "natives/natives.h"

namespace glassjar {

// The run-time image arrives in pieces, so the VM has no map of all of it to share. The JDK then opens lib/modules
// as a file, maps its index, and reads each resource by position.
void add_jimage_natives(NativeTable& natives) {
  natives.add("jdk/internal/jimage/NativeImageBuffer.getNativeMap(Ljava/lang/String;)Ljava/nio/ByteBuffer;",
              [] { return Object{}; });
}

}  // namespace glassjar
