"""The rows of tests/tools/bench on going back through a run of 1,000,000 events."""

import json
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from corpus import compiled
from harness import ROOT

ORCHARD = ROOT / "tests/browser/programs/Orchard.java"
ROWS_OF_TREES = 125_000  # of eight events each
SEEKS = {
    "reach": "Reaching the last of 1,000,000 events",
    "byCall": "The next step back, by call",
    "byLine": "The next step back, by line",
}


def recording_row(build: Path) -> list[str]:
    subprocess.run(["cmake", "--build", build / "web", "--target", "recording_cost"], check=True, stdout=sys.stderr)
    command = ["node", build / "web/tests/replay/recording_cost.cjs", compiled(ORCHARD), "Orchard", str(ROWS_OF_TREES)]
    plain, recorded = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
    return ["That run recorded, Node", f"{recorded:.0f} ms, {recorded / plain:.2f} times unrecorded ({plain:.0f} ms)"]


def timeline_rows(build: Path, runs: int, measure_in_browser: Callable) -> list[list[str]]:
    times = measure_in_browser("measure_timeline.ts", {"rows": ROWS_OF_TREES, "runs": runs})
    best = {name: min(each[name] for each in times) for name in times[0]}
    rows = [
        [f"{title}, page", f"{best[name]:.0f} ms, {best[name] / best['run']:.3f} times the run ({best['run']:.0f} ms)"]
        for name, title in SEEKS.items()
    ]
    return [*rows, recording_row(build)]
