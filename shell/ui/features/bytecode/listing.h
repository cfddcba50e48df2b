#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "classfile/class_file.h"
#include "text/sentence.h"

namespace glassjar::ui {

// Lines of text about a class, in which some words lead to other lines.
struct Listing {
  struct Place {
    enum class Kind : uint8_t { none, constant, bootstrap_method, instruction, listed_class };

    Kind kind = Kind::none;
    uint32_t index = 0;  // in the pool or in its list; an instruction has its method's
    uint32_t bci = 0;

    explicit operator bool() const { return kind != Kind::none; }
    bool operator==(const Place&) const = default;
  };
  enum class Role : uint8_t { plain, declaration, mnemonic, value, aside };
  struct Piece {
    std::string text;
    Role role = Role::plain;
    Place target;
  };
  struct Line {
    std::vector<Piece> pieces;
    std::string help;
    Place place;
    int source_line = -1;  // only where it changes

    Line& add(std::string_view text, Role role = Role::plain, Place target = {Place::Kind::none, 0, 0});
    // "#7", which leads to that entry of the pool.
    Line& add_constant(uint16_t index);
    Line& add_comment(std::string_view text);
    [[nodiscard]] std::string text() const;
  };

  Line& add(std::string_view start, const Sentence& help = {});
  [[nodiscard]] std::optional<size_t> find(const Place& place) const;
  [[nodiscard]] std::string text() const;

  std::vector<Line> lines;
};

// As `javap -v -p` prints them, but closer together. Safe on unverified code.
Listing list_class(const ClassFile& file);
Listing list_pool(const ClassFile& file);
// Both end with these.
void add_bootstrap_methods(Listing& listing, const ClassFile& file);
// Of the class's entry for its superclass; 0 if it has none.
uint16_t super_class_index(const ClassFile& file);

Listing list_names(std::span<const std::string> class_names);

}  // namespace glassjar::ui
