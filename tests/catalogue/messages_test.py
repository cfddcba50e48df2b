#!/usr/bin/env python3
"""What is said of link time and run time, and that every such message is said: messages_test.py [NAME...] -- NARRATOR

Each folder of programs/ runs `Main`, after the sources in later/ have been compiled over the first build and the class
`Gone` has been deleted. Its output must be HotSpot's. Comments hold what the JLS and the JVMS say, as shell words:

  // => WORD...           an event on this line shows each word, without unfolding anything
  // anywhere: WORD...    some event does
  // bytecode: WORD...    an instruction of this line does, where no event is selected
  // threads: WORD...     a line of the Threads tab does

A word is a message's id, or text with a space in it. After "!", none may show it. A callback counts for the line of the
call before it.
"""

import json
import re
import shlex
import sys
import tempfile
from functools import partial
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "tools"))
from harness import ROOT, Mismatch, compare, javac, run_all, run_jvm, split_command
from warm_javac import WarmJavac

HERE = Path(__file__).parent
NAMES, NARRATOR = split_command()
SECONDS = 300
TAG = re.compile("«([a-z0-9-]+)»")
# tests/explanations produces the messages of these, which are javac's half.
COMPILE_TIME = {
    "compile_time",
    "lookup",
    "overloads",
    "answers",
    "arguments",
    "refusals",
    "added",
    "deduced",
    "source_fields",
    "traps",
}
# The narrator is native, where nothing is compiled. tests/views/compiler_test.cpp produces these.
ELSEWHERE = {*COMPILE_TIME, "compiler"}


def build(driver: WarmJavac, program: Path, debug: Path, bare: Path) -> None:
    later = sorted(program.glob("later/**/*.java"))
    first = sorted(set(program.rglob("*.java")) - set(later))
    for sources, account in (first, "account.json"), (later, "later.json"):
        if sources:
            javac("-g:none", "-cp", bare, "-d", bare, *sources)
            driver.compile(sources, debug, "-g", account=account)
    for folder in debug, bare:
        (folder / "Gone.class").unlink(missing_ok=True)


def narrate(folder: Path, *account: Path) -> dict:
    return json.loads(run_jvm([*NARRATOR, folder, "Main", *account], SECONDS))


def require(words: str, texts: list[str], where: str) -> None:
    tagged = "\n".join(texts)
    for word in shlex.split(words):
        wanted = word.removeprefix("!")
        is_shown = wanted in TAG.sub("", tagged) if " " in wanted else f"«{wanted}»" in tagged
        if is_shown == word.startswith("!"):
            raise Mismatch(f"{where}: expected {word!r} in\n{tagged[:3000]}")


def check_comments(source: Path, told: dict) -> None:
    lines: dict[int, list[str]] = {}
    last = -1
    for event in told["events"]:
        last = event["line"] if event["line"] >= 0 else last
        lines.setdefault(last, []).append(f"{event['headline']}\n{event['shown']}")
    for number, line in enumerate(source.read_text().splitlines(), 1):
        if words := line.partition("// => ")[2]:
            require(words, lines.get(number, []), f"line {number}")
        if words := line.partition("// anywhere: ")[2]:
            require(words, [text for texts in lines.values() for text in texts], f"line {number}")
        if words := line.partition("// threads: ")[2]:
            require(words, told["threads"], f"line {number}")
        if words := line.partition("// bytecode: ")[2]:
            require(words, [each["shown"] for each in told["instructions"] if each["line"] == number], f"line {number}")


def check_program(driver: WarmJavac, program: Path) -> set[str]:
    """Returns the ids that it produces, from source and from class files without line numbers."""
    with tempfile.TemporaryDirectory() as scratch:
        debug, bare = Path(scratch, "debug"), Path(scratch, "bare")
        build(driver, program, debug, bare)
        told, deduced = narrate(debug, debug / "account.json"), narrate(bare)
        hotspot = run_jvm(["java", "-XX:TieredStopAtLevel=1", "-cp", debug, "Main"], SECONDS)
    compare("line", (told["out"] + told["err"]).splitlines(), hotspot.splitlines())
    check_comments(program / "Main.java", told)
    if "javac wrote" in deduced["text"]:
        raise Mismatch("class files do not prove what javac wrote")
    return set(TAG.findall(json.dumps([told, deduced], ensure_ascii=False)))


def main() -> int:
    programs = [HERE / "programs" / name for name in NAMES] or sorted(HERE.glob("programs/*"))
    with WarmJavac() as driver:
        produced, failures = run_all({program.name: partial(check_program, driver, program) for program in programs})
    catalogues = [file for file in ROOT.glob("messages/en/*.po") if file.stem not in ELSEWHERE]
    ids = {each for file in catalogues for each in re.findall(r'^msgctxt "(.*)"', file.read_text(), re.MULTILINE)}
    if not NAMES and not failures and (silent := ids.difference(*produced)):
        sys.exit(f"no program produces {', '.join(sorted(silent))}")
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main())
