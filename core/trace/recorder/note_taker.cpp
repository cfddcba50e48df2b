#include "trace/recorder/note_taker.h"

#include <algorithm>
#include <bit>

#include "classfile/bytecode.h"
#include "classfile/descriptor.h"

namespace glassjar {

NoteTaker::Signature NoteTaker::signature_of(std::string_view method_name, bool is_static,
                                             std::string_view descriptor) {
  Signature signature;
  if (!is_static) signature = {method_name == "<init>" ? Receiver::under_construction : Receiver::finished, "L"};
  for_each_parameter(descriptor, [&](std::string_view type) { signature.types += type[0] == '[' ? 'L' : type[0]; });
  return signature;
}

void NoteTaker::note_only(std::vector<uint32_t> events) {
  chosen_ = std::move(events);
  notes_ = {};
}

bool NoteTaker::is_noted(uint32_t event) const { return wants_values_ || std::ranges::binary_search(chosen_, event); }

void NoteTaker::note_instruction(const Frame& frame, const Slot* arguments, uint32_t event, traced::Id outcome) {
  if (arguments == nullptr) return note_values({}, nullptr, event);
  const auto [entry, is_new] = signatures_.try_emplace(outcome);
  if (is_new) {
    const Method& caller = *frame.method();
    const ConstantPool& pool = caller.owner->pool();
    const Bytecode source = decode_bytecode(caller.info->code->bytecode, frame.bci());
    if (source.opcode == Opcode::invokedynamic) {
      entry->second = signature_of("", /*is_static=*/true, pool.dynamic(source.pool_index()).descriptor);
    } else {
      const MemberReference member = pool.member(source.pool_index());
      entry->second = signature_of(member.name, source.opcode == Opcode::invokestatic, member.descriptor);
    }
  }
  note_values(entry->second, arguments, event);
}

void NoteTaker::note_callback(const Thread& thread, uint32_t event, traced::Id outcome) {
  const std::span<Frame> frames = thread.stack.frames();
  // The VM puts a frame without a method beneath each call of its own.
  if (is_started_ && !thread.traced_frames.empty() &&
      frames[frames.size() - thread.traced_frames.back() - 1].method() == nullptr)
    notes_.interruptions.push_back(event);
  if (!wants_values()) return;
  const Method& entered = *frames[0].method();
  const auto [entry, is_new] = signatures_.try_emplace(outcome);
  if (is_new) entry->second = signature_of(entered.name, entered.flags.is_static(), entered.descriptor);
  note_values(entry->second, frames[0].slots, event);
}

void NoteTaker::note_values(const Signature& signature, const Slot* arguments, uint32_t event) {
  const bool keeps = is_noted(event), spells = keeps || owed_to_sink_ > 0;
  std::string& text = notes_.values;
  const size_t start = text.size();
  bool is_under_construction = signature.receiver == Receiver::under_construction;
  for (const char type : signature.types) {
    if (type == 'L') speller_.give_number(Ref{*arguments}, is_under_construction);
    if (spells) {
      is_under_construction ? speller_.append_identity(text, Ref{*arguments}) : speller_.append(text, type, arguments);
      text += '\t';
    }
    is_under_construction = false;
    arguments += type == 'J' || type == 'D' ? 2 : 1;
  }
  if (!spells) return;

  if (owed_to_sink_ > 0) {
    --owed_to_sink_;
    sink_.remark(traced::Values{signature.receiver != Receiver::none, text.substr(start)});
  }
  if (!keeps) return text.resize(start);
  text += '\n';
  value_bytes_ += text.size() - start;
  wants_values_ = wants_values_ && event + 1 < EventNotes::kValuedEvents && value_bytes_ < EventNotes::kValueBytes;
}

std::optional<std::string> NoteTaker::note_result(uint32_t event, char type, uint64_t bits) {
  if (type == 'V' || !wants_values()) return {};
  const auto slots = std::bit_cast<std::array<Slot, 2>>(bits);
  if (type == 'L' || type == '[') speller_.give_number(Ref{slots[0]});
  const bool keeps = is_noted(event);
  if (!keeps && owed_to_sink_ == 0) return {};
  std::string text;
  speller_.append(text, type, slots.data());
  if (keeps) fmt::format_to(std::back_inserter(notes_.results), "{}\t{}\n", event, text);
  return owed_to_sink_ > 0 ? std::optional(std::move(text)) : std::nullopt;
}

}  // namespace glassjar
