#include "javac/wording.h"

#include <fmt/format.h>

#include "messages/javac.h"
#include "text/language.h"

namespace glassjar {

std::vector<std::string> wording_options() {
  // The driver fills these in.
  const std::string first = "{0}";
  const std::string second = "{1}";
  const std::string third = "{2}";
  std::vector<std::string> options{"-XDglassjar.language=" + spoken_language().tag()};
  for (const Message& message : {
           msg::javac_not_utf8({.byte = first}),
           msg::javac_looks_like_utf16(),
           msg::javac_idle_processor({.name = first}),
           msg::javac_duplicate_class({.name = first, .file = second}),
           msg::javac_curly_quote({.found = second, .number = first, .wanted = third}),
           msg::javac_dash({.found = second, .number = first}),
           msg::javac_full_width({.found = second, .number = first, .wanted = third}),
           msg::javac_unusual_space({.number = first}),
           msg::javac_no_break_space({.number = first}),
           msg::javac_invisible_character({.number = first}),
       }) {
    options.push_back(fmt::format("-XDglassjar.{}={}", message.id(), message.plain()));
  }
  return options;
}

}  // namespace glassjar
