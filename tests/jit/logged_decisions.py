#!/usr/bin/env python3
"""What the compiler made of ordinary methods, by its log: logged_decisions.py -- COMMAND..."""

import re
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "tools"))
from harness import HOTSPOT, ROOT, Mismatch, compare, javac, run_all, run_jvm, split_command
from timing import counters

_, COMMAND = split_command()
SECONDS = 300
SOURCE = ROOT / "tests/jit/decisions/Optimizations.java"
TURNS = 50_000


def tells(log: str, method: str, claim: str) -> None:
    lines = re.findall(rf"^\[jit\] Optimizations[\w$]*\.{method}(?: \(.*?\))?: (.*)", log, re.MULTILINE)
    words = claim.removeprefix("not ")
    if not lines or any(words in line for line in lines) != (words == claim):
        raise Mismatch(f"the log has {lines}")


def stays_compiled(log: str) -> None:
    exits = {name: int(count) for name, count in counters(log).items() if name.startswith("exits")}
    if not exits or sum(exits.values()) > TURNS / 10:
        raise Mismatch(f"compiled code leaves too often: {exits}")


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        javac("-d", folder, SOURCE)
        program = ["-cp", folder, SOURCE.stem]
        line = [*COMMAND, "-Xlog:jit=debug", *program]
        ours = subprocess.run(line, capture_output=True, text=True, timeout=SECONDS, check=True)
        wanted = run_jvm([*HOTSPOT, *program], SECONDS)
    tests = {
        "output": partial(compare, "line", ours.stdout.splitlines(), wanted.splitlines()),
        "exits": partial(stays_compiled, ours.stderr),
    }
    for name, claims in re.findall(r"static (?:\w+ (\w+)\(.*)?\{ // => (.*)", SOURCE.read_text()):
        method = name or "<clinit>"
        tests |= {f"{method}: {each}": partial(tells, ours.stderr, method, each) for each in claims.split("; ")}
    return int(run_all(tests)[1] > 0)


if __name__ == "__main__":
    sys.exit(main())
