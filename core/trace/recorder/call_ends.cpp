// How calls end: with a result, or by an exception.
#include "trace/recorder/tracer.h"

namespace glassjar {

std::vector<Tracer::OpenCall>& Tracer::open_calls_of(const Thread& thread) {
  if (thread.id != last_thread_) {
    // A thread that has ended leaves an empty list.
    if (last_open_calls_ != nullptr && last_open_calls_->empty()) open_calls_.erase(last_thread_);
    last_thread_ = thread.id;
    last_open_calls_ = &open_calls_[thread.id];
  }
  return *last_open_calls_;
}

void Tracer::open_call(const Thread& thread, OpenCall::Kind kind, char result_type,
                       const std::optional<traced::Event>& event) {
  OpenCall& opened = open_calls_of(thread).emplace_back(kind, result_type);
  if (event) opened = {kind, result_type, static_cast<uint32_t>(event_count_ - 1), event->outcome, event->depth};
}

std::optional<Tracer::OpenCall> Tracer::close_call(const Thread& thread, OpenCall::Kind kind) {
  std::vector<OpenCall>& open = open_calls_of(thread);
  if (open.empty() || open.back().kind != kind) return {};
  const OpenCall closed = open.back();
  open.pop_back();
  return closed.event != traced::kNone ? std::optional(closed) : std::nullopt;
}

void Tracer::record_result(Thread& thread, OpenCall::Kind kind, uint64_t bits) {
  if (is_only_counting()) return;
  const std::optional<OpenCall> call = close_call(thread, kind);
  if (!call) return;
  sink_.remark(traced::CallEnd{.event = call->event,
                               .outcome = call->outcome,
                               .thread = thread.trace_id,
                               .depth = call->depth,
                               .value = notes_.note_result(call->event, call->result_type, bits)});
}

void Tracer::unwound(Thread& thread, Object exception, bool is_traced, const ExceptionHandler* taker) {
  if (is_only_counting()) return;
  ThrowRecorder::Flight* flight = throws_.arriving(thread);
  // The search itself has failed, with an error that replaces the first exception.
  if (flight != nullptr && flight->record.exception != definitions_.of(&exception.klass()))
    record_throw(thread, throws_.finish(*std::exchange(flight, nullptr)));
  if (flight == nullptr && !is_traced) return;

  const std::optional<OpenCall> call = is_traced ? close_call(thread, OpenCall::Kind::call) : std::nullopt;
  if (flight == nullptr) {
    const auto depth = static_cast<uint32_t>(count_traced_frames(thread, thread.stack.depth()));
    flight = &throws_.begin(thread, exception, call ? call->outcome : traced::kNone, depth);
  }
  const bool leaves = is_traced && taker == nullptr;
  for (const auto& ended : {call, leaves ? close_call(thread, OpenCall::Kind::frame) : std::nullopt}) {
    if (ended) flight->ended.push_back({ended->event, ended->outcome, thread.trace_id, ended->depth});
  }
  if (throws_.meet(*flight, thread, exception, taker, is_traced)) record_throw(thread, throws_.finish(*flight));
}

void Tracer::record_throw(Thread& thread, ThrowRecorder::Flight flight) {
  if (!runtime_.has_booted) return;
  const auto event = static_cast<uint32_t>(event_count_);
  if (notes_.wants_values()) notes_.note_instruction(*thread.stack.top, nullptr, event, traced::kNone);
  emit(thread, definitions_.add_once(std::move(flight.record)), flight.depth);
  for (traced::CallEnd& end : flight.ended) {
    end.thrown = event;
    sink_.remark(std::move(end));
  }
}

}  // namespace glassjar
