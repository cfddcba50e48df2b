"""Compiling and running one program of the corpus."""

import hashlib
import re
import time
from pathlib import Path

from harness import CACHE, javac, made_once, run_jvm
from real_libraries import jars, platform

TIMEOUT_S = 300


def libraries(source: Path) -> list[Path]:
    """What a first line `// jars: GLOB...` puts on the class path. `platform` stands for the platform's classes."""
    line = re.match(r"// jars: (.*)", source.read_text("utf-8"))
    names = line[1].split() if line else []
    return [path for name in names for path in ([platform()] if name == "platform" else jars([name]))]


def compiled(source: Path) -> Path:
    """Compiles NAME.java, then NAME.later/*.java over it, as a library upgraded without a rebuild."""
    later = sorted(source.with_suffix(".later").glob("*.java"))
    digest = hashlib.sha256(b"".join(file.read_bytes() for file in [source, *later])).hexdigest()

    def build(classes: Path) -> None:
        for files in filter(None, [[source], later]):
            javac("--release", "25", "-cp", ":".join(map(str, [classes, *libraries(source)])), "-d", classes, *files)

    return made_once(CACHE / "corpus" / digest[:16], build)


def launch(source: Path) -> list[str]:
    """The words after a JVM's options that start the program."""
    return ["-cp", ":".join(map(str, [compiled(source), *libraries(source)])), source.stem]


def run(command: list[str], source: Path, *arguments: str) -> tuple[str, float]:
    line = [*command, *launch(source), *arguments]
    start = time.perf_counter()
    return run_jvm(line, TIMEOUT_S), time.perf_counter() - start


def rounds_of(benchmark: Path, scale: float) -> str:
    """The argument that makes a benchmark do `scale` times its usual work."""
    default = re.search(r"parseInt\(args\[0\]\) : (\d+)", benchmark.read_text("utf-8"))
    return str(max(1, round(int(default[1]) * scale)))
