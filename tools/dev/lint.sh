# shellcheck shell=bash

# Newer than the compiler: from 22 on, clang-tidy skips system headers, where it spent two thirds of its time.
TIDY=(clang-tools=22.1 clangxx=22.1)

# choose_files FILE...: sets CHOSEN to the files under those paths, or to all of the project's.
choose_files() {
  CHOSEN=()
  local file
  while IFS= read -r -d '' file; do
    [[ ! -f $file ]] || CHOSEN+=("$file")
  done < <(git ls-files -z --cached --others --exclude-standard -- "$@")
}

# on PATTERN COMMAND...: runs the command on the chosen files that match, if there are any. A script with no
# extension is matched as if it had its interpreter's.
on() {
  local file name files=()
  for file in "${CHOSEN[@]}"; do
    name=$file
    if [[ -x $file && ${file##*/} != *.* ]]; then name+=$(sed -n '1s/.*bash$/.sh/p; 1s/.*python3$/.py/p' "$file"); fi
    [[ ! $name =~ $1 ]] || files+=("$file")
  done
  ((${#files[@]} == 0)) || step "${*:2}" "${@:2}" "${files[@]}"
}

tidy() {
  local programs
  programs=$(cached tidy-programs conda_environment "${TIDY[@]}")
  use_libraries
  use_licenses
  "$ROOT/dev" build native check_includes >/dev/null &&
    { [[ $* != *shell/ui/platform/desktop/* ]] || use_desktop; } &&
    "$ROOT/dev" build web check_includes >/dev/null &&
    GLASSJAR_TIDY=$programs/bin tools/dev/tidy "$@"
}

# The compiler reads the project as a whole, so the files only decide whether this runs.
lint_typescript() {
  use_npm_packages && npm run --silent lint
}

command_lint() {
  choose_files "$@"
  on '\.(h|cpp)$' clang-format --dry-run --Werror
  on '\.sh$' shellcheck --external-sources
  on '\.py$' ruff check --quiet
  on '\.py$' ruff format --quiet --diff
  on '^\.github/workflows/' actionlint
  on '\.(ts|js|mjs)$' lint_typescript
  on '\.cpp$' tidy
  finish_steps
}

command_format() {
  choose_files "$@"
  on '\.(h|cpp)$' clang-format -i
  on '\.py$' ruff format --quiet
  finish_steps
}
