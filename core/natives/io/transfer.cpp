#include "natives/io/transfer.h"

#include <algorithm>

#include "natives/io/mapped_files.h"

namespace glassjar {
namespace {

template <typename T>
bool would_block(const FileResult<T>& result) {
  return !result && result.error().code == Errno::try_again;
}

Result<> check_seekable(const FileDescription& description) {
  if (description.kind == FileKind::pipe) return raise_io_exception(Errno::illegal_seek);
  return {};
}

}  // namespace

Result<FileDescription*> description_of(Runtime& runtime, int32_t descriptor) {
  return or_io_exception(runtime.files.descriptors().find(descriptor));
}

Result<FileDescription*> description_of(Object file_descriptor) {
  return description_of(file_descriptor.runtime(), descriptor_number(file_descriptor));
}

Result<FileStatus> status_of(const FileDescription& description) { return or_io_exception(description.file->status()); }

Result<size_t> read_at(Runtime& runtime, const FileDescription& description, int64_t offset, std::span<uint8_t> into) {
  TRY(check_seekable(description));
  TRY(or_io_exception(runtime.state<MappedFiles>().save(runtime, *description.file, {offset, std::ssize(into)})));
  return or_io_exception(description.read_at(static_cast<uint64_t>(offset), into));
}

Result<> write_at(Runtime& runtime, const FileDescription& description, int64_t offset,
                  std::span<const uint8_t> bytes) {
  TRY(check_seekable(description));
  TRY(or_io_exception(description.write_at(static_cast<uint64_t>(offset), bytes)));
  if (!description.mode.append) runtime.state<MappedFiles>().show(runtime, *description.file, offset, bytes);
  if (!bytes.empty()) runtime.files.announce(description.path, FileEvent::modified);
  return {};
}

Result<std::optional<size_t>> read_from(Thread& thread, FileDescription& description, std::span<uint8_t> into) {
  Runtime& runtime = thread.runtime;
  if (description.kind != FileKind::pipe) {
    const size_t count = TRY(read_at(runtime, description, static_cast<int64_t>(description.position), into));
    description.position += count;
    return count;
  }
  if (description.stream == StandardStream::in && description.mode.read) return runtime.console.read(thread, into);
  FileResult<size_t> count = description.read_at(0, into);
  if (would_block(count)) {
    if (description.blocks) return await_pipes(thread);
    return std::nullopt;
  }
  wake_pipe_waiters(runtime);
  return or_io_exception(std::move(count));
}

Result<bool> write_to(Thread& thread, FileDescription& description, std::span<const uint8_t> bytes) {
  Runtime& runtime = thread.runtime;
  if (description.kind != FileKind::pipe) {
    TRY(write_at(runtime, description, static_cast<int64_t>(description.position), bytes));
    description.position =
        description.mode.append ? TRY(status_of(description)).size : description.position + bytes.size();
    return true;
  }
  if (description.stream && description.stream != StandardStream::in && description.mode.write) {
    runtime.host.write(description.stream == StandardStream::out ? Stream::out : Stream::err, bytes);
    return true;
  }
  FileResult<> written = description.write_at(0, bytes);
  if (would_block(written)) {
    if (description.blocks) return await_pipes(thread);
    return false;
  }
  TRY(or_io_exception(std::move(written)));
  wake_pipe_waiters(runtime);
  return true;
}

Result<> resize(Runtime& runtime, const FileDescription& description, int64_t size) {
  TRY(or_io_exception(description.resize(size)));
  runtime.files.announce(description.path, FileEvent::modified);
  return {};
}

Result<int64_t> position_of(const FileDescription& description) {
  TRY(check_seekable(description));
  return static_cast<int64_t>(description.position);
}

Result<int32_t> available_from(Runtime& runtime, const FileDescription& description) {
  const uint64_t size =
      description.stream == StandardStream::in ? runtime.console.available() : TRY(status_of(description)).size;
  return static_cast<int32_t>(readable_count(size, description.position, INT32_MAX));
}

FileResult<> close_descriptor(Runtime& runtime, int32_t descriptor) {
  Descriptors& descriptors = runtime.files.descriptors();
  if (TRY(descriptors.find(descriptor))->kind == FileKind::pipe) wake_pipe_waiters(runtime);
  return descriptors.close(descriptor);
}

Failed await_pipes(Thread& thread) { return thread.runtime.scheduler.block(thread, Pause::input); }

void wake_pipe_waiters(Runtime& runtime) { runtime.scheduler.wake_all(Pause::input); }

}  // namespace glassjar
