"""What each folder of src/ may include.

Qt's modules need no rule beyond the core's: a folder's CMake target has the include paths of
only those that it may use.
"""

import re
from pathlib import Path

STACK = ["core", "text", "io", "document", "models", "views", "app"]
MAY_USE = {layer: STACK[: place + 1] for place, layer in enumerate(STACK)}
MAY_USE["cli"] = ["core", "text", "io", "cli"]
INCLUDE = re.compile(r'\s*#\s*include\s*([<"])([^>"]+)')


def is_allowed(layer: str, bracket: str, name: str) -> bool:
    folder = name.split("/")[0]
    if folder in MAY_USE or folder == "..":
        return folder in MAY_USE[layer]
    if bracket == '"':
        return layer in ("views", "app") and name.startswith("ui_")
    # A module's name in the path would get round the target's include paths.
    return not (re.match(r"Qt\w+/", name) or (layer == "core" and name.lower().startswith("q")
                                              and name != "queue"))


def layer_faults(source: Path) -> list[str]:
    faults = []
    for path in sorted(p for p in source.rglob("*") if p.suffix in (".cpp", ".h")):
        layer = path.relative_to(source).parts[0]
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
            include = INCLUDE.match(line)
            if include and not is_allowed(layer, *include.groups()):
                faults.append(f"{path}:{number}: {layer} may not include {include[2]}")
    return faults
