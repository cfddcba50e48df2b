"""Compiles with Glassjar, runs under its trace, and holds one explanation against another."""

import json
import sys
import tempfile
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "tools"))
from harness import Mismatch, javac, run_jvm, split_command

ARGUMENTS, GLASSJAR = split_command()
SECONDS = 900


def class_files(folder: Path) -> dict[Path, bytes]:
    return {file.relative_to(folder): file.read_bytes() for file in folder.rglob("*.class")}


def compile_in_vm(sources: list[Path], folder: Path, *options: str) -> None:
    """Leaves the classes in `folder`, with account.json. They must be javac's, byte for byte."""
    folder.mkdir()
    run_jvm([*GLASSJAR, *options, "--compile-to", folder, "--account", folder / "account.json", *sources], SECONDS)
    with tempfile.TemporaryDirectory() as expected:
        javac(*options, "-d", expected, *sources)
        ours, theirs = class_files(folder), class_files(Path(expected))
    if differing := [str(name) for name in ours.keys() | theirs.keys() if ours.get(name) != theirs.get(name)]:
        raise Mismatch(f"these differ from javac's: {', '.join(sorted(differing))}")


def traced(folder: Path, main: str, from_source: bool) -> tuple[str, list[dict]]:
    """Returns the program's output and its events."""
    account = ["--account", folder / "account.json"] if from_source else []
    with tempfile.NamedTemporaryFile("r", encoding="utf-8") as trace:
        line = [*GLASSJAR, "--trace=json", "--trace-out", trace.name, *account, "-cp", folder, main]
        return run_jvm(line, SECONDS), [json.loads(event) for event in trace]


def sites(events: list[dict]) -> dict[tuple[str, int], dict]:
    return {(event["caller"], event["bci"]): event for event in events if event["event"] == "site"}


def contradictions(deduced: dict, told: dict) -> list[str]:
    """What a site's event from class files alone claims against the one from javac's account."""
    javacs = {candidate["method"]: candidate for candidate in told["candidates"]}
    found = []
    for candidate in deduced["candidates"]:
        # A static import leaves inaccessible methods out of javac's account.
        truth = javacs.get(candidate["method"], {"verdict": "inaccessible", "phase": None})
        if candidate["verdict"] not in ("unknown", truth["verdict"]) or candidate["phase"] not in (
            None,
            truth["phase"],
        ):
            found.append(f"{told['summary']} Deduced {candidate}, but javac says {truth}.")
    return found
