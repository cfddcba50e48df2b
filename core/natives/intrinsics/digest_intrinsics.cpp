// The block functions of MD5, SHA-1 and SHA-2, from libmd.
#include "natives/intrinsics/intrinsics.h"

// NOLINTBEGIN(readability-identifier-naming)
extern "C" {
void MD5Transform(uint32_t* state, const uint8_t* block);
void SHA1Transform(uint32_t* state, const uint8_t* block);
void SHA256Transform(uint32_t* state, const uint8_t* block);
void SHA512Transform(uint64_t* state, const uint8_t* block);
}
// NOLINTEND(readability-identifier-naming)

namespace glassjar {
namespace {

constexpr int32_t kWordsPerBlock = 16;

template <typename Word, int32_t kStateWords, void (*Transform)(Word*, const uint8_t*)>
void add_digest(NativeTable& natives, std::string_view name) {
  struct StateField {
    uint32_t offset = 0;
  };
  natives.add_leaf(name, kWritesPrimitiveElements,
                   [](Runtime& runtime, Object self, NonNull bytes, int32_t first) -> Result<> {
                     uint32_t& offset = runtime.state<StateField>().offset;
                     if (offset == 0) offset = self.klass().field_named("state").offset;
                     const auto state = self.get<Object>(offset);
                     if (!state) return raise(kNullPointerException);
                     Transform(TRY(range_of<Word>(state, 0, kStateWords)).data(),
                               TRY(range_of<uint8_t>(bytes, first, kWordsPerBlock * sizeof(Word))).data());
                     return {};
                   });
}

}  // namespace

void add_digest_intrinsics(NativeTable& natives) {
  add_digest<uint32_t, 4, MD5Transform>(natives, "sun/security/provider/MD5.implCompress0([BI)V");
  add_digest<uint32_t, 5, SHA1Transform>(natives, "sun/security/provider/SHA.implCompress0([BI)V");
  add_digest<uint32_t, 8, SHA256Transform>(natives, "sun/security/provider/SHA2.implCompress0([BI)V");
  add_digest<uint64_t, 8, SHA512Transform>(natives, "sun/security/provider/SHA5.implCompress0([BI)V");
}

}  // namespace glassjar
