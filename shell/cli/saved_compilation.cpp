#include "saved_compilation.h"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <filesystem>

#include "base/try.h"
#include "file_system/path.h"
#include "host_volume.h"
#include "messages/cli.h"
#include "output.h"
#include "process.h"
#include "text/printable.h"

namespace glassjar {
namespace {

std::unexpected<std::string> cannot_write(std::string_view path, std::string_view cause) {
  return std::unexpected(msg::cli_cannot_write({printable(path), printable(cause)}).plain());
}

}  // namespace

std::expected<void, std::string> SavedCompilation::prepare(const CommandLine& line) {
  folder_path_ = line.compile_to;
  account_path_ = line.account;
  std::error_code error;
  std::filesystem::create_directories(folder_path_, error);
  if (error) return cannot_write(folder_path_, error.message());
  const FileResult<std::string> root = real_host_path(folder_path_);
  if (!root) return cannot_write(folder_path_, describe(root.error().code));
  folder_ = process::volume_at(*root, Links::keep);

  if (account_path_.empty()) return {};
  account_ = Descriptor(open(account_path_.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0666));
  if (!account_) return cannot_write(account_path_, std::strerror(errno));
  return {};
}

FileResult<> SavedCompilation::save(const InputFile& file) {
  for (size_t end = 0; (end = file.path.find('/', end + 1)) != std::string::npos;) {
    if (const std::string above = file.path.substr(0, end); !folder_->status(above))
      TRY(folder_->make_folder(above, 0777));
  }
  const OpenMode mode{.write = true, .create = true, .truncate = true, .permissions = 0666};
  return TRY(folder_->open(file.path, mode))->write(0, {file.bytes.data(), file.bytes.size()});
}

std::expected<void, std::string> SavedCompilation::save(const Compilation& compilation) {
  for (const InputFile& file : compilation.classes) {
    if (const FileResult<> saved = save(file); !saved)
      return cannot_write(join_path(folder_path_, file.path), describe(saved.error().code));
  }
  if (!account_) return {};
  std::ignore = ftruncate(account_.number(), 0);  // which a pipe does not need
  Output output;
  output.write(account_.number(), compilation.report);
  output.flush();
  if (output.error() != 0) return cannot_write(account_path_, std::strerror(output.error()));
  return {};
}

std::expected<void, std::string> read_account(const std::string& path, SourceAccount& into) {
  const auto bytes = read_host_file(path);
  if (!bytes)
    return std::unexpected(msg::cli_cannot_read({printable(path), printable(describe(bytes.error().code))}).plain());
  if (into.add(std::string(bytes->begin(), bytes->end()))) return {};
  return std::unexpected(msg::cli_not_an_account({printable(path)}).plain());
}

}  // namespace glassjar
