#pragma once

#include <string_view>

#include "trace/recorder/value_speller.h"
#include "trace/records/event_notes.h"

namespace glassjar {

// Writes the EventNotes, once it is started, and spells values for a sink that wants them.
class NoteTaker {
 public:
  NoteTaker(ValueSpeller& speller, TraceSink& sink) : speller_(speller), sink_(sink) {}

  void start() { is_started_ = wants_values_ = true; }
  // Before the first event: objects get their numbers all through the run, as they would if every value were spelled.
  void number_objects() { numbers_objects_ = true; }
  // After `number_objects`: drops what has been noted, and notes the values of these events, which rise.
  void note_only(std::vector<uint32_t> events);
  EventNotes take() { return std::exchange(notes_, {}); }

  [[nodiscard]] bool wants_values() const { return wants_values_ || owed_to_sink_ > 0 || numbers_objects_; }
  // `arguments` are null for an event that is no call.
  void note_instruction(const Frame& frame, const Slot* arguments, uint32_t event, traced::Id outcome);
  // The top frame has just been entered, and is not yet among the thread's traced ones.
  void note_callback(const Thread& thread, uint32_t event, traced::Id outcome);
  // The text for the sink, if it wants values. `type` is the first character of a descriptor.
  std::optional<std::string> note_result(uint32_t event, char type, uint64_t bits);
  void forget(const traced::Forgotten& gone) {
    for (const traced::Id outcome : gone.outcomes) signatures_.erase(outcome);
  }

 private:
  enum class Receiver : uint8_t { none, finished, under_construction };

  // What an outcome's events are given.
  struct Signature {
    Receiver receiver = Receiver::none;
    std::string types;  // the first character of each descriptor, the receiver's too
  };

  static Signature signature_of(std::string_view method_name, bool is_static, std::string_view descriptor);
  [[nodiscard]] bool is_noted(uint32_t event) const;
  void note_values(const Signature& signature, const Slot* arguments, uint32_t event);

  ValueSpeller& speller_;
  TraceSink& sink_;
  uint64_t owed_to_sink_ = sink_.valued_events();
  EventNotes notes_;
  bool is_started_ = false, wants_values_ = false, numbers_objects_ = false;
  std::vector<uint32_t> chosen_;
  ankerl::unordered_dense::map<traced::Id, Signature> signatures_;  // by outcome
  size_t value_bytes_ = 0;
};

}  // namespace glassjar
