"""Tests that run a JVM's command under a cap on processor time and memory."""

import resource
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from harness import Command, javac, split_command

TESTS, GLASSJAR = split_command()
IS_NODE = any(word.endswith(".mjs") for word in GLASSJAR)
CLASSES = Path(tempfile.mkdtemp())
# Node itself takes about 700 MB of this, mostly untouched.
CAP_BYTES = (2048 if IS_NODE else 1024) << 20
CAP_SECONDS = 60


def apply_caps() -> None:
    resource.setrlimit(resource.RLIMIT_CPU, (CAP_SECONDS, CAP_SECONDS))
    resource.setrlimit(resource.RLIMIT_DATA, (CAP_BYTES, CAP_BYTES))


class CappedCase(unittest.TestCase):
    """Runs in a folder of its own, with the suite's programs on the class path."""

    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory())).resolve()

    def launch(
        self, *words: str, command: Command = GLASSJAR, path: Command = (), class_path: bool = True, **options: object
    ) -> subprocess.CompletedProcess[str]:
        flags = ["-cp", ":".join(map(str, [CLASSES, *path]))] if class_path else []
        line = [*command, "-Xmx64m", *flags, *words]
        options = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
        return subprocess.run(
            line, cwd=self.folder, encoding="utf-8", preexec_fn=apply_caps, timeout=600, check=False, **options
        )

    def lines(self, *words: str, **options: object) -> list[str]:
        done = self.launch(*words, **options)
        self.assertEqual(done.returncode, 0, done.stderr[-2000:])
        return done.stdout.splitlines()


def main(programs: Path) -> None:
    try:
        javac("-d", CLASSES, *programs.glob("*.java"))
        unittest.main(argv=[sys.argv[0], *TESTS])
    finally:
        shutil.rmtree(CLASSES)
