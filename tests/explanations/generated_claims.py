#!/usr/bin/env python3
"""Has javac and HotSpot confirm what is said of generated calls: generated_claims.py CASES [SEED] -- COMMAND...

The calls have generic methods, lambdas, method references, nested classes and two packages, and many do not compile.
Each claim becomes a probe: one line of Java that the JDK's own javac must accept, or must refuse.
"""

import collections
import random
import re
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from overload_cases import IMPLICIT, IMPORTS, OPERANDS, Case, Overload
from traces import ARGUMENTS, GLASSJAR, SECONDS

# isort: split
from harness import HOTSPOT, Mismatch, compare, javac, run_jvm
from reasons import run_traced, source_events
from warm_javac import WarmJavac

CASES_PER_PROGRAM = 400
# What javac's error must be, for a reason that starts so.
ERRORS = {
    "ambiguous-": {"ref.ambiguous", "prob.found.req"},
    "refused-static-context": {"non-static.cant.be.ref"},
    "lookup-shadows-outer": {"cant.apply.symbol"},
    "access-": {
        "report.access",
        "not.def.public.cant.access",
        "cant.resolve.location.args",
        "cant.apply.symbol",
        "cant.apply.symbols",
        "prob.found.req",
        "invalid.mref",
    },
}
TYPE = r"([A-Za-z]+(?:<[^<>]*>)?(?:\[\])*)"

type Probe = tuple[str, str, bool]  # the kind of claim, the body of a class, and whether it compiles


def write(folder: Path, name: str, lines: list[str]) -> Path:
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    (folder / name).write_text("\n".join(lines) + "\n")
    return folder / name


def errors_in(folder: Path, source: Path) -> dict[int, str]:
    """The JDK's first error on each line."""
    try:
        javac("-XDrawDiagnostics", "-Xmaxerrs", "100000", "-cp", folder / "classes", "-d", folder / "classes", source)
    except RuntimeError as refusal:
        found = re.findall(r"^\w+\.java:(\d+):\d+: compiler\.err\.([\w.-]+)", str(refusal), re.MULTILINE)
        return {int(line): key for line, key in reversed(found)}
    return {}


def race(case: Case, winner: Overload, *losers: Overload, varargs: bool = True) -> str:
    """Compiles if `winner` is chosen among these."""
    methods = [
        f"{winner.header('int', varargs=varargs)} {{ return 0; }}",
        *(f"{each.header('void')} {{}}" for each in losers),
    ]
    return f"{' '.join(methods)} int chosen = m({', '.join(case.arguments)});"


def fits_strictly(case: Case, overload: Overload) -> str:
    """A rival that needs unboxing loses in phase 1, and ties in phase 2."""
    methods = f"{overload.header('int', 'Object')} {{ return 0; }} {overload.header('void', 'int')} {{}}"
    return f"{methods} int chosen = m(Integer.valueOf(0), {', '.join(case.arguments)});"


def verdict_probes(case: Case, event: dict) -> Iterator[Probe]:
    judged = [(case.overload(each["label"]), each) for each in event["candidates"] if case.overload(each["label"])]
    chosen = [overload for overload, each in judged if each["chosen"]]
    tied = [overload for overload, each in judged if each["verdict"] == "ambiguous"]
    # Such an argument can fail after its method was found applicable, and a probe cannot tell the two apart.
    may_fail_later = any(argument in IMPLICIT or "->" in argument or "::" in argument for argument in case.arguments)
    for overload, candidate in judged:
        verdict, phase = candidate["verdict"], candidate["phase"]
        if verdict == "not-applicable":
            yield "does not fit", race(case, overload), False
        elif phase and not may_fail_later:
            yield "fits", race(case, overload), True
            yield "fits without varargs", race(case, overload, varargs=False), phase < 3
            if phase < 3:
                yield "fits without boxing", fits_strictly(case, overload), phase == 1
        if verdict in ("less-specific", "later-phase") and chosen and event["event"] != "rejected":
            yield "loses", race(case, chosen[0], overload), True
        if verdict == "ambiguous":
            for other in (each for each in tied if each != overload):
                yield "ties", race(case, overload, other), False


def sentence_probes(case: Case, event: dict) -> Iterator[Probe]:
    step = event["steps"][0]
    lead = [event["summary"], *(each["text"] for each in event["also"])]
    text = " ".join([*lead, *(each["reason"] for each in event["candidates"])])

    def assignment(kind: str, narrow: str, wide: str, compiles: bool) -> Iterator[Probe]:
        if not re.search(r"\b[TN]\b", f"{narrow} {wide}"):
            yield kind, f"void take({narrow}[] all) {{ {wide}[] same = all; }}", compiles

    for narrow, wide in re.findall(rf"(?:: |but ){TYPE} is a subtype of {TYPE}", text):
        yield from assignment("is a subtype", narrow, wide, True)
    for one, other in re.findall(
        rf"(?:neither of|fits? both) {TYPE} and {TYPE}(?: is|, and neither is) a subtype", text
    ):
        yield from assignment("is no subtype", one, other, False)
        yield from assignment("is no subtype", other, one, False)
    for narrow, wide in re.findall(r"(\w+) widens to (\w+)", text):
        yield "widens", f"void take({narrow} value) {{ {wide} wider = value; }}", True
    for argument, fact in zip(case.arguments, step["facts"], strict=False):
        if told := re.search(rf" has (?:the raw )?type {TYPE}", fact["value"]):
            yield (
                "has type",
                f"void take({told[1]} told) {{ var given = {argument}; told = given; given = told; }}",
                True,
            )
    inferred = {fact["name"]: re.match(rf"{TYPE}, ", fact["value"]) for fact in step["facts"]}
    for candidate in event["candidates"]:
        overload = case.overload(candidate["label"])
        if candidate["chosen"] and overload.variables() and all(map(inferred.get, overload.variables())):
            witnesses = ", ".join(inferred[name][1] for name in overload.variables())
            yield "is inferred", race(case, overload).replace("= m(", f"= this.<{witnesses}>m("), True


