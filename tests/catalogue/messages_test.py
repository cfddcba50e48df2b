#!/usr/bin/env python3
"""What is said of link time and run time, and that every such message is said: messages_test.py [NAME...] -- NARRATOR

Each folder of programs/ runs `Main`, after the sources in later/ have been compiled over the first build and the class
`Gone` has been deleted. Its output must be HotSpot's. Comments hold what the JLS and the JVMS say, as shell words:

  // => WORD...           an event on this line shows each word, without unfolding anything
  // anywhere: WORD...    some event does
  // bytecode: WORD...    an instruction of this line does, where no event is selected
  // threads: WORD...     a line of the Threads tab does

A word is a message's id, or text with a space in it. After "!", none may show it. A callback counts for the line of the
call before it. The narrator speaks pseudo_language.ts, in which a word that bypassed the catalogue stands out.
"""

import json
import re
import shlex
import subprocess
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
MARKS = re.compile("«[a-z0-9-]+»|[‹›]")
CATALOGUED = re.compile("«[a-z0-9-]+»|‹[^›]*›")
# One in lower case that is no part of a qualified name, a call or a descriptor, and is not cut short.
LOOSE_WORD = re.compile(r"(?<![\w./$<])[a-z]{2,}(?![\w($/>]|\.[\w.])")
# Every message of these must be said. tests/explanations does the same for javac's half, and
# tests/views/compiler_test.cpp for the compiler's, since the narrator is native, where nothing is compiled.
AREAS = [
    "call_sites",
    "callbacks",
    "exceptions",
    "failures",
    "headlines",
    "initialization",
    "instructions",
    "labels",
    "link_time",
    "lists",
    "names",
    "opcodes",
    "run_time",
    "threads",
]
NEVER_SHOWN = {"label-full-stop"}
# Java's, the JVMS's and the trace's own names, which are the same in every language.
NAMES_OF_THINGS = {
    *("boolean", "char", "double", "float", "int", "long", "extends", "super", "false", "null", "true"),
    *("accept", "call", "run"),  # of functional interfaces
    *("bind", "constant", "filter", "identity", "invoker", "sequence", "value"),  # kinds of handles
}
# JVMS 6.5, for a member of each family that shares a message.
OPCODES = {
    "iconst_m1": "the int -1.",
    "dconst_1": "the double 1.0.",
    "fload_3": "the float in local 3.",
    "saload": "Pops a short array and an index",
    "astore_2": "a reference into local 2.",
    "bastore": "a byte or boolean array, an index and a value",
    "lrem": "two longs, and pushes the remainder",
    "iushr": "an int right and fills with zeros",
    "d2l": "a double into a long, dropping",
    "i2s": "the low 16 bits of an int, with their sign",
    "fcmpg": "two floats, and pushes -1, 0 or 1. NaN gives 1.",
    "dreturn": "hands a double",
}


def build(driver: WarmJavac, program: Path, debug: Path, bare: Path) -> None:
    later = sorted(program.glob("later/**/*.java"))
    first = sorted(set(program.rglob("*.java")) - set(later))
    for sources, account in (first, "account.json"), (later, "later.json"):
        if sources:
            javac("-g:none", "-cp", bare, "-d", bare, *sources)
            driver.compile(sources, debug, "-g", account=account)
    for folder in debug, bare:
        (folder / "Gone.class").unlink(missing_ok=True)


def narrate(language: Path, folder: Path, *account: Path) -> dict:
    return json.loads(run_jvm([*NARRATOR, language, folder, "Main", *account], SECONDS))


def require(words: str, texts: list[str], where: str) -> None:
    tagged = "\n".join(texts)
    for word in shlex.split(words):
        wanted = word.removeprefix("!")
        is_shown = wanted in MARKS.sub("", tagged) if " " in wanted else f"«{wanted}»" in tagged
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


def check_nothing_bypasses(program: Path, told: dict) -> None:
    """What is not the catalogue's must be a name, or a word of the program or of an exception's message."""
    code = "\n".join(re.sub("//.*", "", source.read_text()) for source in program.rglob("*.java"))
    known = {*NAMES_OF_THINGS, *told["vocabulary"]["opcodes"], *re.findall("[a-z]+", code + told["messages"])}
    explained = [event["headline"] + "\n" + event["all"] for event in told["events"]]
    for line in "\n".join([told["text"], *explained, *told["threads"]]).splitlines():
        if strays := set(LOOSE_WORD.findall(CATALOGUED.sub(" ", line))) - known:
            raise Mismatch(f"{', '.join(sorted(strays))} bypassed the catalogue in\n{line}")


def check_opcodes(helps: dict[str, str]) -> None:
    for opcode, words in OPCODES.items():
        require(shlex.quote(words), [helps[opcode]], opcode)
    if len(set(helps.values())) < len(helps):
        raise Mismatch("two opcodes have the same help")


def check_program(driver: WarmJavac, language: str, program: Path) -> set[str]:
    """Returns the ids that it produces, from source and from class files without line numbers."""
    with tempfile.TemporaryDirectory() as scratch:
        debug, bare = Path(scratch, "debug"), Path(scratch, "bare")
        build(driver, program, debug, bare)
        spoken = Path(scratch, "language.json")
        spoken.write_text(language)
        told, deduced = narrate(spoken, debug, debug / "account.json"), narrate(spoken, bare)
        hotspot = run_jvm(["java", "-XX:TieredStopAtLevel=1", "-cp", debug, "Main"], SECONDS)
    compare("line", (told["out"] + told["err"]).splitlines(), hotspot.splitlines())
    check_comments(program / "Main.java", told)
    check_opcodes(told["vocabulary"]["opcodes"])
    for each in told, deduced:
        check_nothing_bypasses(program, each)
    if "javac wrote" in deduced["text"]:
        raise Mismatch("class files do not prove what javac wrote")
    return set(TAG.findall(json.dumps([told, deduced], ensure_ascii=False)))


def main() -> int:
    programs = [HERE / "programs" / name for name in NAMES] or sorted(HERE.glob("programs/*"))
    language = subprocess.check_output(["node", HERE / "pseudo_language.ts"], text=True)
    with WarmJavac() as driver:
        checks = {program.name: partial(check_program, driver, language, program) for program in programs}
        produced, failures = run_all(checks)
    catalogues = [ROOT / f"messages/en/{area}.po" for area in AREAS]
    ids = {each for file in catalogues for each in re.findall(r'^msgctxt "(.*)"', file.read_text(), re.MULTILINE)}
    if not NAMES and not failures and (silent := ids.difference(NEVER_SHOWN, *produced)):
        sys.exit(f"no program produces {', '.join(sorted(silent))}")
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main())
