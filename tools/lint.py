#!/usr/bin/env python3
"""Checks layers, formatting and clang-tidy. Run it as `./run lint`."""

import functools
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from layers import layer_faults
from translations import context_faults, translation_faults

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build" / "lint"
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "grownups" / "tidy"
TIDY = "clang-tidy-16"
QUOTED_INCLUDE = re.compile(r'^#include "([^"]+)"', re.MULTILINE)

Entry = dict[str, str]


def code_files() -> list[Path]:
    folders = [ROOT / "src", ROOT / "tests", ROOT / "bench", ROOT / "fuzz"]
    return sorted(p for f in folders for p in f.rglob("*") if p.suffix in (".cpp", ".h"))


@functools.cache
def text_of(path: Path) -> str:
    return path.read_text(encoding="utf-8").replace(str(ROOT), "")


def with_includes(path: Path, folders: list[Path], found: set[Path]) -> set[Path]:
    """A file and the project's own files that it includes, however indirectly."""
    if path not in found:
        found.add(path)
        for name in QUOTED_INCLUDE.findall(text_of(path)):
            for folder in folders:
                if (folder / name).is_file():
                    with_includes((folder / name).resolve(), folders, found)
                    break
    return found


def fingerprint(entry: Entry, toolchain: str) -> str:
    """Changes with anything that could change the findings, but not with the checkout's place."""
    words = shlex.split(entry["command"])
    folders = [Path(word[2:]) for word in words if word.startswith("-I")]
    folders += [Path(word) for flag, word in zip(words, words[1:]) if flag == "-isystem"]
    own = [folder for folder in folders if folder.is_relative_to(ROOT)]
    files = sorted(with_includes(Path(entry["file"]), own, set()))
    parts = [toolchain, entry["command"].replace(str(ROOT), ""), *map(text_of, files)]
    return hashlib.sha256("\0".join(parts).encode()).hexdigest()


def run_tidy(entries: list[Entry]) -> subprocess.CompletedProcess[str]:
    """Checks files of one target as one unit: Qt's headers take nearly all the time."""
    first = Path(entries[0]["file"])
    words = shlex.split(entries[0]["command"])
    # Clang objects to the settings that tune GCC.
    flags = [word for word in words[1 : words.index("-o")] if not word.startswith("--param")]
    for entry in entries[1:]:
        flags += ["-include", entry["file"]]
    return subprocess.run([TIDY, "--quiet", first, "--", *flags], cwd=entries[0]["directory"],
                          capture_output=True, text=True, check=False)


def tidy(entries: list[Entry]) -> int:
    """Returns how many of the files fail."""
    result = run_tidy(entries)
    if result.returncode == 0:
        for entry in entries:
            Path(entry["stamp"]).touch()
        return 0
    print(result.stdout or result.stderr, flush=True)
    return len(entries)


def tidy_all(files: list[Path]) -> bool:
    wanted = set(map(str, files))
    entries = json.loads((BUILD / "compile_commands.json").read_text(encoding="utf-8"))
    entries = [entry for entry in entries if entry["file"] in wanted]
    toolchain = "".join([
        subprocess.check_output([TIDY, "--version"], text=True).split("Host CPU")[0],
        text_of(BUILD / "qt-version.txt"),
        text_of(ROOT / ".clang-tidy"),
        text_of(ROOT / "tests" / ".clang-tidy"),
    ])
    CACHE.mkdir(parents=True, exist_ok=True)
    batches: dict[str, list[Entry]] = {}
    for entry in entries:
        entry["stamp"] = str(CACHE / fingerprint(entry, toolchain))
        if not Path(entry["stamp"]).exists():
            flags_and_target = entry["command"].split(".dir/")[0]
            batches.setdefault(flags_and_target, []).append(entry)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        failed = sum(pool.map(tidy, sorted(batches.values(), key=len, reverse=True)))
    print(f"clang-tidy: {len(entries) - failed} of {len(entries)} files pass")
    return bool(entries) and failed == 0


def main() -> int:
    files = [Path(name).resolve() for name in sys.argv[1:]] or code_files()
    faults = layer_faults(ROOT / "src")
    faults += translation_faults(ROOT / "translations", BUILD / "messages.ts")
    faults += context_faults(ROOT / "src", ROOT / "ui", BUILD / "messages.ts")
    print("\n".join(faults) or "layers and translations: clean")
    formatted = subprocess.run(["clang-format-16", "--dry-run", "--Werror", *files], check=False)
    print("clang-format:", "clean" if formatted.returncode == 0 else "needs running")
    return 0 if tidy_all(files) and not faults and formatted.returncode == 0 else 1


if __name__ == "__main__":
    sys.exit(main())
