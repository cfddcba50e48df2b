// What a worker does ahead of its job.
#include <set>

#include "classfile/class_file.h"
#include "program/file_names.h"
#include "worker/run.h"

namespace glassjar::worker {
namespace {

// A project's classes name much that one run never touches.
constexpr size_t kMostClassesForeseen = 200;

// Those that hold the library's classes which the program's constant pools name.
std::vector<MissingPiece> pieces_named_by(const Program& program, ClassLibrary& library) {
  std::vector<SharedBytes> classes;
  for (const InputFile& file : std::array{std::span(program.files), std::span(program.compiled)} | std::views::join) {
    if (is_class_name(file.path)) classes.push_back(file.bytes);
  }
  std::vector<MissingPiece> pieces;
  std::set<std::string> seen;
  for (const SharedBytes& bytes : classes | std::views::take(kMostClassesForeseen)) {
    const auto file = read_class_file(bytes.copy());
    for (uint16_t index = 1; file && index < (*file)->pool.size(); ++index) {
      if ((*file)->pool.tag(index) != ConstantTag::class_name) continue;
      const auto piece = library.piece_lacking_for((*file)->pool.text(index));
      if (piece && seen.insert(piece->name).second) pieces.push_back(*piece);
    }
  }
  return pieces;
}

}  // namespace

bool Runner::warm_up() {
  preparation_ = compiler_.is_warm() ? Preparation::done : Preparation::rehearsal;
  is_hurried_ = false;
  return preparation_ != Preparation::done;
}

Runner::Step Runner::step_preparation() {
  if (preparation_ == Preparation::boot) {
    if (auto booted = next_run_->vm.boot_ahead(); !booted) return {.need = booted.error()};
  } else {
    const auto has_paused = compiler_.rehearse(kBudget);
    if (!has_paused) return {.need = has_paused.error()};
    if (!*has_paused || !(is_hurried_ || compiler_.is_warm())) return {.idle_milliseconds = 0};
  }
  preparation_ = Preparation::done;
  return {.is_prepared = true, .idle_milliseconds = 0};
}

std::vector<MissingPiece> Runner::foresee_pieces() {
  if (!waiting_job_ || waiting_job_->kind != Command::Kind::launch || !library_.has_manifest()) return {};
  return std::exchange(has_foreseen_, true) ? std::vector<MissingPiece>()
                                            : pieces_named_by(waiting_job_->program, library_);
}

}  // namespace glassjar::worker
