#!/usr/bin/env python3
"""That races show, and that a schedule decides a run: schedules_test.py [NAME...] -- JVM"""

import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "tools"))
from harness import HOTSPOT, Mismatch, compare, javac, run_all, run_jvm, split_command

NAMES, JVM = split_command()
SECONDS = 300
SCHEDULES = 100
# What each race of Races.java prints when it goes wrong.
WRONG: dict[str, Callable[[int], bool]] = {
    "hundred": lambda count: 2 <= count < 200,
    "million": lambda count: 2 <= count < 2_000_000,
    "element": lambda count: 2 <= count < 2000,
    "yield": lambda count: 2 <= count < 1500,
    "singleton": lambda instances: instances == 2,
    "atomic": lambda count: count == 2,
    "list": lambda size: size < 2000,
    "overdraft": lambda balance: balance == -100,
}
DEADLOCKS = ["monitors", "methods", "locks"]


def goes_wrong(classes: str, race: str) -> None:
    printed = int(run_jvm([*JVM, "-cp", classes, "Races", race], SECONDS))
    if not WRONG[race](printed):
        raise Mismatch(f"the race does not show: {printed}")


def deadlocks(classes: str, race: str) -> None:
    line = [*JVM, "-cp", classes, "Races", race]
    report = subprocess.run(line, capture_output=True, text=True, timeout=SECONDS, check=False).stderr
    if 'held by "one"' not in report or 'held by "two"' not in report:
        raise Mismatch(f"no deadlock: {report!r}")


def is_right(classes: str, schedule: int, hotspot: str) -> None:
    printed = run_jvm([*JVM, f"--schedule={schedule}", "-cp", classes, "Races", "mended"], SECONDS)
    compare("line", printed.splitlines(), hotspot.splitlines())


def is_one_run(classes: str, schedule: int) -> None:
    program = ["--schedule", str(schedule), "-cp", classes, "Interleaving", "10000"]
    ways = {
        "as usual": JVM,
        "interpreted": [*JVM, "-Xint"],
        "traced": [*JVM, "--trace-out", os.devnull],
        "compiled at once": ["env", "GLASSJAR_STRESS_JIT=1", *JVM],
    }
    printed = {way: run_jvm([*line, *program], SECONDS) for way, line in ways.items()}
    if len(set(printed.values())) > 1:
        raise Mismatch(f"one schedule gives several runs: {printed}")


def sleepers_wake(classes: str) -> None:
    printed = run_jvm([*JVM, "-cp", classes, "Sleepers", "busy"], SECONDS)
    if sorted(printed) != list("aaaabc"):
        raise Mismatch(f"beside a busy thread, the sleepers print {printed!r}")


def main() -> int:
    with tempfile.TemporaryDirectory() as classes:
        javac("-d", classes, *Path(__file__).parent.glob("fixtures/*.java"))
        hotspot = run_jvm([*HOTSPOT, "-cp", classes, "Races", "mended"], SECONDS)
        tests = {race: partial(goes_wrong, classes, race) for race in WRONG}
        tests |= {race: partial(deadlocks, classes, race) for race in DEADLOCKS}
        tests |= {f"mended {each}": partial(is_right, classes, each, hotspot) for each in range(SCHEDULES)}
        tests |= {f"same {each}": partial(is_one_run, classes, each) for each in (0, 5)}
        tests["sleepers"] = partial(sleepers_wake, classes)
        chosen = {name: test for name, test in tests.items() if not NAMES or name.split()[0] in NAMES}
        return int(run_all(chosen)[1] > 0)


if __name__ == "__main__":
    sys.exit(main())
