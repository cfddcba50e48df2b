#!/usr/bin/env python3
"""Source files on the command line, and the text trace: source_test.py [TEST...] -- COMMAND..."""

import json
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from traces import ARGUMENTS, GLASSJAR, SECONDS

# isort: split
from harness import javac

REFUSED = """\
public class Refused {
    static class Pet { private void nap() {} }
    static class Dog extends Pet { void bark() {} }
    static void pair(Integer first, Object second) {}
    static void pair(Object first, Integer second) {}
    static void count(int number) {}

    public static void main(String[] args) {
        pair(1, 2);
        count("three");
        Pet pet = new Dog();
        pet.bark();
        new Dog().nap();
        int unrelated = "four";
    }
}
"""


class Sources(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def write(self, name, text):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_bytes(text.encode())
        return self.folder / name

    def launch(self, *line):
        done = subprocess.run(
            line, cwd=self.folder, capture_output=True, encoding="utf-8", timeout=SECONDS, check=False
        )
        return done.returncode, done.stdout, done.stderr

    def test_compact_source(self):
        self.write("Hello.java", '\ufeffvoid main() {\r\n    IO.println("héllo 世界");\r\n}\r\n')
        self.assertEqual(self.launch(*GLASSJAR, "Hello.java"), (0, "héllo 世界\n", ""))

    def test_utf16_source(self):
        (self.folder / "Wide.java").write_text('void main() { IO.println("𝄞 ไทย"); }', "utf-16")
        self.assertEqual(self.launch(*GLASSJAR, "Wide.java"), (0, "𝄞 ไทย\n", ""))

    def test_packages_against_a_class_and_a_jar(self):
        javac(
            "-d",
            self.folder / "lib",
            self.write("old/Jarred.java", "package lib; public class Jarred { public int one = 1; }"),
        )
        subprocess.run(["jar", "cf", "lib.jar", "-C", "lib", "."], cwd=self.folder, check=True)
        javac(
            "-d", self.folder, self.write("old/Loose.java", "package loose; public class Loose { public int two = 2; }")
        )
        self.write("my src/Part.java", "package part; public record Part(int three) {}")
        total = "new lib.Jarred().one + new loose.Loose().two + new part.Part(3).three()"
        self.write(
            "my src/Sum.java", f"package app; class Sum {{ void main(String[] a) {{ IO.println({total} + a[0]); }} }}"
        )
        self.assertEqual(self.launch(*GLASSJAR, "my src", "lib.jar", "loose/Loose.class", "--", "!"), (0, "6!\n", ""))

    def test_calls_that_do_not_compile(self):
        self.write("src/Refused.java", REFUSED)
        code, out, err = self.launch(*GLASSJAR, "--trace=json", "--trace-out", "trace", "src/Refused.java")
        self.assertEqual((code, out), (1, ""))
        self.assertEqual(err, self.launch("javac", "src/Refused.java")[2] + "Error: compilation failed\n")
        events = [json.loads(line) for line in (self.folder / "trace").read_text().splitlines()]
        self.assertEqual(
            [(event["source"]["line"], [each["verdict"] for each in event["candidates"]]) for event in events],
            [(9, ["ambiguous"] * 2), (10, ["not-applicable"]), (12, ["not-a-member"]), (13, ["inaccessible"])],
        )
        self.assertEqual(events[1]["candidates"][0]["reason"], 'For "three", String cannot be passed as int.')

    def test_steps_have_titles(self):
        self.write("T.java", "class L { static final int N = 3; }\nvoid main() { IO.println(L.N); }")
        lines = self.launch(*GLASSJAR, "--why", "T.java:2", "T.java")[2].splitlines()
        self.assertIn("Compile time: the signature (JLS 15.12.2)", lines)
        self.assertIn("Compile time: the field (JLS 13.1)", lines)

    def test_text_trace(self):
        source = """class Talk {
            void say(int... words) { new Object(); }
            static class Loud extends Talk { void say(int... words) { super.say(); } }
            public static void main(String[] args) {
                Thread.currentThread().setName("a\\033[2J");
                Talk talk = new Loud();
                talk.say();
                String.valueOf(args.length + "\\033[2J");
            }
        }"""
        javac("-d", self.folder, self.write("Talk.java", source))
        lines = self.launch(*GLASSJAR, "--trace=text", "-cp", ".", "Talk")[2].splitlines()
        start = lines.index(
            "  Talk.say(int...) -> Loud.say(int...)  [dynamic: Loud overrides it, line 7]  on Loud #3 with int[0] #4"
        )
        self.assertEqual(
            lines[start + 1 : start + 3],
            [
                "    Talk.say(int...)  [static: super call, line 3]  on Loud #3 with int[0] #5",
                "      new Object()  [static: constructor, line 2]  on Object #6",
            ],
        )
        explained = self.launch(*GLASSJAR, "--trace=full", "-cp", ".", "Talk")[2]
        self.assertIn("\\u001b[2J", explained)
        self.assertNotIn("\033", explained)


if __name__ == "__main__":
    unittest.main(argv=[sys.argv[0], *ARGUMENTS])
