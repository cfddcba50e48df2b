"""Writes a whole Java program from a seed. Each draws only a few kinds of statement, so that they often meet."""

import control
import dispatch  # noqa: F401 (it adds its kinds of statement)
import loops
import objects  # noqa: F401
from blocks import KINDS, new_method
from program import Program

EVERYDAY = [loops.array_loop, loops.array_loop, loops.long_loop, control.call, control.branch, control.rare_branch]


def generate(seed: int) -> str:
    """The source of the class P<seed>, whose run() returns a checksum."""
    p = Program(seed)
    p.pools["kinds"] = p.random.sample(KINDS, p.random.randint(2, 5)) + p.random.sample(EVERYDAY, 2)
    calls = []
    while p.statements_left > 0:
        name, kinds = new_method(p, weight=1, depth=0, most=5)
        arguments = [p.array(kind[:-2]) if kind.endswith("[]") else argument(p, kind) for kind in kinds]
        calls.append(f"{name}({', '.join(arguments)})")
    return p.source(calls)


def argument(p: Program, kind: str) -> str:
    return p.static(kind) if kind == "Kit.Node" else p.fresh(kind)
