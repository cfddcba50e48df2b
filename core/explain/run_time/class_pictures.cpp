#include "explain/run_time/class_pictures.h"

#include <algorithm>
#include <functional>

#include "explain/bridges.h"
#include "explain/call_scene.h"
#include "messages/labels.h"
#include "messages/run_time.h"

namespace glassjar {
namespace {

std::string label_of(const KnownMethod& method) {
  return method.is_bridge() ? msg::label_bridge({.method = method.signature()}).plain() : method.signature();
}

// What a picture points out. Any of them may be missing.
struct Marks {
  const KnownClass* declared = nullptr;
  const KnownClass* receiver = nullptr;
  std::string_view name;
  KnownMethod resolved, selected;
  std::span<const traced::Id> searched;
};

HierarchyLevel level_of(const KnownClass& type, const Marks& marks) {
  HierarchyLevel level{.label = type.label(),
                       .is_interface = type.file().flags.is_interface(),
                       .is_declared_type = &type == marks.declared,
                       .is_receiver = &type == marks.receiver,
                       .searched = std::ranges::contains(marks.searched, type.id)};
  for (const KnownMethod& method : methods_named(type, marks.name)) {
    const auto differs = [&](const KnownMethod& other) { return !other || other.parameters() != method.parameters(); };
    const bool is_overload =
        differs(marks.resolved) && differs(marks.selected ? written_method(marks.selected) : marks.selected);
    level.members.push_back({label_of(method), method == marks.resolved, method == marks.selected, is_overload});
  }
  return level;
}

// The interfaces come first.
std::vector<const KnownClass*> from_the_top(const KnownClass& bottom) {
  std::vector<const KnownClass*> types = bottom.supertypes();
  // A type has more supertypes than any type above it.
  std::ranges::stable_sort(types, {}, [](const KnownClass* type) {
    return std::pair(!type->file().flags.is_interface(), type->supertypes().size());
  });
  return types;
}

bool bears_on_the_call(const HierarchyLevel& level) {
  return !level.is_interface || level.is_declared_type || !level.members.empty();
}

// With the program's own interfaces, and those through which a class comes by one that is shown.
ClassPictures pictures_above(const KnownClass& bottom, const Marks& marks) {
  ClassPictures pictures;
  std::vector<const KnownClass*> shown;
  for (const KnownClass* type : from_the_top(bottom)) {
    HierarchyLevel level = level_of(*type, marks);
    std::vector<size_t> interfaces;
    for (const KnownClass* interface : type->interfaces) {
      const auto found = std::ranges::find(shown, interface);
      if (found != shown.end()) interfaces.push_back(found - shown.begin());
    }
    if (!bears_on_the_call(level) && !type->traced.in_program && interfaces.empty()) continue;
    shown.push_back(type);
    pictures.hierarchy.push_back(std::move(level));
    pictures.interfaces.push_back(std::move(interfaces));
  }
  return pictures;
}

Marks marks_of(const CallScene& scene) {
  return {scene.referenced, scene.receiver, scene.name, scene.resolved, scene.selected, scene.call.searched};
}

// As the VM gave it. A trace that has grown too large keeps no tables.
std::vector<KnownMethod> table_of(const KnownClass& type) {
  std::vector<KnownMethod> table;
  for (const traced::TableEntry& entry : type.traced.table) {
    const KnownClass* owner = &type;
    while (owner->id != entry.owner) owner = owner->super;
    table.push_back({owner, &owner->file().methods.at(entry.method)});
  }
  return table;
}

std::optional<MethodTables> tables_of(const KnownClass& child, const KnownClass* declared) {
  if (child.super == nullptr || child.traced.table.empty() || child.file().flags.is_interface()) return {};
  const bool is_above = declared != nullptr && declared != &child && !declared->file().flags.is_interface() &&
                        child.is_subtype_of(*declared);
  const KnownClass& parent = is_above ? *declared : *child.super;
  const std::vector<KnownMethod> inherited = table_of(parent);
  MethodTables tables{.parent = parent.label(), .child = child.label()};
  for (const KnownMethod& body : table_of(child)) {
    MethodTables::Slot slot{.signature = label_of(body),
                            .in_child = body.owner->label(),
                            .is_abstract_in_child = body.info->flags.is_abstract(),
                            .is_from_library = !body.owner->traced.in_program};
    if (tables.slots.size() < inherited.size()) {
      const KnownMethod& before = inherited[tables.slots.size()];
      slot.in_parent = before.owner->label();
      slot.is_overridden = before != body;
      slot.is_abstract_in_parent = before.info->flags.is_abstract();
    }
    tables.slots.push_back(std::move(slot));
  }
  return tables;
}

void mark_slot(const CallScene& scene, MethodTables& tables) {
  if (scene.call.selected == traced::kNone) return;
  if (scene.site.binding != traced::Binding::dynamic) {
    tables.note = msg::table_unused();
    return;
  }
  tables.used_slot = slot_used(scene);
  if (!tables.used_slot) {
    tables.note = msg::table_default();
  } else if (scene.catalog.method(scene.site.resolved).table_slot == traced::kNone) {
    tables.note = msg::table_interface({.slot = *tables.used_slot});
  } else {
    tables.note = msg::table_slot({.slot = *tables.used_slot, .type = code(tables.child)});
  }
}

const KnownClass* bottom_of(const CallScene& scene) {
  return scene.receiver != nullptr ? scene.receiver : scene.referenced;
}

}  // namespace

std::optional<uint32_t> slot_used(const CallScene& scene) {
  for (const traced::Id method : {scene.site.resolved, scene.call.selected}) {
    if (const traced::Id slot = scene.catalog.method(method).table_slot; slot != traced::kNone) return slot;
  }
  return std::nullopt;
}

std::vector<HierarchyLevel> hierarchy_of(const CallScene& scene) {
  if (bottom_of(scene) == nullptr) return {};
  std::vector<HierarchyLevel> levels = pictures_above(*bottom_of(scene), marks_of(scene)).hierarchy;
  std::erase_if(levels, std::not_fn(bears_on_the_call));
  return levels;
}

ClassPictures pictures_of(const CallScene& scene) {
  if (bottom_of(scene) == nullptr) return {};
  ClassPictures pictures = pictures_above(*bottom_of(scene), marks_of(scene));
  pictures.tables = tables_of(*bottom_of(scene), scene.referenced);
  if (pictures.tables) mark_slot(scene, *pictures.tables);
  return pictures;
}

ClassPictures pictures_of(const KnownMethod& entered, const KnownClass* receiver) {
  if (!entered) return {};
  const KnownClass& bottom = receiver != nullptr ? *receiver : *entered.owner;
  ClassPictures pictures =
      pictures_above(bottom, {.receiver = receiver, .name = entered.info->name, .selected = entered});
  pictures.tables = tables_of(bottom, nullptr);
  return pictures;
}

}  // namespace glassjar
