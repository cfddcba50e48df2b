#pragma once

#include <array>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include "runtime/classes/native_method.h"
#include "runtime/objects/value.h"

namespace glassjar {

struct Framing {
  bool has_frame;

  // Fails in a call without a frame, which is then made again with one.
  [[nodiscard]] Result<> require_frame() const { return has_frame ? Result<>{} : fail(failure::Blocked{}); }
};

// What a leaf does to the heap.
struct Effects {
  NativeMethod::Writes writes;
  bool allocates = false;
};
inline constexpr Effects kOnlyReads{NativeMethod::Writes::nothing};
inline constexpr Effects kAllocates{NativeMethod::Writes::nothing, true};
inline constexpr Effects kWritesPrimitiveElements{NativeMethod::Writes::primitive_elements};
inline constexpr Effects kWrites{NativeMethod::Writes::anything};
inline constexpr Effects kWritesAndAllocates{NativeMethod::Writes::anything, true};

namespace native_binding {

// A native method's parameters are unpacked by their C++ types:
//   Thread&, Runtime&                                        the context; these take no Java argument
//   Framing                                                  likewise, for a leaf that sometimes needs a frame
//   bool, int8_t, char16_t, int16_t, int32_t, int64_t, float, double
//   Object                                                   any reference, which may be null
//   NonNull, Class&                                          null raises NullPointerException
// The receiver comes first, and unused arguments may be left off the end.
template <typename T>
inline constexpr uint32_t kSlots = std::is_same_v<T, int64_t> || std::is_same_v<T, double> ? 2 : 1;
template <>
inline constexpr uint32_t kSlots<Thread&> = 0;
template <>
inline constexpr uint32_t kSlots<Runtime&> = 0;
template <>
inline constexpr uint32_t kSlots<Framing> = 0;

}  // namespace native_binding

struct NonNull : Object {};

namespace native_binding {

template <typename T>
inline constexpr bool kRefusesNull = std::is_same_v<T, NonNull> || std::is_same_v<T, Class&>;

[[gnu::always_inline]] inline bool has_frame(const NativeCall& call) {
  const Frame& top = *call.thread.stack.top;
  return top.slots == call.arguments && top.method() != nullptr && top.method()->flags.is_native();
}

template <typename T>
[[gnu::always_inline]] inline T unpack(const NativeCall& call, uint32_t place) {
  Thread& thread = call.thread;
  [[maybe_unused]] const Slot* slot = call.arguments + place;
  if constexpr (std::is_same_v<T, Thread&>) {
    return thread;
  } else if constexpr (std::is_same_v<T, Runtime&>) {
    return thread.runtime;
  } else if constexpr (std::is_same_v<T, Framing>) {
    return {has_frame(call)};
  } else if constexpr (std::is_same_v<T, Class&>) {
    return Object{thread.runtime, Ref{*slot}}.mirrored();
  } else if constexpr (std::is_base_of_v<Object, T>) {
    return T{Object{thread.runtime, Ref{*slot}}};
  } else if constexpr (sizeof(T) < sizeof(Slot)) {
    return static_cast<T>(*slot);
  } else {
    return load<T>(slot);
  }
}

// A result is one of the same types, a Value, a Class* (null for null) or void, or a Result of one.
template <typename T>
[[gnu::always_inline]] inline uint64_t pack(Thread& thread, T value) {
  if constexpr (std::is_base_of_v<Object, T>) {
    return value.ref().offset;
  } else if constexpr (std::is_same_v<T, Value>) {
    return value.bits;
  } else if constexpr (std::is_pointer_v<T>) {
    return value == nullptr ? 0 : mirror_of(thread.runtime, *value).ref().offset;
  } else if constexpr (std::is_same_v<T, float>) {
    return load<uint32_t>(&value);
  } else if constexpr (std::is_same_v<T, double>) {
    return load<uint64_t>(&value);
  } else {
    return static_cast<uint64_t>(static_cast<int64_t>(value));
  }
}

template <typename T>
inline constexpr bool kIsResult = false;
template <typename T>
inline constexpr bool kIsResult<Result<T>> = true;

// Kept out of line: every native method would otherwise carry a copy.
bool refuse(NativeCall& call, Failure&& failure);
bool refuse_null(NativeCall& call);

template <typename Body, typename Signature = decltype(&Body::operator())>
struct Thunk;

template <typename Body, typename Returned, typename... Parameters>
struct Thunk<Body, Returned (Body::*)(Parameters...) const> {
  static constexpr auto kPlaces = [] {
    std::array<uint32_t, sizeof...(Parameters) + 1> places{};
    size_t next = 0;
    ((places[next + 1] = places[next] + kSlots<Parameters>, ++next), ...);
    return places;
  }();

  template <size_t... Index>
  static bool apply(NativeCall& call, std::index_sequence<Index...>) {
    if (((kRefusesNull<Parameters> && call.arguments[kPlaces[Index]] == 0) || ...)) return refuse_null(call);
    if constexpr (std::is_void_v<Returned>) {
      Body{}(unpack<Parameters>(call, kPlaces[Index])...);
    } else {
      Returned result = Body{}(unpack<Parameters>(call, kPlaces[Index])...);
      if constexpr (kIsResult<Returned>) {
        if (!result) return refuse(call, std::move(result.error()));
        if constexpr (!std::is_void_v<typename Returned::value_type>) call.result = pack(call.thread, *result);
      } else {
        call.result = pack(call.thread, result);
      }
    }
    return true;
  }

  static bool run(NativeCall& call) { return apply(call, std::index_sequence_for<Parameters...>{}); }
};

}  // namespace native_binding

class NativeTable {
 public:
  // `name` is like "java/lang/Float.floatToRawIntBits(F)I", and `body` is a lambda that captures nothing. Naming a
  // method that has bytecode replaces it.
  template <typename Body>
  void add(std::string_view name, Body /*body*/) {
    insert(name, {&native_binding::Thunk<Body>::run});
  }
  // One that compiled code may call without a frame. See NativeMethod::Kind.
  template <typename Body>
  void add_leaf(std::string_view name, Effects effects, Body /*body*/) {
    insert(name, {&native_binding::Thunk<Body>::run, NativeMethod::Kind::leaf, effects.writes, effects.allocates});
  }
  // A static function from numbers to a number. `body` names every parameter.
  template <typename Body>
  void add_pure(std::string_view name, Body body) {
    insert(name, {&native_binding::Thunk<Body>::run, NativeMethod::Kind::leaf, NativeMethod::Writes::nothing, false,
                  reinterpret_cast<void (*)()>(+body)});
  }
  // For a method whose job, on this VM, is nothing: registerNatives, initIDs.
  void add_no_op(std::string_view name);

  // Without a function if there is none.
  [[nodiscard]] NativeMethod find(const Method& method) const;
  [[nodiscard]] const TextMap<NativeMethod>& all() const { return functions_; }

 private:
  void insert(std::string_view name, const NativeMethod& method);

  TextMap<NativeMethod> functions_;
};

}  // namespace glassjar
