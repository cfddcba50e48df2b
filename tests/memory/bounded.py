#!/usr/bin/env python3
"""Runs programs that would outgrow any bound if the VM kept their garbage. Run it with ./dev env.

bounded.py [NAME...] -- COMMAND...
"""

import functools
import os
import subprocess
import sys
import tempfile
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "tools"))
from harness import Mismatch, compare, javac, run_all, split_command

PROGRAMS = Path(__file__).resolve().with_name("programs")
# For each: its heap, the most that the whole process may hold in MB (Node's own included), and what it prints.
CASES = {
    "Churn": ("64m", 400, 10 << 30),
    "ManyThreads": ("256m", 800, 3 * sum(range(100_000))),
    "ManyClasses": ("64m", 400, 20_000),
    "HotLoaders": ("64m", 400, 16_000 * 10_000),
    "TracedLoaders": ("64m", 300, 30_000 * 3),
    "Chunks": ("3g", 4000, 10),
    "Exhaustion": ("16m", 400, 12),
}
# These run with each of the streaming traces.
TRACED = {"TracedLoaders": ["json", "text"]}


def check(command: list[str], classes: str, name: str, trace: str | None) -> None:
    heap, bound, wanted = CASES[name]
    options = [f"-Xmx{heap}", *([f"--trace={trace}", "--trace-out", os.devnull] if trace else [])]
    with subprocess.Popen([*command, *options, "-cp", classes, name], stdout=subprocess.PIPE, text=True) as jvm:
        compare("line", jvm.stdout.read().split(), [str(wanted)])
        megabytes = os.wait4(jvm.pid, 0)[2].ru_maxrss >> 10
    print(f"{name}: {megabytes} MB at most", flush=True)
    if megabytes > bound:
        raise Mismatch(f"more than {bound} MB")


def main() -> int:
    names, command = split_command()
    if not command or not set(names) <= CASES.keys():
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as classes:
        javac("-d", classes, *PROGRAMS.glob("*.java"))
        tests = {
            f"{name} {trace or ''}".strip(): functools.partial(check, command, classes, name, trace)
            for name in names or CASES
            for trace in TRACED.get(name, [None])
        }
        return int(run_all(tests)[1] > 0)


if __name__ == "__main__":
    sys.exit(main())
