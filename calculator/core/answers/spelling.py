"""The many ways that books and keyboards write one formula, brought to one.

>>> plain_formula("[⁵C₂ . 3C1 + nCr(5;3)] ÷ (8 choose 3)")
'(c(5,2)*c(3,1) + c(5,3)) / (c(8,3))'
>>> plain_formula("1,54 × 10⁻⁶")
'1,54e-6'
"""

import re
import unicodedata

RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹"
LOWERED = "₀₁₂₃₄₅₆₇₈₉"
PLAIN_SIGNS = str.maketrans("[]{}−–—×·∙⋅÷:\N{FRACTION SLASH}", "()()---****///")

# These come first, because they tell raised and lowered digits from plain ones.
SMALL_PRINT = [
    (rf"([{RAISED}]+)([cp])([{LOWERED}]+)", r"\2(\1,\3)"),  # ⁵C₂
    (rf"([cp])([{LOWERED}]+)([{RAISED}]+)", r"\1(\3,\2)"),  # C₂⁵
    (rf"([cp])([{RAISED}]+)([{LOWERED}]+)", r"\1(\2,\3)"),  # C⁵₂
    (rf"(?<![(,⁻{RAISED}])⁻?[{RAISED}]+", r"^\g<0>"),
    (r"(\d+) ?([¼-¾⅐-⅞])", r"(\1+\2)"),  # 33⅓
    ("[¼-¾⅐-⅞]", r"(\g<0>)"),
]
SPELLINGS = [
    (r"\*\*", "^"),
    (r"x", "*"),
    (r"(?:ncr|combin|comb|binom|choose) ?\(", "c("),
    (r"(?:npr|permut|perm) ?\(", "p("),
    (r"(\d+) ?(?:choose|pilih|ncr|c) ?(\d+)", r"c(\1,\2)"),
    (r"(\d+) ?(?:npr|p) ?(\d+)", r"p(\1,\2)"),
    (r"([cp]) ?\( ?(\d+) ?[,;] ?(\d+) ?\)", r"\1(\2,\3)"),
    # A mixed number, such as 33 1/3.
    (r"(?<![\w.,/^])(\d+) (\d{1,2}/\d+)(?![\d!^]|[.,]\d)", r"(\1+\2)"),
    # Scientific notation is one number, so that a % after it covers all of it.
    (r"(\d[.,]\d+) ?\* ?10\^(-?\d+)", r"\1e\2"),
    (r"(\d) ?\* ?10\^(-\d+)", r"\1e\2"),
    (r"\^\((-\d+)\)", r"^\1"),
    # No percentage runs to thousands, so the mark in 34,116% is a decimal one.
    (r"(?<![\d.,])(\d{1,3}[.,]\d{3}) ?%", r"\1e0%"),
    # A full stop as the sign for times, where it cannot be a decimal point.
    (r" \. |(?<=[)!]) ?\. ?|\.(?=[cp(])(?<!\.\.)", "*"),
    # Factorials side by side belong together, as under the line of 5!/2!3!.
    (r"(?:\d+! ?)+\d+!", r"(\g<0>)"),
    # Where the sign for times is left out, as in 4C(13,5) or (1/2)(1/3).
    (r"(?<=[\d)!]) ?(?=[cp]?\()|(?<=[)!]) ?(?=\d)", "*"),
]


def plain_formula(text: str) -> str:
    text = text.lower()
    for pattern, replacement in SMALL_PRINT:
        text = re.sub(pattern, replacement, text)
    text = unicodedata.normalize("NFKC", text).translate(PLAIN_SIGNS)
    for pattern, replacement in SPELLINGS:
        text = re.sub(pattern, replacement, text)
    return text
