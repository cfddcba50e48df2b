#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "classfile/class_file.h"
#include "program/flaw.h"

namespace glassjar {

bool starts_as_class_file(std::span<const uint8_t> bytes);

// "zoo/Dog.class", for an internal name.
std::string class_file_name(std::string_view internal_name);

// Reads a class file that a person gave.
Outcome<std::unique_ptr<const ClassFile>> read_given_class(std::vector<uint8_t> bytes);

}  // namespace glassjar
