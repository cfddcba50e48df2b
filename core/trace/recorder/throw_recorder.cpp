#include "trace/recorder/throw_recorder.h"

#include <algorithm>
#include <ranges>

#include "classfile/bytecode.h"
#include "classfile/descriptor.h"
#include "classfile/modified_utf8.h"
#include "runtime/threads/backtrace.h"
#include "trace/recorder/values.h"

namespace glassjar {
namespace {

using traced::Throw;

constexpr size_t kMaxMessageUnits = 1000;

// Without running Java, so an override of getMessage is not asked.
std::optional<std::string> message_of(Object exception) {
  if (const auto message = exception.get<Object>("detailMessage"))
    return modified_to_utf8(encode_modified_utf8(first_units(message, kMaxMessageUnits)));
  if (exception.klass().name != kNullPointerException) return {};
  return null_pointer_message(exception).transform([](const std::string& text) { return modified_to_utf8(text); });
}

bool is_at_athrow(const Frame& frame) {
  return decode_bytecode(frame.method()->info->code->bytecode, frame.bci()).opcode == Opcode::athrow;
}

// The VM's own code hands on an exception that nobody caught, and that of an initialiser.
Throw::Fate fate_in_support_code(const Method& method) {
  if (method.name == "runThread" || method.owner->name == "java/lang/GlassjarLauncher") return Throw::Fate::uncaught;
  return method.name == "runInitializer" ? Throw::Fate::initializer : Throw::Fate::vm;
}

}  // namespace

ThrowRecorder::Flight* ThrowRecorder::arriving(const Thread& thread) {
  const auto found = std::ranges::find_if(flights_, [&](const Flight& flight) {
    return flight.thread == thread.id && flight.next_frame == thread.stack.depth();
  });
  return found == flights_.end() ? nullptr : &*found;
}

ThrowRecorder::Flight& ThrowRecorder::begin(Thread& thread, Object exception, traced::Id call, uint32_t depth) {
  const Frame& frame = *thread.stack.top;
  // athrow of null is the JVM's own NullPointerException, whose stack trace starts at that very instruction.
  const bool is_own_throw =
      is_at_athrow(frame) && !null_pointer_message(exception).value_or("").starts_with("Cannot throw");
  Throw record{.place = definitions_.place_of(frame),
               .exception = definitions_.of(&exception.klass()),
               .message = message_of(exception),
               .origin = is_own_throw ? Throw::Origin::athrow : Throw::Origin::jvm,
               .call = call,
               .was_thrown_before = thrown_before_.find(exception) != traced::kNone};
  if (call != traced::kNone) record.origin = Throw::Origin::call;
  thrown_before_.set(exception, 0);
  return flights_.emplace_back(std::move(record), depth, std::vector<traced::CallEnd>{}, thread.id);
}

traced::Handler ThrowRecorder::describe(const Frame& frame, const ExceptionHandler& handler) {
  Method& method = *frame.method();
  return {
      .place = {definitions_.of(&method), handler.handler, method.info->code->line_at(handler.handler)},
      .type = handler.catch_type == 0 ? "" : modified_to_utf8(dotted(method.owner->pool().text(handler.catch_type)))};
}

bool ThrowRecorder::meet(Flight& flight, Thread& thread, Object exception, const ExceptionHandler* taker,
                         bool is_traced) {
  Throw& record = flight.record;
  const std::span<const Frame> frames = thread.stack.frames();
  const Method* method = frames[0].method();
  if (method == nullptr || method->owner->is_support) {
    const Method* asker = method == nullptr && frames.size() > 1 ? frames[1].method() : method;
    record.fate = asker != nullptr && asker->owner->is_support ? fate_in_support_code(*asker) : Throw::Fate::vm;
    return true;
  }

  for (const ExceptionHandler& each :
       is_traced ? std::span(method->info->code->handlers) : std::span<const ExceptionHandler>{}) {
    if (frames[0].bci() < each.start || frames[0].bci() >= each.end) continue;
    if (taker != nullptr && each.handler == taker->handler && each.catch_type == taker->catch_type) break;
    if (record.passed.size() < Throw::kMaxListed) record.passed.push_back(describe(frames[0], each));
  }
  if (taker != nullptr) {
    record.fate = Throw::Fate::caught;
    record.handler = describe(frames[0], *taker);
    for (const Class* each : exception.klass().lineage) {
      if (taker->catch_type != 0 && each->name == method->owner->pool().text(taker->catch_type))
        record.caught_as = definitions_.of(each);
    }
    return true;
  }
  if (is_traced && ++record.frames_left <= Throw::kMaxListed) record.left.push_back(definitions_.place_of(frames[0]));
  flight.next_frame = thread.stack.depth() - 1;
  return false;
}

ThrowRecorder::Flight ThrowRecorder::finish(Flight& flight) {
  const auto place = flights_.begin() + (&flight - flights_.data());
  Flight finished = std::move(flight);
  flights_.erase(place);
  return finished;
}

}  // namespace glassjar
