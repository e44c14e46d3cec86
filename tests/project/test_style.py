import re

from scripts.catalogue import ROOT

LONGEST_LINE = 120


def test_template_lines_are_short():
    long_lines = [
        f"{path.relative_to(ROOT)}:{number}"
        for path in ROOT.glob("templates/**/*.html")
        for number, line in enumerate(path.read_text("utf-8").splitlines(), start=1)
        if len(line) > LONGEST_LINE
    ]
    assert long_lines == []


def test_font_sizes_come_from_the_scale():
    """A size in `em` follows its surroundings, and paper sets the root in points."""
    fixed = [
        f"{path.name}: {size}"
        for path in ROOT.glob("static/**/*.css")
        for size in re.findall(r"font(?:-size)?: [^;}/]*\d(?:rem|px)\b", path.read_text("utf-8"))
    ]
    assert fixed == []
