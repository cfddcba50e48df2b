// A loop that does the same to each element of some arrays gets another before it, which takes 16 bytes at a time. The
// loop itself does the rest.
#include <algorithm>

#include "jit/passes/loop_view.h"

namespace glassjar::jit {
namespace {

constexpr uint32_t kVectorBytes = 16;

struct Lanewise {
  Op scalar;
  uint8_t shift;  // of a lane's size
  Op vector;
};

// In lanes narrower than an int, only those operations whose low bits depend on nothing but low bits.
constexpr auto kLanewise = std::to_array<Lanewise>({
    {Op::i32_add, 0, Op::i8x16_add},     {Op::i32_sub, 0, Op::i8x16_sub},     {Op::i32_add, 1, Op::i16x8_add},
    {Op::i32_sub, 1, Op::i16x8_sub},     {Op::i32_mul, 1, Op::i16x8_mul},     {Op::i32_add, 2, Op::i32x4_add},
    {Op::i32_sub, 2, Op::i32x4_sub},     {Op::i32_mul, 2, Op::i32x4_mul},     {Op::i32_shl, 2, Op::i32x4_shl},
    {Op::i32_shr_s, 2, Op::i32x4_shr_s}, {Op::i32_shr_u, 2, Op::i32x4_shr_u}, {Op::i64_add, 3, Op::i64x2_add},
    {Op::i64_sub, 3, Op::i64x2_sub},     {Op::f32_add, 2, Op::f32x4_add},     {Op::f32_sub, 2, Op::f32x4_sub},
    {Op::f32_mul, 2, Op::f32x4_mul},     {Op::f32_div, 2, Op::f32x4_div},     {Op::f32_neg, 2, Op::f32x4_neg},
    {Op::f32_abs, 2, Op::f32x4_abs},     {Op::f64_add, 3, Op::f64x2_add},     {Op::f64_sub, 3, Op::f64x2_sub},
    {Op::f64_mul, 3, Op::f64x2_mul},     {Op::f64_div, 3, Op::f64x2_div},     {Op::f64_neg, 3, Op::f64x2_neg},
    {Op::f64_abs, 3, Op::f64x2_abs},     {Op::f64_sqrt, 3, Op::f64x2_sqrt},
});

bool is_shift(Op op) { return op == Op::i32_shl || op == Op::i32_shr_s || op == Op::i32_shr_u; }

std::optional<Op> lanewise(const Node& node, uint8_t shift) {
  if (is_wide(node.type) == (shift == 3)) {
    if (node.op == Op::i32_and || node.op == Op::i64_and) return Op::v128_and;
    if (node.op == Op::i32_or || node.op == Op::i64_or) return Op::v128_or;
    if (node.op == Op::i32_xor || node.op == Op::i64_xor) return Op::v128_xor;
  }
  const auto found = std::ranges::find_if(
      kLanewise, [&](const Lanewise& each) { return each.scalar == node.op && each.shift == shift; });
  return found != kLanewise.end() ? std::optional(found->vector) : std::nullopt;
}

Op splat(Type type, uint8_t shift) {
  if (is_floating(type)) return type == Type::f32 ? Op::f32x4_splat : Op::f64x2_splat;
  return std::array{Op::i8x16_splat, Op::i16x8_splat, Op::i32x4_splat, Op::i64x2_splat}[shift];
}

class Vectorizer {
 public:
  Vectorizer(const LoopView& view, const Counter& counter) : view_(view), counter_(counter) {}

  std::vector<Block*> run() {
    if (!counter_.rises || !counter_.is_surely_finite() || !has_simple_shape() || !has_only_sums()) return {};
    const auto can_take = [&](const Node* access) {
      return access->kind != Kind::store || is_lanewise(access->inputs[0]);
    };
    if (accesses_.empty() || !std::ranges::all_of(accesses_, can_take) ||
        !std::ranges::all_of(sums_, [&](const Node* sum) { return is_lanewise(addend_of(*sum)); }))
      return {};
    view_.compilation.log("took {} elements at a time in a loop", lanes());
    return build();
  }

