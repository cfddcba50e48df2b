#include "debugger/library_contents.h"

#include <algorithm>
#include <ranges>

#include "trace/recorder/values.h"

namespace glassjar {
namespace {

using Kind = debug::HeapClass::Kind;

const Field* find_field(Object object, std::string_view name) {
  if (!object) return nullptr;
  for (const Class* ancestor : object.klass().lineage) {
    const auto found = std::ranges::find(ancestor->fields, name, &Field::name);
    if (found != ancestor->fields.end() && !found->flags.is_static()) return &*found;
  }
  return nullptr;
}

// These give null or 0 for null, and for an object that has no such field.
Object part(Object object, std::string_view name) {
  const Field* field = find_field(object, name);
  return field != nullptr && field->descriptor.size() > 1 ? object.get<Object>(field->offset) : Object{};
}

uint32_t count(Object object, std::string_view name) {
  const Field* field = find_field(object, name);
  return field != nullptr && field->descriptor == "I" ? std::max(object.get<int32_t>(field->offset), 0) : 0;
}

uint32_t length(Object array) {
  return array && array.klass().is_array() && !array.klass().component->is_primitive() ? array.length() : 0;
}

class Gatherer {
 public:
  explicit Gatherer(uint32_t most) : most_(most) {}

  void add(Object element) {
    if (!is_full()) contents.elements.push_back(element);
  }
  void add_entry(Object key, Object value) {
    if (contents.elements.size() + 2 > most_) most_ = 0;
    add(key);
    add(value);
  }
  // Those from `first` on, going round.
  void add_range(Object array, uint32_t size, uint32_t first = 0) {
    contents.size = std::min(size, length(array));
    for (uint32_t i = 0; i < contents.size && !is_full(); ++i) add(array.at((first + i) % length(array)));
  }
  void add_chain(Object node, std::string_view next, std::string_view value = "value") {
    for (; node && !is_full(); node = part(node, next)) add_entry(part(node, "key"), part(node, value));
  }
  [[nodiscard]] bool is_full() const { return contents.elements.size() >= most_; }
  [[nodiscard]] uint32_t room() const { return most_; }

  Contents contents;
  bool is_known = true;
  uint32_t wrappers = 0;  // passed so far

