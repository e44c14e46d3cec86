import re

from scripts.catalogue import ROOT


def test_every_cache_is_bounded():
    """`@cache` is for functions without arguments, which have one value."""
    source = "".join(
        path.read_text("utf-8") for folder in ("calculator", "pokersite") for path in ROOT.glob(f"{folder}/**/*.py")
    )
    assert re.findall(r"@cache\b.*\n\s*def (\w+)\((?!\))", source) == []
    assert not re.search(r"maxsize=None|(?<![\w@])cache\(", source)
