#include <algorithm>

#include "jit/passes/passes.h"

namespace glassjar::jit {
namespace {

constexpr uint64_t kMaxObjectBytes = 128;
// An object in the field of another is free only once that one is gone.
constexpr int kMaxRounds = 5;

class ScalarReplacement {
 public:
  explicit ScalarReplacement(Compilation& compilation) : compilation_(compilation) {}

  // False if there was nothing to replace.
  bool run() {
    find_candidates();
    if (candidates_.empty()) return false;
    graph_.for_each_node([&](Node& node) { note_uses(node); });
    for (Candidate& candidate : candidates_) {
      if (candidate.allocation->mark == 0) continue;
      candidate.allocation->is_virtual = true;
      if (compilation_.is_logging())
        compilation_.log("never allocated {}", candidate.allocation->bound.klass->java_name());
      for (Field& field : candidate.fields) field.number = field_count_++;
    }
    std::erase_if(candidates_, [](const Candidate& each) { return each.allocation->mark == 0; });
    if (candidates_.empty()) return false;
    for (uint32_t number = 0; number < candidates_.size(); ++number) candidates_[number].allocation->mark = number + 1;
    values_.resize(graph_.blocks.size() * field_count_);
    for (Block* block : graph_.blocks) rename_in(*block);
    for (const auto& [phi, number] : loop_phis_) {
      for (const Block* latch : std::span(phi->block->predecessors).subspan(1))
        graph_.add_input(*phi, values_at_end(*latch)[number]);
    }
    for (const Candidate& candidate : candidates_) candidate.allocation->mark = 0;
    return true;
  }

 private:
  // Only those that are ever written.
  struct Field {
    uint64_t offset;
    Type type;
    Op store;
    uint32_t last_block;  // that writes it
    uint32_t number = 0;
  };
  struct Candidate {
    Node* allocation;  // its mark is the candidate's number, from 1, until it escapes
    std::vector<Field> fields;
    std::vector<std::pair<uint64_t, Type>> accesses;

    // Code for another class may read it as something else, behind a test that is not yet known to fail.
    bool is_always_accessed_as(uint64_t offset, Type type) {
      const auto found = std::ranges::find(accesses, offset, &std::pair<uint64_t, Type>::first);
      return (found != accesses.end() ? *found : accesses.emplace_back(offset, type)).second == type;
    }
    Field* field_at(uint64_t offset) {
      const auto found = std::ranges::find(fields, offset, &Field::offset);
      return found != fields.end() ? &*found : nullptr;
    }
  };

  Candidate* candidate_of(const Node* node) {
    return node->kind == Kind::allocate && node->mark != 0 ? &candidates_[node->mark - 1] : nullptr;
  }
  std::span<Node*> values_at_end(const Block& block) {
    return std::span(values_).subspan(block.index * field_count_, field_count_);
  }

  void find_candidates() {
    for (const Block* block : graph_.blocks) {
      for (Node* node : block->nodes) {
        if (node->kind != Kind::allocate) continue;
        const bool is_small = node->inputs.empty() && node->bits <= kMaxObjectBytes;
        if (is_small) candidates_.push_back({node});
        node->mark = is_small ? static_cast<uint32_t>(candidates_.size()) : 0;
      }
    }
    for (Snapshot& snapshot : graph_.snapshots) snapshot.mark = 0;
  }

  void note_uses(Node& user) {
    for (Node*& input : user.inputs) {
      Candidate* candidate = candidate_of(input);
      if (candidate == nullptr || (user.kind == Kind::guard && !user.is_negated)) continue;
      const bool is_access = (user.kind == Kind::load || user.kind == Kind::store) && &input == user.address().data() &&
                             user.index() == nullptr && user.location != location::kVolatile && user.bits < input->bits;
      if (!is_access ||
          !candidate->is_always_accessed_as(user.bits, (user.kind == Kind::store ? *user.inputs[0] : user).type)) {
        input->mark = 0;
      } else if (user.kind == Kind::store) {
        if (candidate->field_at(user.bits) == nullptr)
          candidate->fields.push_back({user.bits, user.inputs[0]->type, user.op});
        candidate->field_at(user.bits)->last_block = user.block->index;
      }
    }
  }

