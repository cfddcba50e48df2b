// Class data sharing. There is no archive of shared classes, so there is nothing to take from one.
#include "natives/natives.h"

namespace glassjar {
namespace {

// Any number but 0 fixes the order of Set.of and Map.of.
constexpr int64_t kCollectionSeed = 0x676C6173736A6172;

}  // namespace

void add_cds_natives(NativeTable& natives) {
  natives.add("jdk/internal/misc/CDS.getCDSConfigStatus()I", [] { return 0; });
  natives.add("jdk/internal/misc/CDS.needsClassInitBarrier0(Ljava/lang/Class;)Z", [] { return false; });
  natives.add_no_op("jdk/internal/misc/CDS.initializeFromArchive(Ljava/lang/Class;)V");
  natives.add("jdk/internal/misc/CDS.getRandomSeedForDumping()J", [] { return kCollectionSeed; });
}

}  // namespace glassjar
