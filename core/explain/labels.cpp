#include "explain/labels.h"

#include <algorithm>
#include <array>
#include <span>
#include <string>
#include <utility>

#include "messages/labels.h"
#include "text/printable.h"

namespace glassjar {
namespace {

struct Label {
  std::string_view name;
  Message (*words)();
};

constexpr Label kTags[] = {{"static", msg::label_static},       {"dynamic", msg::label_dynamic},
                           {"bootstrap", msg::label_bootstrap}, {"handle", msg::label_handle},
                           {"callback", msg::label_callback},   {"link", msg::label_link},
                           {"retarget", msg::label_retarget},   {"initialize", msg::label_initialize},
                           {"field", msg::label_field},         {"failure", msg::label_failure},
                           {"throw", msg::label_throw}};
constexpr Label kRoles[] = {
    {"target", msg::role_target},     {"first", msg::role_first},         {"then", msg::role_then},
    {"handle", msg::role_handle},     {"test", msg::role_test},           {"if true", msg::role_if_true},
    {"if false", msg::role_if_false}, {"exception", msg::role_exception}, {"handler", msg::role_handler},
    {"cleanup", msg::role_cleanup},   {"default", msg::role_default}};

Message look_up(std::span<const Label> labels, std::string_view name) {
  const auto found = std::ranges::find(labels, name, &Label::name);
  return found != labels.end() ? found->words() : Message(Sentence(printable(name)));
}

}  // namespace

Message tag_in_words(std::string_view tag) { return look_up(kTags, tag); }

Message in_words(Verdict verdict) {
  constexpr std::array kWords{msg::label_chosen,         msg::label_less_specific, msg::label_later_phase,
                              msg::label_not_applicable, msg::label_inaccessible,  msg::label_not_a_member,
                              msg::label_unknown,        msg::label_ambiguous};
  return kWords.at(std::to_underlying(verdict))();
}

Message role_in_words(std::string_view role) {
  if (const size_t space = role.find(' '); space != std::string_view::npos) {
    const std::string_view series = role.substr(0, space);
    const std::string number = printable(role.substr(space + 1));
    if (series == "argument") return msg::role_argument({.number = number});
    if (series == "case") return msg::role_case({.number = number});
    if (series == "init") return msg::role_loop_init({.number = number});
    if (series == "step") return msg::role_loop_step({.number = number});
    if (series == "test") return msg::role_loop_test({.number = number});
    if (series == "result") return msg::role_loop_result({.number = number});
  }
  return look_up(kRoles, role);
}

}  // namespace glassjar
