#include "jit/runtime/helpers.h"

#include <algorithm>
#include <cmath>

#include "trace/recorder/tracer.h"

namespace glassjar::jit {
namespace {

uint32_t new_checked(Context& context, ClassId id, std::span<const int32_t> lengths) {
  const Result<Object> array = new_checked_array(context.runtime, context.runtime.classes[id], lengths);
  if (!array && !array.error().is_exception()) context.cause = Cause::collection;
  return array ? array->ref().offset : 0;
}

}  // namespace

bool Context::is_recording() const { return tracer != nullptr && !tracer->is_only_counting(); }

void helpers::remember(Heap* heap, uint32_t slot) { heap->remember(slot); }

uint32_t helpers::extend_nursery(Context* context, uint32_t end) {
  Heap& heap = context->runtime.heap;
  if (heap.extend_nursery(end - *heap.nursery().top)) return 1;
  context->cause = Cause::collection;
  return 0;
}

uint32_t helpers::enter_monitor(Machine* machine, uint32_t object) {
  Thread& thread = *machine->thread;
  if (Monitors::try_enter(machine->runtime.heap, thread, {object}, kUnknownDepth)) return 1;
  if (!Monitors::holds(thread, {object})) return 0;
  thread.locks.push_back({{object}, kUnknownDepth, true});
  return 1;
}

// The compiler has made sure that the last lock is its own frame's.
uint32_t helpers::exit_monitor(Machine* machine, uint32_t object) {
  Thread& thread = *machine->thread;
  return Monitors::try_exit(machine->runtime.heap, thread, {object}, thread.locks.back().depth) ? 1 : 0;
}

uint32_t helpers::exit_last_monitor(Machine* machine) {
  return exit_monitor(machine, machine->thread->locks.back().object.offset);
}

// Compiled code has the addresses of the arena, the cells and the class rows as constants. They stay put here, since a
// leaf allocates little or asks for room first, and each has room to spare.
uint32_t helpers::call_allocating_native(Context* context, NativeFunction function) {
  const Heap& heap = context->runtime.heap;
  if (heap.collection_is_due() || !heap.cells().has_room() || !context->classes.has_room()) [[unlikely]] {
    context->cause = Cause::collection;
    return 0;
  }
  const uint32_t has_finished = function(*context->native_call) ? 1 : 0;
  if (!context->classes.is_up_to_date()) [[unlikely]]
    context->classes.take_in_new_classes();
  return has_finished;
}

uint32_t helpers::new_array(Context* context, ClassId id, int32_t length) {
  return new_checked(*context, id, {&length, 1});
}

uint32_t helpers::new_multi_array(Context* context, ClassId id, uint32_t dimensions) {
  return new_checked(*context, id, {reinterpret_cast<const int32_t*>(context->native_slots.data()), dimensions});
}

const uint32_t* helpers::find_function(DispatchTable* table, const DispatchTable::Row* row, ClassId receiver) {
  return table->find(*row, receiver);
}

const Code* helpers::select_for_handle(Machine* machine, uint32_t method_id, ClassId receiver) {
  return machine->interface_cache.find(receiver, method_id);
}

uint64_t* helpers::find_counter(Context* context, CounterCache* cache, ClassId receiver) {
  const CallSite& site = *cache->site;
  const Class* klass = &context->runtime.classes[receiver];
  if (!select_body(context->runtime, site.linked, klass)) return nullptr;
  uint64_t* counter = &context->tracer->counter_of(site.trace_id, site.linked, klass);
  cache->entries[receiver % CounterCache::kSize] = {receiver, counter};
  return counter;
}

void helpers::record_result(Context* context) {
  context->tracer->call_returned(*context->machine.thread, context->result);
}

void helpers::record_return(Context* context) {
  context->tracer->method_left(*context->machine.thread, context->result);
}

uint32_t helpers::may_catch(Runtime* runtime, const Class* owner, uint32_t catch_type, ClassId thrown) {
  return std::ranges::contains(runtime->classes[thrown].lineage, owner->pool().text(catch_type), &Class::name) ? 1 : 0;
}

uint32_t helpers::fits_word(Runtime* runtime, ClassId word, ClassId stored) {
  if (stored == 0 || stored == word) return 1;
  return word != WordMap::kUnresolvedReference && runtime->classes[stored].is_subtype_of(runtime->classes[word]) ? 1
                                                                                                                 : 0;
}

double helpers::remainder(double left, double right) { return std::fmod(left, right); }

}  // namespace glassjar::jit