 private:
  [[nodiscard]] uint32_t lanes() const { return kVectorBytes >> shift_; }
  static Node* addend_of(const Node& sum) { return sum.inputs[1]->inputs[sum.inputs[1]->inputs[0] == &sum ? 1 : 0]; }

  // One way through, which touches nothing but elements of one size that follow the counter.
  bool has_simple_shape() {
    for (const Block* block : view_.loop.blocks) {
      if (block->end->kind != Kind::jump && block->end != counter_.test) return false;
      for (Node* node : block->nodes) {
        if (node->kind == Kind::operation || node == counter_.test) continue;
        const bool is_element = (node->kind == Kind::load || node->kind == Kind::store) &&
                                location::is_primitive_element(node->location) && node->index() != nullptr;
        if (!is_element || !view_.is_invariant(node->base()) || !terms_beside(view_, counter_.phi, node->index()))
          return false;
        if (!accesses_.empty() && node->shift != shift_) return false;
        shift_ = node->shift;
        accesses_.push_back(node);
      }
    }
    return true;
  }

  // Integers may be added up in any order.
  bool has_only_sums() {
    for (Node* phi : view_.loop.header->phis) {
      if (phi == counter_.phi) continue;
      const Node& next = *phi->inputs[1];
      if (shift_ < 2 || !next.is(shift_ == 2 ? Op::i32_add : Op::i64_add) || !std::ranges::contains(next.inputs, phi))
        return false;
      sums_.push_back(phi);
    }
    return true;
  }

  // Storing narrows by itself.
  [[nodiscard]] bool only_narrows(const Node& node) const {
    return (node.op == Op::i32_extend8_s && shift_ == 0) || (node.op == Op::i32_extend16_s && shift_ <= 1);
  }

  bool is_lanewise(const Node* node) {
    if (view_.is_invariant(node) || node->kind == Kind::load || !checked_.insert(node).second) return true;
    if (node->kind != Kind::operation || !(only_narrows(*node) || lanewise(*node, shift_))) return false;
    if (is_shift(node->op) && !view_.is_invariant(node->inputs[1])) return false;
    return std::ranges::all_of(node->inputs, [&](const Node* input) { return is_lanewise(input); });
  }

  Node* add(Block* block, Node node, std::initializer_list<Node*> inputs) {
    node.block = block;
    Node* added = graph_.add(node, inputs);
    if (node.kind >= Kind::jump) return block->end = added;
    return (node.kind == Kind::phi ? block->phis : block->nodes).emplace_back(added);
  }
  Node* apply(Block* block, Type type, Op op, std::initializer_list<Node*> inputs) {
    return add(block, {Kind::operation, type, op}, inputs);
  }

  Node* vector_of(Node* node) {
    if (const auto found = vectors_.find(node); found != vectors_.end()) return found->second;
    if (view_.is_invariant(node)) return vectors_[node] = apply(&entry_, Type::v128, splat(node->type, shift_), {node});
    Node* first = vector_of(node->inputs[0]);
    if (only_narrows(*node)) return first;
    const Op op = *lanewise(*node, shift_);
    Node* made =
        node->inputs.size() == 1
            ? apply(body_, Type::v128, op, {first})
            : apply(body_, Type::v128, op, {first, is_shift(node->op) ? node->inputs[1] : vector_of(node->inputs[1])});
    return vectors_[node] = made;
  }

  Node* distance_of(const Node& access) {
    Node* distance = before_.i32(0);
    for (Node* term : *terms_beside(view_, counter_.phi, access.index()))
      distance = before_.apply(Op::i32_add, distance, term);
    return distance;
  }

