#!/usr/bin/env python3
"""Every corpus program compiles inside the VM to javac's bytes: same_bytes.py -- COMMAND..."""

import sys
import tempfile
from functools import partial
from pathlib import Path

from traces import compile_in_vm

# isort: split
from harness import ROOT, run_all

with tempfile.TemporaryDirectory() as scratch:
    # The programs of a folder share no class's name, so each folder is one compilation.
    groups = {folder.name: [*folder.glob("*.java")] for folder in (ROOT / "tests/corpus").iterdir() if folder.is_dir()}
    groups["upgrades"] = [*ROOT.glob("tests/corpus/*/*.later/*.java")]
    tests = {
        f"{name} {option}": partial(compile_in_vm, sources, Path(scratch, name + option), *option.split())
        for name, sources in groups.items()
        for option in ("", "-g")
    }
    sys.exit(int(run_all(tests)[1] > 0))
