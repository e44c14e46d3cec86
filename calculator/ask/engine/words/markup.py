r"""Text copied from a web page or a paper: HTML, LaTeX, mathematical signs and tables, put into plain words.

A sign is never just dropped, since "≠ 2" would then be read as "2".

>>> plain_text(r"$\geq 2$ of $\frac{1}{4}$, P(¬red)")
'≥ 2 of 1/4, P(not red)'
>>> plain_text("| Colour | Number |\n|---|---|\n| Red | 5 |\n| Blue | 4 |\nDraw two.")
'5 Red, 4 Blue.\nDraw two.'
"""

import html
import re
import unicodedata
from itertools import groupby

COMMANDS = {
    **dict.fromkeys(("ge", "geq", "geqslant"), "≥"),
    **dict.fromkeys(("le", "leq", "leqslant"), "≤"),
    **dict.fromkeys(("ne", "neq"), "≠"),
    **dict.fromkeys(("dots", "ldots", "cdots"), "…"),
    **dict.fromkeys(("left", "right", "quad", "text", "textbf", "textit", "emph", "mathrm", "mathbb"), ""),
    "gt": ">",
    "lt": "<",
    "cap": "∩",
    "cup": "\N{UNION}",
    "mid": "|",
    "neg": "¬",
    "to": "→",
    "Pr": "P",
    "spadesuit": "♠",
    "heartsuit": "♥",
    "diamondsuit": "♦",
    "clubsuit": "♣",
}
UNKNOWN_SIGN = "≠"  # the lexicon has it among the words that cannot be read

# Each is a pattern and what it becomes, applied in order.
MARKUP = [
    (r"</?(?:b|i|u|p|em|strong|br|span|div)\s*/?>", " "),
    (r"\\[dt]?frac\{(\d+)\}\{(\d+)\}", r"\1/\2"),
    (r"\$(?=\S)([^$]{1,80})(?<=\S)\$(?!\d)", r"\1"),  # not the dollars of "$5 or $10"
    (r"\\[()\[\],; ]", " "),
]
SIGNS = [
    ("[⩾≧]|=>(?= ?\\d ?\\))", "≥"),
    ("[⩽≦]|=<", "≤"),
    ("!=|<>", "≠"),
    ("[-=]+>", "→"),
    (r"¬ ?|(?<=\()~", "not "),
    (r"\b1 ?[-−–] ?(?=P ?\()", "complement of "),
    # A mark after a name, in brackets, is its complement.
    (r"(?<![\w'’])(\w\w+)(?:['’\N{PRIME}]|\^\{?c\}?|ᶜ)(?= ?(?:\)|∩|\N{UNION}))", r"not \1"),
    (r"(?<=P\()([a-z]+), ?(?=[a-z]+\))", r"\1 → "),  # as at the end of a tree's branch
    (r"\b(\d+[Oo]+)\b(?= [a-z])(?<![2-9]{2}o)", UNKNOWN_SIGN),  # a scanner's "1O"
]

CELL_BORDER = re.compile(r"\s*[|\t]\s*")
RULE = re.compile(r"[\s|:]*-{3}[-\s|:]*")
TOTALS = {"total", "jumlah"}


def plain_text(text: str) -> str:
    text = html.unescape(text)
    for pattern, plain in MARKUP:
        text = re.sub(pattern, plain, text)
    text = re.sub(r"\\([a-zA-Z]+)", lambda command: COMMANDS.get(command[1], UNKNOWN_SIGN), text)
    for pattern, plain in SIGNS:
        text = re.sub(pattern, plain, text)
    return _with_tables_as_lists(unicodedata.normalize("NFKC", text).replace("\N{FRACTION SLASH}", "/"))


def _with_tables_as_lists(text: str) -> str:
    lines = [line for line in text.splitlines() if not RULE.fullmatch(line)]
    blocks = []
    for is_a_table, run in groupby(lines, key=lambda line: len(_cells(line)) > 1):
        block = list(run)
        listed = _counts_in([_cells(line) for line in block]) if is_a_table else ""
        blocks.append(listed or "\n".join(block))
    return "\n".join(blocks)


def _cells(line: str) -> list[str]:
    return CELL_BORDER.split(line.strip().strip("|").strip())


def _counts_in(rows: list[list[str]]) -> str:
    """A table of kinds and their counts, down or across. Any other table gives nothing."""
    if len({len(row) for row in rows}) > 1:
        return ""
    is_across = len(rows) == 2 and len(rows[0]) > 2
    pairs = list(zip(*rows, strict=True)) if is_across else [tuple(row) for row in rows]
    if len(pairs[0]) != 2:
        return ""
    if not pairs[0][1].isdecimal():
        pairs.pop(0)  # the headings
    if len(pairs) < 2 or not all(count.isdecimal() for _kind, count in pairs):
        return ""
    kinds = [f"{count} {kind}" for kind, count in pairs if kind.lower() not in TOTALS]
    totals = [f" Out of {count}." for kind, count in pairs if kind.lower() in TOTALS]
    return ", ".join(kinds) + "." + "".join(totals)
