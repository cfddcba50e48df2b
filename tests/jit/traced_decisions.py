#!/usr/bin/env python3
"""The compiler's decisions in the trace: traced_decisions.py -- COMMAND..."""

import json
import sys
import tempfile
from functools import partial
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "tools"))
from harness import HOTSPOT, ROOT, Mismatch, compare, javac, run_all, run_jvm, split_command

_, COMMAND = split_command()
SECONDS = 300
GROUNDS = ROOT / "tests/jit/decisions/Grounds.java"
LESSON = ROOT / "examples/compiler/Choir.java"
# What the lesson's text promises.
ONE_TO_MANY = (
    "inlined:never-overridden taken-back:class-loaded inlined:guarded taken-back:new-receiver table:many-receivers"
)


def trace_of(folder: Path, main: str, *options: str) -> list[str]:
    file = folder / "trace.jsonl"
    output = run_jvm([*COMMAND, *options, "--trace=json", "--trace-out", file, "-cp", folder, main], SECONDS)
    compare("line", output.splitlines(), run_jvm([*HOTSPOT, "-cp", folder, main], SECONDS).splitlines())
    return file.read_text().splitlines()


def is_decision(line: str) -> bool:
    return line.startswith('{"event":"compile"')


def check(source: Path, wanted: dict[int, str]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        javac("-d", folder, source)
        lines = trace_of(Path(folder), source.stem, "--trace-compiler")
        interpreted = trace_of(Path(folder), source.stem, "--trace-compiler", "-Xint")
    if [line for line in lines if not is_decision(line)] != interpreted:
        raise Mismatch("the other events are not the interpreter's")
    decisions = [json.loads(line) for line in lines if is_decision(line)]
    for number, words in wanted.items():
        here = (each for each in decisions if each["line"] == number)
        got = [f"{each['decision']}:{each['reason'].removeprefix('compiler-')}" for each in here]
        # Each copy of a call repeats the decisions.
        in_order = iter(got)
        if set(got) != set(words.split()) or not all(word in in_order for word in words.split()):
            raise Mismatch(f"line {number}: got {got!r}, and not {words!r}")


def main() -> int:
    comments = enumerate((line.partition("// => ")[2] for line in GROUNDS.read_text().splitlines()), 1)
    selected = json.loads(LESSON.with_name("example.json").read_text())["moments"][0]["at"]["line"]
    tests = {
        "each ground": partial(check, GROUNDS, {number: words for number, words in comments if words}),
        "the lesson": partial(check, LESSON, {selected: ONE_TO_MANY}),
    }
    return int(run_all(tests)[1] > 0)


if __name__ == "__main__":
    sys.exit(main())
