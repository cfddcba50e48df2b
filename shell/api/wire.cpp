#include "api/wire.h"

#include <charconv>
#include <stdexcept>
#include <tuple>
#include <type_traits>

namespace glassjar::wire {
namespace {

using std::chrono::milliseconds;

// These stop compiling when a field is added.
auto fields_of(NamedFile& file) {
  auto& [path, bytes] = file;
  return std::tie(path, bytes);
}

auto fields_of(RunRequest& request) {
  auto& [files, paths, main_class, arguments, input, trace, include, exclude, max_events, time_limit, options,
         libraries, schedule, language] = request;
  return std::tie(files, paths, main_class, arguments, input, trace, include, exclude, max_events, time_limit, options,
                  libraries, schedule, language);
}

auto fields_of(RunResult& result) {
  auto& [ending, exit_code, out, err, trace, written, output_truncated, trace_truncated] = result;
  return std::tie(ending, exit_code, out, err, trace, written, output_truncated, trace_truncated);
}

template <typename T>
concept Number = std::is_integral_v<T> || std::is_enum_v<T>;

struct Writer {
  void put(std::string& text) { parts.push_back(std::move(text)); }
  void put(Number auto number) { parts.push_back(std::to_string(static_cast<int64_t>(number))); }
  void put(std::optional<milliseconds>& time) {
    put(time.has_value());
    if (time) put(time->count());
  }
  template <typename T>
  void put(std::vector<T>& list) {
    put(list.size());
    for (T& each : list) put(each);
  }
  template <typename T>
    requires(!Number<T>)
  void put(T& record) {
    std::apply([&](auto&... fields) { (put(fields), ...); }, fields_of(record));
  }

  Channel::Parts parts;
};

[[noreturn]] void refuse() { throw std::runtime_error("the VM's answer makes no sense"); }

struct Reader {
  void take(std::string& text) {
    if (next == parts.size()) refuse();
    text = std::move(parts[next++]);
  }
  int64_t take_number() {
    std::string text;
    take(text);
    int64_t number = 0;
    if (std::from_chars(text.data(), text.data() + text.size(), number).ec != std::errc()) refuse();
    return number;
  }
  template <Number T>
  void take(T& number) {
    number = static_cast<T>(take_number());
  }
  void take(std::optional<milliseconds>& time) {
    if (take_number() != 0) time.emplace(take_number());
  }
  template <typename T>
  void take(std::vector<T>& list) {
    for (int64_t left = take_number(); left > 0; --left) take(list.emplace_back());
  }
  template <typename T>
    requires(!Number<T>)
  void take(T& record) {
    std::apply([&](auto&... fields) { (take(fields), ...); }, fields_of(record));
  }

  Channel::Parts parts;
  size_t next = 0;
};

template <typename T>
Channel::Parts write(T& record) {
  Writer writer;
  writer.put(record);
  return std::move(writer.parts);
}

template <typename T>
T read(Channel::Parts parts) {
  Reader reader{std::move(parts)};
  T record;
  reader.take(record);
  if (reader.next != reader.parts.size()) refuse();
  return record;
}

}  // namespace

Channel::Parts parts_of(RunRequest request) { return write(request); }
Channel::Parts parts_of(RunResult result) { return write(result); }
RunRequest read_request(Channel::Parts parts) { return read<RunRequest>(std::move(parts)); }

RunResult read_result(Channel::Parts parts) {
  auto result = read<RunResult>(std::move(parts));
  if (result.ending > RunResult::Ending::failed) refuse();
  return result;
}

}  // namespace glassjar::wire
