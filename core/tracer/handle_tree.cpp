#include "tracer/handle_tree.h"

#include "classfile/descriptor.h"
#include "classfile/modified_utf8.h"
#include "runtime/dynamic_linking.h"

namespace glassjar {
namespace {

std::string describe_type(Object method_type) {
  const auto simple_name = [](Object mirror) {
    const std::string name = java_type_name(mirror.mirrored().descriptor());
    return modified_to_utf8(name.substr(name.rfind('.') + 1));
  };
  const auto parameters = method_type.get<Object>("ptypes");
  std::string text = "(";
  for (int32_t index = 0; index < parameters.length(); ++index)
    text += (index > 0 ? "," : "") + simple_name(parameters.at(index));
  return text + ")" + simple_name(method_type.get<Object>("rtype"));
}

}  // namespace

traced::Handle describe_handle(Definitions& definitions, Object handle) {
  traced::Handle described{.kind = "adapter", .type = describe_type(handle.get<Object>("type"))};
  if (handle.is_a("java/lang/invoke/DirectMethodHandle")) {
    described.kind = "direct";
    const auto member = handle.get<Object>("member");
    if (member.get<Object>("method")) described.method = definitions.of(method_of_member(member));
  }
  return described;
}

}  // namespace glassjar
