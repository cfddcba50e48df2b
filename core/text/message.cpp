#include "text/message.h"

#include <fmt/args.h>

#include "messages/lists.h"
#include "text/language.h"

namespace glassjar {
namespace {

Sentence joined(const std::vector<Message>& items) {
  Sentence text;
  for (size_t i = 0; i < items.size(); ++i) {
    text = i == 0                  ? items[i]
           : i + 1 == items.size() ? msg::list_end({.items = text.marked(), .last = items[i]})
                                   : msg::list_middle({.items = text.marked(), .next = items[i]});
  }
  return text;
}

}  // namespace

Argument::Argument(std::string marked) : value_(std::move(marked)) {}
Argument::Argument(uint64_t number) : value_(number) {}
Argument::Argument(Message phrase) : value_(std::vector{std::move(phrase)}) {}
Argument::Argument(std::vector<Message> phrases) : value_(std::move(phrases)) {}

Argument::Argument(const std::vector<std::string>& marked) {
  auto& items = value_.emplace<std::vector<Message>>();
  for (const std::string& item : marked) items.emplace_back(Sentence(item));
}

Message::Message() = default;
Message::Message(const Sentence& verbatim) : Sentence(verbatim) {}

Message::Message(std::string_view id, std::initializer_list<Named> arguments) : id_(id), ids_{id} {
  uint64_t count = 1;
  fmt::dynamic_format_arg_store<fmt::format_context> values;
  for (const auto& [name, argument] : arguments) {
    std::string text;
    if (const auto* number = std::get_if<uint64_t>(&argument.value_)) {
      if (name == "count") count = *number;
      text = std::to_string(*number);
    } else if (const auto* marked = std::get_if<std::string>(&argument.value_)) {
      text = *marked;
    } else {
      const auto& phrases = std::get<std::vector<Message>>(argument.value_);
      for (const Message& phrase : phrases) ids_.append_range(phrase.ids());
      text = joined(phrases).marked();
    }
    values.push_back(fmt::arg(std::string(name).c_str(), text));
  }
  Sentence::operator=(Sentence(fmt::vformat(with_code_marked(spoken_language().text(id, count)), values)));
}

Message listed(std::vector<Message> items) { return msg::list_alone({.items = std::move(items)}); }

Message as_message(std::string_view code_text) { return Sentence(code(code_text)); }

}  // namespace glassjar
