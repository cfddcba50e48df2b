#pragma once

#include <ankerl/unordered_dense.h>

#include <cstdint>
#include <memory>
#include <utility>

namespace glassjar {

// Things numbered from 0 in order of arrival. One that is forgotten takes no memory, and the others never move.
template <typename T>
class ById {
 public:
  T& add(T value) { return *(items_[count_++] = std::make_unique<T>(std::move(value))); }
  void forget(uint32_t id) { items_.erase(id); }

  [[nodiscard]] T& at(uint32_t id) { return *items_.at(id); }
  [[nodiscard]] const T& at(uint32_t id) const { return *items_.at(id); }
  [[nodiscard]] bool has(uint32_t id) const { return items_.contains(id); }
  // Those that are forgotten count too.
  [[nodiscard]] uint32_t count() const { return count_; }
  // Pairs of an id and a pointer, in no order.
  [[nodiscard]] const auto& remaining() const { return items_.values(); }

 private:
  ankerl::unordered_dense::map<uint32_t, std::unique_ptr<T>> items_;
  uint32_t count_ = 0;
};

}  // namespace glassjar
