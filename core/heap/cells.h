#pragma once

#include <cstdint>
#include <vector>

#include "heap/layout.h"

namespace glassjar {

// A place outside the arena where C++ keeps a reference across collections. Cell 0 always holds null.
struct Cell {
  uint32_t index = 0;

  explicit operator bool() const { return index != 0; }
};

class Cells {
 public:
  // A weak cell is cleared by the full collection that finds its object dead.
  enum class Hold : uint8_t { weak, strong };

  Cells() { objects_.reserve(kFirstCapacity); }

  Cell add(Ref object, Hold hold) {
    Cell cell{static_cast<uint32_t>(objects_.size())};
    if (free_.empty()) {
      if (objects_.size() == objects_.capacity()) make_room();
      objects_.emplace_back();
      holds_.emplace_back();
    } else {
      cell = free_.back();
      free_.pop_back();
    }
    holds_[cell.index] = hold;
    set(cell, object);
    return cell;
  }

  void remove(Cell cell) {
    if (!cell) return;
    objects_[cell.index] = {};
    free_.push_back(cell);
  }

  Ref operator[](Cell cell) const { return objects_[cell.index]; }

  [[nodiscard]] const Ref* data() const { return objects_.data(); }

  // Whether a native method's new cells would leave the others in place.
  [[nodiscard]] bool has_room() const { return objects_.size() + kSpare < objects_.capacity(); }
  void make_room() {
    if (!has_room()) objects_.reserve(objects_.size() * kGrowth);
  }

  void set(Cell cell, Ref object) {
    objects_[cell.index] = object;
    recently_set_.push_back(cell);
  }

 private:
  friend class Heap;
  friend class YoungCollection;
  friend class FullCollection;

  // Compiled code holds the addresses of cells, so they move seldom. Room that is not used costs only addresses.
  static constexpr size_t kFirstCapacity = 256 << 10, kGrowth = 8, kSpare = 1 << 10;

  std::vector<Ref> objects_{Ref{}};
  std::vector<Hold> holds_{Hold::weak};
  std::vector<Cell> free_;
  std::vector<Cell> recently_set_;  // the only cells that can point to young objects
};

}  // namespace glassjar