  // How many turns may be taken in whole vectors: none if an array is written at one distance and used at another.
  Node* count_turns() {
    Node* last = counter_.last_passing(before_);
    Node* is_safe = before_.value_of(before_.less(counter_.first, last));
    is_safe = before_.apply(Op::i32_and, is_safe, before_.value_of(before_.less(last, counter_.limit)));
    for (const Node* store : accesses_) {
      for (const Node* other : accesses_) {
        if (store->kind != Kind::store || other->location != store->location || other->index() == store->index())
          continue;
        Node* is_harmless = before_.apply(Op::i32_or, before_.value_of(!before_.equal(store->base(), other->base())),
                                          before_.value_of(before_.equal(distance_of(*store), distance_of(*other))));
        is_safe = before_.apply(Op::i32_and, is_safe, is_harmless);
      }
    }
    Node* turns = before_.apply(Op::i32_add, before_.apply(Op::i32_sub, last, counter_.first), before_.i32(1));
    return before_.select({is_safe}, before_.apply(Op::i32_and, turns, before_.i32(-int64_t{lanes()})), before_.i32(0));
  }

  void build_body(Node* position) {
    for (Node* access : accesses_) {
      Node* index = apply(body_, Type::i32, Op::i32_add, {position, distance_of(*access)});
      Node wide = *access;
      wide.op = access->kind == Kind::load ? Op::v128_load : Op::v128_store;
      wide.type = access->kind == Kind::load ? Type::v128 : Type::none;
      Node* made = access->kind == Kind::load ? add(body_, wide, {access->base(), index})
                                              : add(body_, wide, {vector_of(access->inputs[0]), access->base(), index});
      vectors_[access] = made;
    }
  }

  void build_sum(Node& sum) {
    const Op add_lanes = shift_ == 2 ? Op::i32x4_add : Op::i64x2_add;
    Node* partial = add(header_, {Kind::phi, Type::v128}, {vector_of(graph_.constant(sum.type, 0))});
    graph_.add_input(*partial, apply(body_, Type::v128, add_lanes, {partial, vector_of(addend_of(sum))}));
    for (uint32_t lane = 0; lane < lanes(); ++lane) {
      Node* part = add(done_,
                       {.kind = Kind::operation,
                        .type = sum.type,
                        .op = shift_ == 2 ? Op::i32x4_extract_lane : Op::i64x2_extract_lane,
                        .bits = lane},
                       {partial});
      sum.inputs[0] = apply(done_, sum.type, sum.inputs[1]->op, {sum.inputs[0], part});
    }
  }

  std::vector<Block*> build() {
    Block* const scalar = view_.loop.header;
    Node* end = before_.apply(Op::i32_add, counter_.first, count_turns());
    Node* position = add(header_, {Kind::phi, Type::i32}, {counter_.first});
    build_body(position);
    graph_.add_input(*position, apply(body_, Type::i32, Op::i32_add, {position, before_.i32(lanes())}));
    for (Node* sum : sums_) build_sum(*sum);
    counter_.phi->inputs[0] = end;

    constexpr float kOddsOfGoingOn = 0.9F;
    add(header_, {.kind = Kind::branch, .probability = kOddsOfGoingOn},
        {apply(header_, Type::i32, Op::i32_ne, {position, end})});
    add(body_, {Kind::jump}, {});
    add(done_, {Kind::jump}, {});
    header_->is_header = true;
    header_->frequency = body_->frequency = scalar->frequency;
    done_->frequency = entry_.frequency;
    entry_.successors = body_->successors = body_->predecessors = done_->predecessors = {header_};
    header_->predecessors = {&entry_, body_};
    header_->successors = {body_, done_};
    done_->successors = {scalar};
    scalar->predecessors[0] = done_;
    return {header_, body_, done_};
  }

  const LoopView& view_;
  const Counter& counter_;
  Writer& before_ = view_.before;
  Graph& graph_ = before_.graph();
  Block& entry_ = view_.loop.entry();
  Block *header_ = graph_.add_block(), *body_ = graph_.add_block(), *done_ = graph_.add_block();
  uint8_t shift_ = 0;
  std::vector<Node*> accesses_, sums_;
  ankerl::unordered_dense::set<const Node*> checked_;
  ankerl::unordered_dense::map<const Node*, Node*> vectors_;
};

}  // namespace

std::vector<Block*> vectorize(const LoopView& view, const Counter& counter) { return Vectorizer(view, counter).run(); }

}  // namespace glassjar::jit