  // Null stands for a field of an object that is not made on every way here.
  Node* merged(Block& block, const Field& field) {
    std::vector<Node*>& inputs = scratch_;
    inputs.clear();
    for (const Block* each : std::span(block.predecessors).first(block.is_header ? 1 : block.predecessors.size()))
      inputs.push_back(values_at_end(*each)[field.number]);
    if (std::ranges::contains(inputs, nullptr)) return nullptr;
    const bool changes_in_loop = block.is_loop() && field.last_block >= block.index;
    if (!changes_in_loop && std::ranges::all_of(inputs, [&](const Node* each) { return each == inputs[0]; }))
      return inputs[0];
    Node* phi = block.phis.emplace_back(graph_.add({.kind = Kind::phi, .type = field.type, .block = &block}, inputs));
    if (changes_in_loop) loop_phis_.emplace_back(phi, field.number);
    return phi;
  }

  void rename_in(Block& block) {
    const std::span<Node*> values = values_at_end(block);
    if (block.predecessors.size() == 1) {
      std::ranges::copy(values_at_end(*block.predecessors[0]), values.begin());
    } else if (!block.predecessors.empty()) {
      for (const Candidate& candidate : candidates_) {
        for (const Field& field : candidate.fields) values[field.number] = merged(block, field);
      }
    }
    std::erase_if(block.nodes, [&](Node* node) {
      if (replace(*node, values)) return true;
      describe_objects(node->snapshot, values);
      return false;
    });
    describe_objects(block.end->snapshot, values);
  }

  // True if the node is done with.
  bool replace(Node& node, std::span<Node*> values) {
    if (const Candidate* made = candidate_of(&node)) {
      for (const Field& field : made->fields) values[field.number] = graph_.constant(field.type, 0);
      return true;
    }
    if (node.kind == Kind::guard) return candidate_of(node.inputs[0]) != nullptr;
    Candidate* holder = node.kind == Kind::load || node.kind == Kind::store ? candidate_of(node.base()) : nullptr;
    if (holder == nullptr) return false;
    const Field* field = holder->field_at(node.bits);
    if (node.kind == Kind::store) {
      values[field->number] = node.inputs[0];
    } else if (field != nullptr) {
      node.replacement = values[field->number];
    } else {
      node.replacement = graph_.constant(node.type, node.bits == 0 ? holder->allocation->bound.klass->id : 0);
    }
    return true;
  }

  // The nodes that share a snapshot have no store between them to an object in it, so the first speaks for all.
  void describe_objects(Snapshot* snapshot, std::span<Node*> values) {
    if (snapshot == nullptr || std::exchange(snapshot->mark, 1) != 0) return;
    for (size_t index = 0, count = snapshot->entries.size(); index < count; ++index) {
      Node* object = snapshot->entries[index].value;
      const Candidate* candidate = candidate_of(object);
      if (candidate == nullptr || std::ranges::contains(snapshot->objects, object)) continue;
      snapshot->objects.push_back(object);
      for (const Field& field : candidate->fields) {
        Node* value = values[field.number];
        if (!value->is_constant() || value->bits != 0)
          snapshot->entries.push_back({value, static_cast<uint32_t>(field.offset), object, field.store});
      }
    }
  }

  Compilation& compilation_;
  Graph& graph_ = compilation_.graph;
  std::vector<Candidate> candidates_;
  uint32_t field_count_ = 0;
  std::vector<Node*> values_;  // of each field, at the end of each block
  std::vector<std::pair<Node*, uint32_t>> loop_phis_;
  std::vector<Node*> scratch_;
};

}  // namespace

void replace_scalars(Compilation& compilation) {
  for (int round = 0; round < kMaxRounds && ScalarReplacement(compilation).run(); ++round) clean_up(compilation.graph);
}

}  // namespace glassjar::jit
