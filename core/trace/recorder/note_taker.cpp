#include "trace/recorder/note_taker.h"

#include <bit>

#include "classfile/bytecode.h"
#include "classfile/descriptor.h"

namespace glassjar {

NoteTaker::Receiver NoteTaker::receiver_of(std::string_view method_name, bool is_static) {
  if (is_static) return Receiver::none;
  return method_name == "<init>" ? Receiver::under_construction : Receiver::finished;
}

void NoteTaker::note_instruction(const Frame& frame, const Slot* arguments) {
  if (arguments == nullptr) return note_values(Receiver::none, "()V", nullptr);
  const Method& caller = *frame.method();
  const ConstantPool& pool = caller.owner->pool();
  const Bytecode source = decode_bytecode(caller.info->code->bytecode, frame.bci());
  if (source.opcode == Opcode::invokedynamic)
    return note_values(Receiver::none, pool.dynamic(source.pool_index()).descriptor, arguments);
  const MemberReference member = pool.member(source.pool_index());
  note_values(receiver_of(member.name, source.opcode == Opcode::invokestatic), member.descriptor, arguments);
}

void NoteTaker::note_callback(const Thread& thread, uint32_t event) {
  const std::span<Frame> frames = thread.stack.frames();
  // The VM puts a frame without a method beneath each call of its own.
  if (is_started_ && !thread.traced_frames.empty() &&
      frames[frames.size() - thread.traced_frames.back() - 1].method() == nullptr)
    notes_.interruptions.push_back(event);
  if (!wants_values()) return;
  const Method& entered = *frames[0].method();
  note_values(receiver_of(entered.name, entered.flags.is_static()), entered.descriptor, frames[0].slots);
}

void NoteTaker::note_values(Receiver receiver, std::string_view descriptor, const Slot* arguments) {
  std::string& text = notes_.values;
  const size_t start = text.size();
  const auto add = [&](std::string_view type) {
    speller_.append(text, type[0], arguments);
    text += '\t';
    arguments += slot_count(type);
  };
  if (receiver == Receiver::finished) add("L");
  if (receiver == Receiver::under_construction) {
    speller_.append_identity(text, Ref{*arguments++});
    text += '\t';
  }
  for_each_parameter(descriptor, add);
  if (owed_to_sink_ > 0) {
    --owed_to_sink_;
    sink_.remark(traced::Values{receiver != Receiver::none, text.substr(start)});
  }
  if (!wants_values_) return text.resize(start);
  text += '\n';
  value_bytes_ += text.size() - start;
  wants_values_ = ++valued_events_ < EventNotes::kValuedEvents && value_bytes_ < EventNotes::kValueBytes;
}

std::optional<std::string> NoteTaker::note_result(uint32_t event, char type, uint64_t bits) {
  if (type == 'V' || !wants_values()) return {};
  std::string text;
  speller_.append(text, type, std::bit_cast<std::array<Slot, 2>>(bits).data());
  if (wants_values_) fmt::format_to(std::back_inserter(notes_.results), "{}\t{}\n", event, text);
  return owed_to_sink_ > 0 ? std::optional(std::move(text)) : std::nullopt;
}

}  // namespace glassjar
