# shellcheck shell=bash
# For the `run` scripts of the suites. Each ends with finish_steps.

source tools/dev/steps.sh

# on_both_targets NAME TOOL ARG...: runs a tool that takes a JVM's command after `--`.
on_both_targets() {
  step "$1, native" "${@:2}" -- build/native/glassjar
  step "$1, Node" "${@:2}" -- node build/web/glassjar.mjs
}

# at_first_call NAME TOOL ARG...: the same under Node, with every method compiled at its first call.
at_first_call() {
  step "$1, compiled at the first call" env GLASSJAR_STRESS_JIT=1 "${@:2}" -- node build/web/glassjar.mjs
}
