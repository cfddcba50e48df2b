#include "debugger/heap_reader.h"

#include <algorithm>
#include <queue>

#include "classfile/bytecode.h"
#include "classfile/descriptor.h"
#include "debugger/class_shapes.h"
#include "debugger/frame_slots.h"
#include "debugger/library_contents.h"
#include "dispatch/method_table.h"
#include "trace/recorder/tracer.h"
#include "trace/recorder/values.h"
#include "trace/records/spelling.h"

namespace glassjar {
namespace {

using debug::HeapValue;
using debug::HeapVariable;
using Kind = debug::HeapClass::Kind;
using Role = debug::Declaration::Role;

// For what only the library's own fields lead to. Through a thread or a class loader, that is the whole library.
constexpr uint32_t kMostInternalValues = 4'000;
// One large array may take a quarter of what is left, or else this many.
constexpr uint32_t kFairShare = 100;
// So many elements, counted from either end, are as far as one link. A large array thus leaves a linked list its turn.
constexpr uint32_t kElementsPerLink = 4;

// Reads the nearest first: what the program's variables and fields lead to, and then the library's insides.
class HeapReader {
 public:
  explicit HeapReader(Tracer& tracer) : tracer_(tracer), runtime_(tracer.speller().runtime()) {}

  void add_frame(const Thread& thread, const Frame& frame);
  void add_statics();
  debug::HeapSnapshot finish() &&;

 private:
  struct Seen {
    uint32_t index;
    bool is_wanted;  // in the first round
  };
  using Waiting = std::pair<uint32_t, uint32_t>;  // a distance from the variables, and an object
  using Queue = std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>>;

  HeapVariable variable_in(const Method& method, const TypedSlot& slot);
  void add_callee(const Frame& frame);
  void set_receiver(const TypedSlot& holder);
  void find_receiver(const Frame& frame, const FrameSlots& slots, bool is_running);
  HeapValue value_of(char type, Value value, bool is_internal = false);
  HeapValue value_of(Object object, bool is_internal = false);
  uint32_t type_of(const Class& klass, bool is_value);
  void open_all(Queue& queue, uint32_t budget);
  void open(uint32_t index, uint32_t distance);

