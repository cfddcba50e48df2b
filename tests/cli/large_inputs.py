#!/usr/bin/env python3
"""Runs inputs of the usual size and of ten times that, and prints processor time and peak memory.

large_inputs.py -- COMMAND...
large_inputs.py FOLDER           only makes the inputs, in FOLDER/1 and FOLDER/10
"""

import os
import random
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "tools"))
from harness import javac, split_command

SOURCES, CLASSES, JAR_CLASSES = 50, 500, 2500  # the jar has 5 MB
MOST_MEGABYTES = 600
FILLER = "f" * 2800
PART = f'package big; public class P00000 {{ public static int one() {{ return "{FILLER}".length() / 2800; }} }}'
MAIN = """public class {} {{
  public static void main(String[] args) throws Exception {{
    int sum = big.P00000.one();
    for (int i = 1; i < {}; i++) {{
      Class.forName("big.P" + Integer.toString(100_000 + i).substring(1));
      sum++;
    }}
    System.out.println(sum);
  }}
}}"""
CASES = {
    "a folder of classes, all loaded": ["folder"],
    "its zip": ["folder.zip"],
    "a jar that names its main class": ["app.jar"],
    "a jar that does not": ["plain.jar"],
    "a jar inside Spring Boot's": ["boot.jar"],
    "a folder of sources": ["sources"],
    "source, against the jar": ["Few.java", "library.jar"],
}


def pack(path: Path, files: dict[str, bytes], method: int = zipfile.ZIP_DEFLATED) -> None:
    with zipfile.ZipFile(path, "a", method, compresslevel=1) as archive:
        for name, content in files.items():
            archive.writestr(name, content)


def make(folder: Path, scale: int) -> None:
    (folder / "folder/big").mkdir(parents=True)
    sources = {"P00000": PART, "All": MAIN.format("All", CLASSES * scale), "Few": MAIN.format("Few", 10)}
    for name, text in sources.items():
        (folder / f"{name}.java").write_text(text)
    javac("-d", folder / "made", *folder.glob("*.java"))
    part, every, few = ((folder / f"made/{name}.class").read_bytes() for name in ["big/P00000", "All", "Few"])

    (folder / "sources").mkdir()
    (folder / "sources/Few.java").write_text(sources["Few"])
    for name in (f"P{number:05}" for number in range(SOURCES * scale)):
        (folder / f"sources/{name}.java").write_text(PART.replace("P00000", name))

    letters = bytes(ord("0") + byte % 40 for byte in range(256))
    noise = random.Random(1)
    parts = {
        f"big/P{number:05}.class": part.replace(b"P00000", b"P%05d" % number).replace(
            FILLER.encode(), noise.randbytes(2450).translate(letters).ljust(len(FILLER))
        )
        for number in range(JAR_CLASSES * scale)
    }
    loose = dict(list(parts.items())[: CLASSES * scale]) | {"All.class": every}
    for name, content in loose.items():
        (folder / "folder" / name).write_bytes(content)
    pack(folder / "folder.zip", loose)
    pack(folder / "library.jar", parts)
    library = (folder / "library.jar").read_bytes()
    for name, more in {"plain.jar": {}, "app.jar": {"META-INF/MANIFEST.MF": b"Main-Class: Few\n"}}.items():
        (folder / name).write_bytes(library)
        pack(folder / name, {"Few.class": few} | more)
    boot = {"META-INF/MANIFEST.MF": b"Start-Class: Few\n", "BOOT-INF/classes/Few.class": few}
    pack(folder / "boot.jar", boot | {"BOOT-INF/lib/library.jar": library}, zipfile.ZIP_STORED)


def measure(line: list[str], folder: Path, wanted: int) -> str:
    with subprocess.Popen(line, cwd=folder, stdout=subprocess.PIPE, text=True) as jvm:
        out = jvm.stdout.read()
        usage = os.wait4(jvm.pid, 0)[2]
    megabytes = usage.ru_maxrss >> 10
    if out != f"{wanted}\n" or megabytes > MOST_MEGABYTES:
        sys.exit(f"{line} printed {out!r} in {megabytes} MB")
    return f"{usage.ru_utime + usage.ru_stime:5.2f} s {megabytes:4} MB"


def main() -> None:
    target, command = split_command()
    if target:
        for scale in 1, 10:
            make(Path(target[0], str(scale)), scale)
        return
    with tempfile.TemporaryDirectory() as scratch:
        # In a process of its own, since a child's peak memory starts from its parent's.
        subprocess.run([sys.executable, __file__, scratch], check=True)
        for name, files in CASES.items():
            cells = [
                measure([*command, *files], Path(scratch, str(scale)), CLASSES * scale if "folder" in files[0] else 10)
                for scale in (1, 10)
            ]
            print(f"{name:35}{cells[0]}   x10: {cells[1]}", flush=True)


if __name__ == "__main__":
    main()
