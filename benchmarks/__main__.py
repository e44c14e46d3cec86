"""Print the tables of docs/speed.md. Words on the command line choose cases by their name or their module."""

import sys
from importlib import import_module
from pkgutil import iter_modules

from django.conf import settings

import benchmarks
from benchmarks import growth, pages
from benchmarks.timing import side_by_side

settings.ROOT_URLCONF = pages.__name__
words = sys.argv[1:]
modules = [
    import_module(f"benchmarks.{name}") for _, name, _ in iter_modules(benchmarks.__path__) if name != "__main__"
]

print("| Case | Ours (ms) | Peer | Peer (ms) | Ours is |\n|---|--:|---|--:|---|")
for module in modules:
    for case in getattr(module, "CASES", ()):
        if words and not any(word in case.name or module.__name__.endswith(f".{word}") for word in words):
            continue
        ours, peer = side_by_side(case)
        ratio = f"{peer / ours:,.1f} × faster" if ours < peer else f"{ours / peer:,.1f} × slower"
        print(f"| {case.name} | {ours:,.2f} | {case.peer_name} | {peer:,.2f} | {ratio} |", flush=True)

if not words or "growth" in words:
    print("", *growth.table(), sep="\n")
if not words or "visit" in words:
    print(f"\nA first visit to the calculator transfers {pages.first_visit_bytes() / 1000:.0f} kB.")
