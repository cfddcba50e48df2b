#include "tracer/value_speller.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "classfile/modified_utf8.h"
#include "trace/spelling.h"
#include "tracer/values.h"

namespace glassjar {
namespace {

constexpr size_t kMaxUnits = 60;

bool is_high_surrogate(char16_t unit) { return unit >= 0xD800 && unit <= 0xDBFF; }

std::string as_printable(std::u16string_view units) {
  if (std::ranges::all_of(units, [](char16_t unit) { return unit >= ' ' && unit <= '~'; }))
    return {units.begin(), units.end()};
  return printable(encode_modified_utf8(units));
}

// As a literal of Java's.
void append_quoted(std::string& text, std::u16string_view units, char quote) {
  constexpr std::u16string_view kEscaped = u"\n\t\r\\", kEscapes = u"ntr\\";
  std::u16string escaped;
  for (const char16_t unit : units) {
    const size_t place = kEscaped.find(unit);
    if (place != std::u16string_view::npos || unit == quote) escaped += u'\\';
    escaped += place != std::u16string_view::npos ? kEscapes[place] : unit;
  }
  text += quote;
  text += as_printable(escaped);
  text += quote;
}

void append_string(std::string& text, Object string) {
  std::u16string units = first_units(string, kMaxUnits + 1);
  const bool is_cut = units.size() > kMaxUnits;
  if (is_cut) units.resize(is_high_surrogate(units[kMaxUnits - 1]) ? kMaxUnits - 1 : kMaxUnits);
  append_quoted(text, units, '"');
  if (is_cut) text += "…";
}

std::string spell_floating(std::floating_point auto number, std::string_view suffix) {
  if (std::isnan(number)) return "NaN";
  if (std::isinf(number)) return number > 0 ? "Infinity" : "-Infinity";
  std::string digits = fmt::format("{}", number);
  if (digits.find_first_of(".e") == std::string::npos) digits += ".0";
  return digits.append(suffix);
}

void append_primitive(std::string& text, Primitive primitive) {
  const Value value = primitive.value;
  switch (primitive.type) {
    case 'C': return append_quoted(text, std::u16string(1, static_cast<char16_t>(value.bits)), '\'');
    case 'F': text += spell_floating(std::bit_cast<float>(value.as_int()), "f"); return;
    case 'D': text += spell_floating(std::bit_cast<double>(value.bits), ""); return;
    case 'I': text += fmt::format_int(value.as_int()).c_str(); return;
    default: text += describe_value(primitive);
  }
}

// The class that declares a constant, which may have a body and so a class of its own.
const Class* enumeration_of(const Class& klass) {
  return klass.lineage.size() > 2 && klass.lineage[1]->name == "java/lang/Enum" ? klass.lineage[2] : nullptr;
}

}  // namespace

void ValueSpeller::append(std::string& text, char type, const Slot* slots) {
  if (type == 'L' || type == '[') return append_object(text, {runtime_, Ref{*slots}});
  append_primitive(text, {type, {type == 'J' || type == 'D' ? load<uint64_t>(slots) : *slots}});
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

// An object may be seen before its constructor has filled in its fields.
void ValueSpeller::append_object(std::string& text, Object object) {
  if (!object) return append_identity(text, {});
  const Spelling& spelling = spelling_of(object);
  if (spelling.kind == Kind::string && object.get<Object>(runtime_.known.string_value)) {
    append_string(text, object);
  } else if (spelling.kind == Kind::enumeration && object.get<Object>("name")) {
    text += spelling.name + '.' + as_printable(first_units(object.get<Object>("name"), kMaxUnits));
  } else if (spelling.kind == Kind::box) {
    text.append(spelling.name) += ' ';
    append_primitive(text, *unbox(object));
  } else if (spelling.kind == Kind::mirror && object.get<ClassId>(kVmIdOffset) != 0) {
    text += describe_value(object);
  } else {
    append_identity(text, object.ref());
  }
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
  traced::Id number = numbers_.find(object);
  if (number == traced::kNone) numbers_.set(object, number = ++last_number_);
  text.append(" #").append(fmt::format_int(number).c_str());
}

}  // namespace glassjar
