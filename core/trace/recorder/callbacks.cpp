#include "trace/recorder/callbacks.h"

#include "classfile/bytecode.h"
#include "dispatch/resolution.h"
#include "trace/recorder/proxies.h"
#include "trace/records/fields.h"

namespace glassjar {
namespace {

using traced::Via;

// Keeps callbacks from a deep recursion in a library from taking quadratic time.
constexpr size_t kMaxFramesSearched = 64;

bool is_reflection(const Class& klass) {
  return klass.name.starts_with("jdk/internal/reflect/") || klass.name.starts_with("java/lang/reflect/");
}

// What a frame beneath a callback says of the way in, if anything.
std::optional<Via> way_through(const Method& method) {
  const std::string_view owner = method.owner->name;
  if (method.owner->is_support && method.name == "runInitializer") return Via::initializer;
  if (owner == "java/lang/GlassjarLauncher") return Via::launcher;
  if (method.owner->in_program) return {};
  if (owner.contains("$$Lambda")) return Via::lambda;
  if (owner.starts_with("jdk/internal/reflect/")) return Via::reflection;
  if (is_jdk_proxy(*method.owner)) return Via::proxy;
  return {};
}

bool is_visible(const Method& method) { return !method.is_hidden() || method.owner->in_program; }

struct WayIn {
  Via via;
  Method* from;
};

WayIn way_in(std::span<const Frame> beneath) {
  std::optional<Via> via;
  bool passed_handle = false;
  Method* from = nullptr;
  for (const Frame& frame : beneath) {
    Method* method = frame.method();
    if (method == nullptr) continue;
    if (!via) via = way_through(*method);
    if (is_visible(*method)) {
      from = method;
      break;
    }
    passed_handle = passed_handle || method->owner->name.starts_with("java/lang/invoke/");
  }
  return {via.value_or(passed_handle ? Via::handle : Via::library), from};
}

Method* asker_of_reflection(std::span<const Frame> beneath) {
  const auto found = std::ranges::find_if(beneath, [](const Frame& frame) {
    return frame.method() != nullptr && is_visible(*frame.method()) && !is_reflection(*frame.method()->owner);
  });
  return found == beneath.end() ? nullptr : found->method();
}

// Null unless the frame is at a call whose receiver selects the body.
Method* resolved_by_virtual_call(const Frame& frame) {
  const Class& from = *frame.method()->owner;
  const Bytecode call = decode_bytecode(frame.method()->info->code->bytecode, frame.bci());
  if (call.opcode != Opcode::invokevirtual && call.opcode != Opcode::invokeinterface) return nullptr;
  const MemberReference member = from.pool().member(call.pool_index());
  const Class* referenced = from.constants[member.class_index].klass;
  Method* resolved =
      referenced != nullptr ? lookup_method(*referenced, member.name, member.descriptor).method : nullptr;
  return resolved != nullptr && !resolved->cannot_be_overridden() ? resolved : nullptr;
}

}  // namespace

traced::Id Callbacks::outcome_of(Thread& thread) {
  const std::span<const Frame> frames = thread.stack.frames();
  const std::span<const Frame> beneath = frames.subspan(1);
  Method& entered = *frames[0].method();
  const Class* receiver = entered.flags.is_static() ? nullptr : &runtime_.class_of({frames[0].slots[0]});
  const auto [via, from] = way_in(beneath);
  traced::Callback callback{definitions_.of(&entered), definitions_.of(receiver), via, definitions_.of(from)};
  if (via == Via::reflection) callback.asker = definitions_.of(asker_of_reflection(beneath));

  if (Method* caller = beneath[0].method(); receiver != nullptr && caller != nullptr && caller->info->code) {
    const auto [entry, is_new] =
        named_.try_emplace((uint64_t{runtime_.classes.id_of(*caller)} << 32) | beneath[0].bci());
    if (is_new) entry->second = definitions_.of(resolved_by_virtual_call(beneath[0]));
    callback.named = entry->second;
  }

  // The VM puts a frame without a method beneath each call of its own.
  const auto is_traced = [&](const Frame& frame) {
    return frame.method() != nullptr && filter_.traces(*frame.method()->owner);
  };
  callback.is_within_call = via != Via::launcher && via != Via::initializer;
  for (size_t i = 1; i < std::min(frames.size(), kMaxFramesSearched); ++i) {
    if (is_traced(frames[i])) {
      callback.is_within_call = frames[i - 1].method() != nullptr;
      break;
    }
    Method* method = frames[i].method();
    if (method == nullptr || !may_be_proxy(*method->owner)) continue;
    has_met_proxy_ = true;
    if (callback.proxy == traced::kNone && is_jdk_proxy(*method->owner) && !method->is_initializer())
      callback.proxy = definitions_.of(method);
  }

  const auto [entry, is_new] = outcomes_.try_emplace(traced::fields(callback));
  if (is_new) entry->second = definitions_.add(callback);
  return entry->second;
}

void Callbacks::forget(const traced::Forgotten& gone) {
  erase_values(outcomes_, gone.outcomes);
  named_.clear();
}

}  // namespace glassjar
