"""Cut the fonts in static/fonts down to the characters that the site uses.

python -m scripts.fonts INTER_VARIABLE LITERATA_SEMIBOLD LATIN_MODERN_MATH
"""

import string
import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont
from fontTools.varLib.instancer import instantiateVariableFont

FOLDER = Path(__file__).resolve().parent.parent / "static" / "fonts"

WORDS = string.ascii_letters + string.digits + string.punctuation + " \N{NO-BREAK SPACE}\N{NON-BREAKING HYPHEN}é–’“”…·ⁿ"
EXPONENTS = "⁻⁰¹²³⁴⁵⁶⁷⁸⁹"
MATHS = string.digits + " \N{NO-BREAK SPACE}(),.%+−×=≈…⋯♠♥♦♣●▲■▼<>≤≥!√|∩∪𝐴𝐵𝐶𝐸𝐹𝐾𝑁𝑃𝑆𝑋𝑘𝑛𝑝𝑟𝜇𝜎Var"  # noqa: RUF001
NAME_RECORDS = (1, 3, 4, 6, 16)


def cut(font: TTFont, characters: str, features: list[str]) -> TTFont:
    cutter = subset.Subsetter(subset.Options(layout_features=features, hinting=False, desubroutinize=True))
    cutter.populate(text=characters)
    cutter.subset(font)
    return font


def save(font: TTFont, name: str) -> None:
    font.flavor = "woff2"
    font.save(FOLDER / f"{name}.woff2")


def renamed(font: TTFont, name: str) -> TTFont:
    """The GUST licence asks that a changed font take another name."""
    for record in font["name"].names:
        if record.nameID in NAME_RECORDS:
            record.string = name
    outlines = font["CFF "].cff
    outlines.fontNames = [name]
    outlines.topDictIndex[0].FullName = outlines.topDictIndex[0].FamilyName = name
    return font


def main(inter: str, literata: str, latin_modern_math: str) -> None:
    text = cut(TTFont(inter), WORDS + EXPONENTS + "×−≈", ["kern", "tnum"])
    save(instantiateVariableFont(text, {"opsz": 14, "wght": (400, 700)}), "inter")
    save(cut(TTFont(literata), WORDS, ["kern"]), "literata")
    save(cut(renamed(TTFont(latin_modern_math), "CardOddsMath"), MATHS, []), "card-odds-math")


if __name__ == "__main__":
    main(*sys.argv[1:])
