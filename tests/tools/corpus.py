"""Compiling and running one program of the corpus."""

import hashlib
import re
import time
from pathlib import Path

from harness import CACHE, javac, made_once, run_jvm

TIMEOUT_S = 300


def compiled(source: Path) -> Path:
    """Compiles NAME.java, then NAME.later/*.java over it, as a library upgraded without a rebuild."""
    later = sorted(source.with_suffix(".later").glob("*.java"))
    digest = hashlib.sha256(b"".join(file.read_bytes() for file in [source, *later])).hexdigest()

    def build(classes: Path) -> None:
        for files in filter(None, [[source], later]):
            javac("--release", "25", "-cp", classes, "-d", classes, *files)

    return made_once(CACHE / "corpus" / digest[:16], build)


def run(command: list[str], source: Path, *arguments: str) -> tuple[str, float]:
    line = [*command, "-cp", compiled(source), source.stem, *arguments]
    start = time.perf_counter()
    return run_jvm(line, TIMEOUT_S), time.perf_counter() - start


def rounds_of(benchmark: Path, scale: float) -> str:
    """The argument that makes a benchmark do `scale` times its usual work."""
    default = re.search(r"parseInt\(args\[0\]\) : (\d+)", benchmark.read_text("utf-8"))
    return str(max(1, round(int(default[1]) * scale)))
