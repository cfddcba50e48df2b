#pragma once

#include <cstdint>
#include <expected>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "classfile/class_file.h"

namespace glassjar {

bool starts_as_class_file(std::span<const uint8_t> bytes);

// Reads a class file that a person gave. A failure is the end of a sentence about the file: "is cut short".
std::expected<std::unique_ptr<const ClassFile>, std::string> read_given_class(std::vector<uint8_t> bytes);

}  // namespace glassjar
