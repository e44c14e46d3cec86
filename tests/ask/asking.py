from fractions import Fraction
from urllib.parse import urlencode

from tests.visiting import answer, errors


def address(text, prefix="", **choices):
    return f"{prefix}/ask/?{urlencode({'q': text, **choices})}"


def chance(text, **choices):
    return Fraction(answer(address(text, **choices))["probability"]["fraction"])


def decline(text, prefix=""):
    (message,) = errors(address(text, prefix))["q"]
    return message
