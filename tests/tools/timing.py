"""Times whole processes, and holds their output against HotSpot's."""

import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from corpus import launch, rounds_of
from harness import Mismatch, compare


@dataclass
class Run:
    seconds: float
    cpu_seconds: float
    peak_bytes: int
    output: str
    errors: str


def run_once(line: list[str]) -> Run:
    with tempfile.TemporaryFile("w+", errors="replace") as out, tempfile.TemporaryFile("w+", errors="replace") as err:
        start = time.perf_counter()
        with subprocess.Popen(line, stdin=subprocess.DEVNULL, stdout=out, stderr=err) as process:
            _, status, usage = os.wait4(process.pid, 0)
            seconds = time.perf_counter() - start
        out.seek(0)
        err.seek(0)
        if status:
            raise Mismatch(f"exit {os.waitstatus_to_exitcode(status)}: {err.read().strip()[:600]}")
        return Run(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024, out.read(), err.read())


def best_runs(source: Path, scale: float, jvms: dict[str, list[str]], count: int) -> dict[str, Run]:
    """Each JVM's quickest run. They take turns, so that a busy moment slows them alike. The first is the oracle."""
    words = [*launch(source), rounds_of(source, scale)]
    runs: dict[str, list[Run]] = {jvm: [] for jvm in jvms}
    for _ in range(count):
        for jvm, command in jvms.items():
            runs[jvm].append(run_once([*command, *words]))
            wanted = next(iter(runs.values()))[0].output
            if runs[jvm][-1].output != wanted:
                compare(f"{jvm}, line", runs[jvm][-1].output.split("\n"), wanted.split("\n"))
    best = {jvm: min(each, key=lambda run: run.seconds) for jvm, each in runs.items()}
    times = ", ".join(f"{jvm} {run.seconds:.2f} s (CPU {run.cpu_seconds:.2f})" for jvm, run in best.items())
    print(f"{source.stem} {words[-1]}: {times}", file=sys.stderr)
    return best


def counters(log: str) -> dict[str, str]:
    """The lines `name: number` that -Xlog:jit writes."""
    return dict(re.findall(r"^\s*(\S.*?): +([\d.]+)$", log, re.MULTILINE))


def print_table(header: list[str], rows: Iterable[list[str]]) -> None:
    print(f"\n| {' | '.join(header)} |\n{'|---' * len(header)}|", flush=True)
    for row in rows:
        print(f"| {' | '.join(row)} |", flush=True)
