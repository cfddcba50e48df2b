#include "runtime/runtime.h"

namespace glassjar {

Runtime::Runtime(Host& host, ClassLibrary& library, FileSystem& files, Options options)
    : heap(options.max_heap_bytes, options.expected_heap_bytes),
      classes(heap),
      host(host),
      library(library),
      files(files),
      options(std::move(options)),
      scheduler(*this),
      monitors(heap, scheduler),
      console(host, scheduler),
      native_memory(heap) {}

Runtime::~Runtime() = default;

bool Runtime::make_room(uint64_t bytes) {
  if (classes.unloading_is_due()) heap.collect_fully(*this);
  const bool fits = heap.make_room(*this, bytes);
  announce_cleared_references();
  return fits;
}

void Runtime::collect_fully() {
  heap.collect_fully(*this);
  announce_cleared_references();
}

void Runtime::announce_cleared_references() {
  if (heap.has_pending_references()) scheduler.wake_all(Pause::references);
}

void Runtime::visit_stacks(const std::function<void(Ref&)>& visit) {
  for (const auto& [id, thread] : scheduler.threads()) {
    visit(thread->object);
    visit(thread->scoped_value_cache);
    visit(thread->awaited_object);
    for (HeldLock& lock : thread->locks) visit(lock.object);
    thread->stack.visit_references(visit);
  }
  if (compiled_frames != nullptr) compiled_frames->visit_references(visit);
}

bool Runtime::trace_classes(Liveness& liveness) {
  for (const auto& [id, thread] : scheduler.threads()) {
    for (const Frame& frame : thread->stack.frames()) {
      if (frame.method() != nullptr) liveness.keep_alive(heap.cells()[frame.method()->owner->mirror]);
    }
  }
  return classes.trace_classes(liveness);
}

void Runtime::sweep() {
  classes.unload_dead();
  std::erase_if(interned_strings, [this](const auto& entry) {
    const bool is_dead = !heap.cells()[entry.second];
    if (is_dead) heap.cells().remove(entry.second);
    return is_dead;
  });
}

}  // namespace glassjar
