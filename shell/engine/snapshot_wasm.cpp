// The C++ half of snapshot.js.
#include <emscripten.h>
#include <unistd.h>

#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <utility>

extern "C" {

EMSCRIPTEN_KEEPALIVE uintptr_t end_of_used_memory() { return reinterpret_cast<uintptr_t>(sbrk(0)); }

// What was freed would take up room in an image. This allocates every gap, zeroes it and gives it back.
EMSCRIPTEN_KEEPALIVE void zero_free_memory() {
  struct Gap {
    Gap* next;
  };
  // Through a volatile pointer, or the compiler would leave out the zeroing of what is about to be freed.
  void* (*const volatile fill)(void*, int, size_t) = std::memset;
  const uintptr_t end = end_of_used_memory();
  Gap* gaps = nullptr;
  for (size_t size = size_t{1} << 20; size >= 2 * sizeof(Gap); size = size * 3 / 4) {
    while (auto* gap = static_cast<Gap*>(std::malloc(size))) {
      if (reinterpret_cast<uintptr_t>(gap) + size > end) {
        std::free(gap);
        break;
      }
      fill(gap, 0, size);
      gap->next = gaps;
      gaps = gap;
    }
  }
  while (gaps != nullptr) std::free(std::exchange(gaps, gaps->next));
}
}
