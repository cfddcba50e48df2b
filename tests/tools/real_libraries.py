"""Real libraries from Debian's packages, kept in the cache."""

import hashlib
import os
import subprocess
from collections.abc import Iterable
from pathlib import Path

from harness import CACHE, debian, made_once

PLATFORM = CACHE / "applications/platform"
PACKAGES = [
    "librhino-java", "libclojure-java", "libspec-alpha-clojure", "libcore-specs-alpha-clojure", "groovy",
    "libecj-java", "libgoogle-gson-java", "junit4", "libhamcrest-java", "liblucene8-java",
    "libjackson2-core-java", "libjackson2-databind-java", "libjackson2-annotations-java",
    "jython", "libantlr3-runtime-java", "libasm-java", "libguava-java", "libicu4j-java", "libjffi-java",
    "libjline2-java", "libjansi1-java", "libjnr-constants-java", "libjnr-ffi-java", "libjnr-netdb-java",
    "libjnr-posix-java",
]  # fmt: skip
JAR_FOLDERS = ["usr/share/java", "usr/share/groovy/embeddable"]


def platform() -> Path:
    """A folder whose java.base holds the platform's classes, for ecj to compile against."""

    def extract(folder: Path) -> None:
        image = Path(os.environ["JAVA_HOME"], "lib/modules")
        line = ["jimage", "extract", "--dir", folder, "--include", "regex:/java.base/java/.*", image]
        subprocess.run(line, check=True)

    return made_once(PLATFORM, extract)


def jars(patterns: Iterable[str]) -> list[Path]:
    """The jars whose names, without `.jar`, match the globs."""
    folder = CACHE / "applications" / hashlib.sha256(" ".join(PACKAGES).encode()).hexdigest()[:16]
    root = made_once(folder, lambda to: debian("binary", to, *(f"{package}/trixie" for package in PACKAGES)))
    found = []
    for pattern in patterns:
        matches = [jar.resolve() for under in JAR_FOLDERS for jar in sorted((root / under).glob(f"{pattern}.jar"))]
        if not matches:
            raise FileNotFoundError(f"no package has {pattern}.jar")
        found += matches
    return list(dict.fromkeys(found))
