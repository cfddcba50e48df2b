#include "jit/runtime/class_table.h"

#include <algorithm>

namespace glassjar::jit {
namespace {

constexpr size_t kFirstCapacity = 16 << 10;

}  // namespace

bool ClassTable::update() {
  const auto& classes = runtime_.classes.all_classes();
  const bool moves = !has_room();
  if (moves) {
    capacity_ = std::max(kFirstCapacity, classes.size() * 2);
    rows_ = Zeros<ClassRow>(capacity_);
    nodes_.clear();
    arrays_.clear();
    mapped_.clear();
    map_bytes_.clear();
    free_maps_.clear();
  }
  take_in_new_classes();
  return moves;
}

void ClassTable::take_in_new_classes() {
  while (!is_up_to_date()) {
    nodes_.emplace_back();
    if (const Class* klass = runtime_.classes.all_classes()[nodes_.size() - 1].get()) add(*klass);
  }
}

void ClassTable::add(const Class& klass) {
  const auto mark = [&](const Class* type) {
    if (const SubtypeMap& map = nodes_[type->id].subtypes; map.bytes != nullptr) map.bytes[klass.id] |= map.mask;
  };
  ClassRow& row = rows_[klass.id];
  row = {.mirror = klass.mirror,
         .has_finalizer = klass.has_finalizer ? 1U : 0U,
         .words = klass.instance_words.words.data(),
         .last_word = static_cast<uint32_t>(klass.instance_words.words.size() - 1)};
  if (klass.is_array()) {
    arrays_.push_back(klass.id);
    for (const ClassId id : mapped_) {
      const Class* type = runtime_.classes.all_classes()[id].get();
      if (type != nullptr && klass.is_subtype_of(*type)) mark(type);
    }
    if (!klass.component->is_primitive()) row.elements = subtypes_of(*klass.component);
    row.fixed_size = kElementsOffset;
    row.element_size = size_of_type(klass.component->primitive);
    return;
  }
  if (&klass != runtime_.known.class_class) row.fixed_size = klass.instance_size;
  if (klass.super != nullptr && !klass.is_interface()) nodes_[klass.super->id].children.push_back(klass.id);
  for (const Class* interface : klass.interfaces) nodes_[interface->id].children.push_back(klass.id);
  std::ranges::for_each(klass.lineage, mark);
  std::ranges::for_each(klass.all_interfaces, mark);
}

void ClassTable::forget_unloaded() {
  const auto is_gone = [&](ClassId id) { return !runtime_.classes.all_classes()[id]; };
  for (const ClassId id : mapped_) {
    if (!is_gone(id)) continue;
    const SubtypeMap map = nodes_[id].subtypes;
    for (uint8_t& byte : std::span(map.bytes, nodes_.size())) byte &= ~map.mask;
    free_maps_.push_back(map);
  }
  std::erase_if(mapped_, is_gone);
  std::erase_if(arrays_, is_gone);
  for (Node& node : nodes_) std::erase_if(node.children, is_gone);
  searches_.clear();
}

template <typename Visitor>
bool ClassTable::for_each_below(const Class& type, Visitor visit) const {
  std::vector<ClassId> pending = nodes_[type.id].children;
  ankerl::unordered_dense::set<ClassId> seen_interfaces;
  while (!pending.empty()) {
    const Class* klass = runtime_.classes.all_classes()[pending.back()].get();
    pending.pop_back();
    if (klass == nullptr || (klass->is_interface() && !seen_interfaces.insert(klass->id).second)) continue;
    if (!visit(*klass)) return false;
    pending.append_range(nodes_[klass->id].children);
  }
  return true;
}

// Eight maps share their bytes.
SubtypeMap ClassTable::new_map() {
  if (free_maps_.empty()) {
    uint8_t* bytes = map_bytes_.emplace_back(capacity_).data();
    for (uint32_t mask = 1; mask <= UINT8_MAX; mask <<= 1) free_maps_.push_back({bytes, mask});
  }
  const SubtypeMap map = free_maps_.back();
  free_maps_.pop_back();
  return map;
}

SubtypeMap ClassTable::subtypes_of(const Class& type) {
  SubtypeMap& map = nodes_[type.id].subtypes;
  if (map.bytes != nullptr) return map;
  map = new_map();
  mapped_.push_back(type.id);
  const auto mark = [&](const Class& klass) { return (map.bytes[klass.id] |= map.mask) != 0; };
  map.bytes[0] |= map.mask;
  mark(type);
  for_each_below(type, mark);
  for (const ClassId id : arrays_) {
    const Class* array = runtime_.classes.all_classes()[id].get();
    if (array != nullptr && array->is_subtype_of(type)) mark(*array);
  }
  return map;
}

bool ClassTable::is_overridden(const Class& within, const Method& method) {
  Search& search = searches_[{within.id, &method}];
  if (!search.is_overridden && search.classes_seen < nodes_.size()) {
    search.is_overridden = !for_each_below(within, [&](const Class& klass) {
      return klass.id < search.classes_seen || klass.declared_method(method.name, method.descriptor) == nullptr;
    });
    search.classes_seen = static_cast<ClassId>(nodes_.size());
  }
  return search.is_overridden;
}

std::vector<const Class*> ClassTable::concrete_subtypes(const Class& type, size_t limit) const {
  std::vector<const Class*> found;
  const auto add = [&](const Class& klass) {
    if (!klass.flags.is_abstract() && !std::ranges::contains(found, &klass)) found.push_back(&klass);
    return found.size() <= limit;
  };
  if (!add(type) || !for_each_below(type, add)) found.clear();
  return found;
}

bool ClassTable::is_alone_in(const Class& klass, const Class& type) const {
  return for_each_below(type, [&](const Class& other) { return &other == &klass || other.flags.is_abstract(); });
}

}  // namespace glassjar::jit
