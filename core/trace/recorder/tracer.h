#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <string_view>
#include <unordered_map>

#include "dispatch/call_linking.h"
#include "trace/recorder/callbacks.h"
#include "trace/recorder/decisions.h"
#include "trace/recorder/definitions.h"
#include "trace/recorder/handle_calls.h"
#include "trace/recorder/note_taker.h"
#include "trace/recorder/thread_recorder.h"
#include "trace/recorder/throw_recorder.h"

namespace glassjar {

// The exception with which an instruction ends.
struct Refusal {
  std::string error_class;
  std::optional<std::string> message;
  Diagnosis diagnosis;
};

// Turns what the interpreter does into the records of trace/records/records.h. It decides nothing: the reasons are
// those that `dispatch` gives. Each event concerns the thread's top frame.
class Tracer {
 public:
  Tracer(Runtime& runtime, TraceSink& sink);

  // Whether the calls that this class makes are traced.
  bool traces(const Class& klass) { return filter_.traces(klass); }

  void method_entered(Thread& thread);
  // Returns the site's id. `arguments` start with the receiver.
  traced::Id call_linked(Thread& thread, const Bytecode& source, const LinkedCall& call, const Slot* arguments);
  void called(Thread& thread, traced::Id site, const LinkedCall& call, const Class* receiver, const Slot* arguments);
  // Until the trace only counts, each `called` and `method_entered` is closed by one of these three.
  void call_returned(Thread& thread, uint64_t bits) { record_result(thread, OpenCall::Kind::call, bits); }
  void method_left(Thread& thread, uint64_t bits) { record_result(thread, OpenCall::Kind::frame, bits); }
  // For each frame that an exception meets. Without a `taker`, it leaves that frame.
  void unwound(Thread& thread, Object exception, bool is_traced, const ExceptionHandler* taker);
  // Whether `called` will look into the slots of the frames.
  [[nodiscard]] bool reads_slots(const Class* receiver) const;
  void call_failed(Thread& thread, const Bytecode& source, const LinkedCall& call, const Slot* arguments,
                   const Refusal& refusal);
  // For an instruction that is no call. `actual` is the class of the object that failed a cast.
  void instruction_failed(Thread& thread, const Bytecode& source, const Refusal& refusal, const Class* actual);
  // `holder` is the class of the object whose field it is, or null.
  void field_linked(Thread& thread, const Bytecode& source, const Field& field, const Class* holder);
  void constant_linked(Thread& thread, const Bytecode& source, Object value);
  void retargeted(Thread& thread, Object call_site);
  // At any time, and as often as the compiler meets the site. It is no event, and touches neither heap nor stack.
  void compiled(const CompilerDecision& decision) { decisions_.report(decision, event_count_); }

  // Once the sink has had all the events that it keeps. A counter never moves.
  [[nodiscard]] bool is_only_counting() const { return event_count_ >= event_limit_; }
  uint64_t& counter_of(traced::Id site, const LinkedCall& call, const Class* receiver);
  void report_counts();
  ThreadRecorder& threads() { return threads_; }

  // For those who go back through the trace, or step through the run.
  [[nodiscard]] uint32_t event_count() const { return static_cast<uint32_t>(event_count_); }
  using Listener = std::function<void(Thread&, const traced::Event&)>;
  // It is told of each event that the sink keeps, once that is its thread's `last_event`.
  void add_listener(Listener listener) { listeners_.push_back(std::move(listener)); }
  NoteTaker& notes() { return notes_; }
  ValueSpeller& speller() { return speller_; }
  traced::Id id_of(Method& method) { return definitions_.of(&method); }
  // `thread` is the running one, or null.
  TracePosition position_of(const Thread* thread);

 private:
  // A traced call in progress, or a traced frame, which has an event only if it is a callback.
  struct OpenCall {
    enum class Kind : uint8_t { call, frame };
    Kind kind;
    char result_type;
    uint32_t event = traced::kNone;
    traced::Id outcome = traced::kNone;
    uint32_t depth = 0;
  };

  traced::Id outcome_of(traced::Id site, const LinkedCall& call, const Class* receiver);
  traced::Id site_of(Thread& thread, const Bytecode& source, const LinkedCall& call, const Slot* arguments);
  std::vector<traced::Id> classes_of(std::string_view descriptor, const Slot* arguments);
  traced::Call describe_call(traced::Id site, const LinkedCall& call, const Class* receiver);
  void define_handles_classes(const Class& owner, uint16_t index);
  traced::Id bootstrap_of(const Class& owner, uint16_t index);
  // Of a call that a proxy takes or misses; none for any other.
  traced::Id proxy_outcome(Thread& thread, traced::Id site, const LinkedCall& call, const Class& receiver,
                           const Slot* arguments);
  void initializing(Thread& thread, const Class& klass, const Class* subclass);
  size_t count_traced_frames(const Thread& thread, uint32_t frame_depth);
  // For a callback, `frame_depth` leaves out the top frame. Only a call has `arguments`.
  std::optional<traced::Event> record(Thread& thread, traced::Id outcome, uint32_t frame_depth,
                                      const Slot* arguments = nullptr);
  // Every event passes through here.
  traced::Event emit(Thread& thread, traced::Id outcome, uint32_t depth);

  // call_ends.cpp
  std::vector<OpenCall>& open_calls_of(const Thread& thread);
  void open_call(const Thread& thread, OpenCall::Kind kind, char result_type,
                 const std::optional<traced::Event>& event);
  // None unless it has an event.
  std::optional<OpenCall> close_call(const Thread& thread, OpenCall::Kind kind);
  void record_result(Thread& thread, OpenCall::Kind kind, uint64_t bits);
  void record_throw(Thread& thread, ThrowRecorder::Flight flight);
  void forget_unloaded();

  Runtime& runtime_;
  TraceSink& sink_;
  const uint64_t event_limit_ = sink_.event_limit();
  uint64_t event_count_ = 0;
  std::deque<uint64_t> counters_;  // by outcome
  TraceFilter filter_{runtime_.options};
  Definitions definitions_;
  Callbacks callbacks_{runtime_, definitions_, filter_};
  HandleCalls handle_calls_;
  Decisions decisions_{sink_, definitions_};
  ValueSpeller speller_{runtime_};
  NoteTaker notes_{speller_, sink_};
  ThrowRecorder throws_{runtime_, definitions_};
  ThreadRecorder threads_{runtime_, sink_, definitions_, filter_, speller_};
  std::unordered_map<uint64_t, std::vector<OpenCall>> open_calls_;  // by thread
  std::vector<OpenCall>* last_open_calls_ = nullptr;
  uint64_t last_thread_ = UINT64_MAX;
  std::string result_types_;  // by site
  std::vector<Listener> listeners_;
  ankerl::unordered_dense::map<uint64_t, traced::Id> sites_;
  ankerl::unordered_dense::map<uint64_t, traced::Id> calls_;
  ankerl::unordered_dense::map<std::tuple<uint64_t, traced::Id, traced::Id>, traced::Id> proxy_calls_;
  ankerl::unordered_dense::set<traced::Id> field_uses_;
  bool has_met_proxy_ = false;
};

// Lets native methods reach the tracer, through Runtime::state.
struct ActiveTracer {
  Tracer* tracer = nullptr;
};

}  // namespace glassjar
