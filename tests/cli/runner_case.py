"""What the tests of the headless runner share. Each is run as: NAME_test.py [TEST...] -- COMMAND..."""

import subprocess
import sys
import tempfile
import unittest
import zipfile
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "tools"))
from harness import split_command

TESTS, GLASSJAR = split_command()

type Files = dict[str, str | bytes]


class RunnerCase(unittest.TestCase):
    """Runs in a folder of its own."""

    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def start(self, *words: str | Path, command: list[str] = GLASSJAR, **options: object) -> subprocess.Popen:
        options = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
        process = self.enterContext(subprocess.Popen([*command, *words], cwd=self.folder, text=True, **options))
        self.addCleanup(process.kill)
        return process

    def launch(self, *words: str | Path, typed: str = "", **options: object) -> tuple[int, str, str]:
        process = self.start(*words, **options)
        out, err = process.communicate(typed, timeout=300)
        return process.returncode, out, err

    def output(self, *words: str | Path, **options: object) -> str:
        code, out, err = self.launch(*words, **options)
        self.assertEqual(code, 0, err)
        return out

    def refused(self, words: list[str], *parts: str) -> None:
        code, out, err = self.launch(*words)
        self.assertEqual((code, out), (1, ""))
        for part in parts:
            self.assertIn(part, err)

    def write(self, files: Files) -> None:
        for name, content in files.items():
            path = self.folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content.encode() if isinstance(content, str) else content)

    def pack(self, name: str, files: Files) -> bytes:
        """Returns the archive's bytes."""
        self.write({name: b""})
        with zipfile.ZipFile(self.folder / name, "w", zipfile.ZIP_DEFLATED) as archive:
            for entry, content in files.items():
                archive.writestr(entry, content)
        return (self.folder / name).read_bytes()


def files_in(folder: Path, prefix: str = "") -> Files:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {prefix + path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def manifest(**attributes: str) -> Files:
    lines = "".join(f"{name.replace('_', '-')}: {value}\r\n" for name, value in attributes.items())
    return {"META-INF/MANIFEST.MF": f"Manifest-Version: 1.0\r\n{lines}\r\n"}


def main() -> None:
    unittest.main(argv=[sys.argv[0], *TESTS])
