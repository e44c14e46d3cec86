"""Print the tables of docs/speed.md. Words on the command line keep only the cases whose names hold one of them."""

import sys

from django.conf import settings

from benchmarks import drawing, groups, growth, holdem, pages, poker
from benchmarks.timing import milliseconds

settings.ROOT_URLCONF = pages.__name__
words = sys.argv[1:]

print("| Case | Ours (ms) | Peer | Peer (ms) | Ours is |\n|---|--:|---|--:|---|")
for case in (*drawing.CASES, *pages.CASES, *poker.CASES, *holdem.CASES, *groups.CASES):
    if any(word in case.name for word in words or [""]):
        ours, peer = milliseconds(case.ours, case.cold), milliseconds(case.peer)
        ratio = f"{peer / ours:,.1f} × faster" if ours < peer else f"{ours / peer:,.1f} × slower"
        print(f"| {case.name} | {ours:,.2f} | {case.peer_name} | {peer:,.2f} | {ratio} |", flush=True)

if not words or "growth" in words:
    print("", *growth.table(), sep="\n")
if not words or "visit" in words:
    print(f"\nA first visit to the calculator transfers {pages.first_visit_bytes() / 1000:.0f} kB.")
