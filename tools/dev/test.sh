# shellcheck shell=bash

command_unit() {
  (($# >= 2)) || fail "name a preset and a suite, as in: ./dev unit native classfile"
  command_build "$1" "$2_tests"
  if [[ $1 == web ]]; then
    node "build/web/tests/$2_tests.cjs" --gtest_brief=1 "${@:3}"
  else
    "build/$1/tests/$2_tests" --gtest_brief=1 "${@:3}"
  fi
}

# googletest PRESET SUITE...
googletest() {
  local suites=("${@:2}")
  "$ROOT/dev" build "$1" "${suites[@]/%/_tests}" || return
  ctest --preset "$1" --parallel "$JOBS" --tests-regex "^($(IFS='|' && echo "${suites[*]}"))\$"
}

# A folder under tests/ is a suite by what it holds:
#   *_test.cpp   GoogleTest, under the sanitizers and as wasm; with --long also natively, with GLASSJAR_LONG=1
#   run          a script, started in the repository's root once everything is built
#   run-long     the same, only with --long
command_test() {
  local long=false suite suites=() unit=() scripts=()
  for suite in "$@"; do
    if [[ $suite == --long ]]; then long=true; else suites+=("$suite"); fi
  done
  ((${#suites[@]} > 0)) || mapfile -t suites < <(basename -a tests/*/)
  for suite in "${suites[@]}"; do
    [[ -d tests/$suite ]] || fail "there is no folder tests/$suite"
    if compgen -G "tests/$suite/*_test.cpp" >/dev/null; then unit+=("$suite"); fi
    if [[ -e tests/$suite/run ]]; then scripts+=("tests/$suite/run"); fi
    if $long && [[ -e tests/$suite/run-long ]]; then scripts+=("tests/$suite/run-long"); fi
    if [[ $suite == browser ]]; then scripts+=(browser_tests other_engines_test); fi
    if $long && [[ $suite == desktop ]]; then use_xvfb xdotool imagemagick; fi
    if [[ $suite == packages ]]; then use_chromium; fi
  done

  if ((${#scripts[@]} > 0)); then command_build; fi
  if ((${#unit[@]} > 0)); then
    step "GoogleTest, sanitizers" googletest sanitizers "${unit[@]}"
    step "GoogleTest, wasm" googletest web "${unit[@]}"
    if $long; then GLASSJAR_LONG=1 step "GoogleTest, long" googletest native "${unit[@]}"; fi
  fi
  for suite in "${scripts[@]}"; do step "$suite" "$suite"; done
  finish_steps
}

browser_tests() {
  use_chromium && npm test --silent
}

# They have WebGL 2 only on a screen. As root, Firefox refuses another user's folders, as a container may have.
with_other_engines() {
  use_firefox && use_webkit && mkdir -p build/browsers-home &&
    HOME=$ROOT/build/browsers-home env -u XDG_RUNTIME_DIR xvfb-run --auto-servernum \
      --server-args '-screen 0 1600x1200x24' "$@"
}

other_engines_test() {
  with_other_engines node --test tests/browser/other_engines.ts
}

command_bench() {
  command_build
  use_chromium
  if [[ " $* " == *" engines "* ]]; then with_other_engines tests/tools/bench "$@"; else tests/tools/bench "$@"; fi
}
