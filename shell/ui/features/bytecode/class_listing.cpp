#include <fmt/format.h>

#include <algorithm>

#include "classfile/bytecode.h"
#include "classfile/descriptor.h"
#include "classfile/disassembly.h"
#include "explain/opcode_help.h"
#include "messages/bytecode.h"
#include "messages/opcodes.h"
#include "ui/features/bytecode/listing.h"

namespace glassjar::ui {
namespace {

using enum AccessFlags::Bit;
using Kind = Listing::Place::Kind;
using Role = Listing::Role;

struct Flag {
  AccessFlags::Bit bit;
  std::string_view name, keyword;
};

constexpr Flag kClassFlags[] = {{kPublic, "PUBLIC", "public"},
                                {kFinal, "FINAL", "final"},
                                {kSuper, "SUPER"},
                                {kInterface, "INTERFACE"},
                                {kAbstract, "ABSTRACT", "abstract"},
                                {kSynthetic, "SYNTHETIC"},
                                {kAnnotation, "ANNOTATION"},
                                {kEnum, "ENUM"},
                                {kModule, "MODULE"}};
constexpr Flag kFieldFlags[] = {
    {kPublic, "PUBLIC", "public"},          {kPrivate, "PRIVATE", "private"}, {kProtected, "PROTECTED", "protected"},
    {kStatic, "STATIC", "static"},          {kFinal, "FINAL", "final"},       {kVolatile, "VOLATILE", "volatile"},
    {kTransient, "TRANSIENT", "transient"}, {kSynthetic, "SYNTHETIC"},        {kEnum, "ENUM"}};
constexpr Flag kMethodFlags[] = {{kPublic, "PUBLIC", "public"},
                                 {kPrivate, "PRIVATE", "private"},
                                 {kProtected, "PROTECTED", "protected"},
                                 {kStatic, "STATIC", "static"},
                                 {kFinal, "FINAL", "final"},
                                 {kSynchronized, "SYNCHRONIZED", "synchronized"},
                                 {kBridge, "BRIDGE"},
                                 {kVarargs, "VARARGS"},
                                 {kNative, "NATIVE", "native"},
                                 {kAbstract, "ABSTRACT", "abstract"},
                                 {kStrict, "STRICT", "strictfp"},
                                 {kSynthetic, "SYNTHETIC"}};

std::string keywords(AccessFlags flags, std::span<const Flag> known) {
  std::string text;
  for (const Flag& flag : known) {
    if (flags.has(flag.bit) && !flag.keyword.empty()) text += fmt::format("{} ", flag.keyword);
  }
  return text;
}

class ClassLister {
 public:
  explicit ClassLister(const ClassFile& file) : file_(file) {}

  Listing list() && {
    add_header();
    for (const FieldInfo& field : file_.fields) add_field(field);
    for (method_ = 0; method_ < file_.methods.size(); ++method_) add_method(file_.methods[method_]);
    listing_.add("");
    add_attributes();
    add_bootstrap_methods(listing_, file_);
    return std::move(listing_);
  }

 private:
  void add_flags(AccessFlags flags, std::span<const Flag> known) {
    std::string text = fmt::format("(0x{:04x})", flags.bits);
    const char* separator = " ";
    for (const Flag& flag : known) {
      if (flags.has(flag.bit)) text += fmt::format("{}ACC_{}", std::exchange(separator, ", "), flag.name);
    }
    listing_.add("  flags: ", msg::bytecode_flags()).add(text);
  }

  void add_signature(std::string_view indent, const Metadata& metadata) {
    if (!metadata.signature) return;
    listing_.add(fmt::format("{}Signature: ", indent), msg::bytecode_signature()).add(escaped(*metadata.signature));
  }

  void add_member(const std::string& declaration, std::string_view descriptor) {
    listing_.add("");
    listing_.add("").add(escaped(declaration) + ';', Role::declaration);
    listing_.add("  descriptor: ", msg::bytecode_descriptor()).add(escaped(descriptor));
  }

