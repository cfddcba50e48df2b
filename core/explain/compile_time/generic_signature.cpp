#include "explain/compile_time/generic_signature.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "classfile/descriptor.h"
#include "trace/records/spelling.h"

namespace glassjar {
namespace {

std::string_view element_of(std::string_view signature) {
  return signature.substr(std::min(signature.find_first_not_of('['), signature.size()));
}

std::vector<std::string_view> split_types(std::string_view types) {
  std::vector<std::string_view> parts;
  size_t start = 0;
  int nesting = 0;
  bool in_name = false;
  for (size_t i = 0; i < types.size(); ++i) {
    nesting += types[i] == '<' ? 1 : types[i] == '>' ? -1 : 0;
    in_name = in_name ? types[i] != ';' || nesting > 0 : types[i] == 'L' || types[i] == 'T';
    if (in_name || types[i] == '[') continue;
    parts.push_back(types.substr(start, i + 1 - start));
    start = i + 1;
  }
  return parts;
}

// Whether a method's own `variables` declare `type` with no bound, so that inference accepts any argument.
bool is_free_variable(std::string_view type, std::string_view variables) {
  const std::string declaration = fmt::format("{}:Ljava/lang/Object;", type.substr(1, type.size() - 2));
  const size_t at = variables.find(declaration);
  if (at == std::string_view::npos || at == 0) return false;
  return (variables[at - 1] == '<' || variables[at - 1] == ';') &&
         !variables.substr(at + declaration.size()).starts_with(':') && !variables.contains(type);
}

std::optional<std::vector<std::string>> take_types(std::string_view& rest, char end, int depth);

// Takes one type off the front of `rest`, and gives it in Java's spelling; nothing if it is malformed.
std::optional<std::string> take_type(std::string_view& rest, int depth) {
  constexpr int kDeepest = 32;
  if (rest.empty() || depth > kDeepest) return std::nullopt;
  const std::string_view kind = rest.substr(0, 1);
  rest.remove_prefix(1);
  if (kind == "*") return "?";
  if (kind == "[" || kind == "+" || kind == "-") {
    return take_type(rest, depth + 1).transform([&](const std::string& type) {
      return kind == "[" ? type + "[]" : (kind == "+" ? "? extends " : "? super ") + type;
    });
  }
  if (kind != "L" && kind != "T")
    return kind.find_first_of("ZBSCIJFD") == 0 ? std::optional(short_type_name(kind)) : std::nullopt;
  // Of Outer<A>.Inner<B>, the last name is kept.
  while (true) {
    const size_t end = rest.find_first_of("<;.");
    if (end == std::string_view::npos || end == 0 || rest.starts_with('[')) return std::nullopt;
    std::string type = short_class_name(rest.substr(0, end));
    rest.remove_prefix(end);
    if (rest.starts_with('<')) {
      rest.remove_prefix(1);
      const auto arguments = take_types(rest, '>', depth + 1);
      if (!arguments) return std::nullopt;
      type += fmt::format("<{}>", fmt::join(*arguments, ", "));
    }
    if (rest.empty()) return std::nullopt;
    if (std::exchange(rest, rest.substr(1)).starts_with(';')) return type;
  }
}

// The same for all the types up to `end`, which it takes too.
std::optional<std::vector<std::string>> take_types(std::string_view& rest, char end, int depth) {
  std::vector<std::string> types;
  while (!rest.starts_with(end)) {
    std::optional<std::string> type = take_type(rest, depth);
    if (!type) return std::nullopt;
    types.push_back(*std::move(type));
  }
  rest.remove_prefix(1);
  return types;
}

}  // namespace

std::string declared_type(std::string_view signature) { return take_type(signature, 0).value_or(""); }

std::string declared_parameters(const MethodInfo& method) {
  std::string_view rest = method.metadata.signature.value_or("");
  if (!rest.contains('(')) return "";
  rest.remove_prefix(rest.find('(') + 1);
  auto read = take_types(rest, ')', 0);
  if (!read) return "";
  std::vector<std::string>& types = *read;
  if (method.flags.has(AccessFlags::kVarargs) && !types.empty() && types.back().ends_with("[]")) {
    types.back().replace(types.back().size() - 2, 2, "...");
  }
  return fmt::format("({})", fmt::join(types, ", "));
}

bool is_type_variable(std::string_view signature) { return element_of(signature).starts_with('T'); }

std::vector<bool> stricter_than_erasure(const MethodInfo& method) {
  const size_t count = split_method_descriptor(method.descriptor).parameters.size();
  std::vector<bool> stricter(count, method.metadata.signature.has_value());
  const std::string_view signature = method.metadata.signature.value_or("");
  const size_t open = signature.find('(');
  if (open == std::string_view::npos) return stricter;
  const std::string_view list = signature.substr(open + 1, signature.find(')', open) - open - 1);
  const std::vector<std::string_view> types = split_types(list);
  // A constructor's signature leaves out the parameters that javac adds.
  if (types.size() != count) return stricter;
  for (size_t i = 0; i < count; ++i) {
    stricter[i] = is_type_variable(types[i])
                      ? list.contains('<') || !is_free_variable(element_of(types[i]), signature.substr(0, open))
                      : types[i].contains('<');
  }
  return stricter;
}

}  // namespace glassjar
