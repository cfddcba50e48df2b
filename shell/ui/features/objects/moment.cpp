#include "ui/features/objects/moment.h"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

namespace glassjar::ui {
namespace {

using debug::HeapObject;
using debug::HeapValue;
using debug::HeapVariable;
using debug::kNoObject;

// Calls `visit` with the present and the earlier value of each variable that both moments have.
void for_each_variable(const Moment& now, const Moment& before, const auto& visit) {
  const auto pair_up = [&](std::span<const HeapVariable> present, std::span<const HeapVariable> earlier) {
    for (const HeapVariable& variable : present) {
      if (const HeapValue* value = value_like(earlier, variable)) visit(variable.value, *value);
    }
  };
  for (size_t index = 0; index < now.heap->statics.size(); ++index) {
    if (const auto* earlier = before.statics_like(now, index))
      pair_up(now.heap->statics[index].fields, earlier->fields);
  }
  for (size_t index = now.heap->frames.size(); index-- > 0;) {
    if (const auto* earlier = before.frame_like(now, index)) {
      pair_up(now.heap->frames[index].locals, earlier->locals);
      pair_up(now.heap->frames[index].operands, earlier->operands);
    }
  }
}

// A collection moves objects, and another run of the program may have put them elsewhere.
bool has_same_addresses(const Moment& now, const Moment& before) {
  if (now.heap->collections != before.heap->collections) return false;
  bool has_witness = false;
  for (uint32_t index = 0; index < now.ids.size(); ++index) {
    const HeapObject* earlier = before.object_like(now, index);
    if (earlier != nullptr && earlier->address != now.heap->objects[index].address) return false;
    has_witness |= earlier != nullptr;
  }
  for_each_variable(now, before, [&](const HeapValue& present, const HeapValue& earlier) {
    has_witness |= present.object != kNoObject && earlier.object != kNoObject &&
                   now.heap->objects[present.object].address == before.heap->objects[earlier.object].address;
  });
  return has_witness;
}

// Gives a present object an earlier one's id, if they can be the same.
void identify(Moment& now, uint32_t index, const Moment& before, uint32_t earlier_index) {
  if (index == kNoObject || earlier_index == kNoObject || now.ids[index] != 0) return;
  const HeapObject& present = now.heap->objects[index];
  const HeapObject& earlier = before.heap->objects[earlier_index];
  const debug::HeapClass& type = now.heap->classes[present.type];
  if (type.name != before.heap->classes[earlier.type].name || (present.number != 0 && earlier.number != 0)) return;
  if (type.kind == debug::HeapClass::Kind::array && present.size != earlier.size) return;
  if (now.indices.emplace(before.ids[earlier_index], index).second) now.ids[index] = before.ids[earlier_index];
}

void identify_by_address(Moment& now, const Moment& before) {
  ankerl::unordered_dense::map<uint32_t, uint32_t> by_address;
  for (uint32_t index = 0; index < before.ids.size(); ++index) by_address[before.heap->objects[index].address] = index;
  for (uint32_t index = 0; index < now.ids.size(); ++index) {
    const auto found = by_address.find(now.heap->objects[index].address);
    if (found != by_address.end()) identify(now, index, before, found->second);
  }
}

// An object comes after the first that holds it, so one pass follows every path.
void identify_by_path(Moment& now, const Moment& before) {
  const auto pair_up = [&](const HeapValue& present, const HeapValue& earlier) {
    identify(now, present.object, before, earlier.object);
  };
  for_each_variable(now, before, pair_up);
  for (uint32_t index = 0; index < now.ids.size(); ++index) {
    const HeapObject* earlier = before.object_like(now, index);
    if (earlier == nullptr) continue;
    const HeapObject& present = now.heap->objects[index];
    for (const auto& [is, was] : std::views::zip(present.fields, earlier->fields)) pair_up(is, was);
    for (const auto& [is, was] : std::views::zip(present.elements, earlier->elements)) pair_up(is, was);
  }
}

}  // namespace

const HeapObject* Moment::object_like(const Moment& other, uint32_t index) const {
  const auto found = indices.find(other.ids[index]);
  return found == indices.end() ? nullptr : &heap->objects[found->second];
}

const debug::HeapFrame* Moment::frame_like(const Moment& other, size_t index) const {
  if (!heap || thread != other.thread) return nullptr;
  const size_t depth = other.omitted_frames + other.heap->frames.size() - index;
  const size_t own = omitted_frames + heap->frames.size() - depth;
  const bool is_there = own < heap->frames.size() && heap->frames[own].method == other.heap->frames[index].method;
  return is_there ? &heap->frames[own] : nullptr;
}

const debug::StaticFields* Moment::statics_like(const Moment& other, size_t index) const {
  if (!heap) return nullptr;
  const auto found = std::ranges::find(heap->statics, other.heap->statics[index].owner, &debug::StaticFields::owner);
  return found == heap->statics.end() ? nullptr : &*found;
}

std::string Moment::identity_of(const HeapValue& value) const {
  if (value.object == kNoObject) return value.text;
  const HeapObject& object = heap->objects[value.object];
  const bool is_value = heap->classes[object.type].kind == debug::HeapClass::Kind::value;
  return is_value ? fmt::format("{} {}", object.text, object.size) : fmt::format("@{}", ids[value.object]);
}

const HeapValue* value_like(std::span<const HeapVariable> variables, const HeapVariable& other) {
  const auto found = std::ranges::find_if(variables, [&](const HeapVariable& each) {
    return each.declaration.place == other.declaration.place && each.declaration.name == other.declaration.name;
  });
  return found == variables.end() ? nullptr : &found->value;
}

void Identities::assign(Moment& now, const Moment& before) {
  const std::vector<HeapObject>& objects = now.heap->objects;
  now.ids.assign(objects.size(), 0);
  for (uint32_t index = 0; index < objects.size(); ++index) {
    const auto known = by_number_.find(objects[index].number);
    if (known != by_number_.end() && now.indices.emplace(known->second, index).second) now.ids[index] = known->second;
  }
  if (before.heap) has_same_addresses(now, before) ? identify_by_address(now, before) : identify_by_path(now, before);
  for (uint32_t index = 0; index < objects.size(); ++index) {
    if (now.ids[index] == 0) now.indices.emplace(now.ids[index] = ++last_, index);
    if (objects[index].number != 0) by_number_[objects[index].number] = now.ids[index];
  }
}

}  // namespace glassjar::ui