  void add_header() {
    const bool is_interface = file_.flags.is_interface();
    const AccessFlags written{static_cast<uint16_t>(file_.flags.bits & ~(is_interface ? kAbstract : 0))};
    std::string text = keywords(written, kClassFlags) + (is_interface ? "interface " : "class ") + dotted(file_.name);
    if (!file_.super_name.empty() && file_.super_name != "java/lang/Object") {
      text += " extends " + dotted(file_.super_name);
    }
    const char* separator = is_interface ? " extends " : " implements ";
    for (const std::string_view name : file_.interfaces) text += std::exchange(separator, ", ") + dotted(name);
    listing_.add("").add(escaped(text), Role::declaration);

    listing_.add("  minor version: ").add(fmt::to_string(file_.minor_version));
    listing_.add("  major version: ", msg::bytecode_version()).add(fmt::to_string(file_.major_version));
    add_flags(file_.flags, kClassFlags);
    listing_.add("  this_class: ").add_constant(file_.this_index).add_comment(escaped(file_.name));
    listing_.add("  super_class: ").add_constant(super_class_index(file_)).add_comment(escaped(file_.super_name));
    listing_.add(fmt::format("  interfaces: {}, fields: {}, methods: {}", file_.interfaces.size(), file_.fields.size(),
                             file_.methods.size()));
  }

  void add_field(const FieldInfo& field) {
    add_member(fmt::format("{}{} {}", keywords(field.flags, kFieldFlags), java_type_name(field.descriptor), field.name),
               field.descriptor);
    add_flags(field.flags, kFieldFlags);
    if (field.constant_value != 0) {
      listing_.add("  ConstantValue: ", msg::bytecode_constant_value())
          .add(describe_constant(file_, field.constant_value), Role::value, {Kind::constant, field.constant_value});
    }
    add_signature("  ", field.metadata);
  }

  [[nodiscard]] std::string declaration_of(const MethodInfo& method) const {
    if (method.name == "<clinit>") return "static {}";
    std::string text = keywords(method.flags, kMethodFlags);
    const AccessFlags flags = method.flags;
    if (file_.flags.is_interface() && !flags.is_abstract() && !flags.is_static() && !flags.is_private())
      text += "default ";
    std::string parameters = java_parameter_list(method.descriptor);
    if (flags.has(kVarargs) && parameters.ends_with("[]")) parameters.replace(parameters.size() - 2, 2, "...");
    text += method.name == "<init>"
                ? dotted(file_.name)
                : fmt::format("{} {}", java_type_name(result_descriptor(method.descriptor)), method.name);
    text += fmt::format("({})", parameters);
    const char* separator = " throws ";
    for (const uint16_t thrown : method.exceptions)
      text += std::exchange(separator, ", ") + dotted(file_.pool.text(thrown));
    return text;
  }

  void add_method(const MethodInfo& method) {
    add_member(declaration_of(method), method.descriptor);
    add_flags(method.flags, kMethodFlags);
    if (method.code) add_code(method, *method.code);
    add_signature("  ", method.metadata);
  }

  void add_offset(Listing::Line& line, uint32_t bci, size_t column = 0) const {
    const std::string text = fmt::to_string(static_cast<int32_t>(bci));
    line.add(std::string(column - std::min(column, text.size()), ' '))
        .add(text, Role::value, {Kind::instruction, method_, bci});
  }

  void add_cases(const CodeAttribute& code, const DisassembledInstruction& instruction) {
    const auto [otherwise, cases] = decode_switch(code.bytecode, instruction.bci);
    const bool is_range = instruction.opcode == Opcode::tableswitch && !cases.empty();
    listing_.lines.back().add("{").add_comment(is_range ? fmt::format("{} to {}", cases.front().key, cases.back().key)
                                                        : fmt::to_string(cases.size()));
    for (const auto [key, target] : cases) add_offset(listing_.add(fmt::format("{:>17}: ", key)), target);
    add_offset(listing_.add("          default: "), otherwise);
    listing_.add("        ").add("}");
  }

