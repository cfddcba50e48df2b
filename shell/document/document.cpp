#include "document/document.h"

#include <fmt/format.h>
#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>
#include <charconv>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "base/try.h"
#include "messages/sharing.h"

namespace glassjar {
namespace {

using Json = nlohmann::json;
using Failure = std::unexpected<std::string>;

constexpr std::string_view kMagic = "glassjar ";
constexpr size_t kFormat = 1;
constexpr size_t kMaxIndexBytes = size_t{16} << 20;
constexpr ptrdiff_t kMaxIndexBrackets = 200'000;  // each costs the JSON library some 100 bytes
constexpr size_t kBestDeflateRatio = 1032;
// Larger work is mostly jars, which do not shrink.
constexpr size_t kMaxDeflatedBytes = size_t{2} << 20;
constexpr auto kRoles = std::to_array<std::string_view>({"program", "library", "data"});
constexpr auto kViews =
    std::to_array<std::string_view>({"why", "bytecode", "pool", "sites", "classes", "sequence", "threads", "objects"});

Failure damaged() { return Failure(msg::share_flaw_damaged().plain()); }

std::string_view as_text(std::span<const uint8_t> bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

std::expected<size_t, std::string> take_number(std::string_view& text, char terminator) {
  size_t number = 0;
  const char* const end = text.data() + text.size();
  const auto [after, error] = std::from_chars(text.data(), end, number);
  if (error != std::errc() || after == end || *after != terminator) return damaged();
  text = {after + 1, end};
  return number;
}

std::expected<std::string, std::string> unpack(std::string_view file, size_t limit) {
  if (!file.starts_with(kMagic)) return damaged();
  file.remove_prefix(kMagic.size());
  const size_t format = TRY(take_number(file, ' '));
  if (format > kFormat) return Failure(msg::share_flaw_format({.number = format}).plain());
  const size_t size = TRY(take_number(file, '\n'));
  if (size > limit) return Failure(msg::share_flaw_size({.size = limit >> 20}).plain());
  if (format != kFormat || size / kBestDeflateRatio > file.size()) return damaged();

  std::string contents(size, '\0');
  uLongf unpacked = size;
  const int status = uncompress(reinterpret_cast<Bytef*>(contents.data()), &unpacked,
                                reinterpret_cast<const Bytef*>(file.data()), file.size());
  if (status != Z_OK || unpacked != size) return damaged();
  return contents;
}

// These throw where the index is not what it should be, as the JSON library does.

template <typename Number>
Number whole_number(const Json& json) {
  if (!json.is_number_integer() || !std::in_range<Number>(json.get<int64_t>())) throw std::out_of_range("number");
  return json.get<Number>();
}

// The bytes of the entries of an index, which are asked for in order.
class Bodies {
 public:
  Bodies(std::string_view after_index, const FindApart& find) : rest_(after_index), find_(find) {}

  std::optional<SharedBytes> take(const Json& entry) {
    const auto size = whole_number<uint32_t>(entry.at("size"));
    if (entry.contains("hash")) {
      if (!find_) throw std::out_of_range("hash");
      return find_(entry.at("path"), entry["hash"]);
    }
    const std::string_view body = std::exchange(rest_, rest_.substr(size)).substr(0, size);
    return SharedBytes(body.begin(), body.end());
  }

 private:
  std::string_view rest_;
  const FindApart& find_;
};

// None if one of their sources is lost.
Compilations read_compilations(const Json& listed, Bodies& bodies) {
  if (listed.size() > kMaxCompilations) throw std::out_of_range("compilations");
  Compilations compilations;
  bool is_whole = true;
  for (const Json& entries : listed) {
    auto& sources = compilations.emplace_back();
    for (const Json& entry : entries) {
      const auto body = bodies.take(entry);
      is_whole &= body.has_value();
      sources.push_back({entry.at("path"), body.value_or(SharedBytes())});
    }
    if (sources.empty()) throw std::out_of_range("compilation");
  }
  return is_whole ? compilations : Compilations();
}

Document::Role role_of(const Json& entry) {
  const auto role = std::ranges::find(kRoles, entry.value("role", "program")) - kRoles.begin();
  if (role == std::ssize(kRoles)) throw std::out_of_range("role");
  return static_cast<Document::Role>(role);
}

debug::Position read_position(const Json& json) {
  debug::Position position{.next = {json.at("class"), json.at("method"), whole_number<uint16_t>(json.at("bci"))},
                           .visit = whole_number<uint64_t>(json.at("visit"))};
  for (const Json& local : json.value("locals", Json::array()))
    position.locals.push_back({whole_number<uint16_t>(local.at(0)), whole_number<uint32_t>(local.at(1))});
  return position;
}

Json write_position(const debug::Position& position) {
  const auto& [class_name, method, bci] = position.next;
  Json json{{"class", class_name}, {"method", method}, {"bci", bci}, {"visit", position.visit}};
  for (const auto [slot, bits] : position.locals) json["locals"].push_back(Json::array({slot, bits}));
  return json;
}

EventName read_event(const Json& json) {
  return {json.value("event", "call"), json.at("caller"), whole_number<int32_t>(json.at("line")), json.at("symbolic"),
          whole_number<uint32_t>(json.at("occurrence"))};
}

std::optional<debug::Position> read_after(const Json& event) {
  return event.contains("after") ? std::optional(read_position(event["after"])) : std::nullopt;
}

Json write_event(const EventName& name, const std::optional<debug::Position>& after) {
  Json json{{"caller", name.caller}, {"line", name.line}, {"symbolic", name.symbolic}, {"occurrence", name.occurrence}};
  if (name.event != "call") json["event"] = name.event;
  if (after) json["after"] = write_position(*after);
  return json;
}

LessonText read_lesson(const Json& json) {
  LessonText lesson{.title = json.value("title", ""), .question = json.value("question", "")};
  for (const Json& moment : json.value("moments", Json::array())) {
    lesson.moments.push_back({read_event(moment.at("at")), read_after(moment.at("at")),
                              LessonText::view_named(moment.value("view", "")), moment.value("note", "")});
  }
  return lesson;
}

Json write_lesson(const LessonText& lesson) {
  Json json{{"title", lesson.title}, {"question", lesson.question}};
  for (const auto& [at, after, view, note] : lesson.moments)
    json["moments"].push_back(
        {{"at", write_event(at, after)}, {"view", kViews[std::to_underlying(view)]}, {"note", note}});
  return json;
}

Document read_contents(const Json& index, Bodies bodies) {
  Document document{.folder = index.value("folder", ""),
                    .replaced_classes = index.value("replaced", std::set<std::string>()),
                    .main_class = index.value("main", ""),
                    .arguments = index.value("arguments", ""),
                    .packages = index.value("packages", ""),
                    .options = index.value("options", ""),
                    // Every jar was traced before there was a choice.
                    .traces_libraries = index.value("libraries", true),
                    .schedule = whole_number<uint32_t>(index.value("schedule", Json(0))),
                    .encoding = index.value("encoding", ""),
                    .time_zone = index.value("timeZone", ""),
                    .input = index.value("input", ""),
                    .input_ends = index.value("inputEnds", false)};
  for (const Json& entry : index.at("files")) {
    if (auto body = bodies.take(entry)) {
      document.files.push_back({entry.at("path"), role_of(entry), *std::move(body), entry.value("typed", false)});
    }
  }
  document.compilations = read_compilations(index.value("compilations", Json::array()), bodies);
  document.built = read_compilations(index.value("built", Json::array()), bodies);
  if (index.contains("selected")) {
    document.selected = read_event(index["selected"]);
    document.after = read_after(index["selected"]);
  }
  if (index.contains("lesson")) document.lesson = read_lesson(index["lesson"]);
  return document;
}

// Adds to `bodies` what the index lists, in its order.
std::string write_index(const Document& document, const KeepApart& keep, std::vector<std::string_view>& bodies) {
  const auto entry = [&](const std::string& path, const SharedBytes& body) {
    Json listed{{"path", path}, {"size", body.size()}};
    if (const std::string hash = keep ? keep(path, body) : ""; !hash.empty()) {
      listed["hash"] = hash;
    } else {
      bodies.push_back(body.text());
    }
    return listed;
  };
  Json index{{"files", Json::array()}};
  for (const auto& [path, role, bytes, is_typed] : document.files) {
    Json& listed = index["files"].emplace_back(entry(path, bytes));
    if (role != Document::Role::program) listed["role"] = kRoles[static_cast<size_t>(role)];
    if (is_typed) listed["typed"] = true;
  }
  for (const auto& [key, compilations] :
       {std::pair("compilations", &document.compilations), {"built", &document.built}}) {
    for (const auto& sources : *compilations) {
      Json& listed = index[key].emplace_back();
      for (const auto& [path, bytes] : sources) listed.push_back(entry(path, bytes));
    }
  }
  if (!document.replaced_classes.empty()) index["replaced"] = document.replaced_classes;
  for (const auto& [key, text] : {std::pair("folder", document.folder),
                                  {"main", document.main_class},
                                  {"arguments", document.arguments},
                                  {"packages", document.packages},
                                  {"options", document.options},
                                  {"encoding", document.encoding},
                                  {"timeZone", document.time_zone},
                                  {"input", document.input}}) {
    if (!text.empty()) index[key] = text;
  }
  if (!document.traces_libraries) index["libraries"] = false;
  if (document.schedule != 0) index["schedule"] = document.schedule;
  if (document.input_ends) index["inputEnds"] = true;
  if (document.selected) index["selected"] = write_event(*document.selected, document.after);
  if (document.lesson) index["lesson"] = write_lesson(*document.lesson);
  return index.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
}

// The parts are deflated one after another, as joining them would copy every file.
std::vector<uint8_t> pack(std::span<const std::string_view> parts, int level) {
  size_t size = 0;
  for (const std::string_view part : parts) size += part.size();
  const std::string head = fmt::format("{}{} {}\n", kMagic, kFormat, size);

  z_stream stream{};
  if (deflateInit(&stream, size > kMaxDeflatedBytes ? Z_NO_COMPRESSION : level) != Z_OK) throw std::bad_alloc();
  std::vector<uint8_t> file(head.begin(), head.end());
  stream.avail_out = deflateBound(&stream, size);
  file.resize(head.size() + stream.avail_out);
  stream.next_out = &file[head.size()];
  for (const std::string_view part : parts) {
    stream.next_in = reinterpret_cast<const Bytef*>(part.data());
    stream.avail_in = part.size();
    deflate(&stream, Z_NO_FLUSH);
  }
  deflate(&stream, Z_FINISH);
  file.resize(head.size() + stream.total_out);
  deflateEnd(&stream);
  return file;
}

}  // namespace

LessonText::View LessonText::view_named(std::string_view name) {
  const auto index = std::ranges::find(kViews, name) - kViews.begin();
  return index == std::ssize(kViews) ? View::why : static_cast<View>(index);
}

bool LessonText::is_within_limits() const {
  const auto fits = [](const std::string& text) { return text.size() <= kMaxTextBytes; };
  return moments.size() <= kMaxMoments && fits(title) && fits(question) &&
         std::ranges::all_of(moments, fits, &Moment::note);
}

std::expected<Document, std::string> read_workspace_file(std::span<const uint8_t> bytes, size_t limit,
                                                         const FindApart& find) {
  const std::string contents = TRY(unpack(as_text(bytes), limit));
  const size_t index_size = contents.find('\n');
  if (index_size == std::string::npos) return damaged();
  const std::string_view all = contents;
  const std::string_view index = all.substr(0, index_size);
  const auto opens = [](char each) { return each == '[' || each == '{'; };
  if (index.size() > kMaxIndexBytes || std::ranges::count_if(index, opens) > kMaxIndexBrackets) {
    return Failure(msg::share_flaw_index().plain());
  }
  try {
    Document document = read_contents(Json::parse(index), Bodies(all.substr(index_size + 1), find));
    if (!document.lesson || document.lesson->is_within_limits()) return document;
    return Failure(
        msg::share_flaw_lesson({.moments = LessonText::kMaxMoments, .size = LessonText::kMaxTextBytes / 1000}).plain());
  } catch (const Json::exception&) {
    return damaged();
  } catch (const std::out_of_range&) {
    return damaged();
  }
}

std::vector<uint8_t> write_workspace_file(const Document& document, const KeepApart& keep) {
  std::vector<std::string_view> parts;
  const std::string index = write_index(document, keep, parts);
  parts.insert(parts.begin(), index);
  // Work is saved at every key.
  return pack(parts, keep ? Z_BEST_SPEED : Z_BEST_COMPRESSION);
}

}  // namespace glassjar
