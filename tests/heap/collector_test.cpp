#include <gtest/gtest.h>

#include <random>
#include <set>

#include "heap/heap.h"

namespace glassjar {
namespace {

constexpr uint32_t kLeft = 8, kRight = 12, kNumber = 16, kNodeBytes = 24;
constexpr ReferenceFields kReference{.referent = 8, .next = 12, .discovered = 16};

class Collector : public testing::Test, public Roots {
 public:
  explicit Collector(uint64_t max_bytes = 4 << 20) : heap(max_bytes) { heap.set_reference_fields(kReference); }

  void visit_stacks(const std::function<void(Ref&)>& visit) override { std::ranges::for_each(stack, visit); }
  bool trace_classes(Liveness& /*liveness*/) override { return false; }
  void sweep() override {}

  Ref node(int32_t number) {
    const Ref made = heap.allocate(node_class, kNodeBytes);
    heap.set(made, kNumber, number);
    return made;
  }
  // As the interpreter does it, so it may collect.
  Ref checked_node(int32_t number) {
    EXPECT_TRUE(heap.has_room_for(kNodeBytes) || heap.make_room(*this, kNodeBytes));
    return node(number);
  }
  void collect_young() { ASSERT_TRUE(heap.make_room(*this, 0)); }
  // Leaves the reference on the stack, and nothing else that reaches its referent.
  void refer_to_garbage(Strength strength) {
    const ClassId id =
        heap.add_layout({.strength = strength, .instance = {24, {kReference.next, kReference.discovered}}});
    stack.push_back(heap.allocate(id, 24));
    heap.set(stack.back(), kReference.referent, node(7));
  }
  [[nodiscard]] Ref referent() const { return heap.get<Ref>(stack.back(), kReference.referent); }
  [[nodiscard]] int32_t number_of(Ref object) const { return object ? heap.get<int32_t>(object, kNumber) : 0; }

  // Each node that the stack reaches, with its neighbours, by number.
  [[nodiscard]] std::set<std::array<int32_t, 3>> graph() const {
    std::set<std::array<int32_t, 3>> nodes;
    for (std::vector<Ref> pending = stack; !pending.empty();) {
      const Ref next = pending.back();
      pending.pop_back();
      if (!next) continue;
      const auto left = heap.get<Ref>(next, kLeft);
      const auto right = heap.get<Ref>(next, kRight);
      if (nodes.insert({number_of(next), number_of(left), number_of(right)}).second)
        pending.insert(pending.end(), {left, right});
    }
    return nodes;
  }

