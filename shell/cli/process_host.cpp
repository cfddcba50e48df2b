#include "process_host.h"

#include <fmt/format.h>
#include <termios.h>
#include <unistd.h>

#include "base/try.h"
#include "messages/cli.h"
#include "process.h"
#include "text/printable.h"

namespace glassjar {

void ProcessHost::write(Stream stream, std::span<const uint8_t> bytes) {
  console_.write(static_cast<int>(stream), {reinterpret_cast<const char*>(bytes.data()), bytes.size()});
  if (stream == Stream::err) console_.flush();
}

bool ProcessHost::is_terminal() { return process::is_terminal(); }

bool ProcessHost::set_echo(bool on) {
  termios terminal{};
  if (tcgetattr(STDIN_FILENO, &terminal) != 0) return true;
  const bool was_on = (terminal.c_lflag & ECHO) != 0;
  terminal.c_lflag = on ? terminal.c_lflag | ECHO : terminal.c_lflag & ~ECHO;
  tcsetattr(STDIN_FILENO, TCSANOW, &terminal);
  return was_on;
}

void ProcessHost::report(std::string_view message) {
  console_.write(STDERR_FILENO, fmt::format("{}\n", message));
  console_.flush();
}

std::expected<void, std::string> ProcessHost::with_pieces(const std::function<ClassLibrary::Fetched<void>()>& call) {
  for (auto done = call(); !done; done = call()) TRY(supply(done.error()));
  return {};
}

std::expected<void, std::string> ProcessHost::supply(const MissingPiece& piece) {
  const std::string path = process::library_folder() / piece.name;
  const auto bytes = process::read_library_file(piece.name);
  if (!bytes) {
    return std::unexpected(
        msg::cli_cannot_read_library({printable(path), printable(describe(bytes.error().code))}).plain());
  }
  return library_.supply(piece.name, *bytes);
}

}  // namespace glassjar
