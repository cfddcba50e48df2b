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
  Collector() { heap.set_reference_fields(kReference); }

  void visit_stacks(const std::function<void(Ref&)>& visit) override { std::ranges::for_each(stack, visit); }
  bool trace_classes(Liveness& /*liveness*/) override { return false; }
  void sweep() override {}

  Ref node(int32_t number) {
    const Ref made = heap.allocate(node_class, kNodeBytes);
    heap.set(made, kNumber, number);
    return made;
  }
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

  Heap heap{4 << 20};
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

}  // namespace
}  // namespace glassjar
