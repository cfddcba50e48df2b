#include "trace/recorder/handle_calls.h"

#include "runtime/objects/strings.h"
#include "trace/recorder/handle_tree.h"
#include "trace/recorder/values.h"

namespace glassjar {
namespace {

// A program can make new handles for ever. Past this many different ones, its calls are recorded without them.
constexpr uint32_t kMaxDescribed = 10'000;

bool is_bootstrap(const Method& method) {
  return method.flags.is_static() &&
         method.descriptor.starts_with(
             "(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/invoke/MethodType;");
}

// The linker reaches a bootstrap method through nothing but the frames of java.lang.invoke.
bool is_called_by_linker(const Thread& thread) {
  for (const Frame& frame : thread.stack.frames().subspan(1)) {
    if (frame.method() == nullptr) continue;
    const std::string_view owner = frame.method()->owner->name;
    if (owner == "java/lang/invoke/BootstrapMethodInvoker") return true;
    if (!owner.starts_with("java/lang/invoke/")) break;
  }
  return false;
}

}  // namespace

bool HandleCalls::concerns(const LinkedCall& call) {
  if (call.resolved == nullptr || call.resolved->owner->in_program) return false;
  const Method& method = *call.resolved;
  if (method.is_constructor())
    return method.owner->super != nullptr && method.owner->super->name == "java/lang/invoke/CallSite";
  return method.name.starts_with("invoke") && method.owner->name == "java/lang/invoke/MethodHandle";
}

void HandleCalls::method_entered(Thread& thread) {
  const Frame& frame = *thread.stack.top;
  if (!is_bootstrap(*frame.method())) return;
  const Object lookup = object(frame.slots[0]);
  const Object type = object(frame.slots[2]);
  preparations_[{thread.id, runtime_.classes.id_of(*frame.method())}] = {
      .lookup_class = lookup ? traced_name(lookup.get<Object>("lookupClass").mirrored()) : "null",
      .name = frame.slots[1] != 0 ? utf8_of(object(frame.slots[1])) : "null",
      .type = type ? describe_method_type(type) : "null",
      .by_hand = !is_called_by_linker(thread)};
}

traced::Id HandleCalls::known_outcome(traced::Id site, const Slot* arguments) {
  const auto last = last_calls_.find(site);
  const bool holds = last != last_calls_.end() && last->second.changes == changes_ &&
                     runtime_.heap.cells()[last->second.handle] == Ref{arguments[0]};
  return holds ? last->second.outcome : traced::kNone;
}

void HandleCalls::describe_construction(Thread& thread, traced::Call& outcome, const Slot* arguments) {
  const Object call_site = object(arguments[0]);
  const Object first = object(arguments[1]);
  outcome.call_site = definitions_.of_call_site(call_site);
  if (first.is_a("java/lang/invoke/MethodHandle")) {
    outcome.target = describe_handle(definitions_, first);
    if (call_site.is_a("java/lang/invoke/ConstantCallSite")) constant_sites_.set(first, outcome.call_site);
    ++changes_;
  } else {
    outcome.target = {.kind = "none yet"};
  }
  const auto prepared = preparations_.find({thread.id, runtime_.classes.id_of(*thread.stack.top->method())});
  if (prepared != preparations_.end()) outcome.prepared = prepared->second;
}

void HandleCalls::describe_invocation(traced::Call& outcome, Object handle) {
  traced::Handle tree = describe_handle(definitions_, handle);
  if (const traced::Id call_site = constant_sites_.find(handle); call_site != traced::kNone) {
    tree.role = "target";
    tree = {.kind = "ConstantCallSite", .type = tree.type, .parts = {tree}, .call_site = call_site};
  }
  outcome.target = std::move(tree);
}

traced::Id HandleCalls::define(Thread& thread, const LinkedCall& call, traced::Call outcome, const Slot* arguments) {
  const bool constructs = call.resolved->is_constructor();
  if (described_ < kMaxDescribed) {
    constructs ? describe_construction(thread, outcome, arguments) : describe_invocation(outcome, object(arguments[0]));
  }
  const traced::Id site = outcome.site;
  const traced::Id next = definitions_.outcome_count();
  const traced::Id id = definitions_.add_once(std::move(outcome));
  if (id == next && described_ < kMaxDescribed) ++described_;
  if (!constructs) {
    LastCall& last = last_calls_[site];
    runtime_.heap.cells().remove(last.handle);
    last = {runtime_.heap.cells().add(Ref{arguments[0]}, Cells::Hold::weak), id, changes_};
  }
  return id;
}

void HandleCalls::forget(const traced::Forgotten& gone) {
  std::erase_if(preparations_,
                [&](const auto& entry) { return runtime_.classes.method(entry.first.second) == nullptr; });
  std::erase_if(last_calls_, [&](const auto& entry) {
    const bool has_ended = std::ranges::binary_search(gone.outcomes, entry.second.outcome);
    if (has_ended) runtime_.heap.cells().remove(entry.second.handle);
    return has_ended;
  });
}

}  // namespace glassjar
