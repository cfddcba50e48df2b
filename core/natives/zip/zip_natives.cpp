// java.util.zip, on zlib.
#include <zlib.h>

#include <map>
#include <memory>

#include "natives/natives.h"
#include "runtime/objects/outside_memory.h"

namespace glassjar {
namespace {

using Bytes = std::span<uint8_t>;

// What zlib allocates for a stream, roughly.
constexpr uint32_t kInflaterBytes = 40 << 10, kDeflaterBytes = 262 << 10;

// Java holds a stream by a number, never by its address.
class ZlibStreams {
 public:
  struct Stream : z_stream {
    Stream(int (*end_function)(z_stream*), uint32_t bytes) : z_stream{}, end(end_function), bytes(bytes) {}
    Stream(const Stream&) = delete;
    Stream& operator=(const Stream&) = delete;
    ~Stream() { end(this); }

    int (*end)(z_stream*);
    uint32_t bytes;
  };

  Result<> make_room(Thread& thread) {
    constexpr size_t kStreamsPerCheck = 64;
    if (streams_.size() % kStreamsPerCheck == kStreamsPerCheck - 1) TRY(require_headroom(thread, std::nullopt));
    return pace_.reclaim_if_due(thread, bytes_);
  }

  // `status` is what initialising the stream gave.
  Result<int64_t> add(std::unique_ptr<Stream> stream, int status) {
    if (status == Z_MEM_ERROR) return raise(kOutOfMemoryError);
    if (status != Z_OK) return raise(kIllegalArgumentException);
    bytes_ += stream->bytes;
    streams_.emplace(++last_number_, std::move(stream));
    return last_number_;
  }

  Result<z_stream*> find(int64_t number) {
    const auto found = streams_.find(number);
    if (found == streams_.end()) return raise(kInternalError, "no such zlib stream");
    return found->second.get();
  }

  void remove(int64_t number) {
    if (const auto removed = streams_.extract(number)) bytes_ -= removed.mapped()->bytes;
  }

 private:
  std::map<int64_t, std::unique_ptr<Stream>> streams_;
  int64_t last_number_ = 0;
  uint64_t bytes_ = 0;
  ReclaimPace pace_;
};

Result<z_stream*> stream_of(Runtime& runtime, int64_t number) { return runtime.state<ZlibStreams>().find(number); }
int window_bits(bool no_header) { return no_header ? -MAX_WBITS : MAX_WBITS; }

// A stream with its input and output for one call.
class Step {
 public:
  static Result<Step> prepare(Runtime& runtime, int64_t number, Result<Bytes> input, Result<Bytes> output) {
    return Step(*TRY(stream_of(runtime, number)), TRY(input), TRY(output));
  }

  [[nodiscard]] int32_t consumed() const { return static_cast<int32_t>(input_size_ - stream.avail_in); }
  [[nodiscard]] int32_t produced() const { return static_cast<int32_t>(output_size_ - stream.avail_out); }
  // As Inflater and Deflater unpack it.
  [[nodiscard]] int64_t outcome(bool finished, bool needs_more) const {
    return static_cast<int64_t>(static_cast<uint64_t>(consumed()) | static_cast<uint64_t>(produced()) << 31 |
                                uint64_t{finished} << 62 | uint64_t{needs_more} << 63);
  }

  z_stream& stream;

 private:
  Step(z_stream& zlib, Bytes input, Bytes output)
      : stream(zlib), input_size_(input.size()), output_size_(output.size()) {
    stream.next_in = input.data();
    stream.avail_in = static_cast<uInt>(input.size());
    stream.next_out = output.data();
    stream.avail_out = static_cast<uInt>(output.size());
  }

