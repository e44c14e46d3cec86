"""General formulas and the names of quantities, from the plain text that a lesson writes them in.

A term is {top}/{bottom}, base^{power}, or a run of letters, words, signs and C(n, k).

>>> term("p^{k}")
'<msup><mrow><mi>p</mi></mrow><mrow><mi>k</mi></mrow></msup>'
"""

import re
import unicodedata

from calculator.draws import notation
from calculator.web import mathml

FRACTION = re.compile(r"\{(.+)\}/\{(.+)\}")
POWER = re.compile(r"(.+)\^\{(.+)\}")
TOKEN = re.compile(
    r"""C\((?P<n>[^,]+),\ (?P<k>[^)]+)\)
    | (?P<words>[A-Za-z]{2,}(?:\ [A-Za-z]+)*)
    | (?P<letter>[a-z])(?P<index>[₁₂])
    | (?P<sign>[\N{UNION}\N{INTERSECTION}|])
    | (?P<comma>,)
    | \d+ | \S""",
    re.VERBOSE,
)
# A sign is inside brackets if one closes after it before another opens.
OUTER_SIGN = re.compile(r" ([=+−×]) (?![^(]*\))(?![^{]*\})")


def pieces(formula: str) -> list[str]:
    """Cut before each outer sign, so that the formula wraps on a phone."""
    first, *rest = OUTER_SIGN.split(formula)
    signs, later_terms = rest[::2], rest[1::2]
    return [term(first), *(mathml.operator(sign) + term(text) for sign, text in zip(signs, later_terms, strict=True))]


def term(text: str) -> str:
    if found := FRACTION.fullmatch(text):
        return notation.over(term(found[1]), term(found[2]))
    if found := POWER.fullmatch(text):
        return f"<msup>{term(found[1])}{term(found[2])}</msup>"
    tokens = [_token(found) for found in TOKEN.finditer(text)]
    return tokens[0] if len(tokens) == 1 else notation.row(*tokens)


def _token(found: re.Match[str]) -> str:
    if found["n"]:
        return notation.choose(found["n"], found["k"])
    if found["words"]:
        return f"<mtext>{found['words']}</mtext>"
    if found["index"]:
        return f"<msub><mi>{found['letter']}</mi><mn>{unicodedata.digit(found['index'])}</mn></msub>"
    if found["sign"]:
        return f'<mo stretchy="false" lspace="0.22em" rspace="0.22em">{found["sign"]}</mo>'
    if found["comma"]:
        return "<mo>,</mo>"
    return notation.letters(found[0])
