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
