// The system calls with which java.nio.file opens, lists, copies, moves and removes files.
#include <algorithm>

#include "natives/io/mapped_files.h"
#include "natives/io/transfer.h"
#include "natives/nio/nio_natives.h"

namespace glassjar {
namespace {

// Linux's flags, as the class library has them.
constexpr int32_t kAccessMask = 03, kReadOnly = 0, kWriteOnly = 01, kCreate = 0100, kExclusive = 0200,
                  kTruncate = 01000, kAppend = 02000, kNoFollow = 0400000;
constexpr int32_t kRemoveFolder = 0x200;
constexpr int32_t kSupportsOpenAt = 1 << 1, kSupportsBirthTime = 1 << 16;

Result<int32_t> open(Thread& thread, const std::string& path, int32_t flags, int32_t permissions) {
  const OpenMode mode{.read = (flags & kAccessMask) != kWriteOnly,
                      .write = (flags & kAccessMask) != kReadOnly,
                      .create = (flags & kCreate) != 0,
                      .exclusive = (flags & kExclusive) != 0,
                      .truncate = (flags & kTruncate) != 0,
                      .permissions = static_cast<uint32_t>(permissions),
                      .append = (flags & kAppend) != 0,
                      .follow_links = (flags & kNoFollow) == 0};
  return or_unix_exception(thread, thread.runtime.files.open(path, mode));
}

Result<FileDescription*> find(Thread& thread, int64_t descriptor) {
  return or_unix_exception(thread, thread.runtime.files.descriptors().find(static_cast<int>(descriptor)));
}

// A folder's stream goes by the number of its descriptor.
Result<int64_t> start_listing(Thread& thread, int32_t descriptor) {
  FileDescription& folder = *TRY(find(thread, descriptor));
  folder.unlisted = TRY(or_unix_exception(thread, thread.runtime.files.list(folder.path)));
  std::ranges::reverse(folder.unlisted);
  return descriptor;
}

Result<> copy(Thread& thread, int32_t to, int32_t from) {
  constexpr size_t kChunkBytes = 64 << 10;
  Runtime& runtime = thread.runtime;
  const FileDescription& source = *TRY(find(thread, from));
  const FileDescription& target = *TRY(find(thread, to));
  TRY(or_unix_exception(thread, runtime.state<MappedFiles>().save(runtime, *source.file, {0, INT64_MAX})));
  // By offset, so that it can start again after waiting for a piece of the library.
  std::vector<uint8_t> chunk(kChunkBytes);
  for (uint64_t offset = 0;; offset += chunk.size()) {
    const size_t count = TRY(or_unix_exception(thread, source.read_at(offset, chunk)));
    TRY(or_unix_exception(thread, target.write_at(offset, std::span(chunk).first(count))));
    if (count < chunk.size()) break;
  }
  runtime.files.announce(target.path, FileEvent::modified);
  return {};
}

void add_descriptors(NativeTable& natives) {
  natives.add("sun/nio/fs/UnixNativeDispatcher.open0(JII)I",
              [](Thread& thread, int64_t path, int32_t flags, int32_t permissions) {
                return open(thread, c_string_at(thread.runtime, path), flags, permissions);
              });
  natives.add("sun/nio/fs/UnixNativeDispatcher.openat0(IJII)I",
              [](Thread& thread, int32_t folder, int64_t path, int32_t flags, int32_t permissions) -> Result<int32_t> {
                return open(thread, TRY(path_from(thread, folder, path)), flags, permissions);
              });
  natives.add("sun/nio/fs/UnixNativeDispatcher.dup(I)I", [](Thread& thread, int32_t descriptor) {
    return or_unix_exception(thread, thread.runtime.files.descriptors().duplicate(descriptor));
  });
  natives.add("sun/nio/fs/UnixNativeDispatcher.close0(I)V", [](Thread& thread, int32_t descriptor) {
    return or_unix_exception(thread, close_descriptor(thread.runtime, descriptor));
  });

  natives.add("sun/nio/fs/LinuxNativeDispatcher.posix_fadvise(IJJI)I", [] { return 0; });  // only a hint
  natives.add("sun/nio/fs/LinuxNativeDispatcher.directCopy0(IIJ)I", [](Thread& thread, int32_t to, int32_t from) {
    return copy(thread, to, from).transform([] { return 0; });
  });
  natives.add("sun/nio/fs/UnixFileSystem.bufferedCopy0(IIJIJ)V",
              [](Thread& thread, int32_t to, int32_t from) { return copy(thread, to, from); });
}

void add_listing(NativeTable& natives) {
  natives.add("sun/nio/fs/UnixNativeDispatcher.opendir0(J)J", [](Thread& thread, int64_t path) -> Result<int64_t> {
    const int32_t descriptor = TRY(open(thread, c_string_at(thread.runtime, path), kReadOnly, 0));
    Result<int64_t> stream = start_listing(thread, descriptor);
    if (!stream) close_descriptor(thread.runtime, descriptor).value();
    return stream;
  });
  natives.add("sun/nio/fs/UnixNativeDispatcher.fdopendir(I)J",
              [](Thread& thread, int32_t descriptor) { return start_listing(thread, descriptor); });
  natives.add("sun/nio/fs/UnixNativeDispatcher.readdir0(J)[B", [](Thread& thread, int64_t stream) -> Result<Object> {
    std::vector<std::string>& unlisted = TRY(find(thread, stream))->unlisted;
    if (unlisted.empty()) return Object{};
    const Object name = new_text_bytes(thread.runtime, unlisted.back());
    unlisted.pop_back();
    return name;
  });
  natives.add("sun/nio/fs/UnixNativeDispatcher.closedir(J)V", [](Thread& thread, int64_t stream) {
    return or_unix_exception(thread, close_descriptor(thread.runtime, static_cast<int32_t>(stream)));
  });
}

void add_names(NativeTable& natives) {
  natives.add("sun/nio/fs/UnixNativeDispatcher.getcwd()[B",
              [](Runtime& runtime) { return new_text_bytes(runtime, runtime.files.working_folder()); });
  natives.add("sun/nio/fs/UnixNativeDispatcher.realpath0(J)[B",
              [](Thread& thread, Runtime& runtime, int64_t path) -> Result<Object> {
                return new_text_bytes(
                    runtime, TRY(or_unix_exception(thread, runtime.files.real_path(c_string_at(runtime, path)))));
              });
  natives.add("sun/nio/fs/UnixNativeDispatcher.readlink0(J)[B",
              [](Thread& thread, Runtime& runtime, int64_t path) -> Result<Object> {
                return new_text_bytes(
                    runtime, TRY(or_unix_exception(thread, runtime.files.read_link(c_string_at(runtime, path)))));
              });
  natives.add("sun/nio/fs/UnixNativeDispatcher.mkdir0(JI)V",
              [](Thread& thread, Runtime& runtime, int64_t path, int32_t permissions) {
                return or_unix_exception(thread, runtime.files.make_folder(c_string_at(runtime, path), permissions));
              });
  natives.add("sun/nio/fs/UnixNativeDispatcher.mknod0(JIJ)V",
              [](Thread& thread) -> Result<> { return raise_unix_exception(thread, Errno::not_permitted); });
  natives.add("sun/nio/fs/UnixNativeDispatcher.symlink0(JJ)V",
              [](Thread& thread, Runtime& runtime, int64_t to, int64_t path) {
                return or_unix_exception(
                    thread, runtime.files.make_symbolic_link(c_string_at(runtime, path), c_string_at(runtime, to)));
              });
  natives.add("sun/nio/fs/UnixNativeDispatcher.link0(JJ)V",
              [](Thread& thread, Runtime& runtime, int64_t to, int64_t path) {
                return or_unix_exception(
                    thread, runtime.files.make_hard_link(c_string_at(runtime, path), c_string_at(runtime, to)));
              });
  natives.add(
      "sun/nio/fs/UnixNativeDispatcher.rename0(JJ)V", [](Thread& thread, Runtime& runtime, int64_t from, int64_t to) {
        return or_unix_exception(thread, runtime.files.rename(c_string_at(runtime, from), c_string_at(runtime, to)));
      });
  natives.add("sun/nio/fs/UnixNativeDispatcher.renameat0(IJIJ)V",
              [](Thread& thread, int32_t from_folder, int64_t from, int32_t to_folder, int64_t to) -> Result<> {
                const std::string source = TRY(path_from(thread, from_folder, from));
                return or_unix_exception(thread,
                                         thread.runtime.files.rename(source, TRY(path_from(thread, to_folder, to))));
              });
  natives.add("sun/nio/fs/UnixNativeDispatcher.unlink0(J)V", [](Thread& thread, Runtime& runtime, int64_t path) {
    return or_unix_exception(thread, runtime.files.remove_file(c_string_at(runtime, path)));
  });
  natives.add("sun/nio/fs/UnixNativeDispatcher.rmdir0(J)V", [](Thread& thread, Runtime& runtime, int64_t path) {
    return or_unix_exception(thread, runtime.files.remove_folder(c_string_at(runtime, path)));
  });
  natives.add("sun/nio/fs/UnixNativeDispatcher.unlinkat0(IJI)V",
              [](Thread& thread, int32_t folder, int64_t name, int32_t flags) -> Result<> {
                FileSystem& files = thread.runtime.files;
                const std::string path = TRY(path_from(thread, folder, name));
                return or_unix_exception(thread,
                                         flags == kRemoveFolder ? files.remove_folder(path) : files.remove_file(path));
              });
}

}  // namespace

void add_path_natives(NativeTable& natives) {
  natives.add("sun/nio/fs/UnixNativeDispatcher.init()I", [] { return kSupportsOpenAt | kSupportsBirthTime; });
  natives.add_no_op("sun/nio/fs/LinuxNativeDispatcher.init()V");
  natives.add("sun/nio/fs/UnixNativeDispatcher.strerror(I)[B", [](Runtime& runtime, int32_t code) {
    return new_text_bytes(runtime, describe(static_cast<Errno>(code)));
  });
  add_descriptors(natives);
  add_listing(natives);
  add_names(natives);
}

}  // namespace glassjar
