#include "trace/records/wire.h"

#include "trace/records/packing.h"
#include "trace/records/stored_trace.h"

// A record is its kind, then its fields.
namespace glassjar {
namespace {

enum Kind : uint8_t { kDefinition, kEvent, kCalls, kRemark };

}  // namespace

void TraceEncoder::define(traced::Definition definition) {
  Packer packer{batch_};
  packer.pack(kDefinition);
  packer.pack(definition);
}

void TraceEncoder::record(const traced::Event& event) {
  Packer packer{batch_};
  packer.pack(kEvent);
  packer.pack(event);
}

void TraceEncoder::remark(const traced::Remark& remark) {
  Packer packer{batch_};
  packer.pack(kRemark);
  packer.pack(remark);
}

uint64_t TraceEncoder::event_limit() const { return TraceLimits{}.events; }

void TraceEncoder::add_calls(traced::Id outcome, uint32_t count) {
  Packer packer{batch_};
  for (const uint32_t number : {uint32_t{kCalls}, outcome, count}) packer.pack(number);
}

std::expected<void, std::string> decode_trace(std::span<const uint8_t> batch, TraceSink& into) {
  Unpacker unpacker{batch};
  while (!unpacker.rest.empty() && !unpacker.damaged) {
    const uint32_t kind = unpacker.number();
    if (kind == kCalls) {
      const traced::Id outcome = unpacker.number();
      const uint32_t count = unpacker.number();
      if (!unpacker.damaged) into.add_calls(outcome, count);
    } else if (kind == kEvent) {
      traced::Event event{};
      unpacker.unpack(event);
      if (!unpacker.damaged) into.record(event);
    } else if (kind == kRemark) {
      traced::Remark remark;
      unpacker.unpack(remark);
      if (!unpacker.damaged) into.remark(remark);
    } else if (kind == kDefinition) {
      traced::Definition definition;
      unpacker.unpack(definition);
      if (!unpacker.damaged) into.define(std::move(definition));
    } else {
      unpacker.damaged = true;
    }
  }
  if (unpacker.damaged) return std::unexpected("A batch of trace records is damaged.");
  return {};
}

}  // namespace glassjar
