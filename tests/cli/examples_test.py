#!/usr/bin/env python3
"""Each example, in each form in which people save or copy source."""

import json
import re

from runner_case import RunnerCase, main

# isort: split
from harness import HOTSPOT, ROOT, javac

EXAMPLES = sorted(path.parent for path in ROOT.glob("examples/*/example.json"))
# Each file gets this line at its end, so that it has something besides ASCII, and a string outside any comment.
LAST_LINE = '/* Größe “so”\u00a0 */ class {} {{ String word = "動物\u00a0สัตว์"; }}\n'

# From a file's name and text to its name and bytes.
HARMLESS = {
    "CRLF": lambda name, text: (name, text.replace("\n", "\r\n").encode()),
    "CR": lambda name, text: (name, text.replace("\n", "\r").encode()),
    "BOM": lambda name, text: (name, text.encode("utf-8-sig")),
    "UTF-16": lambda name, text: (name, text.replace("\n", "\r\n").encode("utf-16")),
    "tabs": lambda name, text: (name, re.sub(r"(?m)^( {2})+", lambda run: "\t" * (len(run[0]) // 2), text).encode()),
    "other scripts": lambda name, text: (f"作业/งาน {name}", re.sub(r"\bargs\b", "参数ค่า", text).encode()),
    "renamed": lambda name, text: (name.upper().replace(".", " (1)."), text.encode()),
}
# From a file's text to its bytes, and what is said about its last line.
FAULTY = {
    "Windows-1252": (lambda text: text.encode("ascii", "replace").replace(b"Gr?", b"Gr\xf6"), "is not UTF-8"),
    "no-break space": (lambda text: text.replace("String word", "String\u00a0word").encode(), "no-break space"),
    "curly quotes": (lambda text: re.sub('"(動物.*)"', r"“\1”", text).encode(), "curly quote"),
}


def sources_of(example):
    paths = sorted(example.glob("*.java"))
    return {path.name: path.read_text() + LAST_LINE.format(f"{path.stem}Ending") for path in paths}


class Examples(RunnerCase):
    def test_harmless_forms_change_nothing(self):
        for example in EXAMPLES:
            main_class = json.loads((example / "example.json").read_text())["main"]
            javac("-d", self.folder / example.name, *example.glob("*.java"))
            wanted = self.output("-cp", example.name, main_class, command=HOTSPOT)
            for form, change in HARMLESS.items():
                with self.subTest(example=example.name, form=form):
                    files = dict(change(name, text) for name, text in sources_of(example).items())
                    self.write(files)
                    self.assertEqual(self.output(*files), wanted)

    # javac stops before it looks at classes, so one run takes all the examples.
    def test_faulty_forms_are_named_with_their_place(self):
        sources = {f"{each.name}/{name}": text for each in EXAMPLES for name, text in sources_of(each).items()}
        for form, (change, cause) in FAULTY.items():
            with self.subTest(form):
                self.write({name: change(text) for name, text in sources.items()})
                self.says(sources, {name: (text.count("\n"), cause) for name, text in sources.items()})
        with self.subTest("UTF-16 without its mark"):
            self.write({name: text.encode("utf-16-le") for name, text in sources.items()})
            self.says(sources, dict.fromkeys(sources, (1, "is not UTF-8")))

    def says(self, files, wanted):
        code, _, err = self.launch(*files)
        errors = re.findall(r"(?m)^(\S+):(\d+): error: (.*)", err)
        self.assertEqual((code, sorted(name for name, _, _ in errors)), (1, sorted(wanted)), err)
        for name, line, message in errors:
            self.assertEqual(int(line), wanted[name][0], name)
            self.assertIn(wanted[name][1], message)


if __name__ == "__main__":
    main()
