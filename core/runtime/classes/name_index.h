#pragma once

#include <bit>
#include <cstdint>
#include <string_view>
#include <vector>

namespace glassjar {

// Finds a class's fields, or its methods, by name. It is built when first needed, and only for a long list.
class NameIndex {
 public:
  // The first member of that name that `matches`, or null. `members` must be the same list each time.
  template <typename Member, typename Predicate>
  const Member* find(const std::vector<Member>& members, std::string_view name, const Predicate& matches) const {
    if (members.size() <= kLongestSearchedInOrder) {
      for (const Member& member : members) {
        if (member.name == name && matches(member)) return &member;
      }
      return nullptr;
    }
    if (links_.empty()) build(members);
    for (size_t link = links_[head_of(name, members.size())]; link != 0; link = links_[link - 1]) {
      const Member& member = members[link - 1];
      if (member.name == name && matches(member)) return &member;
    }
    return nullptr;
  }

 private:
  static constexpr size_t kLongestSearchedInOrder = 12;

  static size_t head_of(std::string_view name, size_t count) {
    constexpr uint32_t kGoldenRatio = 0x9E37'79B1;
    uint32_t hash = 0;
    for (const char letter : name) hash = std::rotl(hash, 5) + static_cast<uint8_t>(letter);
    return count + static_cast<size_t>((uint64_t{hash * kGoldenRatio} * count) >> 32);
  }

  template <typename Member>
  void build(const std::vector<Member>& members) const {
    links_.resize(2 * members.size());
    for (size_t link = members.size(); link > 0; --link) {
      uint16_t& head = links_[head_of(members[link - 1].name, members.size())];
      links_[link - 1] = head;
      head = static_cast<uint16_t>(link);
    }
  }

  // Chains of members whose names hash alike: each member's successor, then each chain's head. A link counts from 1.
  mutable std::vector<uint16_t> links_;
};

}  // namespace glassjar