  Heap heap;
  ClassId node_class = heap.add_layout({.instance = {kNodeBytes, {kLeft, kRight}}});
  std::vector<Ref> stack;
};

TEST_F(Collector, KeepsExactlyWhatIsReachableInARandomGraph) {
  std::mt19937 random(1);
  int32_t count = 0;
  for (int root = 0; root < 40; ++root) stack.push_back(node(++count));
  for (int round = 0; round < 60; ++round) {
    for (int change = 0; change < 50; ++change) {
      const auto any = [&]() -> Ref& { return stack[random() % stack.size()]; };
      const Ref made = node(++count);
      heap.set(made, kLeft, any());
      heap.set(any(), random() % 2 == 0 ? kLeft : kRight, made);
      if (random() % 3 == 0) any() = made;
    }
    const auto before = graph();
    if (round % 5 == 4) {
      heap.collect_fully(*this);
      ASSERT_EQ(heap.used_bytes(), before.size() * kNodeBytes);
    } else {
      ASSERT_TRUE(heap.make_room(*this, 0));
    }
    ASSERT_EQ(graph(), before);
  }
}

TEST_F(Collector, AnIdentityHashSurvivesAMove) {
  stack = {node(1), node(2)};
  const int32_t hash = heap.identity_hash(stack[1]);
  heap.collect_fully(*this);
  stack.erase(stack.begin());
  const Ref before = stack[0];
  heap.collect_fully(*this);
  EXPECT_NE(stack[0], before);
  EXPECT_EQ(heap.identity_hash(stack[0]), hash);
}

TEST_F(Collector, OnlyAStrongCellKeepsItsObject) {
  const Cell weak = heap.cells().add(node(1), Cells::Hold::weak);
  const Cell strong = heap.cells().add(node(2), Cells::Hold::strong);
  heap.collect_fully(*this);
  EXPECT_FALSE(heap.cells()[weak]);
  EXPECT_EQ(number_of(heap.cells()[strong]), 2);
}

TEST_F(Collector, ClearsAWeakReferenceAndHandsItOver) {
  refer_to_garbage(Strength::weak);
  heap.collect_fully(*this);
  EXPECT_FALSE(referent());
  EXPECT_EQ(heap.take_pending_references(), stack.back());
}

TEST_F(Collector, KeepsWhatAFinalizerIsYetToSee) {
  refer_to_garbage(Strength::final);
  heap.collect_fully(*this);
  EXPECT_EQ(number_of(referent()), 7);
  EXPECT_EQ(heap.take_pending_references(), stack.back());
}

TEST_F(Collector, ClearsASoftReferenceOnlyWhenMemoryIsShort) {
  refer_to_garbage(Strength::soft);
  heap.collect_fully(*this);
  EXPECT_EQ(number_of(referent()), 7);
  EXPECT_FALSE(heap.make_room(*this, heap.max_bytes()));
  EXPECT_FALSE(referent());
}

TEST_F(Collector, RecoversFromExhaustionOnceObjectsAreDropped) {
  while (heap.has_room_for(kNodeBytes) || heap.make_room(*this, kNodeBytes)) stack.push_back(node(1));
  EXPECT_GE(stack.size() * kNodeBytes, heap.max_bytes());
  stack.clear();
  EXPECT_TRUE(heap.make_room(*this, heap.max_bytes() / 2));
}

TEST_F(Collector, PromotesOnlyWhatSurvivesTwice) {
  collect_young();
  stack = {node(1)};
  collect_young();
  EXPECT_TRUE(heap.is_young(stack[0]));
  collect_young();
  EXPECT_FALSE(heap.is_young(stack[0]));
  EXPECT_EQ(number_of(stack[0]), 1);
}

TEST_F(Collector, FollowsASurvivorThatOnlyAnOldObjectOrACellHolds) {
  stack = {node(1)};
  collect_young();
  heap.set(stack[0], kLeft, node(2));
  const Cell cell = heap.cells().add({}, Cells::Hold::strong);
  heap.cells().set(cell, node(3));
  for (int round = 0; round < 4; ++round) {
    collect_young();
    for (int garbage = 0; garbage < 10; ++garbage) node(-1);
    ASSERT_EQ(number_of(heap.get<Ref>(stack[0], kLeft)), 2);
    ASSERT_EQ(number_of(heap.cells()[cell]), 3);
  }
}

TEST_F(Collector, ClearsAWeakReferenceToASurvivorThatDies) {
  collect_young();
  refer_to_garbage(Strength::weak);
  stack.insert(stack.begin(), referent());
  collect_young();
  EXPECT_EQ(referent(), stack[0]);
  stack[0] = {};
  collect_young();
  EXPECT_FALSE(referent());
}

TEST_F(Collector, KeepsTheElementsOfArraysAndTheLastFieldOfAWideObject) {
  const ClassId array_class = heap.add_layout({.kind = Layout::Kind::reference_array, .element_shift = 2});
  constexpr uint32_t kLast = 400;
  stack = {heap.allocate(heap.add_layout({.instance = {kLast + 8, {kLast}}}), kLast + 8)};
  for (const uint32_t length : {3, 1000, 40'000}) {
    const Ref array = heap.allocate(array_class, array_size(2, length));
    heap.set(array, kLengthOffset, length);
    heap.set(stack[0], kLast, array);
    const auto element = [&](uint32_t index) { return kElementsOffset + (index * 4); };
    for (uint32_t index = 0; index < length; ++index) {
      const Ref made = checked_node(static_cast<int32_t>(index));
      heap.set(heap.get<Ref>(stack[0], kLast), element(index), made);
    }
    collect_young();
    heap.collect_fully(*this);
    for (uint32_t index = 0; index < length; ++index)
      ASSERT_EQ(number_of(heap.get<Ref>(heap.get<Ref>(stack[0], kLast), element(index))), index);
  }
}

TEST_F(Collector, GivesTheFastPathZeroedMemoryUntilTheNurseryIsFull) {
  for (int round = 0; round < 3; ++round) {
    const uint64_t collections = heap.young_collections();
    while (heap.extend_nursery(kNodeBytes)) {
      const Ref made = heap.try_allocate(node_class, kNodeBytes);
      ASSERT_TRUE(made);
      ASSERT_EQ(number_of(made), 0);
      heap.set(made, kNumber, -1);
    }
    EXPECT_EQ(heap.young_collections(), collections);
    EXPECT_FALSE(heap.has_room_for(kNodeBytes));
    collect_young();
  }
}

class LargeHeap : public Collector {
 public:
  LargeHeap() : Collector(256 << 20) {}

  void grow_list(int32_t count) {
    if (stack.empty()) stack.emplace_back();
    while (count-- > 0) {
      const Ref made = checked_node(number_of(stack[0]) + 1);
      heap.set(made, kLeft, stack[0]);
      stack[0] = made;
    }
  }
  size_t allocations_until_collection() {
    size_t count = 0;
    for (const uint64_t before = heap.young_collections(); heap.young_collections() == before; ++count) checked_node(0);
    return count;
  }
};

TEST_F(LargeHeap, MovesItsArenaOnlyAtTheFirstCollection) {
  grow_list(10);
  const auto before = graph();
  collect_young();
  EXPECT_EQ(graph(), before);
  const uint8_t* base = heap.base();
  const uint32_t young_end = heap.nursery().end;
  grow_list(2'000'000);
  EXPECT_EQ(heap.base(), base);
  EXPECT_EQ(heap.nursery().end, young_end);
}

TEST_F(LargeHeap, EnlargesTheNurseryWhileMuchSurvives) {
  const size_t first = allocations_until_collection();
  grow_list(500'000);
  collect_young();
  EXPECT_GT(allocations_until_collection(), first * 3 / 2);
}

TEST_F(LargeHeap, WalksOverTheDeadThatAQuickCollectionLeftInPlace) {
  stack = {Ref{}, heap.allocate(heap.add_layout({.instance = {8, {}}}), 8)};
  collect_young();
  stack.pop_back();
  const uint64_t collections = heap.full_collections();
  while (heap.full_collections() == collections) grow_list(1000);
  int32_t count = 0;
  heap.for_each_object([&](Ref object) {
    ASSERT_EQ(heap.class_id(object), node_class);
    ++count;
  });
  EXPECT_EQ(count, number_of(stack[0]));
}

}  // namespace
}  // namespace glassjar
