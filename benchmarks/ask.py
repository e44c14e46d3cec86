"""Whole requests to /ask/: usual questions, and the texts that cost the reader most."""

from urllib.parse import urlencode

from benchmarks.pages import page
from benchmarks.timing import Case
from calculator.ask.form import MAX_QUESTION_LENGTH


def asking(name: str, text: str, status: int = 200) -> Case:
    # Warm, because a process loads each lexicon once.
    return page(f"Ask: {name}", f"/ask/?{urlencode({'q': text[:MAX_QUESTION_LENGTH]})}", status, cold=False)


CASES = [
    asking("a bag", "A bag has 5 red and 3 blue marbles. Two are drawn. What is the chance that they match?"),
    asking("a flush", "odds of a flush with 7 cards"),
    asking("Indonesian", "peluang terambil kartu As atau kartu merah"),
    asking("a turn", "24 lands in 60 cards: chance of at least 3 lands by turn 3"),
    asking("1,000 tickets", "Tickets are numbered 1 to 1000. Three are drawn. Chance that exactly one is prime?"),
    asking(
        "100 of 1,000 tickets",
        "Tickets are numbered 1 to 1000. 100 are drawn with replacement. Chance that all are different?",
    ),
    asking("a search box", "4 bolts in 60, at least one in my opening 7"),
    asking("1,000 characters of counts", "1 a, " * MAX_QUESTION_LENGTH, 422),
    asking("1,000 characters of kinds", "chance of " + "a red ace or " * MAX_QUESTION_LENGTH + "x"),
    asking("1,000 characters of unknown words", "zq " * MAX_QUESTION_LENGTH, 422),
]
