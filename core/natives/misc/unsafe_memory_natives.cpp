// Unsafe's reads and writes. Each is checked against its object or its block. Only one thread runs at a time, so
// every access is atomic and in order already.
#include <algorithm>

#include "natives/misc/unsafe_place.h"
#include "natives/natives.h"
#include "runtime/objects/outside_memory.h"

namespace glassjar {
namespace {

struct BlockPace : ReclaimPace {};

template <typename T>
inline constexpr int64_t kSize = std::is_same_v<T, Object> ? sizeof(Ref) : sizeof(T);

template <typename T>
[[gnu::always_inline]] inline uint8_t* place_to_read(Object base, int64_t offset) {
  return std::is_same_v<T, Object> ? locate_reference(base, offset) : locate_unsafely(base, offset, kSize<T>);
}

template <typename T>
[[gnu::always_inline]] inline Result<uint8_t*> place_to_write(Thread& thread, Framing framing, Object base,
                                                              int64_t offset, T value) {
  if constexpr (std::is_same_v<T, Object>) {
    if (locate_reference(base, offset) == nullptr) return bad_memory_access();
    if (value && words_of(base).at(offset) == WordMap::kUnresolvedReference) TRY(framing.require_frame());
    TRY(check_reference_fits(thread, base, offset, value));
    return thread.runtime.heap.address(base.ref(), static_cast<uint32_t>(offset));
  } else {
    uint8_t* place = locate_primitives(base, offset, kSize<T>);
    if (place == nullptr) return bad_memory_access();
    return place;
  }
}

template <typename T>
[[gnu::always_inline]] inline T read(Object base, const uint8_t* place) {
  if constexpr (std::is_same_v<T, Object>) {
    return {base.runtime(), load<Ref>(place)};
  } else if constexpr (std::is_same_v<T, bool>) {
    return *place != 0;
  } else {
    return load<T>(place);
  }
}

template <typename T>
[[gnu::always_inline]] inline void write(Object base, int64_t offset, uint8_t* place, T value) {
  if constexpr (std::is_same_v<T, Object>) {
    base.set(static_cast<uint32_t>(offset), value);
  } else {
    store(place, value);
  }
}

template <typename T>
void add_accessors(NativeTable& natives, std::string_view name, std::string_view type) {
  // A volatile read counts as a write, so that no earlier read is reused after it.
  for (const std::string_view suffix : {"", "Volatile"}) {
    natives.add_leaf(fmt::format("jdk/internal/misc/Unsafe.get{}{}(Ljava/lang/Object;J){}", name, suffix, type),
                     suffix.empty() ? kOnlyReads : kWrites, [](Object, Object base, int64_t offset) -> Result<T> {
                       const uint8_t* place = place_to_read<T>(base, offset);
                       if (place == nullptr) return bad_memory_access();
                       return read<T>(base, place);
                     });
    natives.add_leaf(fmt::format("jdk/internal/misc/Unsafe.put{}{}(Ljava/lang/Object;J{})V", name, suffix, type),
                     kWrites,
                     [](Thread& thread, Framing framing, Object, Object base, int64_t offset, T value) -> Result<> {
                       write(base, offset, TRY(place_to_write(thread, framing, base, offset, value)), value);
                       return {};
                     });
  }
}

template <typename T>
[[gnu::always_inline]] inline Result<T> compare_and_exchange(Thread& thread, Framing framing, Object base,
                                                             int64_t offset, T expected, T value) {
  uint8_t* place = TRY(place_to_write(thread, framing, base, offset, value));
  const T found = read<T>(base, place);
  if (found == expected) write(base, offset, place, value);
  return found;
}

template <typename T>
void add_atomic_accessors(NativeTable& natives, std::string_view name, std::string_view type) {
  add_accessors<T>(natives, name, type);
  natives.add_leaf(
      fmt::format("jdk/internal/misc/Unsafe.compareAndExchange{0}(Ljava/lang/Object;J{1}{1}){1}", name, type), kWrites,
      [](Thread& thread, Framing framing, Object, Object base, int64_t offset, T expected, T value) {
        return compare_and_exchange(thread, framing, base, offset, expected, value);
      });
  natives.add_leaf(
      fmt::format("jdk/internal/misc/Unsafe.compareAndSet{0}(Ljava/lang/Object;J{1}{1})Z", name, type), kWrites,
      [](Thread& thread, Framing framing, Object, Object base, int64_t offset, T expected, T value) -> Result<bool> {
        return TRY(compare_and_exchange(thread, framing, base, offset, expected, value)) == expected;
      });
}

Result<std::span<uint8_t>> copy_memory(Object from, int64_t from_offset, Object to, int64_t to_offset, int64_t size) {
  const uint8_t* source = locate_unsafely(from, from_offset, size);
  uint8_t* target = locate_primitives(to, to_offset, size);
  if (source == nullptr || target == nullptr) return bad_memory_access();
  std::memmove(target, source, static_cast<size_t>(size));
  return std::span(target, static_cast<size_t>(size));
}

}  // namespace

void add_unsafe_memory_natives(NativeTable& natives) {
  add_accessors<bool>(natives, "Boolean", "Z");
  add_accessors<int8_t>(natives, "Byte", "B");
  add_accessors<char16_t>(natives, "Char", "C");
  add_accessors<int16_t>(natives, "Short", "S");
  add_accessors<float>(natives, "Float", "F");
  add_accessors<double>(natives, "Double", "D");
  add_atomic_accessors<int32_t>(natives, "Int", "I");
  add_atomic_accessors<int64_t>(natives, "Long", "J");
  add_atomic_accessors<Object>(natives, "Reference", "Ljava/lang/Object;");
  natives.add_leaf("jdk/internal/misc/Unsafe.fullFence()V", kWrites, [] {});

  natives.add("jdk/internal/misc/Unsafe.allocateMemory0(J)J",
              [](Thread& thread, Object, int64_t size) -> Result<int64_t> {
                Runtime& runtime = thread.runtime;
                TRY(runtime.state<BlockPace>().reclaim_if_due(thread, runtime.heap.off_heap_bytes()));
                return runtime.native_memory.allocate(size);
              });
  natives.add("jdk/internal/misc/Unsafe.reallocateMemory0(JJ)J",
              [](Runtime& runtime, Object, int64_t address, int64_t size) {
                return runtime.native_memory.reallocate(address, size);
              });
  natives.add("jdk/internal/misc/Unsafe.freeMemory0(J)V",
              [](Runtime& runtime, Object, int64_t address) { return runtime.native_memory.free(address); });
  natives.add_leaf("jdk/internal/misc/Unsafe.setMemory0(Ljava/lang/Object;JJB)V", kWrites,
                   [](Object, Object base, int64_t offset, int64_t size, int8_t value) -> Result<> {
                     uint8_t* target = locate_primitives(base, offset, size);
                     if (target == nullptr) return bad_memory_access();
                     std::memset(target, value, static_cast<size_t>(size));
                     return {};
                   });
  natives.add_leaf(
      "jdk/internal/misc/Unsafe.copyMemory0(Ljava/lang/Object;JLjava/lang/Object;JJ)V", kWrites,
      [](Object, Object from, int64_t from_offset, Object to, int64_t to_offset, int64_t size) -> Result<> {
        TRY(copy_memory(from, from_offset, to, to_offset, size));
        return {};
      });
  natives.add_leaf("jdk/internal/misc/Unsafe.copySwapMemory0(Ljava/lang/Object;JLjava/lang/Object;JJJ)V", kWrites,
                   [](Object, Object from, int64_t from_offset, Object to, int64_t to_offset, int64_t size,
                      int64_t element_size) -> Result<> {
                     const auto step = static_cast<size_t>(element_size);
                     for (auto rest = TRY(copy_memory(from, from_offset, to, to_offset, size));
                          step > 0 && rest.size() >= step; rest = rest.subspan(step)) {
                       std::ranges::reverse(rest.first(step));
                     }
                     return {};
                   });

  natives.add_no_op("jdk/internal/misc/ScopedMemoryAccess.registerNatives()V");
  // Another thread that is still inside the closed memory is stopped by the check of its next access.
  natives.add_no_op(
      "jdk/internal/misc/ScopedMemoryAccess.closeScope0(Ljdk/internal/foreign/MemorySessionImpl;Ljdk/internal/misc/"
      "ScopedMemoryAccess$ScopedAccessError;)V");
}

}  // namespace glassjar
