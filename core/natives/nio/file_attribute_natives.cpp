// The system calls with which java.nio.file reads and sets times, permissions and owners, and describes its store.
#include <ratio>

#include "natives/io/transfer.h"
#include "natives/nio/nio_natives.h"

namespace glassjar {
namespace {

constexpr int32_t kUserId = 1000;  // and that of the user's group
constexpr int32_t kUnchanged = -1, kUnknownId = -1;
constexpr int32_t kKeepLinks = 0x100;  // AT_SYMLINK_NOFOLLOW
constexpr int64_t kBlockBytes = 4096;

Links links_of(int32_t flags) { return (flags & kKeepLinks) != 0 ? Links::keep : Links::follow; }

FileResult<FileStatus> status_at(Runtime& runtime, int64_t path, Links links) {
  return runtime.files.status(c_string_at(runtime, path), links);
}

FileResult<FileStatus> open_status(Runtime& runtime, int32_t descriptor) {
  return TRY(runtime.files.descriptors().find(descriptor))->file->status();
}

void set_time(Object attributes, std::string_view seconds_field, std::string_view nanos_field, int64_t nanos) {
  const int64_t rest = nanos % std::nano::den;
  attributes.set<int64_t>(seconds_field, (nanos / std::nano::den) - (rest < 0 ? 1 : 0));
  attributes.set<int64_t>(nanos_field, rest < 0 ? rest + std::nano::den : rest);
}

FileResult<> fill(Object attributes, FileResult<FileStatus> found) {
  const FileStatus status = TRY(found);
  attributes.set("st_mode", static_cast<int32_t>(static_cast<uint32_t>(status.kind) | status.permissions));
  attributes.set("st_ino", static_cast<int64_t>(status.inode));
  attributes.set("st_dev", static_cast<int64_t>(status.device));
  attributes.set("st_nlink", static_cast<int32_t>(status.links));
  attributes.set("st_uid", kUserId);
  attributes.set("st_gid", kUserId);
  attributes.set("st_size", static_cast<int64_t>(status.size));
  set_time(attributes, "st_atime_sec", "st_atime_nsec", status.accessed);
  set_time(attributes, "st_mtime_sec", "st_mtime_nsec", status.modified);
  set_time(attributes, "st_ctime_sec", "st_ctime_nsec", status.changed);
  set_time(attributes, "st_birthtime_sec", "st_birthtime_nsec", status.created);
  attributes.set("birthtime_available", true);
  return {};
}

void add_reading(NativeTable& natives) {
  natives.add("sun/nio/fs/UnixNativeDispatcher.stat0(JLsun/nio/fs/UnixFileAttributes;)I",
              [](Runtime& runtime, int64_t path, NonNull attributes) {
                return errno_of(fill(attributes, status_at(runtime, path, Links::follow)));
              });
  natives.add("sun/nio/fs/UnixNativeDispatcher.lstat0(JLsun/nio/fs/UnixFileAttributes;)V",
              [](Thread& thread, int64_t path, NonNull attributes) {
                return or_unix_exception(thread, fill(attributes, status_at(thread.runtime, path, Links::keep)));
              });
  natives.add("sun/nio/fs/UnixNativeDispatcher.fstat0(ILsun/nio/fs/UnixFileAttributes;)V",
              [](Thread& thread, int32_t descriptor, NonNull attributes) {
                return or_unix_exception(thread, fill(attributes, open_status(thread.runtime, descriptor)));
              });
  natives.add("sun/nio/fs/UnixNativeDispatcher.fstatat0(IJILsun/nio/fs/UnixFileAttributes;)V",
              [](Thread& thread, int32_t folder, int64_t name, int32_t flags, NonNull attributes) -> Result<> {
                const std::string path = TRY(path_from(thread, folder, name));
                return or_unix_exception(thread, fill(attributes, thread.runtime.files.status(path, links_of(flags))));
              });
  natives.add("sun/nio/fs/UnixNativeDispatcher.access0(JI)I", [](Runtime& runtime, int64_t path, int32_t wanted) {
    return errno_of(runtime.files.check_access(c_string_at(runtime, path), wanted));
  });
}

Result<> change_open(Thread& thread, int32_t descriptor, const StatusChange& change) {
  FileSystem& files = thread.runtime.files;
  const FileDescription& description = *TRY(or_unix_exception(thread, files.descriptors().find(descriptor)));
  TRY(or_unix_exception(thread, description.file->change(change)));
  files.announce(description.path, FileEvent::modified);
  return {};
}

Result<> change_from(Thread& thread, int32_t folder, int64_t name, int32_t flags, const StatusChange& change) {
  return or_unix_exception(thread,
                           thread.runtime.files.change(TRY(path_from(thread, folder, name)), change, links_of(flags)));
}

uint32_t permissions_in(int32_t mode) { return static_cast<uint32_t>(mode) & 07777; }

void add_changing(NativeTable& natives) {
  natives.add("sun/nio/fs/UnixNativeDispatcher.chmod0(JI)V",
              [](Thread& thread, Runtime& runtime, int64_t path, int32_t mode) {
                return or_unix_exception(
                    thread, runtime.files.change(c_string_at(runtime, path), {.permissions = permissions_in(mode)}));
              });
  natives.add("sun/nio/fs/UnixNativeDispatcher.fchmod0(II)V", [](Thread& thread, int32_t descriptor, int32_t mode) {
    return change_open(thread, descriptor, {.permissions = permissions_in(mode)});
  });
  natives.add("sun/nio/fs/UnixNativeDispatcher.fchmodat0(IJII)V",
              [](Thread& thread, int32_t folder, int64_t name, int32_t mode, int32_t flags) {
                return change_from(thread, folder, name, flags, {.permissions = permissions_in(mode)});
              });
  natives.add("sun/nio/fs/UnixNativeDispatcher.fchmodatNoFollowSupported0()Z", [] { return false; });
  natives.add("sun/nio/fs/UnixNativeDispatcher.futimens0(IJJ)V",
              [](Thread& thread, int32_t descriptor, int64_t accessed, int64_t modified) {
                return change_open(thread, descriptor, {.accessed = accessed, .modified = modified});
              });
  natives.add("sun/nio/fs/UnixNativeDispatcher.utimensat0(IJJJI)V",
              [](Thread& thread, int32_t folder, int64_t name, int64_t accessed, int64_t modified, int32_t flags) {
                return change_from(thread, folder, name, flags, {.accessed = accessed, .modified = modified});
              });
}

// One user owns every file, and cannot give any away.
Result<> change_owner(Thread& thread, FileResult<FileStatus> status, int32_t user, int32_t group) {
  TRY(or_unix_exception(thread, std::move(status)));
  for (const int32_t id : {user, group}) {
    if (id != kUnchanged && id != kUserId) return raise_unix_exception(thread, Errno::not_permitted);
  }
  return {};
}

void add_owners(NativeTable& natives) {
  natives.add("sun/nio/fs/UnixNativeDispatcher.chown0(JII)V",
              [](Thread& thread, int64_t path, int32_t user, int32_t group) {
                return change_owner(thread, status_at(thread.runtime, path, Links::follow), user, group);
              });
  natives.add("sun/nio/fs/UnixNativeDispatcher.lchown0(JII)V",
              [](Thread& thread, int64_t path, int32_t user, int32_t group) {
                return change_owner(thread, status_at(thread.runtime, path, Links::keep), user, group);
              });
  natives.add("sun/nio/fs/UnixNativeDispatcher.fchown0(III)V",
              [](Thread& thread, int32_t descriptor, int32_t user, int32_t group) {
                return change_owner(thread, open_status(thread.runtime, descriptor), user, group);
              });
  for (const char* name :
       {"sun/nio/fs/UnixNativeDispatcher.getpwuid(I)[B", "sun/nio/fs/UnixNativeDispatcher.getgrgid(I)[B"}) {
    natives.add(name, [](Thread& thread, int32_t id) -> Result<Object> {
      if (id != kUserId) return raise_unix_exception(thread, Errno::no_entry);
      return new_text_bytes(thread.runtime, FileSystem::kUserName);
    });
  }
  for (const char* name :
       {"sun/nio/fs/UnixNativeDispatcher.getpwnam0(J)I", "sun/nio/fs/UnixNativeDispatcher.getgrnam0(J)I"}) {
    natives.add(name, [](Runtime& runtime, int64_t text) {
      return c_string_at(runtime, text) == FileSystem::kUserName ? kUserId : kUnknownId;
    });
  }
}

// No file has extended attributes, and none can be given any.
void add_extended_attributes(NativeTable& natives) {
  const auto absent = [](Thread& thread) -> Result<> { return raise_unix_exception(thread, Errno::no_data); };
  natives.add("sun/nio/fs/UnixNativeDispatcher.fgetxattr0(IJJI)I", absent);
  natives.add("sun/nio/fs/UnixNativeDispatcher.fremovexattr0(IJ)V", absent);
  natives.add("sun/nio/fs/UnixNativeDispatcher.flistxattr(IJI)I", [] { return 0; });
  natives.add("sun/nio/fs/UnixNativeDispatcher.fsetxattr0(IJJI)V",
              [](Thread& thread) -> Result<> { return raise_unix_exception(thread, Errno::not_supported); });
}

// There is one store, at "/". A reader of the mount table is one byte, which says whether it has given that entry.
void add_store(NativeTable& natives) {
  natives.add("sun/nio/fs/LinuxNativeDispatcher.setmntent0(JJ)J",
              [](Runtime& runtime) { return runtime.native_memory.allocate(1); });
  natives.add("sun/nio/fs/LinuxNativeDispatcher.endmntent(J)V",
              [](Runtime& runtime, int64_t reader) { return runtime.native_memory.free(reader); });
  // The JDK measures the table's lines to size a buffer. This table has none.
  natives.add("sun/nio/fs/UnixNativeDispatcher.getlinelen(J)I", [] { return -1; });
  natives.add("sun/nio/fs/UnixNativeDispatcher.rewind(J)V", [](Runtime& runtime, int64_t reader) -> Result<> {
    TRY(runtime.native_memory.bytes(reader, 1)).front() = 0;
    return {};
  });
  natives.add("sun/nio/fs/LinuxNativeDispatcher.getmntent0(JLsun/nio/fs/UnixMountEntry;JI)I",
              [](Runtime& runtime, int64_t reader, NonNull entry) -> Result<int32_t> {
                if (std::exchange(TRY(runtime.native_memory.bytes(reader, 1)).front(), 1) != 0) return -1;
                entry.set("name", new_text_bytes(runtime, "glassjar"));
                entry.set("dir", new_text_bytes(runtime, "/"));
                entry.set("fstype", new_text_bytes(runtime, "tmpfs"));
                entry.set("opts", new_text_bytes(runtime, "rw"));
                return 0;
              });
  natives.add("sun/nio/fs/UnixNativeDispatcher.statvfs0(JLsun/nio/fs/UnixFileStoreAttributes;)V",
              [](Thread& thread, Runtime& runtime, int64_t path, NonNull attributes) -> Result<> {
                TRY(or_unix_exception(thread, status_at(runtime, path, Links::follow)));
                const int64_t free_blocks = static_cast<int64_t>(runtime.files.free_bytes()) / kBlockBytes;
                attributes.set("f_frsize", kBlockBytes);
                attributes.set("f_blocks", static_cast<int64_t>(FileSystem::kMaxBytes) / kBlockBytes);
                attributes.set("f_bfree", free_blocks);
                attributes.set("f_bavail", free_blocks);
                return {};
              });
}

}  // namespace

void add_file_attribute_natives(NativeTable& natives) {
  add_reading(natives);
  add_changing(natives);
  add_owners(natives);
  add_extended_attributes(natives);
  add_store(natives);
}

}  // namespace glassjar