  void add_instruction(const CodeAttribute& code, const DisassembledInstruction& instruction, int line_before) {
    Listing::Line& line = listing_.add(fmt::format("{:>6}: ", instruction.bci));
    line.place = {Kind::instruction, method_, instruction.bci};
    if (instruction.line != line_before) line.source_line = instruction.line;
    line.add(instruction.mnemonic, Role::mnemonic).add(instruction.operands.empty() ? "" : " ");

    const auto decoded = decode_bytecode_checked(code.bytecode, instruction.bci);
    if (!decoded) {
      line.add(instruction.operands, Role::value).add_comment(msg::bytecode_undecodable().plain());
      return;
    }
    line.help = msg::op_line({.instruction = instruction.mnemonic, .help = help_for(instruction.opcode)}).plain();
    if (is_switch(decoded->opcode)) return add_cases(code, instruction);
    if (is_branch(decoded->opcode)) return add_offset(line, decoded->target());
    std::string_view rest = instruction.operands;
    std::string comment = instruction.comment;
    if (rest.starts_with('#')) {
      if (comment.empty()) comment = msg::bytecode_no_constant().plain();
      line.add_constant(decoded->pool_index());
      rest.remove_prefix(std::min(rest.find(','), rest.size()));
    }
    line.add(rest, Role::value).add_comment(comment);
  }

  void add_code(const MethodInfo& method, const CodeAttribute& code) {
    listing_.add("  Code:");
    listing_.add(fmt::format("    stack={}, locals={}, args_size={}", code.max_stack, code.max_locals,
                             split_method_descriptor(method.descriptor).parameters.size() + !method.flags.is_static()),
                 msg::bytecode_frame());
    int line = -1;
    for (const DisassembledInstruction& instruction : disassemble(file_, method)) {
      add_instruction(code, instruction, std::exchange(line, instruction.line));
    }
    add_handlers(code);
    if (!code.lines.empty()) listing_.add("    LineNumberTable:");
    for (const auto [start, number] : code.lines) {
      add_offset(listing_.add(fmt::format("      line {}: ", number), msg::bytecode_line_numbers()), start);
    }
    if (code.variables.empty()) return;
    listing_.add("    LocalVariableTable:");
    listing_.add("      Start  Length  Slot  Name   Signature");
    for (const auto& [start, length, slot, name, descriptor] : code.variables) {
      listing_.add(
          fmt::format("      {:>5} {:>7} {:>5} {:>5}   {}", start, length, slot, escaped(name), escaped(descriptor)),
          msg::bytecode_local_variable());
    }
  }

  void add_handlers(const CodeAttribute& code) {
    if (code.handlers.empty()) return;
    listing_.add("    Exception table:");
    listing_.add("       from    to  target type");
    for (const auto [start, end, handler, type] : code.handlers) {
      Listing::Line& line = listing_.add("     ", msg::bytecode_handler());
      add_offset(line, start, 6);
      line.add(fmt::format("{:>6}", end), Role::value);
      add_offset(line, handler, 6);
      line.add(type == 0 ? "   any" : "   Class ");
      if (type != 0) line.add(constant_value(file_, type), Role::plain, {Kind::constant, type});
    }
  }

  void add_classes(std::string_view title, std::span<const uint16_t> indices, const Sentence& help) {
    if (!indices.empty()) listing_.add(title, help);
    for (const uint16_t index : indices) {
      listing_.add("  ", help).add(constant_value(file_, index), Role::plain, {Kind::constant, index});
    }
  }

  void add_attributes() {
    const Message nest = msg::bytecode_nest();
    add_signature("", file_.metadata);
    if (file_.source_file) listing_.add("SourceFile: ").add(fmt::format("\"{}\"", escaped(*file_.source_file)));
    if (file_.nest_host != 0) {
      listing_.add("NestHost: ", nest)
          .add(describe_constant(file_, file_.nest_host), Role::plain, {Kind::constant, file_.nest_host});
    }
    add_classes("NestMembers:", file_.nest_members, nest);
    if (file_.permitted_subclasses) {
      add_classes("PermittedSubclasses:", *file_.permitted_subclasses, msg::bytecode_permitted());
    }
  }

  const ClassFile& file_;
  Listing listing_;
  uint32_t method_ = 0;
};

}  // namespace

Listing list_class(const ClassFile& file) { return ClassLister(file).list(); }

}  // namespace glassjar::ui
