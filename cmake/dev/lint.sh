# shellcheck shell=bash

# choose_files FILE...: sets CHOSEN to the files under those paths, or to all of the project's.
choose_files() {
  CHOSEN=()
  local file
  while IFS= read -r -d '' file; do
    [[ ! -f $file ]] || CHOSEN+=("$file")
  done < <(git ls-files -z --cached --others --exclude-standard -- "$@")
}

# on PATTERN COMMAND...: runs the command on the chosen files that match, if there are any.
on() {
  local file files=()
  for file in "${CHOSEN[@]}"; do
    [[ ! $file =~ $1 ]] || files+=("$file")
  done
  ((${#files[@]} == 0)) || "${@:2}" "${files[@]}"
}

command_format() {
  choose_files "$@"
  on '\.(h|cpp)$' clang-format -i
  on '\.py$' ruff format --quiet
}