def check_refusal(case: Case, event: dict, error: str) -> None:
    for start, errors in ERRORS.items():
        if event["reason"].startswith(start) and error not in errors:
            raise Mismatch(f"case {case.number}: {event['summary']} But javac says {error}.")
    if error == "ref.ambiguous" and not event["reason"].startswith("ambiguous-"):
        raise Mismatch(f"case {case.number}: {event['summary']} But javac finds it ambiguous.")


def explain(warm: WarmJavac, cases: list[Case], folder: Path) -> dict[Case, dict]:
    """The event that explains each case's call, which is on the line of its number."""
    library = [write(folder, f"lib/Lib{case.number}.java", [case.library()]) for case in cases]
    library.append(
        write(folder, "lib/Operands.java", [f"package lib; {IMPORTS} public class Operands {{ {OPERANDS} }}"])
    )
    javac("-d", folder / "classes", *library)

    def program(kept: list[Case]) -> Path:
        runs = " ".join(f"new App{case.number}().run();" for case in kept)
        callers = [case.caller(f"App{case.number}", case.call()) if case in kept else "" for case in cases]
        main = f"public class Main {{ public static void main(String[] args) {{ {runs} }} }}"
        return write(folder, "Main.java", [IMPORTS, *callers, main])

    errors = errors_in(folder, program(cases))
    warm.compile([folder / "Main.java"], folder / "classes", "-Xmaxerrs", "100000")
    events = run_traced(GLASSJAR, folder / "classes", "NoSuchClass")[1]
    told = {event["source"]["line"]: event for event in reversed(events)}
    compare("refused line", [*map(str, sorted(told))], [*map(str, sorted(errors))])
    for case in cases:
        if case.number in errors:
            check_refusal(case, told[case.number], errors[case.number])

    accepted = [case for case in cases if case.number not in errors]
    if not warm.compile([program(accepted)], folder / "classes"):
        raise Mismatch("the calls that javac accepted do not compile alone")
    bodies = run_jvm([*HOTSPOT, "-cp", folder / "classes", "Main"], SECONDS).splitlines()
    output, events = run_traced(GLASSJAR, folder / "classes", "Main")
    compare("line", output.splitlines(), bodies)
    for case in accepted:
        if case.context == "reference":
            events += source_events(GLASSJAR, folder / "classes", Path("Main.java"), case.number)
    for event in events:
        if "source" in event and any(".m(" in each["label"] for each in event["candidates"]):
            told[event["source"]["line"]] = event
    chosen = [
        f"{case.number} {each['label'].partition('.')[2]}"
        for case in accepted
        for each in told[case.number]["candidates"]
        if each["chosen"]
    ]
    compare("choice", chosen, bodies)
    return {case: told[case.number] for case in cases}


def check_program(warm: WarmJavac, seed: int, count: int, claims: collections.Counter) -> None:
    rng = random.Random(seed)
    cases = [Case(line, rng) for line in range(2, count + 2)]
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        lines, expected = [IMPORTS], {}
        for case, event in explain(warm, cases, folder).items():
            probes = [
                (kind, f"class NAME extends lib.Operands {{ {body} }}", compiles)
                for kind, body, compiles in [*verdict_probes(case, event), *sentence_probes(case, event)]
            ]
            for candidate in event["candidates"] if case.context != "static" else []:
                if overload := case.overload(candidate["label"]):
                    probes.append(
                        (
                            "is accessible",
                            case.caller("NAME", case.twin_call(overload)),
                            candidate["verdict"] != "inaccessible",
                        )
                    )
            for kind, probe, compiles in probes:
                lines.append(probe.replace("NAME", f"Probe{len(lines)}"))
                expected[len(lines)] = (kind, compiles, event)
            claims["refused" if event["event"] == "rejected" else "accepted"] += 1
        errors = errors_in(folder, write(folder, "Probes.java", lines))
    for line, (kind, compiles, event) in expected.items():
        if compiles == (line in errors):
            raise Mismatch(
                f"{event['summary']} javac does not confirm '{kind}': {lines[line - 1]} {errors.get(line, 'compiles')}"
            )
        claims[kind] += 1


def main() -> int:
    wanted, first_seed = int(ARGUMENTS[0]), int(ARGUMENTS[1]) if ARGUMENTS[1:] else 1
    claims = collections.Counter()
    with WarmJavac() as warm:
        for seed, done in enumerate(range(0, wanted, CASES_PER_PROGRAM), first_seed):
            try:
                check_program(warm, seed, min(CASES_PER_PROGRAM, wanted - done), claims)
            except Mismatch as mismatch:
                print(f"seed {seed}: {mismatch}")
                return 1
    print(f"javac confirms: {dict(claims.most_common())}")
    # A claim that is reworded would otherwise go unchecked.
    kinds = {"is a subtype", "is no subtype", "widens", "has type", "is inferred", "ties", "loses"}
    return int(not kinds <= claims.keys())


if __name__ == "__main__":
    sys.exit(main())
