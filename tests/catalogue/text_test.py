#!/usr/bin/env python3
"""Whose calls are traced, and how the text trace reads: text_test.py [TEST...] -- COMMAND..."""

import json
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "tools"))
from harness import javac, run_jvm, split_command

HERE = Path(__file__).parent
TESTS, GLASSJAR = split_command()
SECONDS = 300


class Advised(unittest.TestCase):
    """A program whose library puts an interceptor in front of its service."""

    @classmethod
    def setUpClass(cls) -> None:
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.classes, cls.library, cls.program = (cls.folder / name for name in ("classes", "advice.jar", "shop.jar"))
        javac("-d", cls.classes, *HERE.glob("advised/*/*.java"))
        for jar, package in (cls.library, "advice"), (cls.program, "shop"):
            subprocess.run(["jar", "cf", jar, "-C", cls.classes, package], check=True)

    def trace(self, *options: str, path: str = "") -> list[str]:
        out = self.folder / "trace"
        path = path or f"{self.library}:{self.program}"
        run_jvm([*GLASSJAR, *options, "--trace-out", out, "-cp", path, "shop.Shop"], SECONDS)
        return out.read_text().splitlines()

    def events(self, *options: str, path: str = "") -> list[dict]:
        return [json.loads(line) for line in self.trace("--trace=json", *options, path=path)]

    @staticmethod
    def calls(events: list[dict], package: str) -> list[tuple]:
        made = [event for event in events if event["event"] == "call" and event["caller"].startswith(package)]
        return [(call["caller"], call["bci"], call["selected"]) for call in made]

    def test_a_jar_without_main_is_a_library_until_it_is_asked_for(self) -> None:
        own, everything = self.events(), self.events("--trace-libraries")
        self.assertEqual(self.calls(own, "advice."), [])
        self.assertNotEqual(self.calls(everything, "advice."), [])
        self.assertEqual(self.calls(own, "shop."), self.calls(everything, "shop."))
        self.assertEqual(self.calls(self.events("--trace-include=advice"), ""), self.calls(everything, ""))

    def test_a_folder_is_never_a_library(self) -> None:
        self.assertNotEqual(self.calls(self.events(path=f"{self.program}:{self.classes}"), "advice."), [])

    def test_a_library_calls_back_through_its_proxy(self) -> None:
        events = self.events()
        entered = {event["selected"].partition("(")[0]: event for event in events if event["event"] == "callback"}
        self.assertEqual(entered["shop.Shop.lambda$main$0"]["reason"], "callback-behind-proxy")
        self.assertIn("by reflection, from Invocation.proceed()", entered["shop.Shop$Till.pay"]["summary"])
        reasons = {event["symbolic"]: event["reason"] for event in events if event["event"] == "call"}
        self.assertEqual(reasons["shop.Shop$Service.pay()V"], "run-proxy")
        self.assertEqual(reasons["shop.Shop$Till.thank()V"], "run-self-call")

    def test_a_librarys_initialiser_is_not_the_jvm(self) -> None:
        callbacks = (event for event in self.events() if event["event"] == "callback")
        (opened,) = (event for event in callbacks if event["selected"] == "shop.Shop.opened()V")
        self.assertEqual(opened["reason"], "callback-library")

    def test_a_lambdas_body_sits_beneath_the_call_that_ran_it(self) -> None:
        lines = self.trace("--trace")
        call, body = (next(line for line in lines if words in line) for words in ("Service.pay()", "-> the lambda on"))
        self.assertEqual(len(body) - len(body.lstrip()), len(call) - len(call.lstrip()) + 2)

    def test_what_decided_nothing_is_folded(self) -> None:
        def notes_on_println(option: str) -> list[str]:
            lines = self.trace(option)
            after = lines[next(index for index, line in enumerate(lines) if "PrintStream.println" in line) + 1 :]
            return after[: next((index for index, line in enumerate(after) if "| " not in line), None)]

        self.assertLessEqual(len(notes_on_println("--trace=explain")), 8)
        self.assertTrue(any("println(boolean)" in line for line in notes_on_println("--trace=full")))

    def test_initialisation_has_a_class_and_a_cause(self) -> None:
        turns = [(event["class"], event["cause"]) for event in self.events() if event["event"] == "initialize"]
        self.assertEqual(turns[:2], [("shop.Shop", "main-class"), ("shop.Shop$Till", "new")])


if __name__ == "__main__":
    unittest.main(argv=[sys.argv[0], *TESTS])
