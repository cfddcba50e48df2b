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
  return Condition{}(at.get<T>(at.pc->b), right) ? at.jump(at.pc->branch.distance) : at.next();
}

HANDLER jump(Cursor& at) { return at.jump(at.pc->branch.distance); }

HANDLER table_switch(Cursor& at) {
  const Switch& table = *at.pc->table;
  const uint32_t index = at.get<uint32_t>(at.pc->b) - static_cast<uint32_t>(table.keys.front());
  return at.jump(index < table.distances.size() ? table.distances[index] : table.default_distance);
}

HANDLER lookup_switch(Cursor& at) {
  const Switch& table = *at.pc->table;
  const auto key = at.get<int32_t>(at.pc->b);
  const auto found = std::ranges::lower_bound(table.keys, key);
  return at.jump(found != table.keys.end() && *found == key ? table.distances[found - table.keys.begin()]
                                                            : table.default_distance);
}

HANDLER return_from_subroutine(Cursor& at) {
  at.pc = at.frame->code->entry + (at.get<uint32_t>(at.pc->b) >> 1);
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
