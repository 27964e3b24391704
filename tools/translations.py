"""Finds what is missing, unfinished or broken in the translations."""

import re
from pathlib import Path
from xml.etree import ElementTree

# A lesson's figures and conditions must all be kept. Its plurals, which have a bar, need not.
PLACEHOLDER = re.compile(r"%L?n|%[1-9]|\{[^{}|]+\}")
Key = tuple[str, str, str]


def messages_in(path: Path) -> dict[Key, ElementTree.Element]:
    return {
        (context.findtext("name", ""), message.findtext("source", ""),
         message.findtext("comment", "")): message
        for context in ElementTree.parse(path).iter("context")
        for message in context.iter("message")
    }


def fault_of(source: str, message: ElementTree.Element | None) -> str | None:
    translation = None if message is None else message.find("translation")
    if translation is None:
        return "missing"
    forms = [form.text for form in translation.iter("numerusform")] or [translation.text]
    if translation.get("type") or not all(forms):
        return "unfinished"
    wanted = set(PLACEHOLDER.findall(source))
    if any(set(PLACEHOLDER.findall(form or "")) != wanted for form in forms):
        return "other placeholders"
    return None


def context_faults(source: Path, forms: Path, all_messages: Path) -> list[str]:
    """lupdate takes `template <class T>` for a class, and words filed under T are never found."""
    files = [*source.rglob("*.h"), *source.rglob("*.cpp")]
    code = "".join(path.read_text(encoding="utf-8") for path in files)
    classes = set(re.findall(r"^class (\w+)", code, re.MULTILINE))
    form_names = {ElementTree.parse(path).findtext("class") for path in forms.rglob("*.ui")}
    contexts = {context for context, _, _ in messages_in(all_messages) if "::" in context}
    return [f"words are filed under {context}, which is no class"
            for context in sorted(contexts - form_names) if context.split("::")[-1] not in classes]


def translation_faults(folder: Path, all_messages: Path) -> list[str]:
    wanted = messages_in(all_messages)
    faults = []
    for path in sorted(folder.glob("*.ts")):
        found = messages_in(path)
        for key, message in wanted.items():
            if path.stem.endswith("_en") and message.get("numerus") != "yes":
                continue
            if fault := fault_of(key[1], found.get(key)):
                faults.append(f"{path.name}: {fault}: {key[0]}: {key[1]}")
    return faults
