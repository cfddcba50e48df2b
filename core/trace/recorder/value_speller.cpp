#include "trace/recorder/value_speller.h"

#include "trace/recorder/values.h"
#include "trace/records/spelling.h"

namespace glassjar {
namespace {

// The class that declares a constant, which may have a body and so a class of its own.
const Class* enumeration_of(const Class& klass) {
  return klass.lineage.size() > 2 && klass.lineage[1]->name == "java/lang/Enum" ? klass.lineage[2] : nullptr;
}

}  // namespace

void ValueSpeller::append(std::string& text, char type, const Slot* slots) {
  if (type == 'L' || type == '[') return append_object(text, {runtime_, Ref{*slots}});
  text += describe_value(Primitive{type, {type == 'J' || type == 'D' ? load<uint64_t>(slots) : *slots}});
}

const ValueSpeller::Spelling& ValueSpeller::spelling_of(Object object) {
  const Class& klass = object.klass();
  if (klass.id >= spellings_.size()) spellings_.resize(klass.id + 1);
  Spelling& spelling = spellings_[klass.id];
  if (spelling.kind != Kind::unknown) return spelling;
  const Class* enumeration = enumeration_of(klass);
  spelling = {Kind::plain, short_class_name(traced_name(enumeration != nullptr ? *enumeration : klass))};
  if (enumeration != nullptr) spelling.kind = Kind::enumeration;
  if (&klass == runtime_.known.string) spelling.kind = Kind::string;
  if (&klass == runtime_.known.class_class) spelling.kind = Kind::mirror;
  if (unbox(object)) spelling.kind = Kind::box;
  return spelling;
}

void ValueSpeller::append_object(std::string& text, Object object) {
  if (!object || !append_value(text, object)) append_identity(text, object.ref());
}

traced::Id ValueSpeller::number_of(Object object) {
  const traced::Id number = numbers_.find(object);
  return number == traced::kNone ? 0 : number;
}

Ref ValueSpeller::object_numbered(traced::Id number) { return numbers_.object_with(number); }

// An object may be seen before its constructor has filled in its fields.
bool ValueSpeller::has_own_text(Object object) {
  switch (spelling_of(object).kind) {
    case Kind::string: return static_cast<bool>(object.get<Object>(runtime_.known.string_value));
    case Kind::enumeration: return static_cast<bool>(object.get<Object>("name"));
    case Kind::box: return true;
    case Kind::mirror: return object.get<ClassId>(kVmIdOffset) != 0;
    default: return false;
  }
}

bool ValueSpeller::append_value(std::string& text, Object object) {
  if (!has_own_text(object)) return false;
  const Spelling& spelling = spelling_of(object);
  if (spelling.kind == Kind::enumeration) {
    text += spelling.name + '.' + printable_start(object.get<Object>("name"));
  } else if (spelling.kind == Kind::box) {
    text.append(spelling.name) += ' ';
    text += describe_value(*unbox(object));
  } else {
    text += describe_value(object);
  }
  return true;
}

void ValueSpeller::give_number(Ref ref, bool is_under_construction) {
  const Object object{runtime_, ref};
  if (object && (is_under_construction || !has_own_text(object)) && numbers_.find(object) == traced::kNone)
    numbers_.set(object, ++last_number_);
}

void ValueSpeller::append_identity(std::string& text, Ref ref) {
  const Object object{runtime_, ref};
  if (!object) {
    text += "null";
    return;
  }
  const std::string& name = spelling_of(object).name;
  text += name;
  if (object.klass().is_array())
    text.insert(text.size() - name.size() + name.find('[') + 1, fmt::format_int(object.length()).c_str());
  if (const traced::Id number = number_of(object)) text.append(" #").append(fmt::format_int(number).c_str());
}

}  // namespace glassjar
