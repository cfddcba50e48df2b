// Conditional branches and switches. A way that the interpreter has never taken is not compiled.
#include <algorithm>
#include <numeric>

#include "jit/build/instructions.h"
#include "jit/build/objects.h"
#include "jit/build/profile.h"

namespace glassjar::jit {
namespace {

// In the order of ifeq to ifle.
enum Test : uint8_t { kEqual, kNotEqual, kLess, kNotLess, kGreater, kNotGreater, kTestCount };

Condition condition_of(Walker& at, const ArithmeticTypes& types) {
  Builder& out = at.out;
  Node* left = at.read(at.instruction().b, types.left);
  Node* right = right_operand(at, types);
  switch ((at.instruction().operation - Operation::if_int_eq) % kTestCount) {
    case kEqual: return are_equal(out, left, right);
    case kNotEqual: return !are_equal(out, left, right);
    case kLess: return out.less(left, right);
    case kNotLess: return !out.less(left, right);
    case kGreater: return out.less(right, left);
    default: return !out.less(right, left);
  }
}

class SwitchBuilder {
 public:
  explicit SwitchBuilder(Walker& at) : at_(at) {
    for (size_t way = 0; way <= table_.keys.size(); ++way) counts_[distance_of(way)] += table_.counts[way];
  }

  void build() {
    if (key_->is_constant()) {
      const auto found = std::ranges::find(table_.keys, key_->number());
      return at_.go_to(jump_target(at_.index, distance_of(found - table_.keys.begin())));
    }
    // All ways then share one exit.
    out_.checkpoint();
    const bool is_dense =
        at_.instruction().operation == Operation::table_switch && table_.keys.size() > kLinearSearchLimit;
    if (is_dense) return jump_through_table();
    std::vector<size_t> ways(table_.keys.size());
    std::iota(ways.begin(), ways.end(), 0);
    if (is_left_out(table_.default_distance))
      std::erase_if(ways, [&](size_t way) { return is_left_out(distance_of(way)); });
    search(ways);
  }

 private:
  static constexpr size_t kLinearSearchLimit = 3;

  // The way after the last key's is the default.
  [[nodiscard]] int32_t distance_of(size_t way) const {
    return way < table_.keys.size() ? table_.distances[way] : table_.default_distance;
  }
  [[nodiscard]] bool is_left_out(int32_t distance) const {
    return is_untried(out_.compilation, counts_.at(distance), total_);
  }

  void take(int32_t distance) { is_left_out(distance) ? out_.leave() : at_.go_to(jump_target(at_.index, distance)); }

  void jump_through_table() {
    Block& from = *out_.end({Kind::table}, {out_.apply(Op::i32_sub, key_, out_.i32(table_.keys.front()))})->block;
    std::vector<int32_t> distances;  // by successor
    ankerl::unordered_dense::map<int32_t, uint32_t> successors;
    for (size_t way = 0; way <= table_.keys.size(); ++way) {
      const int32_t distance = distance_of(way);
      const auto [entry, is_new] =
          successors.try_emplace(is_left_out(distance) ? INT32_MIN : distance, distances.size());
      if (is_new) {
        distances.push_back(distance);
        out_.add_successor(from, share_of(counts_.at(distance), total_ - counts_.at(distance)));
      }
      from.cases.push_back(entry->second);
    }
    Path before = out_.take_path();
    for (size_t successor = 0; successor < distances.size(); ++successor) {
      before.block = from.successors[successor];
      out_.follow(before);
      take(distances[successor]);
    }
  }

  template <typename Visitor>
  void if_holds(Condition condition, uint32_t count, uint32_t others, Visitor visit) {
    Path other = out_.fork(condition, share_of(count, others));
    visit();
    out_.follow(std::move(other));
  }

  void search(std::span<const size_t> ways) {
    const auto count_of = [&](std::span<const size_t> some) {
      return std::accumulate(some.begin(), some.end(), 0U,
                             [&](uint32_t sum, size_t way) { return sum + table_.counts[way]; });
    };
    while (ways.size() > kLinearSearchLimit) {
      const std::span lower = ways.first(ways.size() / 2);
      ways = ways.subspan(lower.size());
      if_holds(out_.less(key_, out_.i32(table_.keys[ways[0]])), count_of(lower), count_of(ways),
               [&] { search(lower); });
    }
    for (; !ways.empty(); ways = ways.subspan(1)) {
      if_holds(out_.equal(key_, out_.i32(table_.keys[ways[0]])), table_.counts[ways[0]],
               count_of(ways.subspan(1)) + table_.counts.back(), [&] { take(distance_of(ways[0])); });
    }
    take(table_.default_distance);
  }

  Walker& at_;
  Builder& out_ = at_.out;
  const Switch& table_ = *at_.instruction().table;
  Node* key_ = at_.read(at_.instruction().b, Type::i32);
  ankerl::unordered_dense::map<int32_t, uint32_t> counts_;  // by distance
  uint32_t total_ = std::accumulate(table_.counts.begin(), table_.counts.end(), 0U);
};

}  // namespace

void build_branch(Walker& at, const ArithmeticTypes& types) {
  Builder& out = at.out;
  const Condition condition = condition_of(at, types);
  const uint32_t target = jump_target(at.index, at.instruction().branch.distance);
  const auto [passed, taken] = counts_of(at.instruction());
  if (const auto known = out.truth(condition)) {
    if (*known) at.go_to(target);
  } else if (is_untried(out.compilation, taken, passed)) {
    out.guard(!condition);
  } else if (is_untried(out.compilation, passed, taken)) {
    out.guard(condition);
    at.go_to(target);
  } else {
    Path other = out.fork(condition, share_of(taken, passed));
    at.go_to(target);
    out.follow(std::move(other));
  }
}

void build_switch(Walker& at) { SwitchBuilder(at).build(); }

}  // namespace glassjar::jit
