#pragma once

#include <algorithm>

#include "interpreter/arithmetic.h"
#include "interpreter/cursor.h"

// Moves, arithmetic and jumps.
namespace glassjar::handlers {

using namespace arithmetic;

enum class Source : uint8_t { slot, constant };

template <typename T>
HANDLER move(Cursor& at) {
  return at.finish(at.get<T>(at.pc->b));
}

template <int kCount>
HANDLER move_several(Cursor& at) {
  const Instruction& moves = *at.pc;
  at.slots[moves.more_slots[0]] = at.slots[moves.more_slots[1]];
  if constexpr (kCount == 3) at.slots[moves.more_slots[2]] = at.slots[moves.more_slots[3]];
  return move<Slot>(at);
}

template <typename T>
HANDLER constant(Cursor& at) {
  return at.finish(load<T>(&at.pc->bits));
}

HANDLER load_cell(Cursor& at) { return at.finish(at.runtime->heap.cells()[Cell{load<uint32_t>(&at.pc->bits)}]); }

template <typename T, typename Function>
HANDLER unary(Cursor& at) {
  return at.finish(Function{}(at.get<T>(at.pc->b)));
}

template <typename Left, typename Right, typename Function, Source kSource>
HANDLER binary(Cursor& at) {
  const Right right = kSource == Source::slot ? at.get<Right>(at.pc->c) : load<Right>(&at.pc->bits);
  if constexpr (std::integral<Right> && (std::is_same_v<Function, Divide> || std::is_same_v<Function, Remainder>)) {
    if (right == 0) [[unlikely]]
      return Flow::leave;
  }
  return at.finish(Function{}(at.get<Left>(at.pc->b), right));
}

template <typename T, typename Condition, Source kSource>
HANDLER branch(Cursor& at) {
  const T right = kSource == Source::slot ? at.get<T>(at.pc->c) : static_cast<T>(at.pc->branch.constant);
  const std::span counts(reinterpret_cast<uint8_t*>(&at.pc->a), sizeof(BranchCounts));
  if (Condition{}(at.get<T>(at.pc->b), right)) {
    if constexpr (kProfiles) count_way(counts, offsetof(BranchCounts, taken));
    return at.jump(at.pc->branch.distance);
  }
  if constexpr (kProfiles) count_way(counts, offsetof(BranchCounts, passed));
  return at.next();
}

HANDLER jump(Cursor& at) { return at.jump(at.pc->branch.distance); }

// The way after the last key's is the default.
HANDLER take_way(Cursor& at, size_t way) {
  Switch& table = *at.pc->table;
  if constexpr (kProfiles) count_way(table.counts, way);
  return at.jump(way < table.distances.size() ? table.distances[way] : table.default_distance);
}

HANDLER table_switch(Cursor& at) {
  const Switch& table = *at.pc->table;
  const uint32_t index = at.get<uint32_t>(at.pc->b) - static_cast<uint32_t>(table.keys.front());
  return take_way(at, std::min<size_t>(index, table.keys.size()));
}

HANDLER lookup_switch(Cursor& at) {
  const Switch& table = *at.pc->table;
  const auto key = at.get<int32_t>(at.pc->b);
  const auto found = std::ranges::lower_bound(table.keys, key);
  return take_way(at, found != table.keys.end() && *found == key ? found - table.keys.begin() : table.keys.size());
}

HANDLER return_from_subroutine(Cursor& at) {
  at.pc = at.frame->code->entry + decode_return_address(at.get<Slot>(at.pc->b));
  return at.spend_fuel(1);
}

HANDLER check_index(Cursor& at) {
  const auto index = at.get<int32_t>(at.pc->b);
  if (index < 0 || index >= at.get<int32_t>(at.pc->c)) [[unlikely]]
    return Flow::leave;
  return at.finish(index);
}

HANDLER require_non_null(Cursor& at) {
  const auto object = at.get<Ref>(at.pc->b);
  return object ? at.finish(object) : Flow::leave;
}

}  // namespace glassjar::handlers
