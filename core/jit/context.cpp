#include "jit/context.h"

#include <algorithm>
#include <cmath>

#include "trace/recorder/tracer.h"

namespace glassjar {
namespace {

ClassRow row_of(const Runtime& runtime, const Class& klass) {
  ClassRow row{.method_table = klass.method_table.data(),
               .mirror = klass.mirror,
               .has_finalizer = klass.has_finalizer ? 1U : 0U,
               .words = klass.instance_words.words.data(),
               .last_word = static_cast<uint32_t>(klass.instance_words.words.size() - 1)};
  if (klass.is_array()) {
    row.component = klass.component->id;
    row.fixed_size = kElementsOffset;
    row.element_size = size_of_type(klass.component->primitive);
  } else if (&klass != runtime.known.class_class) {
    row.fixed_size = klass.instance_size;
  }
  return row;
}

uint32_t depth_of(const Thread& thread, uint32_t room) {
  return thread.stack.depth() + (kFrameCountMask - (room & kFrameCountMask));
}

}  // namespace

bool is_leaf_native(const Method& method) { return static_cast<const InterpretedCode&>(*method.code).native.is_leaf(); }

void Context::refresh() {
  const auto& all = runtime.classes.all_classes();
  while (class_rows.size() < all.size()) {
    const Class* klass = all[class_rows.size()].get();
    class_rows.push_back(klass != nullptr ? row_of(runtime, *klass) : ClassRow{});
  }
  classes = class_rows.data();
  cells = runtime.heap.cells().data();
  methods = runtime.classes.methods_by_id();
}

void helpers::depart(Context* context, uint32_t exit, uint32_t slot_count, int32_t fuel) {
  if (context->departures.empty()) context->fuel_at_departure = fuel;
  context->departures.push_back({exit, context->departed_slots.size()});
  const std::span slots = std::span(context->spilled).first(slot_count);
  context->departed_slots.append_range(slots);
  std::ranges::fill(slots, kLostSlot);
}

void helpers::remember(Heap* heap, uint32_t slot) { heap->remember(slot); }

uint32_t helpers::is_subtype(Context* context, ClassId id, ClassId target) {
  return id != 0 && context->runtime.classes[id].is_subtype_of(context->runtime.classes[target]) ? 1 : 0;
}

uint32_t helpers::extend_nursery(Heap* heap, uint32_t end) { return heap->extend_nursery(end - *heap->nursery().top); }

uint32_t helpers::test_subtype(Context* context, SubtypeCache* cache, ClassId id) {
  return cache->answers[id % SubtypeCache::kSize] = (id << 1) | is_subtype(context, id, cache->target);
}

uint32_t helpers::enter_monitor(Context* context, uint32_t object, uint32_t room) {
  Thread& thread = *context->machine.thread;
  if (Monitors::try_enter(context->runtime.heap, thread, {object}, depth_of(thread, room))) return 1;
  if (!Monitors::holds(thread, {object})) return 0;
  thread.locks.push_back({{object}, depth_of(thread, room), true});
  return 1;
}

uint32_t helpers::exit_monitor(Context* context, uint32_t object, uint32_t room) {
  Thread& thread = *context->machine.thread;
  return Monitors::try_exit(context->runtime.heap, thread, {object}, depth_of(thread, room)) ? 1 : 0;
}

uint32_t helpers::release_locks(Context* context, uint32_t expected, uint32_t room) {
  Thread& thread = *context->machine.thread;
  return Monitors::try_release(context->runtime.heap, thread, expected, depth_of(thread, room)) ? 1 : 0;
}

// The arena's address is a constant in compiled code. It stays put here, since a leaf allocates little or asks for
// room first, and the old space has room to spare while no collection is due.
uint32_t helpers::call_native(Context* context, NativeFunction function) {
  if (context->runtime.heap.collection_is_due()) return 0;
  std::optional<Failure>& failure = context->machine.native_failure;
  NativeCall call{*context->machine.thread, context->native_slots.data(), failure};
  if (!function(call)) {
    failure.reset();
    return 0;
  }
  store(context->native_slots.data(), call.result);
  if (context->cells != context->runtime.heap.cells().data() ||
      context->class_rows.size() != context->runtime.classes.all_classes().size())
    context->refresh();
  return 1;
}

uint32_t helpers::new_array(Context* context, ClassId id, uint32_t dimensions) {
  const std::span lengths(reinterpret_cast<const int32_t*>(context->native_slots.data()), dimensions);
  const Result<Object> array = new_checked_array(context->runtime, context->runtime.classes[id], lengths);
  return array ? array->ref().offset : 0;
}

const Code* helpers::select_for_handle(Context* context, uint32_t method_id, ClassId receiver) {
  return context->machine.interface_cache.find(receiver, method_id);
}

void helpers::find_counter(Context* context, CounterCache* cache, ClassId receiver) {
  const CallSite& site = *cache->site;
  cache->receivers[receiver % CounterCache::kSize] = receiver;
  cache->counters[receiver % CounterCache::kSize] =
      &context->tracer->counter_of(site.trace_id, site.linked, &context->runtime.classes[receiver]);
}

double helpers::remainder(double left, double right) { return std::fmod(left, right); }

}  // namespace glassjar
