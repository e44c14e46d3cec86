import re

from scripts.catalogue import ROOT

# These take no argument that a visitor chooses freely.
CLOSED = {"holes_of", "standard_deck"}


def test_every_cache_is_bounded():
    source = "".join(
        path.read_text("utf-8") for folder in ("calculator", "pokersite") for path in ROOT.glob(f"{folder}/**/*.py")
    )
    assert set(re.findall(r"@cache\b.*\ndef (\w+)", source)) == CLOSED
    assert not re.search(r"maxsize=None|(?<![\w@])cache\(", source)
