#!/usr/bin/env python3
"""The trace's results and exceptions, against what the program sees of them on HotSpot: results_test.py -- JVM"""

import json
import sys
import tempfile
import unittest
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "tools"))
from harness import HOTSPOT, javac, run_jvm, split_command

TESTS, JVM = split_command()
SECONDS = 300


def as_printed(event: dict) -> str | None:
    if event["event"] == "return" and ".give" in (event["selected"] or ""):
        return f"return {event['value']}"
    if event["event"] != "throw":
        return None
    message = event["message"].replace("\n", " ")
    way = f"from {event['line']} to {event['handler']['line']} leaving {event['framesLeft']}"
    return f"throw {event['exception']}: {message} {way}"


class Results(unittest.TestCase):
    @classmethod
    def setUpClass(cls) -> None:
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        javac("-d", cls.folder, Path(__file__).parent / "programs/Results.java")
        cls.events = [json.loads(line) for line in cls.trace("json")]

    @classmethod
    def trace(cls, form: str) -> list[str]:
        out = cls.folder / "trace"
        run_jvm([*JVM, f"--trace={form}", "--trace-out", out, "-cp", cls.folder, "Results"], SECONDS)
        return out.read_text().splitlines()

    def test_values_and_handlers_are_hotspots(self) -> None:
        hotspot = run_jvm([*HOTSPOT, "-cp", self.folder, "Results"], SECONDS).splitlines()
        self.assertEqual(list(filter(None, map(as_printed, self.events))), hotspot)

    def test_each_call_ends_once_by_a_return_or_a_throw(self) -> None:
        ends = {"return": "call", "callback-return": "callback"}
        calls: list[tuple] = []
        for event in self.events:
            kind, depth = event["event"], event["depth"]
            if kind in ends.values() and "error" not in event:
                calls.append((kind, depth, event["selected"], event.get("bci")))
            elif kind in ends:
                self.assertEqual(calls.pop(), (ends[kind], depth, event["selected"], event.get("bci")))
            elif kind == "throw":
                calls = [call for call in calls if call[1] < depth - event["framesLeft"]]
        self.assertEqual(calls, [])

    def test_the_text_has_arguments_and_results(self) -> None:
        lines = self.trace("text")
        call = next(line for line in lines if "giveFactorial" in line and line.endswith("with 4"))
        indent = call.removesuffix(call.lstrip())
        self.assertIn(f"{indent}<- Results.giveFactorial(int) returns 24", lines)
        self.assertTrue(any(line.lstrip().startswith("Refused -> caught in Results.attempt(") for line in lines))


if __name__ == "__main__":
    unittest.main(argv=[sys.argv[0], *TESTS])
