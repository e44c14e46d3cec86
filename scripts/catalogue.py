"""Bring the Indonesian catalogue up to date with the source, and compile it: python -m scripts.catalogue"""

import io
import sys
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).resolve().parent.parent
SOURCE = ROOT / "locale" / "id" / "LC_MESSAGES" / "django.po"
COMPILED = SOURCE.with_suffix(".mo")
KEYWORDS = DEFAULT_KEYWORDS | {
    "gettext_lazy": None,
    "gettext_noop": None,
    "pgettext_lazy": DEFAULT_KEYWORDS["pgettext"],
}
SOURCES = {"calculator/**/*.py": "python", "templates/**/*.html": "jinja2"}
STRICT = {"silent": "false"}  # or a template that does not parse would lose its messages


def extracted() -> Catalog:
    """Every message that the source marks for translation."""
    found = Catalog()
    for pattern, method in SOURCES.items():
        for path in sorted(ROOT.glob(pattern)):
            for _line, message, _comments, context in extract_from_file(method, path, KEYWORDS, options=STRICT):
                found.add(message, locations=[(path.relative_to(ROOT).as_posix(), 0)], context=context)
    return found


def stored() -> Catalog:
    with SOURCE.open("rb") as file:
        return read_po(file)


def compiled(catalogue: Catalog) -> bytes:
    buffer = io.BytesIO()
    write_mo(buffer, catalogue)
    return buffer.getvalue()


def untranslated(catalogue: Catalog) -> list[str]:
    def texts(forms: object) -> list[object]:
        return list(forms) if isinstance(forms, tuple | list) else [forms]

    messages = (message for message in catalogue if message.id)
    return [str(texts(message.id)[0]) for message in messages if message.fuzzy or not all(texts(message.string))]


def main() -> None:
    catalogue = stored()
    catalogue.update(extracted(), no_fuzzy_matching=True, update_creation_date=False)
    with SOURCE.open("wb") as file:
        write_po(file, catalogue, width=110, ignore_obsolete=True, include_lineno=False)
    COMPILED.write_bytes(compiled(stored()))
    if missing := untranslated(catalogue):
        sys.exit("\n".join([f"Translate these in {SOURCE.relative_to(ROOT)}, then run this again:", *missing]))


if __name__ == "__main__":
    main()
