import re

from scripts.catalogue import ROOT

# These take no argument that a visitor chooses freely, or last for one request.
CLOSED = {"lexicon_of", "_left_alone", "_by_missing_letter", "_pair_places", "holes_of", "chances"}


def test_every_cache_is_bounded():
    """`@cache` is for functions without arguments, which have one value."""
    source = "".join(
        path.read_text("utf-8") for folder in ("calculator", "pokersite") for path in ROOT.glob(f"{folder}/**/*.py")
    )
    assert set(re.findall(r"@cache\b.*\n\s*def (\w+)\((?!\))", source)) <= CLOSED
    assert not re.search(r"maxsize=None|(?<![\w@])cache\(", source)
