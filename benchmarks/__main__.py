"""Print a Markdown table. Words on the command line keep only the cases whose names hold one of them."""

import logging
import os
import sys
from importlib import import_module

import django
from django.conf import settings

from benchmarks.timing import milliseconds

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "pokersite.settings")
django.setup()
settings.ROOT_URLCONF = "benchmarks.pages"
logging.disable()

print("| Case | Ours (ms) | Peer | Peer (ms) | Ours is |\n|---|--:|---|--:|---|")
for module in ("drawing", "pages", "poker", "holdem", "groups"):
    for case in import_module(f"benchmarks.{module}").CASES:
        if any(word in case.name for word in sys.argv[1:] or [""]):
            ours, peer = milliseconds(case.ours, case.cold), milliseconds(case.peer)
            ratio = f"{peer / ours:,.1f} × faster" if ours < peer else f"{ours / peer:,.1f} × slower"
            print(f"| {case.name} | {ours:,.2f} | {case.peer_name} | {peer:,.2f} | {ratio} |", flush=True)
