"""How a whole request's time and memory grow when one thing is ten, then a hundred, times the usual."""

import tracemalloc
from collections.abc import Iterator
from urllib.parse import urlencode

from benchmarks.decks import GROWTH
from benchmarks.pages import fetching
from benchmarks.timing import forget, milliseconds


def _combo(lines: int, draws: int) -> str:
    cards = "\n".join(
        f"4 Card {line} #{('land', 'land', 'threat', 'answer', 'other')[line % 5]}" for line in range(lines)
    )
    return "/combo/?" + urlencode({"cards": cards, "draws": draws, "when": "land >= 2 and threat and answer"})


# Lists stop at 1,000 cards and 100 draws.
SERIES = {
    "Calculator, deck 52": [f"/?deck={52 * times}&targets={4 * times}" for times in (1, 10, 100)],
    "Calculator, 5 drawn from 5,200": [f"/?deck=5200&targets=400&draws={5 * times}" for times in (1, 10, 100)],
    "Combo, a list of 15 lines and 60 cards": [_combo(15 * times, 7) for times in (1, 10)],
    "Combo, 7 drawn from 600": [_combo(150, 7 * times) for times in (1, 10)],
    **GROWTH,
}


def _peak_kilobytes(address: str) -> float:
    forget()
    tracemalloc.start()
    fetching(address)()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1000


def table() -> Iterator[str]:
    yield "| Usual question | As it is | × 10 | × 100 |\n|---|--:|--:|--:|"
    for name, addresses in SERIES.items():
        cells = [f"{milliseconds(fetching(each)):.1f} ms, {_peak_kilobytes(each):,.0f} kB" for each in addresses]
        yield f"| {name} | {' | '.join([*cells, 'past the limit'][:3])} |"
