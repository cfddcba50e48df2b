#pragma once

#include <array>
#include <memory>
#include <optional>
#include <vector>

#include "heap/heap.h"
#include "jdk_image/class_library.h"
#include "runtime/classes/registry.h"
#include "runtime/console.h"
#include "runtime/host.h"
#include "runtime/objects/native_memory.h"
#include "runtime/options.h"
#include "runtime/threads/monitors.h"
#include "runtime/threads/scheduler.h"

namespace glassjar {

class FileSystem;

// The library classes and fields that the VM uses too often to look up.
struct WellKnown {
  Class* object = nullptr;
  Class* class_class = nullptr;
  Class* string = nullptr;
  Class* throwable = nullptr;
  Class* stack_overflow_error = nullptr;
  Class* out_of_memory_error = nullptr;
  Class* initializer_error = nullptr;
  Class* cloneable = nullptr;
  Class* serializable = nullptr;
  Class* object_array = nullptr;
  Class* byte_array = nullptr;
  Class* boolean_array = nullptr;
  Class* support = nullptr;              // java.lang.GlassjarRuntime
  std::array<Class*, 128> primitives{};  // by descriptor
  uint32_t string_value = 0, string_coder = 0;
  uint32_t throwable_backtrace = 0, throwable_depth = 0;
  uint32_t handle_form = 0, form_entry = 0;  // MethodHandle.form and LambdaForm.vmentry
};

// The collector's view of compiled code that is in a call.
class CompiledFrames {
 public:
  virtual ~CompiledFrames() = default;
  virtual void visit_references(const std::function<void(Ref&)>& visit) = 0;
};

// The state of one VM.
class Runtime final : public Roots {
 public:
  Runtime(Host& host, ClassLibrary& library, FileSystem& files, Options options);
  ~Runtime() override;

  [[nodiscard]] Class& class_of(Ref object) const { return classes[heap.class_id(object)]; }
  [[nodiscard]] Class& primitive(char descriptor) const { return *known.primitives[static_cast<uint8_t>(descriptor)]; }

  // A T that lasts as long as the VM, made on first use: for what a group of native methods keeps between calls.
  template <typename T>
  T& state() {
    for (const auto& [type, value] : states_) {
      if (type == &kTag<T>) return *static_cast<T*>(value.get());
    }
    return *static_cast<T*>(states_.emplace_back(&kTag<T>, std::make_shared<T>()).second.get());
  }

  // Only where no C++ code holds a Ref. False when `bytes` do not fit even so.
  bool make_room(uint64_t bytes);
  void collect_fully();

  Heap heap;
  Registry classes;
  WellKnown known;
  Host& host;
  ClassLibrary& library;
  FileSystem& files;
  Options options;  // changed only when a VM that booted ahead is given its program
  Scheduler scheduler;
  Monitors monitors;
  Console console;
  NativeMemory native_memory;
  TextMap<Cell> interned_strings;  // weak, by their modified UTF-8
  CompiledFrames* compiled_frames = nullptr;
  uint64_t retarget_count = 0;  // of call sites, whose targets compiled code may have taken for granted
  bool has_booted = false;
  int main_exit_code = 0;
  std::optional<int> exit_code;  // once the VM has halted

 private:
  void visit_stacks(const std::function<void(Ref&)>& visit) override;
  bool trace_classes(Liveness& liveness) override;
  void sweep() override;
  void announce_cleared_references();

  // Its address stands for the type.
  template <typename T>
  static constexpr char kTag = 0;
  std::vector<std::pair<const char*, std::shared_ptr<void>>> states_;
};

}  // namespace glassjar
