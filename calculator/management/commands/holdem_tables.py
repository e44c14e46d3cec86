from argparse import ArgumentParser
from typing import Any

import numpy as np
from django.core.management.base import BaseCommand, CommandError
from tqdm import tqdm

from calculator.holdem.engine.heads_up import STORED, counted_table, store, stored_table, table_entries


class Command(BaseCommand):
    help = "Count every heads-up match-up before the flop, and write the tables that ranges are answered from."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--check", action="store_true", help="compare with the stored tables and write nothing")

    def handle(self, *args: Any, **options: Any) -> None:
        for rules, path in STORED.items():
            table = counted_table(rules, tqdm(table_entries(rules), desc=path.name, unit=" pairs"))
            if not options["check"]:
                store(rules, table)
            elif not all(map(np.array_equal, table, stored_table(rules))):
                raise CommandError(f"{path.name} differs from the live count.")
            self.stdout.write(f"{path.name}: {'right' if options['check'] else 'written'}")