 private:
  uint32_t most_;
};

void read_counted_array(Gatherer& out, Object list, std::string_view array, std::string_view size) {
  out.add_range(part(list, array), count(list, size));
}

void read_whole_array(Gatherer& out, Object array) { out.add_range(array, length(array)); }

void read_linked_list(Gatherer& out, Object list) {
  out.contents.size = count(list, "size");
  for (Object node = part(list, "first"); node && !out.is_full(); node = part(node, "next"))
    out.add(part(node, "item"));
}

void read_deque(Gatherer& out, Object deque) {
  const Object ring = part(deque, "elements");
  const uint32_t head = count(deque, "head");
  if (length(ring) > 0) out.add_range(ring, (count(deque, "tail") + length(ring) - head) % length(ring), head);
}

// The nodes of a bucket that has become a tree are still chained.
void read_buckets(Gatherer& out, Object map, uint32_t size) {
  out.contents.size = size;
  const Object table = part(map, "table");
  for (uint32_t i = 0; i < length(table) && !out.is_full(); ++i) out.add_chain(table.at(i), "next");
}

// While it is resized, some buckets only point to the next table.
void read_concurrent_buckets(Gatherer& out, Object map) {
  out.contents.size = static_cast<uint32_t>(map.get<int64_t>("baseCount"));
  const Object cells = part(map, "counterCells");
  for (uint32_t i = 0; i < length(cells); ++i) {
    if (cells.at(i)) out.contents.size += static_cast<uint32_t>(cells.at(i).get<int64_t>("value"));
  }
  for (const Object table : {part(map, "table"), part(map, "nextTable")}) {
    for (uint32_t i = 0; i < length(table) && !out.is_full(); ++i) {
      out.add_chain(part(table.at(i), "key") ? table.at(i) : part(table.at(i), "first"), "next", "val");
    }
  }
}

void read_linked_map(Gatherer& out, Object map) {
  out.contents.size = count(map, "size");
  out.add_chain(part(map, "head"), "after");
}

void read_tree(Gatherer& out, Object map) {
  constexpr size_t kDeepest = 64;  // twice the bits of a size
  out.contents.size = count(map, "size");
  std::vector<Object> above;
  for (Object node = part(map, "root"); !out.is_full(); above.pop_back()) {
    for (; node && above.size() < kDeepest; node = part(node, "left")) above.push_back(node);
    if (above.empty()) return;
    out.add_entry(part(above.back(), "key"), part(above.back(), "value"));
    node = part(above.back(), "right");
  }
}

// A value that is null is stored as a stand-in.
void read_enum_map(Gatherer& out, Object map) {
  out.contents.size = count(map, "size");
  const Object keys = part(map, "keyUniverse");
  const Object values = part(map, "vals");
  for (uint32_t i = 0; i < std::min(length(keys), length(values)); ++i) {
    if (const Object value = values.at(i))
      out.add_entry(keys.at(i), value.klass().name.starts_with("java/util/EnumMap$") ? Object{} : value);
  }
}

// A missing second element is stored as the library's own EMPTY.
void read_one_or_two(Gatherer& out, Object collection) {
  Runtime& runtime = collection.runtime();
  const Class* outer = runtime.classes.boot_loader().find("java/util/ImmutableCollections");
  const Object second = part(collection, "e1");
  const bool has_two = second && outer != nullptr && second != get_static<Object>(runtime, *outer, "EMPTY");
  out.contents.size = has_two ? 2 : 1;
  out.add(part(collection, "e0"));
  if (has_two) out.add(second);
}

void read_open_set(Gatherer& out, Object set) {
  out.contents.size = count(set, "size");
  const Object table = part(set, "elements");
  for (uint32_t i = 0; i < length(table) && !out.is_full(); ++i) {
    if (table.at(i)) out.add(table.at(i));
  }
}

void read_open_map(Gatherer& out, Object map) {
  out.contents.size = count(map, "size");
  const Object table = part(map, "table");
  for (uint32_t i = 0; i + 1 < length(table) && !out.is_full(); i += 2) {
    if (table.at(i)) out.add_entry(table.at(i), table.at(i + 1));
  }
}

void read_element(Gatherer& out, Object collection) {
  out.contents.size = 1;
  out.add(part(collection, "element"));
}

void read_entry(Gatherer& out, Object map, std::string_view key, std::string_view value) {
  out.contents.size = 1;
  out.add_entry(part(map, key), part(map, value));
}

void read_nothing(Gatherer& /*out*/, Object /*collection*/) {}
void read_keys(Gatherer& out, Object map);
void read_wrapped(Gatherer& out, Object inner);

struct Reading {
  std::string_view class_name;  // within java/util
  Kind kind;
  void (*read)(Gatherer& out, Object collection);
};

// clang-format off
constexpr Reading kReadings[] = {
    {"ArrayList", Kind::list, [](Gatherer& out, Object it) { read_counted_array(out, it, "elementData", "size"); }},
    {"Vector", Kind::list, [](Gatherer& out, Object it) { read_counted_array(out, it, "elementData", "elementCount"); }},
    {"PriorityQueue", Kind::list, [](Gatherer& out, Object it) { read_counted_array(out, it, "queue", "size"); }},
    {"LinkedList", Kind::list, read_linked_list},
    {"ArrayDeque", Kind::list, read_deque},
    {"Arrays$ArrayList", Kind::list, [](Gatherer& out, Object it) { read_whole_array(out, part(it, "a")); }},
    {"concurrent/CopyOnWriteArrayList", Kind::list, [](Gatherer& out, Object it) { read_whole_array(out, part(it, "array")); }},
    {"ImmutableCollections$List12", Kind::list, read_one_or_two},
    {"ImmutableCollections$ListN", Kind::list, [](Gatherer& out, Object it) { read_whole_array(out, part(it, "elements")); }},
    {"Collections$EmptyList", Kind::list, read_nothing},
    {"Collections$SingletonList", Kind::list, read_element},
    {"Collections$UnmodifiableList", Kind::list, [](Gatherer& out, Object it) { read_wrapped(out, part(it, "c")); }},
    {"Collections$SynchronizedList", Kind::list, [](Gatherer& out, Object it) { read_wrapped(out, part(it, "c")); }},

    {"HashSet", Kind::set, [](Gatherer& out, Object it) { read_keys(out, part(it, "map")); }},
    {"TreeSet", Kind::set, [](Gatherer& out, Object it) { read_keys(out, part(it, "m")); }},
    {"concurrent/ConcurrentHashMap$KeySetView", Kind::set, [](Gatherer& out, Object it) { read_keys(out, part(it, "map")); }},
    {"ImmutableCollections$Set12", Kind::set, read_one_or_two},
    {"ImmutableCollections$SetN", Kind::set, read_open_set},
    {"Collections$EmptySet", Kind::set, read_nothing},
    {"Collections$SingletonSet", Kind::set, read_element},
    {"Collections$UnmodifiableSet", Kind::set, [](Gatherer& out, Object it) { read_wrapped(out, part(it, "c")); }},
    {"Collections$SynchronizedSet", Kind::set, [](Gatherer& out, Object it) { read_wrapped(out, part(it, "c")); }},

    {"HashMap", Kind::map, [](Gatherer& out, Object it) { read_buckets(out, it, count(it, "size")); }},
    {"Hashtable", Kind::map, [](Gatherer& out, Object it) { read_buckets(out, it, count(it, "count")); }},
    {"Properties", Kind::map, [](Gatherer& out, Object it) { read_wrapped(out, part(it, "map")); }},
    {"LinkedHashMap", Kind::map, read_linked_map},
    {"TreeMap", Kind::map, read_tree},
    {"EnumMap", Kind::map, read_enum_map},
    {"concurrent/ConcurrentHashMap", Kind::map, read_concurrent_buckets},
    {"ImmutableCollections$Map1", Kind::map, [](Gatherer& out, Object it) { read_entry(out, it, "k0", "v0"); }},
    {"ImmutableCollections$MapN", Kind::map, read_open_map},
    {"Collections$EmptyMap", Kind::map, read_nothing},
    {"Collections$SingletonMap", Kind::map, [](Gatherer& out, Object it) { read_entry(out, it, "k", "v"); }},
    {"Collections$UnmodifiableMap", Kind::map, [](Gatherer& out, Object it) { read_wrapped(out, part(it, "m")); }},
    {"Collections$SynchronizedMap", Kind::map, [](Gatherer& out, Object it) { read_wrapped(out, part(it, "m")); }},
};
// clang-format on

const Reading* reading_of(const Class& klass) {
  constexpr std::string_view kPackage = "java/util/";
  for (const Class* ancestor : klass.lineage | std::views::reverse) {
    if (!ancestor->name.starts_with(kPackage)) continue;
    const std::string_view name = std::string_view(ancestor->name).substr(kPackage.size());
    const auto* found = std::ranges::find(kReadings, name, &Reading::class_name);
    if (found != std::end(kReadings)) return found;
  }
  return nullptr;
}

// Null is what a wrapper holds until its constructor has run.
void read_wrapped(Gatherer& out, Object inner) {
  constexpr uint32_t kMostWrappers = 8;
  const Reading* reading = inner ? reading_of(inner.klass()) : nullptr;
  out.is_known = reading != nullptr && ++out.wrappers <= kMostWrappers;
  if (out.is_known) reading->read(out, inner);
}

void read_keys(Gatherer& out, Object map) {
  Gatherer entries(2 * out.room());
  entries.wrappers = out.wrappers;
  read_wrapped(entries, map);
  out.is_known = entries.is_known;
  out.contents.size = entries.contents.size;
  for (size_t key = 0; key < entries.contents.elements.size(); key += 2) out.add(entries.contents.elements[key]);
}

}  // namespace

Kind contents_kind(const Class& klass) {
  if (klass.super != nullptr && klass.super->name == "java/lang/AbstractStringBuilder") return Kind::text;
  const Reading* reading = reading_of(klass);
  return reading != nullptr ? reading->kind : Kind::instance;
}

std::optional<Contents> contents_of(Object collection, uint32_t most) {
  Gatherer gatherer(most);
  read_wrapped(gatherer, collection);
  return gatherer.is_known ? std::optional(std::move(gatherer.contents)) : std::nullopt;
}

std::string builder_text(Object builder) {
  const Object value = part(builder, "value");
  if (!value) return "";
  return describe_units(value.elements<uint8_t>(), builder.get<bool>("coder"), count(builder, "count"));
}

}  // namespace glassjar
