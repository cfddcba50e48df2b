"""The rows of tests/tools/bench on the waits before a first trace and after an edit."""

import statistics
from collections.abc import Callable
from pathlib import Path

from corpus import compiled
from harness import HOTSPOT, ROOT
from timing import print_table, run_once

SMALL = ROOT / "tests/corpus/start/Library.java"
MB = 1e6
WAITS = {
    "lesson": "The first visit, to the lesson's trace",
    "first": "The first edit, to its result",
    "returning": "The first edit after a reload",
    "later": "Each later edit",
}


def spread(values: dict[str, float], form: str = "{:.2f}") -> str:
    worst = max(values, key=values.__getitem__)
    return f"median {form.format(statistics.median(values.values()))}, worst {form.format(values[worst])} ({worst})"


def source_rows(sources: list[Path], node: list[str], runs: int) -> tuple[list[list[str]], dict[str, float]]:
    """Also gives the seconds that `java` takes for each."""
    java, ratios = {}, {}
    for source in sources:
        turns = [[run_once([*jvm, str(source)]).seconds for jvm in (HOTSPOT, node)] for _ in range(runs)]
        java[source.stem], ours = map(min, zip(*turns, strict=True))
        ratios[source.stem] = ours / java[source.stem]
    return [["`glassjar Main.java` under Node, over `java Main.java`", spread(ratios)]], java


def page_wait_rows(sources: list[Path], java: dict[str, float], measure_in_browser: Callable) -> list[list[str]]:
    programs = [{"source": str(source), "classes": str(compiled(source))} for source in sources]
    page = measure_in_browser("measure_waits.ts", {"programs": programs, "small": str(SMALL)})
    print_table(
        ["Wait", "From this machine", "At 10 Mbit/s and 60 ms"],
        ([title, *(f"{each[key]:.2f} s" for each in page["connections"])] for key, title in WAITS.items()),
    )

    def each(key: str, unit: Callable[[str], float] = lambda _: 1) -> dict[str, float]:
        return {name: found[key] / unit(name) for name, found in zip(java, page["programs"], strict=True)}

    return [
        ["Download to the opening lesson, ready to click", f"{page['connections'][0]['bytes'] / MB:.2f} MB"],
        ["Download from a link with class files to its trace, MB", spread(each("bytes", lambda _: MB))],
        ["Its round trips in a row", spread(each("trips"), "{:g}")],
        ["Further download for javac, MB", spread(each("javacBytes", lambda _: MB))],
        ["First edit on a return visit, over `java Main.java`", spread(each("returning", java.get))],
        ["Later edits, over the same", spread(each("later", java.get))],
    ]
