// FileChannel and MappedByteBuffer.
#include <algorithm>

#include "natives/io/mapped_files.h"
#include "natives/io/transfer.h"
#include "natives/nio/nio_natives.h"

namespace glassjar {
namespace {

// From sun.nio.ch.IOStatus.
constexpr int32_t kEndOfFile = -1, kUnavailable = -2, kUnsupported = -4;
constexpr int32_t kMaxBuffers = 1024;
constexpr int32_t kPageBytes = 4096;
constexpr int32_t kLocked = 0;

using Bytes = std::span<uint8_t>;

int32_t read_status(std::optional<size_t> count) {
  if (!count) return kUnavailable;
  return *count == 0 ? kEndOfFile : static_cast<int32_t>(*count);
}

// The buffers that an array of iovec structures names.
Result<std::vector<Bytes>> buffers_at(Runtime& runtime, int64_t address, int32_t count) {
  struct IoVector {
    int64_t address, size;
  };
  const Bytes table = TRY(runtime.native_memory.bytes(address, count * int64_t{sizeof(IoVector)}));
  std::vector<Bytes> buffers;
  for (size_t place = 0; place < table.size(); place += sizeof(IoVector)) {
    const auto vector = load<IoVector>(&table[place]);
    buffers.push_back(TRY(runtime.native_memory.bytes(vector.address, vector.size)));
  }
  return buffers;
}

// Both go through one buffer, so that they are a single read or write, which either happens or waits.
Result<int64_t> scatter(Thread& thread, FileDescription& file, const std::vector<Bytes>& buffers) {
  size_t room = 0;
  for (const Bytes buffer : buffers) room += buffer.size();
  std::vector<uint8_t> whole(room);
  const std::optional<size_t> count = TRY(read_from(thread, file, whole));
  Bytes rest = Bytes(whole).first(count.value_or(0));
  for (const Bytes buffer : buffers) {
    const Bytes part = rest.first(std::min(rest.size(), buffer.size()));
    std::ranges::copy(part, buffer.begin());
    rest = rest.subspan(part.size());
  }
  return read_status(count);
}

Result<int64_t> gather(Thread& thread, FileDescription& file, const std::vector<Bytes>& buffers) {
  std::vector<uint8_t> whole;
  for (const Bytes buffer : buffers) whole.insert(whole.end(), buffer.begin(), buffer.end());
  return TRY(write_to(thread, file, whole)) ? std::ssize(whole) : kUnavailable;
}

void add_sequential_transfers(NativeTable& natives, const std::string& owner) {
  natives.add(owner + ".read0(Ljava/io/FileDescriptor;JI)I",
              [](Thread& thread, NonNull file, int64_t address, int32_t count) -> Result<int32_t> {
                const Bytes into = TRY(thread.runtime.native_memory.bytes(address, count));
                return read_status(TRY(read_from(thread, *TRY(description_of(file)), into)));
              });
  natives.add(owner + ".readv0(Ljava/io/FileDescriptor;JI)J",
              [](Thread& thread, NonNull file, int64_t address, int32_t count) -> Result<int64_t> {
                return scatter(thread, *TRY(description_of(file)), TRY(buffers_at(thread.runtime, address, count)));
              });
  natives.add(owner + ".write0(Ljava/io/FileDescriptor;JI)I",
              [](Thread& thread, NonNull file, int64_t address, int32_t count) -> Result<int32_t> {
                const Bytes bytes = TRY(thread.runtime.native_memory.bytes(address, count));
                return TRY(write_to(thread, *TRY(description_of(file)), bytes)) ? count : kUnavailable;
              });
  natives.add(owner + ".writev0(Ljava/io/FileDescriptor;JI)J",
              [](Thread& thread, NonNull file, int64_t address, int32_t count) -> Result<int64_t> {
                return gather(thread, *TRY(description_of(file)), TRY(buffers_at(thread.runtime, address, count)));
              });
}

void add_transfers(NativeTable& natives) {
  add_sequential_transfers(natives, "sun/nio/ch/UnixFileDispatcherImpl");
  add_sequential_transfers(natives, "sun/nio/ch/SocketDispatcher");  // for pipes
  natives.add("sun/nio/ch/UnixFileDispatcherImpl.pread0(Ljava/io/FileDescriptor;JIJ)I",
              [](Runtime& runtime, NonNull file, int64_t address, int32_t count, int64_t offset) -> Result<int32_t> {
                const Bytes into = TRY(runtime.native_memory.bytes(address, count));
                return read_status(TRY(read_at(runtime, *TRY(description_of(file)), offset, into)));
              });
  natives.add(
      "sun/nio/ch/UnixFileDispatcherImpl.pwrite0(Ljava/io/FileDescriptor;JIJ)I",
      [](Runtime& runtime, NonNull file, int64_t address, int32_t count, int64_t offset) -> Result<int32_t> {
        TRY(write_at(runtime, *TRY(description_of(file)), offset, TRY(runtime.native_memory.bytes(address, count))));
        return count;
      });
  // The JDK then copies through a buffer.
  natives.add("sun/nio/ch/FileDispatcherImpl.transferTo0(Ljava/io/FileDescriptor;JJLjava/io/FileDescriptor;Z)J",
              [] { return int64_t{kUnsupported}; });
  natives.add("sun/nio/ch/FileDispatcherImpl.transferFrom0(Ljava/io/FileDescriptor;Ljava/io/FileDescriptor;JJZ)J",
              [] { return int64_t{kUnsupported}; });
}

void add_file_state(NativeTable& natives) {
  natives.add("sun/nio/ch/UnixFileDispatcherImpl.seek0(Ljava/io/FileDescriptor;J)J",
              [](NonNull file, int64_t offset) -> Result<int64_t> {
                FileDescription& description = *TRY(description_of(file));
                if (offset >= 0) TRY(or_io_exception(description.seek(offset)));
                return position_of(description);
              });
  natives.add("sun/nio/ch/UnixFileDispatcherImpl.size0(Ljava/io/FileDescriptor;)J",
              [](NonNull file) -> Result<int64_t> { return TRY(status_of(*TRY(description_of(file)))).size; });
  natives.add("sun/nio/ch/UnixFileDispatcherImpl.truncate0(Ljava/io/FileDescriptor;J)I",
              [](Runtime& runtime, NonNull file, int64_t size) -> Result<int32_t> {
                TRY(resize(runtime, *TRY(description_of(file)), size));
                return 0;
              });
  natives.add("sun/nio/ch/UnixFileDispatcherImpl.force0(Ljava/io/FileDescriptor;Z)I",
              [](Runtime& runtime, NonNull file) -> Result<int32_t> {
                TRY(or_io_exception(
                    runtime.state<MappedFiles>().save(runtime, *TRY(description_of(file))->file, {0, INT64_MAX})));
                return 0;
              });
  natives.add("sun/nio/ch/UnixFileDispatcherImpl.available0(Ljava/io/FileDescriptor;)I",
              [](Runtime& runtime, NonNull file) -> Result<int32_t> {
                return available_from(runtime, *TRY(description_of(file)));
              });
  natives.add("sun/nio/ch/UnixFileDispatcherImpl.isOther0(Ljava/io/FileDescriptor;)Z",
              [](NonNull file) -> Result<bool> {
                const FileKind kind = TRY(description_of(file))->kind;
                return kind == FileKind::pipe || kind == FileKind::device;
              });
  natives.add("sun/nio/ch/UnixFileDispatcherImpl.closeIntFD(I)V", [](Runtime& runtime, int32_t descriptor) -> Result<> {
    if (descriptor < 0) return {};
    return or_io_exception(close_descriptor(runtime, descriptor));
  });
  // No cache stands between a program and its files, so all access is direct. Gives the size of a block.
  natives.add("sun/nio/ch/UnixFileDispatcherImpl.setDirect0(Ljava/io/FileDescriptor;)I", [] { return kPageBytes; });

  // The JDK keeps its own threads' locks apart, and there is no other process.
  natives.add("sun/nio/ch/UnixFileDispatcherImpl.lock0(Ljava/io/FileDescriptor;ZJJZ)I",
              [](NonNull file) { return description_of(file).transform([](auto*) { return kLocked; }); });
  natives.add_no_op("sun/nio/ch/UnixFileDispatcherImpl.release0(Ljava/io/FileDescriptor;JJ)V");
  natives.add("sun/nio/ch/FileKey.init(Ljava/io/FileDescriptor;[J)V", [](NonNull file, NonNull key) -> Result<> {
    const FileStatus status = TRY(status_of(*TRY(description_of(file))));
    const std::span<uint64_t> parts = key.elements<uint64_t>();
    std::copy_n(std::array{status.device, status.inode}.begin(), std::min<size_t>(parts.size(), 2), parts.begin());
    return {};
  });
}

void add_mapping(NativeTable& natives) {
  natives.add("sun/nio/ch/UnixFileDispatcherImpl.allocationGranularity0()J", [] { return int64_t{kPageBytes}; });
  natives.add(
      "sun/nio/ch/UnixFileDispatcherImpl.map0(Ljava/io/FileDescriptor;IJJZ)J",
      [](Runtime& runtime, NonNull file, int32_t mode, int64_t offset, int64_t size, bool is_sync) -> Result<int64_t> {
        if (is_sync) return raise(kIOException, "map with mode MAP_SYNC unsupported");
        const int64_t address = TRY(runtime.state<MappedFiles>().map(
            runtime, *TRY(description_of(file)), static_cast<MappedFiles::Mode>(mode), {offset, size}));
        if (address == 0) return raise(kOutOfMemoryError, "Map failed");
        return address;
      });
  natives.add("sun/nio/ch/UnixFileDispatcherImpl.unmap0(JJ)I", [](Runtime& runtime, int64_t address) {
    return runtime.state<MappedFiles>().unmap(runtime, address).transform([] { return 0; });
  });
  natives.add_no_op("java/nio/MappedMemoryUtils.registerNatives()V");
  natives.add("java/nio/MappedMemoryUtils.force0(Ljava/io/FileDescriptor;JJ)V",
              [](Runtime& runtime, Object, int64_t address, int64_t size) {
                return or_io_exception(runtime.state<MappedFiles>().force(runtime, address, size));
              });
  // A mapping is always in memory.
  natives.add("java/nio/MappedMemoryUtils.isLoaded0(JJJ)Z", [] { return true; });
  natives.add_no_op("java/nio/MappedMemoryUtils.load0(JJ)V");
  natives.add_no_op("java/nio/MappedMemoryUtils.unload0(JJ)V");
}

}  // namespace

void add_channel_natives(NativeTable& natives) {
  natives.add_no_op("sun/nio/ch/FileDispatcherImpl.init0()V");
  natives.add_no_op("sun/nio/ch/IOUtil.initIDs()V");
  natives.add("sun/nio/ch/IOUtil.iovMax()I", [] { return kMaxBuffers; });
  natives.add("sun/nio/ch/IOUtil.writevMax()J", [] { return int64_t{INT32_MAX}; });
  natives.add("sun/nio/ch/IOUtil.fdLimit()I", [] { return int32_t{Descriptors::kMaxOpen}; });
  natives.add("sun/nio/ch/IOUtil.fdVal(Ljava/io/FileDescriptor;)I",
              [](NonNull file) { return descriptor_number(file); });
  natives.add("sun/nio/ch/IOUtil.setfdVal(Ljava/io/FileDescriptor;I)V",
              [](NonNull file, int32_t descriptor) { file.set("fd", descriptor); });
  add_transfers(natives);
  add_file_state(natives);
  add_mapping(natives);
}

}  // namespace glassjar
