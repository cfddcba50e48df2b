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
  EventNotes take() { return std::exchange(notes_, {}); }

  [[nodiscard]] bool wants_values() const { return wants_values_ || owed_to_sink_ > 0; }
  // `arguments` are null for an event that is no call.
  void note_instruction(const Frame& frame, const Slot* arguments);
  // The top frame has just been entered, and is not yet among the thread's traced ones.
  void note_callback(const Thread& thread, uint32_t event);
  // The text for the sink, if it wants values. `type` is the first character of a descriptor.
  std::optional<std::string> note_result(uint32_t event, char type, uint64_t bits);

 private:
  enum class Receiver : uint8_t { none, finished, under_construction };

  static Receiver receiver_of(std::string_view method_name, bool is_static);
  void note_values(Receiver receiver, std::string_view descriptor, const Slot* arguments);

  ValueSpeller& speller_;
  TraceSink& sink_;
  uint64_t owed_to_sink_ = sink_.valued_events();
  EventNotes notes_;
  bool is_started_ = false, wants_values_ = false;
  uint32_t valued_events_ = 0;
  size_t value_bytes_ = 0;
};

}  // namespace glassjar