  Tracer& tracer_;
  Runtime& runtime_;
  debug::HeapSnapshot snapshot_;
  ankerl::unordered_dense::map<uint32_t, Seen> seen_;  // by address
  ankerl::unordered_dense::map<std::pair<ClassId, bool>, uint32_t> types_;
  Queue wanted_, internal_;
  uint32_t distance_ = 0;  // of the value that is being read
  bool is_first_round_ = true;
  uint32_t budget_ = 0;
};

uint32_t HeapReader::type_of(const Class& klass, bool is_value) {
  const auto [entry, is_new] = types_.try_emplace({klass.id, is_value}, snapshot_.classes.size());
  if (!is_new) return entry->second;
  debug::HeapClass& shape = snapshot_.classes.emplace_back(shape_of(klass));
  if (is_value) shape.kind = Kind::value;
  // Some of a Class's fields are the VM's own business.
  if (&klass == runtime_.known.class_class) shape.fields.clear();
  return entry->second;
}

HeapValue HeapReader::value_of(Object object, bool is_internal) {
  if (!object) return {.text = "null"};
  const auto [entry, is_new] =
      seen_.try_emplace(object.ref().offset, Seen{static_cast<uint32_t>(snapshot_.objects.size()), false});
  Seen& seen = entry->second;
  if (is_new) {
    debug::HeapObject record{.number = tracer_.speller().number_of(object), .address = object.ref().offset};
    record.type = type_of(object.klass(), tracer_.speller().append_value(record.text, object));
    const Kind kind = snapshot_.classes[record.type].kind;
    if (kind == Kind::array) record.size = object.length();
    if (kind == Kind::value && &object.klass() == runtime_.known.string)
      record.size =
          object.get<Object>(runtime_.known.string_value).length() >> object.get<bool>(runtime_.known.string_coder);
    if (kind == Kind::text) record.text = builder_text(object);
    snapshot_.objects.push_back(std::move(record));
  }
  // The fields of a string or a box are the library's, but an enum's are the program's.
  const debug::HeapClass& shape = snapshot_.classes[snapshot_.objects[seen.index].type];
  if (is_first_round_ && !is_internal && (shape.kind != Kind::value || shape.in_program)) {
    if (!std::exchange(seen.is_wanted, true)) wanted_.emplace(distance_, seen.index);
  } else if (is_new) {
    internal_.emplace(distance_, seen.index);
  }
  return {.object = seen.index};
}

HeapValue HeapReader::value_of(char type, Value value, bool is_internal) {
  if (type == 'L' || type == '[') return value_of(value.object(runtime_), is_internal);
  return {.text = describe_value(Primitive{type, value})};
}

// Reading a value may add objects and classes, so no reference to either is kept across that.
void HeapReader::open(uint32_t index, uint32_t distance) {
  const Object object{runtime_, Ref{snapshot_.objects[index].address}};
  const uint32_t type = snapshot_.objects[index].type;
  const Kind kind = snapshot_.classes[type].kind;
  const uint32_t most = std::max(kFairShare, budget_ / 4);
  std::vector<HeapValue> fields;
  std::vector<HeapValue> elements;
  const auto read_elements = [&](uint32_t count, auto value_at) {
    for (uint32_t i = 0; i < count; ++i) {
      distance_ = distance + 1 + (std::min(i, count - 1 - i) / kElementsPerLink);
      elements.push_back(value_at(i));
    }
  };

  if (kind == Kind::array) {
    const char element = object.klass().name[1];
    read_elements(std::min<uint32_t>(object.length(), most), [&](uint32_t i) {
      return value_of(element, load_value(object, kElementsOffset + (i * size_of_type(element)), element));
    });
  } else if (kind == Kind::list || kind == Kind::set || kind == Kind::map) {
    const std::optional<Contents> contents = contents_of(object, most);
    snapshot_.objects[index].size = contents ? contents->size : debug::kUnknownSize;
    if (contents) read_elements(contents->elements.size(), [&](uint32_t i) { return value_of(contents->elements[i]); });
  }
  distance_ = distance + 1;
  for (size_t i = 0; i < snapshot_.classes[type].fields.size(); ++i) {
    const debug::Declaration& field = snapshot_.classes[type].fields[i];
    const char first = field.descriptor[0];
    fields.push_back(value_of(first, load_value(object, field.place, first), field.role == Role::internal));
  }

  budget_ -= std::min<size_t>(budget_, 1 + fields.size() + elements.size());
  snapshot_.objects[index].fields = std::move(fields);
  snapshot_.objects[index].elements = std::move(elements);
  snapshot_.objects[index].is_read = true;
}

void HeapReader::open_all(Queue& queue, uint32_t budget) {
  for (budget_ = budget; budget_ > 0 && !queue.empty();) {
    const auto [distance, index] = queue.top();
    queue.pop();
    if (!snapshot_.objects[index].is_read) open(index, distance);
  }
}

HeapVariable HeapReader::variable_in(const Method& method, const TypedSlot& slot) {
  HeapVariable variable{
      {.name = printable(slot.name), .descriptor = std::string(slot.descriptor), .place = slot.number}};
  if (slot.declared != nullptr) variable.declaration.signature = generic_type_of(method, *slot.declared);
  if (slot.descriptor.empty()) {
    variable.value.text = "returnAddress";
  } else if (!slot.is_lost()) {
    const bool is_wide = slot_count(slot.descriptor) == 2;
    variable.value = value_of(slot.descriptor[0], {is_wide ? load<uint64_t>(slot.value) : *slot.value});
  }
  return variable;
}

void HeapReader::set_receiver(const TypedSlot& holder) {
  if (holder.is_lost() || *holder.value == 0) return;
  const Object receiver{runtime_, Ref{*holder.value}};
  snapshot_.receiver = value_of(receiver).object;
  for (const Method* body : table_of(receiver.klass()))
    snapshot_.table.push_back({short_method_name(*body), body->owner->in_program});
}

void HeapReader::find_receiver(const Frame& frame, const FrameSlots& slots, bool is_running) {
  const Method& method = *frame.method();
  const Bytecode next = decode_bytecode(method.info->code->bytecode, frame.bci());
  snapshot_.is_before_call = is_running && is_invoke(next.opcode) && has_receiver(next.opcode);
  if (snapshot_.is_before_call) {
    const size_t arguments =
        split_method_descriptor(method.owner->pool().member(next.pool_index()).descriptor).parameters.size();
    if (slots.operands.size() > arguments) set_receiver(slots.operands[slots.operands.size() - arguments - 1]);
  } else if (!slots.locals.empty() && slots.locals[0].name == "this") {
    set_receiver(slots.locals[0]);
  }
}

// Its code need not be plain: until it runs, its first slots hold its arguments.
void HeapReader::add_callee(const Frame& frame) {
  const Method& method = *frame.method();
  debug::HeapFrame record{short_method_name(method)};
  uint32_t slot = 0;
  const auto add = [&](std::string_view name, std::string_view descriptor) {
    record.locals.push_back(variable_in(method, {slot, name, descriptor, nullptr, frame.slots + slot}));
    slot += slot_count(descriptor);
  };
  if (!method.flags.is_static()) {
    set_receiver({.value = frame.slots});
    add("this", method.owner->descriptor());
  }
  for_each_parameter(method.descriptor, [&](std::string_view type) { add("", type); });
  snapshot_.callee = std::move(record);
}

void HeapReader::add_frame(const Thread& thread, const Frame& frame) {
  const Method& method = *frame.method();
  const CodeAttribute& code = *method.info->code;
  const FrameSlots slots = slots_of(thread, frame);
  if (snapshot_.frames.empty()) {
    const Frame& top = *thread.stack.top;
    const bool has_just_called = &top + 1 == &frame && top.method() != nullptr && top.pc == top.code->entry;
    has_just_called ? add_callee(top) : find_receiver(frame, slots, &frame == &top);
  }
  debug::HeapFrame record{short_method_name(method), code.line_at(frame.bci()), frame.bci(), !code.variables.empty()};
  for (const TypedSlot& local : slots.locals) record.locals.push_back(variable_in(method, local));
  for (const TypedSlot& operand : slots.operands) record.operands.push_back(variable_in(method, operand));
  snapshot_.frames.push_back(std::move(record));
}

void HeapReader::add_statics() {
  for (const auto& klass : runtime_.classes.all_classes()) {
    if (!klass || !klass->in_program || klass->state < ClassState::being_initialized || !tracer_.traces(*klass))
      continue;
    const Object mirror = mirror_of(runtime_, *klass);
    debug::StaticFields statics{short_class_name(traced_name(*klass)), mirror.ref().offset};
    for (const Field& field : klass->fields) {
      if (!field.flags.is_static()) continue;
      debug::Declaration declaration = declaration_of(field);
      if (declaration.role == Role::internal) continue;
      const char type = field.descriptor[0];
      statics.fields.push_back({std::move(declaration), value_of(type, load_value(mirror, field.offset, type))});
    }
    if (!statics.fields.empty()) snapshot_.statics.push_back(std::move(statics));
  }
}

debug::HeapSnapshot HeapReader::finish() && {
  open_all(wanted_, kMostHeapValues);
  is_first_round_ = false;
  open_all(internal_, kMostInternalValues);
  snapshot_.collections = static_cast<uint32_t>(runtime_.heap.young_collections() + runtime_.heap.full_collections());
  return std::move(snapshot_);
}

}  // namespace

debug::HeapSnapshot read_heap(Tracer& tracer, const Thread* thread, std::span<const Frame* const> frames) {
  HeapReader reader(tracer);
  for (const Frame* frame : frames) reader.add_frame(*thread, *frame);
  reader.add_statics();
  return std::move(reader).finish();
}

}  // namespace glassjar
