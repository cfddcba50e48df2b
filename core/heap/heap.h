#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <functional>
#include <span>
#include <vector>

#include "heap/cells.h"
#include "heap/layout.h"
#include "heap/pace.h"
#include "heap/remembered_slots.h"
#include "heap/shape.h"
#include "heap/young_space.h"

namespace glassjar {

template <typename T>
[[gnu::always_inline]] inline T load(const void* address) {
  T value;
  std::memcpy(&value, address, sizeof value);
  return value;
}

template <typename T>
[[gnu::always_inline]] inline void store(void* address, T value) {
  std::memcpy(address, &value, sizeof value);
}

// What a full collection has found alive so far.
class Liveness {
 public:
  virtual ~Liveness() = default;
  [[nodiscard]] virtual bool is_alive(Ref object) const = 0;
  // Whether an instance of the class, or its mirror, is alive.
  [[nodiscard]] virtual bool is_in_use(ClassId id) const = 0;
  virtual void keep_alive(Ref object) = 0;
};

// The collector's view of the rest of the VM.
class Roots {
 public:
  virtual ~Roots() = default;
  virtual void visit_stacks(const std::function<void(Ref&)>& visit) = 0;
  // Keeps alive what the classes in use refer to. Called again as long as it finds more of them.
  virtual bool trace_classes(Liveness& liveness) = 0;
  // Ends a full collection, after weak cells are cleared.
  virtual void sweep() = 0;
};

// One arena holds all that Java can address: the young spaces, and above them the old space.
// Allocation never collects. Where the nursery is full it spills into the old space and asks for a collection, which
// the interpreter starts between instructions. So a Ref held by C++ code stays valid, but the arena itself may move:
// a pointer into it does not outlive an allocation. It starts small, and as a rule moves once, at the first collection.
class Heap {
 public:
  // `expected_bytes` bounds what is reserved before it is needed.
  explicit Heap(uint64_t max_bytes, uint64_t expected_bytes = UINT64_MAX);
  Heap(const Heap&) = delete;
  Heap& operator=(const Heap&) = delete;
  ~Heap();

  // Whether a heap made with that limit would be laid out as this one is, so that `set_max_bytes` may be given it.
  [[nodiscard]] bool suits(uint64_t max_bytes) const;
  // Keeps the arena small until `set_max_bytes`, for a VM that does not know its program yet.
  void postpone_reservation() { reservation_ = Reservation::postponed; }
  void set_max_bytes(uint64_t max_bytes);

  ClassId add_layout(Layout layout);
  void set_mirror_layout(ClassId id, Layout::Fields fields) { layouts_[id].mirror = std::move(fields); }
  void remove_layout(ClassId id) { layouts_[id] = {}; }
  [[nodiscard]] const Layout& layout(ClassId id) const { return layouts_[id]; }

  // Whether `bytes` fit without a collection. Ask before allocating a size that the program chose.
  [[nodiscard]] bool has_room_for(uint64_t bytes) const;
  // Zeroed. `bytes` is aligned.
  Ref allocate(ClassId id, uint32_t bytes);
  // The interpreter's fast path: null at the end of what is zeroed.
  [[gnu::always_inline]] Ref try_allocate(ClassId id, uint32_t bytes) {
    const uint32_t start = young_top_;
    if (start + bytes > young_limit_) [[unlikely]]
      return {};
    young_top_ = start + bytes;
    store(base_ + start, id);
    return {start};
  }
  // For compiled code, which does the same. `end` changes only when the arena moves.
  struct Nursery {
    const uint32_t *top, *limit;
    uint32_t end;
  };
  [[nodiscard]] Nursery nursery() const { return {&young_top_, &young_limit_, old_start_}; }
  // Zeroes more of the nursery, so that `bytes` fit under its limit. False when it is full. Nothing moves.
  bool extend_nursery(uint32_t bytes);
  // The fast paths take only smaller objects.
  static constexpr uint32_t kLargeObjectBytes = 128 << 10;

  [[nodiscard]] bool collection_is_due() const { return collection_is_due_; }
  // Collects as much as it takes to make room for `bytes`. False when the heap is exhausted.
  bool make_room(Roots& roots, uint64_t bytes);
  void collect_fully(Roots& roots);
  void collect_at_every_allocation();
  // After `collect_fully`, so that an image of the memory need not hold the garbage.
  void zero_free_space();

  // The parts of its memory that will be written before they are next read.
  [[nodiscard]] std::vector<std::span<const uint8_t>> idle_memory() const;
  [[nodiscard]] uint8_t* base() const { return base_; }
  [[nodiscard]] uint8_t* address(Ref object, uint32_t offset) const { return base_ + object.offset + offset; }
  template <typename T>
  [[nodiscard]] T get(Ref object, uint32_t offset) const {
    return load<T>(address(object, offset));
  }
  template <typename T>
  void set(Ref object, uint32_t offset, T value) {
    store(address(object, offset), value);
  }
  void set(Ref object, uint32_t offset, Ref value) {
    store(address(object, offset), value);
    if (must_remember(object, value)) remember(object.offset + offset);
  }
  // The write barrier: the young collection must be told of every old slot that points to a young object.
  [[nodiscard, gnu::always_inline]] bool must_remember(Ref holder, Ref value) const {
    return holder.offset >= old_start_ && is_young(value);
  }
  void remember(uint32_t slot);
  // The same barrier, after references were copied in bulk.
  void remember_range(Ref holder, uint32_t offset, uint32_t count);

