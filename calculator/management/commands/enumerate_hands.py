from argparse import ArgumentParser
from collections import Counter
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from tqdm import tqdm

from calculator.core.cards import USUAL_SUITS
from calculator.learn.engine.every_hand import tallies_by_top_card
from calculator.poker.engine import textbook
from calculator.poker.engine.rules import MAX_RANKS, MAX_SUITS, MIN_RANKS, Hand, Rules


class Command(BaseCommand):
    help = "Deal every five-card hand of a deck, and set the tallies beside the formulas."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--ranks", type=int, default=MAX_RANKS, choices=range(MIN_RANKS, MAX_RANKS + 1))
        parser.add_argument("--suits", type=int, default=USUAL_SUITS, choices=range(1, MAX_SUITS + 1))
        parser.add_argument("--ace-low", default="yes", choices=("yes", "no"))

    def handle(self, *args: Any, **options: Any) -> None:
        rules = Rules(ranks=options["ranks"], suits=options["suits"], ace_low=options["ace_low"] == "yes")
        dealt: Counter[Hand] = Counter()
        with tqdm(total=textbook.all_hands(rules).count, unit=" hands", unit_scale=True) as progress:
            for tally in tallies_by_top_card(rules):
                dealt.update(tally)
                progress.update(tally.total())
        counted = textbook.hand_counts(rules)
        self.stdout.write(f"{'hand':<16}{'dealt':>12}{'formula':>12}")
        for hand in Hand:
            self.stdout.write(f"{hand:<16}{dealt[hand]:>12,}{counted[hand]:>12,}")
        self.stdout.write(f"{'all':<16}{dealt.total():>12,}{sum(counted.values()):>12,}")
        if dealt != Counter(counted):
            raise CommandError("The tallies and the formulas disagree.")
