#!/usr/bin/env python3
"""--language changes Glassjar's words, and nothing that a program or a script reads."""

import json
import re
import subprocess

from runner_case import RunnerCase, main

SCRIPTS = {"zh-Hans": "[\u4e00-\u9fff]", "th": "[\u0e01-\u0e5b]"}
ZOO = """
class Animal { String sound() { return "..."; } }
class Dog extends Animal { String sound() { return "woof"; } }
public class Zoo {
  public static void main(String[] args) {
    Animal pet = new Dog();
    System.out.println(pet.sound() + " " + java.util.Locale.getDefault());
  }
}
"""
MISTAKEN = 'class Mistaken { int size = "large"; void main() { absent(size); } }\n'


class Language(RunnerCase):
    def traced(self, *words):
        out = self.output(*words, "--trace=json", "--trace-out", "trace", "Zoo.java")
        return out, [json.loads(line) for line in (self.folder / "trace").read_text().splitlines()]

    def test_only_the_prose_of_a_trace_changes(self):
        def decisions(events):
            return [[event.get(name) for name in ("event", "symbolic", "selected", "reason")] for event in events]

        self.write({"Zoo.java": ZOO})
        english_out, english = self.traced()
        self.assertEqual(self.traced("--language", "en"), (english_out, english))
        for tag, script in SCRIPTS.items():
            out, events = self.traced(f"--language={tag}")
            self.assertEqual((out, decisions(events)), (english_out, decisions(english)))
            summaries = [event["summary"] for event in events if event["event"] == "site"]
            self.assertTrue(summaries)
            for summary in summaries:
                self.assertRegex(summary, script)

    def test_problems_are_translated(self):
        self.write({"Empty.class": ""})
        for tag, script in SCRIPTS.items():
            for words in (["-Xmxlots", "Main"], ["Absent.class"], ["Empty.class"]):
                code, out, err = self.launch("--language", tag, *words)
                self.assertEqual((code, out), (1, ""))
                self.assertIn(words[0], err)
                for line in err.splitlines():
                    self.assertRegex(line, script)

    def test_an_unknown_language_is_refused(self):
        self.refused(["--language", "fr", "Main"], "there is no language fr", "en, th and zh-Hans")
        self.refused(["--language"], "--language")

    def test_javac_says_what_the_jdk_says_in_that_language(self):
        self.write({"Mistaken.java": MISTAKEN})
        for tag, (language, country) in {"zh-Hans": ("zh", "CN"), "th": ("th", "TH")}.items():
            flags = [f"-J-Duser.language={language}", f"-J-Duser.country={country}", "-J-Dstderr.encoding=UTF-8"]
            jdk = subprocess.run(
                ["javac", *flags, "Mistaken.java"], cwd=self.folder, capture_output=True, text=True, check=False
            )
            self.assertIn("错误" if tag == "zh-Hans" else "error", jdk.stderr)
            self.refused(["--language", tag, "Mistaken.java"], jdk.stderr)

    def test_advice_on_pasted_text_is_translated(self):
        self.write({"Pasted.java": "class Pasted { char mark = \u2018a\u2019; }"})
        for tag, script in SCRIPTS.items():
            first_line = self.launch("--language", tag, "Pasted.java")[2].splitlines()[0]
            advice = re.sub(r"^Pasted\.java:1: \w+: ", "", first_line)
            self.assertRegex(advice, script)
            for part in ("\u2018", "U+2018", "'"):
                self.assertIn(part, advice)


if __name__ == "__main__":
    main()