  // Only such an object is moved by a young collection.
  [[nodiscard, gnu::always_inline]] bool is_young(Ref object) const { return object.offset - 1 < old_start_ - 1; }
  [[nodiscard]] ClassId class_id(Ref object) const { return get<ClassId>(object, 0); }
  [[nodiscard]] uint32_t length(Ref array) const { return get<uint32_t>(array, kLengthOffset); }
  [[nodiscard]] uint32_t size_of(Ref object) const;
  Ref clone(Ref object);
  int32_t identity_hash(Ref object);
  // Garbage included. `visit` must not allocate.
  void for_each_object(const std::function<void(Ref)>& visit) const;

  Cells& cells() { return cells_; }
  [[nodiscard]] const Cells& cells() const { return cells_; }

  [[nodiscard]] ReferenceFields reference_fields() const { return reference_fields_; }
  void set_reference_fields(ReferenceFields fields) { reference_fields_ = fields; }
  // The Reference objects that collections have cleared, chained through their `discovered` fields.
  [[nodiscard]] bool has_pending_references() const { return static_cast<bool>(cells_[pending_references_]); }
  Ref take_pending_references();

  // Unsafe.allocateMemory's blocks are in the arena but do not count against the heap's limit.
  void adjust_off_heap_bytes(int64_t change) { off_heap_bytes_ += change; }
  [[nodiscard]] uint64_t off_heap_bytes() const { return off_heap_bytes_; }
  [[nodiscard]] uint64_t max_bytes() const { return max_bytes_; }
  [[nodiscard]] uint64_t used_bytes() const;
  [[nodiscard]] uint64_t committed_bytes() const;
  [[nodiscard]] uint64_t peak_used_bytes() const { return std::max(peak_used_bytes_, used_bytes()); }
  void reset_peak() { peak_used_bytes_ = 0; }
  [[nodiscard]] uint64_t young_collections() const { return young_collections_; }
  [[nodiscard]] uint64_t full_collections() const { return full_collections_; }

 private:
  friend class YoungCollection;
  friend class FullCollection;
  friend class Scanner;
  enum class Survivors : uint8_t { age, promote };
  // A quick collection does not compact a space that is nearly all alive.
  enum class Thoroughness : uint8_t { quick, compact, clear_soft_references };
  enum class Reservation : uint8_t { postponed, due, made };
  static constexpr uint32_t kCopyBlockBytes = 32;

  [[nodiscard]] uint32_t young_bytes() const {
    return young_top_ - young_.nursery().start + young_.survivors().bytes();
  }
  [[nodiscard]] uint64_t old_bytes() const { return old_top_ - old_start_; }
  [[nodiscard]] uint64_t old_limit() const { return max_bytes_ + off_heap_bytes_; }
  [[nodiscard]] const Layout::Fields& fields_of(Ref instance) const {
    const Layout& layout = layouts_[class_id(instance)];
    return layout.kind == Layout::Kind::mirror ? layouts_[get<ClassId>(instance, kVmIdOffset)].mirror : layout.instance;
  }
  [[nodiscard]] bool starts_old(uint64_t bytes) const;
  [[nodiscard]] uint64_t full_collection_threshold() const;
  [[nodiscard]] uint64_t max_nursery_bytes() const;
  [[nodiscard]] uint32_t most_promoted() const { return young_.nursery().bytes() + young_.survivors().bytes(); }

  // arena.cpp
  bool reserve(uint64_t old_bytes_to_add);
  void reserve_for_good(Roots& roots, uint64_t old_bytes_to_add);
  bool take_arena(uint64_t needed, const std::function<void*(uint64_t)>& ask);
  void shift_references(Roots& roots, uint32_t distance);

  void reopen_nursery();
  void set_nursery_quota(uint32_t bytes);
  void zero_nursery_to(uint32_t end);
  void collect_young(Roots& roots, Survivors survivors);
  void collect_old(Roots& roots, Thoroughness thoroughness);
  void add_pending_reference(Ref reference);

  uint8_t* base_ = nullptr;
  uint32_t young_top_ = 0;
  uint32_t young_limit_ = 0;  // of the fast path: the lower of the next two
  uint32_t zeroed_end_ = 0;
  uint32_t quota_end_ = 0;  // beyond which a collection is due. It is the nursery's end, unless memory is short.
  uint32_t old_start_;
  uint32_t old_top_;
  YoungSpace young_;
  Pace pace_;
  Reservation reservation_ = Reservation::due;
  bool collection_is_due_ = false;
  bool stressed_ = false;
  uint64_t capacity_ = 0;
  uint64_t max_bytes_, expected_bytes_;
  uint64_t off_heap_bytes_ = 0;
  uint64_t peak_used_bytes_ = 0;
  uint64_t young_collections_ = 0, full_collections_ = 0;
  uint32_t hash_state_ = 0x2545F491;

  std::vector<Layout> layouts_{1};
  std::vector<Shape> shapes_{1};
  Cells cells_;
  Cell pending_references_;
  ReferenceFields reference_fields_;
  RememberedSlots remembered_;
};

inline uint32_t Heap::size_of(Ref object) const {
  const Layout& layout = layouts_[class_id(object)];
  if (layout.kind < Layout::Kind::reference_array) return fields_of(object).size;
  return static_cast<uint32_t>(array_size(layout.element_shift, length(object)));
}

}  // namespace glassjar