  size_t input_size_, output_size_;
};

Failed raise_with_cause(std::string_view class_name, const z_stream& stream) {
  return stream.msg == nullptr ? raise(class_name) : raise(class_name, "{}", stream.msg);
}

Result<int64_t> run_inflater(Object inflater, int64_t number, Result<Bytes> input, Result<Bytes> output) {
  const Step step = TRY(Step::prepare(inflater.runtime(), number, std::move(input), std::move(output)));
  const int status = inflate(&step.stream, Z_SYNC_FLUSH);
  if (status == Z_MEM_ERROR) return raise(kOutOfMemoryError);
  if (status == Z_STREAM_ERROR) return raise_with_cause(kInternalError, step.stream);
  if (status == Z_DATA_ERROR) {
    inflater.set("inputConsumed", step.consumed());
    inflater.set("outputConsumed", step.produced());
    return raise_with_cause("java/util/zip/DataFormatException", step.stream);
  }
  return step.outcome(status == Z_STREAM_END, status == Z_NEED_DICT);
}

// When the lowest bit of `change` is set, the bits above it hold a new strategy and level, and the step applies those.
Result<int64_t> run_deflater(Runtime& runtime, int64_t number, Result<Bytes> input, Result<Bytes> output, int32_t flush,
                             int32_t change) {
  const Step step = TRY(Step::prepare(runtime, number, std::move(input), std::move(output)));
  const bool is_change = (change & 1) != 0;
  const int status =
      is_change ? deflateParams(&step.stream, change >> 3, (change >> 1) & 3) : deflate(&step.stream, flush);
  if (status == Z_STREAM_ERROR) return raise_with_cause(kInternalError, step.stream);
  return step.outcome(status == Z_STREAM_END, is_change && status == Z_BUF_ERROR);
}

Result<Bytes> memory(Runtime& runtime, int64_t address, int32_t count) {
  // zlib refuses a null pointer even to no bytes, and an empty buffer may have no block.
  if (count == 0) return Bytes(runtime.heap.base(), size_t{0});
  return runtime.native_memory.bytes(address, count);
}

using SetDictionary = int (*)(z_stream*, const Bytef*, uInt);

Result<> set_dictionary(Runtime& runtime, int64_t number, SetDictionary set, Result<Bytes> dictionary) {
  z_stream* stream = TRY(stream_of(runtime, number));
  const Bytes bytes = TRY(dictionary);
  if (set(stream, bytes.data(), static_cast<uInt>(bytes.size())) == Z_OK) return {};
  return raise_with_cause(kIllegalArgumentException, *stream);
}

// The methods that Inflater and Deflater both have.
template <SetDictionary Set, int (*Reset)(z_stream*)>
void add_stream_natives(NativeTable& natives, const std::string& owner) {
  natives.add(owner + ".setDictionary(J[BII)V",
              [](Runtime& runtime, int64_t number, Object array, int32_t offset, int32_t count) {
                return set_dictionary(runtime, number, Set, array.byte_range(offset, count));
              });
  natives.add(owner + ".setDictionaryBuffer(JJI)V",
              [](Runtime& runtime, int64_t number, int64_t address, int32_t count) {
                return set_dictionary(runtime, number, Set, memory(runtime, address, count));
              });
  natives.add(owner + ".getAdler(J)I", [](Runtime& runtime, int64_t number) -> Result<int32_t> {
    return static_cast<int32_t>(TRY(stream_of(runtime, number))->adler);
  });
  natives.add(owner + ".reset(J)V", [](Runtime& runtime, int64_t number) -> Result<> {
    if (Reset(TRY(stream_of(runtime, number))) != Z_OK) return raise(kInternalError);
    return {};
  });
  natives.add(owner + ".end(J)V",
              [](Runtime& runtime, int64_t number) { runtime.state<ZlibStreams>().remove(number); });
}

void add_inflater(NativeTable& natives) {
  add_stream_natives<inflateSetDictionary, inflateReset>(natives, "java/util/zip/Inflater");
  natives.add_no_op("java/util/zip/Inflater.initIDs()V");
  natives.add("java/util/zip/Inflater.init(Z)J", [](Thread& thread, bool no_header) -> Result<int64_t> {
    auto& streams = thread.runtime.state<ZlibStreams>();
    TRY(streams.make_room(thread));
    auto stream = std::make_unique<ZlibStreams::Stream>(inflateEnd, kInflaterBytes);
    const int status = inflateInit2(stream.get(), window_bits(no_header));
    return streams.add(std::move(stream), status);
  });
  natives.add(
      "java/util/zip/Inflater.inflateBytesBytes(J[BII[BII)J",
      [](Object self, int64_t number, Object in, int32_t from, int32_t count, Object out, int32_t to, int32_t room) {
        return run_inflater(self, number, in.byte_range(from, count), out.byte_range(to, room));
      });
  natives.add("java/util/zip/Inflater.inflateBytesBuffer(J[BIIJI)J",
              [](Object self, int64_t number, Object in, int32_t from, int32_t count, int64_t out, int32_t room) {
                return run_inflater(self, number, in.byte_range(from, count), memory(self.runtime(), out, room));
              });
  natives.add("java/util/zip/Inflater.inflateBufferBytes(JJI[BII)J",
              [](Object self, int64_t number, int64_t in, int32_t count, Object out, int32_t to, int32_t room) {
                return run_inflater(self, number, memory(self.runtime(), in, count), out.byte_range(to, room));
              });
  natives.add("java/util/zip/Inflater.inflateBufferBuffer(JJIJI)J",
              [](Runtime& runtime, Object self, int64_t number, int64_t in, int32_t count, int64_t out, int32_t room) {
                return run_inflater(self, number, memory(runtime, in, count), memory(runtime, out, room));
              });
}

void add_deflater(NativeTable& natives) {
  add_stream_natives<deflateSetDictionary, deflateReset>(natives, "java/util/zip/Deflater");
  natives.add("java/util/zip/Deflater.init(IIZ)J",
              [](Thread& thread, int32_t level, int32_t strategy, bool no_header) -> Result<int64_t> {
                constexpr int kMemoryLevel = 8;
                auto& streams = thread.runtime.state<ZlibStreams>();
                TRY(streams.make_room(thread));
                auto stream = std::make_unique<ZlibStreams::Stream>(deflateEnd, kDeflaterBytes);
                const int status =
                    deflateInit2(stream.get(), level, Z_DEFLATED, window_bits(no_header), kMemoryLevel, strategy);
                return streams.add(std::move(stream), status);
              });
  natives.add("java/util/zip/Deflater.deflateBytesBytes(J[BII[BIIII)J",
              [](Runtime& runtime, Object, int64_t number, Object in, int32_t from, int32_t count, Object out,
                 int32_t to, int32_t room, int32_t flush, int32_t change) {
                return run_deflater(runtime, number, in.byte_range(from, count), out.byte_range(to, room), flush,
                                    change);
              });
  natives.add("java/util/zip/Deflater.deflateBytesBuffer(J[BIIJIII)J",
              [](Runtime& runtime, Object, int64_t number, Object in, int32_t from, int32_t count, int64_t out,
                 int32_t room, int32_t flush, int32_t change) {
                return run_deflater(runtime, number, in.byte_range(from, count), memory(runtime, out, room), flush,
                                    change);
              });
  natives.add("java/util/zip/Deflater.deflateBufferBytes(JJI[BIIII)J",
              [](Runtime& runtime, Object, int64_t number, int64_t in, int32_t count, Object out, int32_t to,
                 int32_t room, int32_t flush, int32_t change) {
                return run_deflater(runtime, number, memory(runtime, in, count), out.byte_range(to, room), flush,
                                    change);
              });
  natives.add("java/util/zip/Deflater.deflateBufferBuffer(JJIJIII)J", [](Runtime& runtime, Object, int64_t number,
                                                                         int64_t in, int32_t count, int64_t out,
                                                                         int32_t room, int32_t flush, int32_t change) {
    return run_deflater(runtime, number, memory(runtime, in, count), memory(runtime, out, room), flush, change);
  });
}

using Checksum = uLong (*)(uLong, const Bytef*, uInt);

template <Checksum Sum>
int32_t update(int32_t sum, Bytes bytes) {
  return static_cast<int32_t>(Sum(static_cast<uint32_t>(sum), bytes.data(), static_cast<uInt>(bytes.size())));
}

// CRC32's names end in a 0 that Adler32's lack.
template <Checksum Sum>
void add_checksum(NativeTable& natives, const std::string& owner, const std::string& suffix) {
  natives.add_pure(owner + ".update(II)I", [](int32_t sum, int32_t value) {
    auto byte = static_cast<uint8_t>(value);
    return update<Sum>(sum, {&byte, 1});
  });
  natives.add_leaf(owner + ".updateBytes" + suffix + "(I[BII)I", kOnlyReads,
                   [](int32_t sum, Object array, int32_t offset, int32_t count) -> Result<int32_t> {
                     return update<Sum>(sum, TRY(array.byte_range(offset, count)));
                   });
  natives.add_leaf(
      owner + ".updateByteBuffer" + suffix + "(IJII)I", kOnlyReads,
      [](Runtime& runtime, int32_t sum, int64_t address, int32_t offset, int32_t count) -> Result<int32_t> {
        return update<Sum>(sum, TRY(memory(runtime, address + offset, count)));
      });
}

}  // namespace

void add_zip_natives(NativeTable& natives) {
  add_inflater(natives);
  add_deflater(natives);
  add_checksum<crc32>(natives, "java/util/zip/CRC32", "0");
  add_checksum<adler32>(natives, "java/util/zip/Adler32", "");
}

}  // namespace glassjar
