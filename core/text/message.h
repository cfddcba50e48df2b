#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "text/sentence.h"

namespace glassjar {

class Message;

// What fills a placeholder. It has no default, so that leaving one out does not compile.
class Argument {
 public:
  // What `code` or `printable` gave: the same in every language.
  Argument(std::string marked);
  Argument(uint64_t number);
  // A name or a phrase that is itself translated: "the lambda on line 6".
  Argument(Message phrase);
  // Shown as "a, b and c".
  Argument(std::vector<Message> phrases);
  Argument(const std::vector<std::string>& marked);

 private:
  friend class Message;
  std::variant<std::string, uint64_t, std::vector<Message>> value_;
};

// A sentence of the catalogue, worded in the language that is spoken when it is made (text/language.h). The functions
// in `msg` make them.
class Message : public Sentence {
 public:
  using Named = std::pair<std::string_view, Argument>;

  Message();
  Message(std::string_view id, std::initializer_list<Named> arguments);
  // Needs no translation and has no id: a name or a number alone.
  Message(const Sentence& verbatim);

  [[nodiscard]] std::string_view id() const { return id_; }
  // Its own id and those of the phrases within it.
  [[nodiscard]] const std::vector<std::string_view>& ids() const { return ids_; }

 private:
  std::string_view id_;
  std::vector<std::string_view> ids_;
};

// A message that is only this list.
Message listed(std::vector<Message> items);
// A message that is only this piece of code.
Message as_message(std::string_view code_text);

}  // namespace glassjar
