#pragma once

#include "debugger/heap_records.h"
#include "trace/records/packing.h"

// A snapshot as bytes, to pass from the VM's worker to the page. Both ends are of one build.
namespace glassjar::debug {

using traced::Is;

auto fields(Is<HeapValue> auto& r) { return std::tie(r.text, r.object); }
auto fields(Is<Declaration> auto& r) {
  return std::tie(r.name, r.descriptor, r.signature, r.owner, r.place, r.role, r.is_link);
}
auto fields(Is<HeapVariable> auto& r) { return std::tie(r.declaration, r.value); }
auto fields(Is<HeapClass> auto& r) {
  return std::tie(r.name, r.description, r.kind, r.in_program, r.element_type, r.fields);
}
auto fields(Is<HeapObject> auto& r) {
  return std::tie(r.type, r.number, r.address, r.text, r.size, r.is_read, r.fields, r.elements);
}
auto fields(Is<HeapFrame> auto& r) { return std::tie(r.method, r.line, r.bci, r.has_names, r.locals, r.operands); }
auto fields(Is<StaticFields> auto& r) { return std::tie(r.owner, r.address, r.fields); }
auto fields(Is<TableSlot> auto& r) { return std::tie(r.method, r.in_program); }
auto fields(Is<HeapSnapshot> auto& r) {
  return std::tie(r.frames, r.callee, r.statics, r.classes, r.objects, r.receiver, r.is_before_call, r.table,
                  r.collections);
}

inline std::vector<uint8_t> pack(const HeapSnapshot& snapshot) {
  std::vector<uint8_t> bytes;
  Packer{bytes}.pack(snapshot);
  return bytes;
}

inline HeapSnapshot unpack_heap(std::span<const uint8_t> bytes) {
  HeapSnapshot snapshot;
  Unpacker{bytes}.unpack(snapshot);
  return snapshot;
}

}  // namespace glassjar::debug
