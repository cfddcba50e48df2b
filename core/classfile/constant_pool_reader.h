#pragma once

#include <cstdint>

#include "classfile/class_input.h"

namespace glassjar {

// JVMS 4.4: finds the entries, then checks the links between them, then the names that they hold.
class ConstantPoolReader {
 public:
  explicit ConstantPoolReader(ClassInput& input) : input_(input), pool_(input.file().pool) {}

  Parsed<> read();

  // Module and package entries belong in a module's descriptor, which is refused by its flags. This refuses the rest.
  [[nodiscard]] Parsed<> refuse_module_entries() const;
  // Makes a class entry read as the text that follows the last byte of the file.
  void rename_to_trailer(uint16_t class_index);
  // The number of bootstrap methods that the entries need.
  [[nodiscard]] uint32_t bootstrap_methods_used() const { return bootstrap_methods_used_; }

 private:
  Parsed<> read_entry(uint16_t count);
  Parsed<> skip_body(ConstantTag tag, size_t size, ClassVersion since);
  Parsed<> check_links(uint16_t index);
  [[nodiscard]] Parsed<> check_link(uint16_t target, ConstantTag tag) const;
  [[nodiscard]] Parsed<> check_handle_link(uint16_t index) const;
  [[nodiscard]] Parsed<> check_names(uint16_t index) const;
  [[nodiscard]] Parsed<> check_name_and_type(uint16_t index) const;
  [[nodiscard]] Parsed<> check_member(uint16_t index) const;
  [[nodiscard]] Parsed<> check_handle_name(uint16_t index) const;
  [[nodiscard]] uint16_t first_link(uint16_t index) const { return load_u2(pool_.body(index)); }
  [[nodiscard]] uint16_t second_link(uint16_t index) const { return load_u2(pool_.body(index) + 2); }

  ClassInput& input_;
  ConstantPool& pool_;
  ConstantTag module_entry_ = ConstantTag::unusable;
  uint32_t bootstrap_methods_used_ = 0;
};

}  // namespace glassjar
